"""Work that goes on between taps, a slice at a time: showing events, and all the thinking."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from president.bots import weights
from president.bots.bot import Thinking
from president.locale import _
from president.protocol.seats import DEFAULT_LEVEL
from president.ui.features.review.collecting import Collector, Unmarked
from president.ui.features.review.loading import load_the_coach
from president.ui.shared.app import App
from president.ui.shared.words import level_name

if TYPE_CHECKING:
    from president.table.review import Review
    from president.ui.features.review.coaching import Coaching


class Jobs:
    """The work between taps. The page asks `pause` how long to wait, and then calls the others."""

    def __init__(self, app: App) -> None:
        self.marking: list[Unmarked] = []  # waiting for the coach, even after their table is left
        self._app = app
        self._job: Thinking[None] | None = None
        self._purpose: object = None  # what the job is for, to tell when it is no longer wanted
        self._collector = Collector(app.state, self.marking)
        self._loading = load_the_coach()
        self._measured_at: object = None  # the results at which storage was last measured

    def pause(self) -> float | None:
        """Give the seconds from the last event to the next; None while none is to be shown."""
        if review := self._review:
            return None if review.is_laid_out else 0
        session = self._app.state.session
        # Others do not wait for this screen's dialog, so it keeps up with them.
        if (
            session
            and self._app.screen.name == "table"
            and (self._at_table or session.status.apart)
        ):
            return session.pause()
        return None

    def show_next(self) -> None:
        if review := self._review:
            review.lay_out_more()
        else:
            self._app.state.table.advance()

    def think(self) -> bool:
        """Do a few milliseconds of whatever thinking is wanted. Tell whether there was any."""
        app, session = self._app, self._app.state.session
        app.weights.request()
        if session:
            self._collector.collect(session, may_ask=app.screen.name == "table")
        has_thought = self._paces_the_bots and app.lobby.think()
        if self._tell_of_faults() or has_thought or self._measure_storage():
            return True
        if not weights.installed():
            return app.weights.work()
        if session and self._at_table and session.choice.hint_wanted:
            self._work_on((session, session.scene.view), session.give_hint)
            return True
        if app.screen.name == "puzzle" or self.marking or (session and session.status.hands_shown):
            return next(self._loading, True) is None or self._coaching.think()
        return False

    @cached_property
    def _coaching(self) -> Coaching:
        from president.ui.features.review.coaching import Coaching  # noqa: PLC0415 - not for the first hand

        return Coaching(self._app, self.marking, self._work_on)

    @property
    def _review(self) -> Review | None:
        return self._coaching.review if self._app.screen.name == "review" else None

    @property
    def _paces_the_bots(self) -> bool:
        """Whether this screen lets the bots move now. With guests, the host has its own clock."""
        state = self._app.state
        # Bots by themselves would finish the hand at once, and nobody could take a seat back.
        return (
            not state.has_guests and self._at_table and not state.table.status.bots_would_run_ahead
        )

    @property
    def _at_table(self) -> bool:
        """Whether the table is in sight. With only this device at it, it waits under a dialog."""
        return self._app.screen.name == "table" and not self._app.dialog

    def _measure_storage(self) -> bool:
        """See how full storage is, once after each hand."""
        session = self._app.state.session
        results = session and session.status.shows_results and (session, session.status.hands_shown)
        if not results or results == self._measured_at:
            return False
        self._measured_at = results
        self._app.state.data.measure()
        return True

    def _tell_of_faults(self) -> bool:
        state = self._app.state
        faults = self._app.lobby.take_faults() if state.session and not state.guest else []
        for bot, error in faults:
            text = _("{bot} made an error, so {level} made that move. {error}")
            state.tell(text.format(bot=bot, level=level_name(DEFAULT_LEVEL), error=error))
        return bool(faults)

    def _work_on(self, purpose: object, begin: Callable[[], Thinking[None]]) -> None:
        """Do a slice of the job for `purpose`. One that was for something else is dropped."""
        if self._job is None or purpose != self._purpose:
            self._job, self._purpose = begin(), purpose
        if next(self._job, True):
            self._job = self._purpose = None
