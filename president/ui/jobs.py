"""Work that goes on between taps, a slice at a time: showing events, and all the thinking."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from president.bots import weights
from president.bots.bot import Thinking
from president.ui.app import App
from president.ui.review.collecting import Collector
from president.ui.review.loading import load_the_coach

if TYPE_CHECKING:
    from president.ui.review.coaching import Coaching


class Jobs:
    """The page asks `pause` how long to wait, and then calls `show_next` or `think`."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._job: Thinking[None] | None = None
        self._purpose: object = None  # what the job is for, to tell when it is no longer wanted
        self._collector = Collector(app.state)
        self._loading = load_the_coach()

    def pause(self) -> float | None:
        """Give the seconds from the last event to the next; None while none is to be shown."""
        state = self._app.state
        if state.screen == "review" and state.review:
            return None if state.review.is_laid_out else 0
        # Others do not wait for this screen's dialog, so it keeps up with them.
        keeps_up = state.screen == "table" and state.seated.apart
        return state.seated.pause() if self._at_table or keeps_up else None

    def show_next(self) -> None:
        state = self._app.state
        if state.screen == "review" and state.review:
            state.review.lay_out_more()
        else:
            state.seated.advance()

    def think(self) -> bool:
        """Do a few milliseconds of whatever thinking is wanted. Tell whether there was any."""
        app, state = self._app, self._app.state
        app.weights.request()
        if state.sitting:
            self._collector.collect(state.sitting)
        if self._paces_the_bots and app.lobby.think():
            return True
        if not weights.installed():
            return app.weights.work()
        if self._at_table and state.seated.choice.hint_wanted:
            self._work_on((state.seated, state.seated.scene.view), state.seated.give_hint)
        elif state.retry or state.marking or (state.sitting and state.sitting.hands_shown):
            return next(self._loading, True) is None or self._coaching.think()
        else:
            return False
        return True

    @cached_property
    def _coaching(self) -> Coaching:
        from president.ui.review.coaching import Coaching  # noqa: PLC0415 - not for the first hand

        return Coaching(self._app.state, self._work_on)

    @property
    def _paces_the_bots(self) -> bool:
        """Whether this screen lets the bots move now. With guests, the host has its own clock."""
        state = self._app.state
        # Bots by themselves would finish the hand at once, and nobody could take a seat back.
        return not state.has_guests and self._at_table and not state.seated.could_lose_the_host

    @property
    def _at_table(self) -> bool:
        """Whether the table is in sight. With only this device at it, it waits under a dialog."""
        return self._app.state.screen == "table" and not self._app.state.dialog

    def _work_on(self, purpose: object, begin: Callable[[], Thinking[None]]) -> None:
        """Do a slice of the job for `purpose`. One that was for something else is dropped."""
        if self._job is None or purpose != self._purpose:
            self._job, self._purpose = begin(), purpose
        if next(self._job, True):
            self._job = self._purpose = None
