"""The running page: it hands events to the controller, and draws what that says."""

from __future__ import annotations

import asyncio
import json
import traceback
from collections.abc import Awaitable, Callable, Coroutine
from functools import cached_property
from typing import TYPE_CHECKING, Any, ParamSpec

import js
from pyodide.ffi import JsException

from president import locale
from president.browser import scrolling
from president.browser.device import Browser
from president.browser.disk import Disk
from president.browser.dom import AfterTheFrame, find
from president.browser.first_frame import FirstFrame
from president.browser.first_screen import FirstScreen
from president.browser.focus import Focus
from president.browser.guard import Guard
from president.browser.history import History
from president.browser.offline import Offline
from president.browser.runner import Runner
from president.ui.controller import Controller
from president.ui.state import Installation, Viewport

if TYPE_CHECKING:
    from president.browser.effects import Effects
    from president.ui.pairing.ports import Peers

P = ParamSpec("P")

_USUAL_REM = 16  # pixels
_MOVES = {"play", "throw", "pass", "continue"}


class Page:
    """It owns the helpers of this package. Those the start screen can do without come later."""

    def __init__(self, assemble: Callable[[Browser], Controller]) -> None:
        self.offline = Offline(self.guarded(self.draw))
        self.device = Browser(self.offline, self.later, self._make_peers)
        self.controller = assemble(self.device)
        self.state = self.controller.app.state
        self.state.utc_offset = -60 * int(js.Date.new().getTimezoneOffset())
        self.guard = Guard(self._show_phase)
        self.history = History()
        self._runner = Runner(self.controller, self.draw, self.guarded)
        self._focus = Focus()
        self.first_screen = FirstScreen(self.state, Disk("localStorage"), self.guarded)
        self._tasks: set[asyncio.Task[None]] = set()
        self._first_frame = FirstFrame()
        self._second_frame = AfterTheFrame(self.guarded(self.refresh))
        self._phase_drawn = "loading"  # the state may be ahead of it, while the bots think
        self._drawn: object = None  # the sitting that was last drawn

    @cached_property
    def _effects(self) -> Effects:
        from president.browser.effects import Effects  # noqa: PLC0415 - not for the start screen

        return Effects(self.state, self.guarded)

    def _make_peers(self) -> Peers:
        from president.browser.peers import WebRtc  # noqa: PLC0415 - not for one device

        return WebRtc(self.spawn, self.guarded, self.refresh)

    def command(self, action: str, value: str = "", *, tapped: bool = False) -> None:
        """Carry out a button's command, while the tap or the key is still being handled."""
        before = self.state.sitting
        raised = [*before.selection.raised] if before else []
        self.controller.command(action, value)
        sitting = self.state.sitting
        if (sitting or self.state.visit) and self.state.settings.sound:
            self._effects.speaker.wake()
        if action == "undo":
            self._effects.motion.stop()
        elif action == "hurry":
            self._effects.motion.finish()
        in_two_frames = tapped and sitting is before and sitting and sitting.pace != "instant"
        if in_two_frames and action == "card":
            self._first_frame.raise_cards(self.state.seated, raised)
            self._second_frame.set()
        elif in_two_frames and action in _MOVES:
            self._runner.stop()
            js.document.body.dataset.phase = self._phase_drawn = "waiting"
            self._first_frame.set_off("play" if action == "throw" else action, raised)
            self._second_frame.set()
        else:
            self.refresh()
        self.offline.on_tap()

    def set_field(self, name: str, text: str) -> None:
        self.controller.set_field(name, text)
        self.refresh()

    def refresh(self) -> None:
        """Draw, and set going whatever should happen next."""
        self.draw()
        if self.state.may_have_work and (self.state.has_guests or not js.document.hidden):
            self._runner.start()
        else:
            self._runner.stop()

    def draw(self) -> None:
        state = self.state
        self._measure()
        tree = json.dumps(self.controller.tree(hidden=js.document.hidden))
        at_table = state.screen == "table"
        if self._drawn not in {None, state.sitting}:
            self._effects.motion.stop()
        self._drawn = state.sitting
        if at_table:
            self._before_table()
        self._focus.before_draw(state.dialogs)
        self._first_frame.take_back()
        js.shell.draw(tree)
        self._dress_the_document()
        waits_for_nobody = state.phase in {"setup", "waiting"} or not at_table
        self._focus.after_draw(state.screen, state.dialogs, "" if waits_for_nobody else state.phase)
        self.guard.after_draw()
        self._phase_drawn = state.phase
        self._show_phase()
        if at_table:
            self._effects.after_draw()
        scrolling.mark_all()
        self._after_any_draw(tree, at_table=at_table)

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

    def _measure(self) -> None:
        app = find("#app")  # it lies inside the safe areas
        rem = js.parseFloat(js.getComputedStyle(app).fontSize)
        self.state.viewport = Viewport(app.clientWidth, app.clientHeight, rem / _USUAL_REM)
        facts = (getattr(self.offline, name) for name in Installation._fields)
        self.state.installation = Installation(*facts)

    def _before_table(self) -> None:
        if self.state.seated.has_news:
            self._runner.beat()
        if self.state.phase in {"results", "finished"} and (skip := find("[data-action=skip]")):
            # A finger may be on its way to the button that the results are about to replace.
            box = skip.getBoundingClientRect()
            self.guard.arm_unless_armed((box.x + box.width / 2, box.y + box.height / 2))
        self._effects.before_draw()

    def _dress_the_document(self) -> None:
        html = js.document.documentElement
        html.dataset.theme = self.state.settings.theme
        if html.lang != locale.language():
            html.lang = locale.language()

    def _show_phase(self) -> None:
        js.document.body.dataset.phase = (
            "waiting" if self.guard.holds_the_game else self._phase_drawn
        )

    def _after_any_draw(self, tree: str, *, at_table: bool) -> None:
        state = self.state
        between_hands = state.phase in {"results", "finished"}
        together = state.has_guests or state.screen == "join" or bool(state.pairing)
        self.offline.keep_awake(together or (at_table and not between_hands))
        if between_hands or state.sheet:
            self.offline.keep_storage()
        aside = state.screen in {"review", "retry", "records", "sheet", "month", "challenge"}
        # Leaving the page would cut the line to the other devices.
        tied = state.screen == "join" or (at_table and (bool(state.visit) or state.has_guests))
        self.history.keep_up(can_go_back=aside or tied or bool(state.dialogs))
        self.first_screen.note(tree)

    def _report(self, trace: str) -> None:
        js.console.error(trace)
        self._runner.stop()
        app = self.controller.app
        self.state.report = f"{trace}\n{js.navigator.userAgent}"
        app.step_back(app.lobby.slot if self.state.sitting else self.state.lost_slot, "mishap")
        self.draw()
