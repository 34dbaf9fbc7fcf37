"""Putting the controller's tree in the page, with all that goes with a draw."""

from __future__ import annotations

import json
from collections.abc import Callable, Generator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from pyscript import document, window

from president import locale
from president.browser import focus, scrolling
from president.browser.dom import AfterTheFrame, Guarded, find
from president.browser.first_frame import FirstFrame
from president.browser.focus import Focus
from president.browser.guard import Guard
from president.ui.controller import Controller
from president.ui.page import storage_warning
from president.ui.shared.state import Viewport
from president.ui.shared.tree import Node

if TYPE_CHECKING:
    from president.browser.effects import Effects

Steps = Generator[None, None, None]  # each `yield` waits until the page has been painted

_USUAL_REM = 16  # pixels
# A script that plays by the page hooks waits while the phase says so.
_GUARDED_HOOK = (
    ".stage:not([inert]) :is(.table, .outcome) "
    ":is([data-action=continue], [data-action=pass], [data-action=play], #hand [data-card])"
    "[data-guarded]"
)
_UNFOLDING = "4", "9", "all"  # how many seats or rows are shown in each frame. The hand comes last.


class Drawing:
    """A draw is made at once, or over a few frames, so that no one of them takes long.

    A later draw takes over from one that is under way. `before` is called as each begins, and
    `after` with its tree, once that is in the page.
    """

    def __init__(
        self,
        controller: Controller,
        guarded: Guarded,
        before: Callable[[], None],
        after: Callable[[str], None],
        say: Callable[[Sequence[str]], None],
    ) -> None:
        self._controller, self._app, self._state = controller, controller.app, controller.app.state
        self._before, self._after, self._say = before, after, say
        self.guard = Guard(self._show_phase)
        self.first_frame = FirstFrame()
        self.under_way = False
        self._waiting: Callable[[], None] | None = None
        self._focus = Focus()
        self._steps: Steps | None = None
        self._painted = AfterTheFrame(guarded(self._take_a_step))
        self._shown: Node = {}
        self._phase = "loading"  # as drawn; the state may be ahead of it
        self._session: object = None  # likewise
        self._page: object = None  # likewise

    @cached_property
    def effects(self) -> Effects:
        from president.browser.effects import Effects  # noqa: PLC0415 - not for the start screen

        return Effects(self._state, self._say)

    @property
    def is_paced(self) -> bool:
        """Whether a table is being watched. A hidden page has no frames to wait for."""
        return (
            self._app.draws_the_table
            and self._state.settings.pace != "instant"
            and not document.hidden
        )

    def now(self) -> None:
        """Draw at once, unless long work has only just begun and may be over unnoticed."""
        work = self._app.long_work
        if work.is_under_way and not work.is_noticed:
            self._show_phase()
        else:
            self._begin(self._at_once())

    def in_steps(self) -> None:
        self._begin(self._in_steps())

    def after_the_first_frame(self, move: Callable[[], object] | None = None) -> None:
        """Let what `first_frame` has done for a tap be painted. Then make its `move`, and draw."""
        self._begin(self._after_a_frame(move))
        if move:
            self._phase = "waiting"
            self._show_phase()

    def when_done(self, then: Callable[[], None] | None) -> None:
        """Call `then` once, as soon as no draw is under way. None takes that back."""
        self._waiting = then
        self._tell_if_done()

    def _begin(self, steps: Steps) -> None:
        self._painted.cancel()
        if self._steps:
            self._steps.close()
        self._steps = steps
        self._take_a_step()

    def _take_a_step(self) -> None:
        if self._steps and next(self._steps, True) is None:
            self._painted.set()
        self._tell_if_done()

    def _tell_if_done(self) -> None:
        if not self.under_way and (then := self._waiting):
            self._waiting = None
            then()

    def _at_once(self) -> Steps:
        self._shown = self._describe()
        self._show(json.dumps(self._shown))
        scrolling.mark_all()
        if not self._app.draws_the_table:
            return
        self.effects.motion.take_seats()
        yield from self._follow_up()

    def _follow_up(self) -> Steps:
        while self.effects.has_more:
            yield
            self.effects.follow_up()

    def _after_a_frame(self, move: Callable[[], object] | None) -> Steps:
        self.under_way = True
        try:
            yield
        finally:  # even if another draw takes over
            self.under_way = False
            if move:
                move()
        yield from self._in_steps()

    def _in_steps(self) -> Steps:
        if not self.is_paced:
            yield from self._at_once()
            return
        html, self.under_way = document.documentElement, True
        try:
            page = self._describe()
            gap = self._with_a_gap(page)
            tree = json.dumps(gap or page)
            yield
            # A new table, or the results, come without what stands in them: see table.css.
            unfolding = self.effects.changes_everything
            focus.leave(":is(.near, .results) *" if unfolding else ".held[data-leaving]")
            self._show(tree, unfolding=unfolding)
            self._shown = page
            yield  # that was the most work, so the next frame has nothing else to wait for
            if gap:
                yield
                window.shell.draw(json.dumps(page))
            if unfolding:
                yield from self._unfold()
            else:
                self.effects.motion.take_seats()  # if this draw took over from a new table's
            yield
            scrolling.mark_all()
            yield from self._follow_up()
        finally:
            html.removeAttribute("data-unfolding")
            self.under_way = False

    def _unfold(self) -> Steps:
        html = document.documentElement
        yield
        self.effects.motion.take_seats()
        for shown in _UNFOLDING:
            yield
            html.setAttribute("data-unfolding", shown)
        yield
        html.removeAttribute("data-unfolding")
        self.guard.after_draw()
        yield

    def _describe(self) -> Node:
        self._before()
        document.body.toggleAttribute("data-storage-sign", bool(storage_warning(self._app)))
        document.documentElement.toggleAttribute("data-large", self._state.is_large)
        app = find("#app")  # it lies inside the safe areas, and below any such sign
        rem = window.parseFloat(window.getComputedStyle(app).fontSize)
        self._state.viewport = Viewport(app.clientWidth, app.clientHeight, rem / _USUAL_REM)
        return self._controller.tree()

    def _with_a_gap(self, page: Node) -> Node | None:
        """Sending cards off and closing the hand up are too much for one frame."""
        from president.ui.features.table.gap import with_a_gap  # noqa: PLC0415 - not for the start screen

        return with_a_gap(page, self._shown) if self._app.phase == "waiting" else None

    def _show(self, tree: str, *, unfolding: bool = False) -> None:
        state, phase, screen = self._state, self._app.phase, self._app.screen.name
        at_table, dialogs = self._app.draws_the_table, [one.name for one in self._app.dialogs]
        if self._session not in {None, state.session}:
            self.effects.motion.stop()
        self._session = state.session
        self._start_a_new_page_at_its_top()  # while the old one needs no laying out
        if at_table:
            self.guard.before_draw()
            self.effects.before_draw()
        self._focus.before_draw(dialogs)
        self.first_frame.take_back()
        if unfolding:
            document.documentElement.setAttribute("data-unfolding", "0")
        window.shell.draw(tree)
        self._dress_the_document()
        waits_for_nobody = phase in {"setup", "waiting"} or not at_table
        session = self._app.state.session
        moment = "hint" if session and session.choice.hint else phase
        self._focus.after_draw(screen, dialogs, "" if waits_for_nobody else moment)
        self.guard.after_draw()
        self._phase = phase
        self._show_phase()
        if at_table:
            self.effects.after_draw()
        self._after(tree)

    def _start_a_new_page_at_its_top(self) -> None:
        page = self._app.screen.page(self._state)
        if self._page not in {None, page}:
            scrolling.to_the_top()
        self._page = page

    def _dress_the_document(self) -> None:
        html = document.documentElement
        if html.getAttribute("data-theme") != self._state.settings.theme:
            html.dataset.theme = self._state.settings.theme
        if html.lang != locale.language():
            html.lang = locale.language()

    def _show_phase(self) -> None:
        is_busy = self._app.long_work.is_under_way and self._phase not in {"loading", "setup"}
        is_held_up = is_busy or (self.guard.armed and find(_GUARDED_HOOK))
        document.body.dataset.phase = "waiting" if is_held_up else self._phase
