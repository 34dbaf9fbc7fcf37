"""The coach's share of the work between taps."""

from collections.abc import Callable

from president.bots.bot import Thinking
from president.table.review import Review
from president.ui.features.review.collecting import Unmarked
from president.ui.features.review.commands import review_in
from president.ui.features.review.marking import Marker
from president.ui.features.review.retrying import RetryScreen
from president.ui.shared.app import App

# Given what a job is for and how to begin it, this does the next slice of that job.
WorkOn = Callable[[object, Callable[[], Thinking[None]]], None]


class Coaching:
    """The coach's work. A retry or a review on the screen comes before marking finished hands."""

    def __init__(self, app: App, marking: list[Unmarked], work_on: WorkOn) -> None:
        self._app = app
        self._work_on = work_on
        self._marker = Marker(app.state.data.marks, marking)

    @property
    def review(self) -> Review | None:
        return review_in(self._app)

    def think(self) -> bool:
        """Do a few milliseconds of it. Tell whether there was any."""
        screen, review = self._app.screen, self.review
        if isinstance(screen, RetryScreen) and screen.retry and screen.retry.busy:
            self._work_on(screen.retry, screen.retry.think)
            screen.note_result(self._app)
        elif review and not review.study:
            verdicts = self._marker.verdicts(review.hand, review.player)
            self._work_on((review, review.player), lambda: review.think(verdicts))
        else:
            return self._marker.think()
        return True
