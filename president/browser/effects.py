"""What goes with a draw of the table: motion, sound and announcements, each once."""

from collections.abc import Callable, Sequence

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
from president.table.status import Phase
from president.ui.features.table.kinds import kind_of
from president.ui.features.table.speech import Commentator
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

    def __init__(self, state: State, say: Callable[[Sequence[str]], None]) -> None:
        self._state, self._say = state, say
        self.motion = Motion()
        self.speaker = Speaker()
        self._sounds: list[str] = []
        self._news: list[Event] = []
        self.commentator = Commentator(state)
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
        changed = (session.phase, session.status.due, session.called) != self._waited_for
        self._waited_for = session.phase, session.status.due, session.called
        if changed and session.called and self._state.guest:
            _vibrate()
        if session.status.viewer != self._viewer:
            focus.forget_announcements()  # a prompt or a hint may have named cards
        self._viewer = session.status.viewer
        aloud, announced = self.commentator.tell(self._news)
        focus.announce(announced)
        if aloud:
            self._say(aloud)
        if self._state.settings.sound and (sound := self._sound(changed=changed)):
            self._sounds = [sound]
        self.motion.launch()  # last, as it has the page laid out

    def follow_up(self) -> None:
        """Do one of the things that were put off so as not to delay the frame."""
        if self.motion.has_a_deal:
            self.motion.follow_up()
        elif self._sounds:
            self.speaker.play(self._sounds.pop())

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
