"""The coach's share of the work between taps."""

from collections.abc import Callable

from president.bots.bot import Thinking
from president.ui.review import puzzles
from president.ui.review.marking import Marker
from president.ui.state import State

# Given what a job is for and how to begin it, this does the next slice of that job.
WorkOn = Callable[[object, Callable[[], Thinking[None]]], None]


class Coaching:
    """A retry or a review that is on the screen comes before the marking of finished hands."""

    def __init__(self, state: State, work_on: WorkOn) -> None:
        self._state = state
        self._work_on = work_on
        self._marker = Marker(state)

    def think(self) -> bool:
        """Do a few milliseconds of it. Tell whether there was any."""
        retry, review = self._state.retry, self._state.review
        if retry and retry.busy:
            self._work_on(retry, retry.think)
            puzzles.note_solved(self._state)
        elif review and not review.study:
            verdicts = self._marker.verdicts(review.hand, review.player)
            self._work_on((review, review.player), lambda: review.think(verdicts))
        else:
            return self._marker.think()
        return True
