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
from president.table.status import Phase
from president.ui.features.table.kinds import kind_of
from president.ui.features.table.prompt import prompt
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State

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
        session = self._state.table
        return session.has_news and isinstance(session.scene.latest, Dealt | HandEnded)

    @property
    def has_more(self) -> bool:
        """Whether `follow_up` has anything to do."""
        return bool(self._sounds or self.motion.has_a_deal)

    def before_draw(self) -> None:
        session = self._state.table
        self._news = session.take_news()
        self.motion.measure(self._news, session)

    def after_draw(self) -> None:
        session = self._state.table
        narrator = Narrator.at(session)
        changed = (session.phase, session.status.due, session.called) != self._waited_for
        self._waited_for = session.phase, session.status.due, session.called
        if changed and session.called and self._state.guest:
            _vibrate()
        if session.status.viewer != self._viewer:
            focus.forget_announcements()  # a prompt or a hint may have named cards
        self._viewer = session.status.viewer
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
        session = self._state.table
        if session.phase in {Phase.RESULTS, Phase.FINISHED}:
            return kind_of(session).headline(session, narrator)
        if session.phase is Phase.COVER and session.status.due is not None:
            return _("{name} is next").format(name=narrator.names[session.status.due])
        return "" if session.phase is Phase.WAITING else prompt(session, narrator)[0]

    def _sound(self, *, changed: bool) -> str | None:
        session = self._state.table
        latest = self._news[-1] if self._news else None
        crowned = isinstance(latest, WentOut) and latest.place == 0
        won = changed and session.phase is Phase.FINISHED and kind_of(session).has_a_winner(session)
        if won or crowned:
            return "win"
        if changed and session.called:
            return "turn"
        return _SOUNDS.get(type(latest))


def _vibrate() -> None:
    # Chromium logs an error if the page has not been touched yet.
    touched = getattr(getattr(window.navigator, "userActivation", None), "hasBeenActive", False)
    if touched and hasattr(window.navigator, "vibrate"):
        window.navigator.vibrate(_BUZZ_MS)
