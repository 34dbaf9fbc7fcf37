"""Each person's daily deals, for the calendar and the streak."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from president.store.logs import Log, Try
from president.store.records import Records, first_tries

_A_DAY = timedelta(days=1)


class Timing(StrEnum):
    """When a day's deal was begun."""

    EARLY = "early"
    ON_TIME = "on time"
    LATE = "late"

    @classmethod
    def of(cls, day: date, begun: date) -> "Timing":
        """The day before is on time, since a friend further east may have sent the link."""
        if begun > day:
            return cls.LATE
        return cls.ON_TIME if day - begun <= _A_DAY else cls.EARLY


class Day(NamedTuple):
    """A person's first try at one day's deal."""

    timing: Timing
    place: int | None  # None until it has been played out
    aided: bool = False
    match: str = ""  # its id
    has_moves: bool = False  # they were kept, so it can be reviewed


Days = Mapping[date, Day]


def days_of(logs: Iterable[Log], utc_offset: int) -> dict[str, dict[date, Day]]:
    """Sort the first tries by person and day. One with no real date is left out."""
    logs = list(logs)
    firsts = first_tries(logs)
    found: dict[str, dict[date, Day]] = {}
    for log in logs:
        if (begun := log.daily) and log.id in firsts:
            hand = next((one for one in log.entries if begun.person in one.places), None)
            place = hand.places.index(begun.person) if hand else None
            with suppress(ValueError, OverflowError):
                day = date.fromisoformat(begun.date)
                timing = Timing.of(day, _local_date(begun, utc_offset))
                aided = bool(hand and begun.person in hand.aided)
                found.setdefault(begun.person, {})[day] = Day(
                    timing, place, aided, log.id, bool(log.moves)
                )
    return found


def streaks(days: Days, today: date) -> tuple[int, int]:
    """Count the days in a row played out on time: now, and at best. Today is not yet missed."""
    ending: dict[date, int] = {}  # the length of the streak that ends on each day
    for day in sorted(days):
        if days[day].timing is Timing.ON_TIME and days[day].place is not None and day <= today:
            ending[day] = 1 + (day > date.min and ending.get(day - _A_DAY, 0))
    return ending.get(today) or ending.get(today - _A_DAY, 0), max(ending.values(), default=0)


def streak_until(records: Records, person: str, today: str, utc_offset: int) -> tuple[bool, int]:
    """Tell whether today's deal is played, and the streak."""
    now, days = date.fromisoformat(today), days_until(records, person, today, utc_offset)
    return now in days and days[now].place is not None, streaks(days, now)[0]


def days_until(records: Records, person: str, today: str, utc_offset: int) -> Days:
    """Read only the months of a day, and of the streak that leads up to it."""
    now, days = date.fromisoformat(today), dict[date, Day]()
    month = now
    while True:
        days |= days_of(records.daily(month.isoformat()), utc_offset).get(person, {})
        month, (streak, _best) = month.replace(day=1) - _A_DAY, streaks(days, now)
        if streak < (now - month).days - 1:
            return days


def _local_date(begun: Try, utc_offset: int) -> date:
    if begun.on:
        return date.fromisoformat(begun.on)
    return date(1970, 1, 1) + timedelta(seconds=begun.at + utc_offset)
