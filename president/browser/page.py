"""The running page: it hands events to the controller, and draws what that says."""

from __future__ import annotations

import asyncio
import traceback
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any, ParamSpec

from pyodide.ffi import JsException
from pyscript import document, window

from president.browser.device import Browser
from president.browser.disk import Disk
from president.browser.drawing import Drawing
from president.browser.first_screen import FirstScreen
from president.browser.history import History
from president.browser.offline import Offline
from president.browser.runner import Runner
from president.ui.controller import Controller
from president.ui.shared.state import Installation

if TYPE_CHECKING:
    from president.browser.voice import Voice
    from president.ui.shared.pairing.ports import Peers

P = ParamSpec("P")

_MOVES = {"play", "throw", "pass", "continue", "skip"}
_AT_THE_PICTURE = 0.8  # seconds of long work before a bar takes the place of the loader's picture


class Page:
    """It owns the helpers of this package. Those the start screen can do without come later."""

    def __init__(
        self, assemble: Callable[[Browser], Controller], take_over: Callable[[Page], None]
    ) -> None:
        self._take_over: Callable[[Page], None] | None = take_over  # called before the first draw
        self.offline = Offline(self.guarded(self.draw))
        self.device = Browser(self.offline, self.later, self._make_peers)
        self.controller = assemble(self.device)
        self.app, self.state = self.controller.app, self.controller.app.state
        self.state.utc_offset = -60 * int(window.Date.new().getTimezoneOffset())
        self.history = History()
        self.first_screen = FirstScreen(self.app, Disk("localStorage"), self.guarded)
        self._drawing = Drawing(
            self.controller, self.guarded, self._before_draw, self._after_draw, self._say
        )
        self.guard, self.first_frame = self._drawing.guard, self._drawing.first_frame
        self._runner = Runner(self.controller, self._drawing, self.guarded)
        self._voice: Voice | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def _make_peers(self) -> Peers:
        from president.browser.peers import WebRtc  # noqa: PLC0415 - not for one device

        return WebRtc(self.spawn, self.guarded, self.refresh)

    def find_voices(self) -> None:
        from president.browser.voice import Voice  # noqa: PLC0415 - not for the start screen

        def found(languages: set[str]) -> None:
            self.state.voices = languages
            if self.state.wants_a_voice or self.app.dialog:
                self.refresh()

        self._voice = Voice(self.guarded(found), self.guarded(self._look_for_work))

    def _say(self, sentences: Sequence[str]) -> None:
        if self._voice and sentences:
            self._voice.say(sentences)
            self.state.table.is_speaking = self._voice.is_speaking

    def command(self, action: str, value: str = "", *, tapped: bool = False) -> None:
        """Carry out a button's command, while the tap or the key is still being handled."""
        state, drawing = self.state, self._drawing
        give = partial(self.controller.command, action, value)
        # A new hand is too much for one frame, also after a key.
        if (tapped or action == "continue") and drawing.is_paced and action in {"card", *_MOVES}:
            self._answer_first(action, give)
        else:
            before = state.session
            give()
            if action == "undo":
                drawing.effects.motion.stop()
            elif action == "repeat":
                self._say(drawing.effects.commentator.again())
            elif action == "hurry":
                drawing.effects.motion.finish()
            is_a_new_table = state.session and state.session is not before
            drawing.in_steps() if is_a_new_table else self.draw()
        self.allow_sound()
        self._look_for_work()
        self.offline.on_tap()

    def prepare_sound(self) -> None:
        if self.state.settings.sound:
            self._drawing.effects.speaker.prepare()

    def allow_sound(self) -> None:
        """Get ready to be heard, which a browser lets a page do only inside a tap."""
        state = self.state
        if (state.session or state.guest) and state.settings.sound:
            self._drawing.effects.speaker.wake()
        if self._voice and state.anyone_wants_a_voice:
            self._voice.allow()

    def _answer_first(self, action: str, give: Callable[[], object]) -> None:
        """Show in the very next frame that a tap at the table was felt, and draw the rest later."""
        session, drawing = self.state.table, self._drawing
        raised = [*session.selection.raised]
        if action == "card":
            give()
            drawing.first_frame.raise_cards(session, raised)
            drawing.after_the_first_frame()
        else:
            drawing.first_frame.set_off("play" if action == "throw" else action, raised)
            # By then another tab may have taken the match.
            drawing.after_the_first_frame(lambda: give() if self.state.session is session else None)

    def set_field(self, name: str, text: str) -> None:
        self.controller.set_field(name, text)
        self.draw()
        self._look_for_work()

    def refresh(self) -> None:
        """Follow a change that came without a tap, draw, and set going what should happen next."""
        self.state.hidden = document.hidden
        until = monotonic() + _AT_THE_PICTURE
        while self._take_over and monotonic() < until and self.controller.work():
            pass
        self.controller.update()
        self.draw()
        self._look_for_work()

    def draw(self) -> None:
        self._drawing.now()

    def _look_for_work(self) -> None:
        if self._voice and (self.app.screen.name != "table" or document.hidden):
            self._voice.stop()
        if self._voice and self.state.session:
            self.state.session.is_speaking = self._voice.is_speaking
        if self.controller.may_have_work and (self.state.has_guests or not document.hidden):
            self._runner.start()
        else:
            self._runner.stop()

    def guarded(self, handler: Callable[P, object]) -> Callable[P, None]:
        """Wrap a way into Python, so that an error there ends in a message, not a stuck page."""

        def safely(*args: P.args, **kwargs: P.kwargs) -> None:
            try:
                handler(*args, **kwargs)
            except Exception:  # noqa: BLE001 - whatever it is, it is reported
                self._report(traceback.format_exc())

        return safely

    def later(self, promise: Awaitable[Any], then: Callable[[Any], None]) -> None:
        """Call `then` with a promise's value, or with None if it fails, and draw again."""

        async def wait() -> None:
            try:
                value = await promise
            except JsException:
                value = None
            then(value)
            self.refresh()

        self.spawn(wait())

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(self.guarded(asyncio.Task.result))

    def _before_draw(self) -> None:
        if take_over := self._take_over:
            self._take_over = None
            take_over(self)
        facts = (getattr(self.offline, name) for name in Installation._fields)
        self.state.installation = Installation(*facts)
        if self.state.session and self.state.session.has_news:
            self._runner.beat()

    def _after_draw(self, tree: str) -> None:
        self.offline.keep_awake(self.app.must_stay_awake)
        if self.app.phase in {"results", "finished"} or self.state.sheet:
            self.offline.keep_storage()
        self.history.keep_up(can_go_back=self.app.can_go_back)
        self.first_screen.note(tree)

    def _report(self, trace: str) -> None:
        window.console.error(trace)
        self._runner.stop()
        self.app.run("report-error", f"{trace}\n{window.navigator.userAgent}")
        self.draw()
