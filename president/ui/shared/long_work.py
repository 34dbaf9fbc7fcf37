"""Work that the person waits for, such as adding up years of records."""

from time import monotonic

from president.store.work import Work

_STRETCH = 0.015  # seconds of work before the page gets a turn
_UNNOTICED = 0.2  # seconds for which the screen may stay as it was


class LongWork:
    """It is done in turn, a stretch at a time, and the game takes no commands meanwhile."""

    def __init__(self) -> None:
        self.share = 0.0  # that is done, of the first
        self.has_outlasted_the_tap = False
        self._waiting: list[Work[None]] = []
        self._began = 0.0

    @property
    def is_under_way(self) -> bool:
        return bool(self._waiting)

    @property
    def is_noticed(self) -> bool:
        """Whether it has taken long enough for its progress to be shown."""
        return monotonic() - self._began > _UNNOTICED

    def begin(self, work: Work[None]) -> None:
        """Do a first stretch at once, which is all that most work needs."""
        self._waiting.append(work)
        if len(self._waiting) == 1:
            self._began, self.has_outlasted_the_tap = monotonic(), False
            self.go_on()
            self.has_outlasted_the_tap = True

    def go_on(self) -> None:
        until = monotonic() + _STRETCH
        while self._waiting and monotonic() < until:
            share = None
            try:
                share = next(self._waiting[0], None)
            finally:  # also if it fails
                self.share = share or 0.0
                if share is None:
                    del self._waiting[0]
