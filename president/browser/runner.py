"""The one timer that moves the table on and lets the bots think, between taps."""

from time import monotonic

from president.browser.dom import Guarded, Timer
from president.browser.drawing import Drawing
from president.ui.controller import Controller

_STRETCH = 0.006  # seconds of work before the page gets a turn
_STILL_STRETCH = 0.02  # in a review, where nothing moves. Each turn costs the timer 4 ms.
_EARLY = 0.002  # seconds by which a timer may ring too soon, as it counts whole milliseconds
_FIRST_FRAME = 0.06  # seconds, for the tap that calls for work to be painted before it starts
_PROGRESS = 0.2  # seconds between two draws of long work's progress


class Runner:
    """When there is nothing to do, no timer is set."""

    def __init__(self, controller: Controller, drawing: Drawing, guarded: Guarded) -> None:
        self._controller = controller
        self._drawing = drawing
        self._timer = Timer(guarded(self._ring))
        self._beat = monotonic()
        self._idle = True
        self._undrawn = False  # work has been done that the page does not show yet

    def beat(self) -> None:
        """Count the next pause from now."""
        self._beat = monotonic()

    def stop(self) -> None:
        self._timer.cancel()
        self._drawing.when_done(None)
        self._idle = True

    def start(self) -> None:
        """Look for work, after anything that may have made some."""
        if self._idle:
            self.beat()
        self._idle = False
        app = self._controller.app
        is_instant = app.state.session and app.state.session.pace == "instant"
        self._timer.set(0 if is_instant or app.long_work.is_under_way else _FIRST_FRAME)

    def _ring(self) -> None:
        self._follow_long_work() if self._controller.work() else self._work()

    def _work(self) -> None:
        app, jobs, started = self._controller.app, self._controller.jobs, monotonic()
        if app.state.session and not app.lobby.has_the_match:
            self._controller.update()
            self._drawing.now()
        at_table = app.screen.name == "table"
        stretch = _STILL_STRETCH if app.screen.name in {"review", "retry"} else _STRETCH
        while self._controller.may_have_work:
            if self._drawing.under_way or monotonic() - started > stretch:
                self._drawing.when_done(lambda: self._timer.set(0))
                return
            pause = jobs.pause()
            wait = None if pause is None else self._beat + pause - monotonic()
            if wait is not None and wait <= _EARLY:
                jobs.show_next()
                self._undrawn = at_table and app.state.table.pace == "instant"
                if not self._undrawn:
                    self._drawing.in_steps()
            elif jobs.think():
                self._undrawn = True
            elif wait is None:
                break
            else:
                self._timer.set(wait)
                return
        if self._undrawn and monotonic() - started > _STRETCH:
            self._timer.set(0)  # a long stretch and a draw are too much for one frame
            return
        self._idle = True
        if self._undrawn:
            self._undrawn = False
            self._drawing.in_steps()

    def _follow_long_work(self) -> None:
        work = self._controller.app.long_work
        if not work.is_under_way:
            self._drawing.after_the_first_frame()
        elif work.is_noticed and monotonic() - self._beat > _PROGRESS:
            self.beat()
            self._drawing.now()
        self._timer.set(0)
