"""What goes with a draw of the table: motion, sound and announcements, each once."""

from pyscript import window

from president.browser import focus
from president.browser.motion import Motion
from president.browser.sound import Speaker
from president.engine.events import (
    Cleared,
    Dealt,
    Event,
    Gave,
    HandEnded,
    Passed,
    Played,
    Revolution,
    WentOut,
)
from president.locale import _
from president.table.sitting import Phase
from president.ui.occasions.known import occasion_of
from president.ui.parts.narration import Narrator
from president.ui.state import State
from president.ui.table.prompt import prompt

_SOUNDS = {
    Played: "card",
    Passed: "pass",
    Gave: "slide",
    Dealt: "deal",
    Cleared: "sweep",
    Revolution: "revolution",
}
_BUZZ_MS = 120


class Effects:
    """Call `before_draw` and `after_draw` around each draw of the table."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.motion = Motion()
        self.speaker = Speaker()
        self._sounds: list[str] = []
        self._news: list[Event] = []
        self._standing = ""  # what was last said about the state of play
        self._viewer: int | None = None
        self._waited_for: tuple[Phase, int | None, bool] | None = None

    @property
    def changes_everything(self) -> bool:
        """Whether the next draw is the first of a hand, or of its results."""
        sitting = self._state.seated
        return sitting.has_news and isinstance(sitting.scene.latest, Dealt | HandEnded)

    @property
    def has_more(self) -> bool:
        """Whether `follow_up` has anything to do."""
        return bool(self._sounds or self.motion.has_a_deal)

    def before_draw(self) -> None:
        sitting = self._state.seated
        self._news = sitting.take_news()
        self.motion.measure(self._news, sitting)

    def after_draw(self) -> None:
        sitting = self._state.seated
        narrator = Narrator.at(sitting)
        changed = (sitting.phase, sitting.due, sitting.called) != self._waited_for
        self._waited_for = sitting.phase, sitting.due, sitting.called
        if changed and sitting.called and self._state.visit:
            _vibrate()
        if sitting.viewer != self._viewer:
            focus.forget_announcements()  # a prompt or a hint may have named cards
        self._viewer = sitting.viewer
        standing = self._state_of_play(narrator)
        fresh = [standing] if standing and (standing != self._standing or self._news) else []
        self._standing = standing
        focus.announce([*map(narrator.tell, self._news), *fresh])
        if self._state.settings.sound and (sound := self._sound(changed=changed)):
            self._sounds = [sound]
        self.motion.launch()  # last, as it has the page laid out

    def follow_up(self) -> None:
        """Do one of the things that were put off so as not to delay the frame."""
        if self.motion.has_a_deal:
            self.motion.follow_up()
        elif self._sounds:
            self.speaker.play(self._sounds.pop())

    def _state_of_play(self, narrator: Narrator) -> str:
        sitting = self._state.seated
        if sitting.phase in {Phase.RESULTS, Phase.FINISHED}:
            return occasion_of(sitting).headline(sitting, narrator)
        if sitting.phase is Phase.COVER and sitting.due is not None:
            return _("{name} is next").format(name=narrator.names[sitting.due])
        return "" if sitting.phase is Phase.WAITING else prompt(sitting, narrator)[0]

    def _sound(self, *, changed: bool) -> str | None:
        sitting = self._state.seated
        latest = self._news[-1] if self._news else None
        crowned = isinstance(latest, WentOut) and latest.place == 0
        won = (
            changed
            and sitting.phase is Phase.FINISHED
            and occasion_of(sitting).has_a_winner(sitting)
        )
        if won or crowned:
            return "win"
        if changed and sitting.called:
            return "turn"
        return _SOUNDS.get(type(latest))


def _vibrate() -> None:
    # Chromium logs an error if the page has not been touched yet.
    touched = getattr(getattr(window.navigator, "userActivation", None), "hasBeenActive", False)
    if touched and hasattr(window.navigator, "vibrate"):
        window.navigator.vibrate(_BUZZ_MS)
