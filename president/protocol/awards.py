"""The awards at the end of a match: one for each person, true, and like nobody else's."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple


class Feat(StrEnum):
    """What an award is for, the finest first. The last two are there for anyone."""

    MOST_PRESIDENCIES = "most presidencies"
    BEST_CLIMB = "best climb"
    BIGGEST_GROUP = "biggest group"
    MOST_TRICKS = "most tricks"
    MOST_CARDS = "most cards"
    PRESIDENT = "president"
    NEVER_LAST = "never last"
    AHEAD_OF = "ahead of"
    TO_THE_END = "to the end"


class Award(NamedTuple):
    """A player's feat. `number` is its size, or else its hand, and `other` whom it concerns."""

    player: int
    feat: Feat
    number: int
    other: int | None = None


class Showing(NamedTuple):
    """How one player did in one hand."""

    hand: int
    places: tuple[int, ...]  # the players, best first
    place: int
    climb: int  # places gained since the hand before
    tricks: int | None  # None, as the next two, if the hand's cards were not kept
    group: int | None  # the most cards in one play
    cards: int | None  # played


_Measure = Callable[[Sequence[Showing]], int | None]


def _over_all(total: Callable[[list[int]], int], name: str) -> _Measure:
    def measure(showings: Sequence[Showing]) -> int | None:
        values = [getattr(one, name) for one in showings]
        return None if None in values else total(values)

    return measure


# How each is measured, and the least that is worth a word.
_RECORDS: dict[Feat, tuple[_Measure, int]] = {
    Feat.MOST_PRESIDENCIES: (lambda showings: sum(not one.place for one in showings), 2),
    Feat.BEST_CLIMB: (_over_all(max, "climb"), 1),
    Feat.BIGGEST_GROUP: (_over_all(max, "group"), 2),
    Feat.MOST_TRICKS: (_over_all(sum, "tricks"), 1),
    Feat.MOST_CARDS: (_over_all(sum, "cards"), 1),
}


def awards(everyone: Mapping[int, Sequence[Showing]], people: Sequence[int]) -> tuple[Award, ...]:
    """Give an award to each of `people`, who have first pick in that order.

    A record is one that nobody at the table has bettered, bots included.
    """
    given: list[Award] = []
    for player in people:
        taken = set(map(_wording, given))
        given.append(next(one for one in _earned(player, everyone) if _wording(one) not in taken))
    return tuple(given)


def _earned(player: int, everyone: Mapping[int, Sequence[Showing]]) -> Iterator[Award]:
    own = everyone[player]
    for feat, (measure, least) in _RECORDS.items():
        sizes, size = [measure(showings) for showings in everyone.values()], measure(own) or 0
        if size >= least and all(other is not None and other <= size for other in sizes):
            yield Award(player, feat, size)
    yield from (Award(player, Feat.PRESIDENT, one.hand) for one in own if not one.place)
    if len(own) > 1 and all(one.places[-1] != player for one in own):
        yield Award(player, Feat.NEVER_LAST, len(own))
    best = min(own, key=lambda one: one.place / (len(one.places) - 1))
    if best.places[-1] == player:
        yield Award(player, Feat.TO_THE_END, best.hand)
    else:
        yield Award(player, Feat.AHEAD_OF, best.hand, best.places[best.place + 1])


def _wording(award: Award) -> object:
    """Tell apart the awards that read differently. Each hand has one first and one last place."""
    of_a_hand = award.feat in {Feat.PRESIDENT, Feat.AHEAD_OF, Feat.TO_THE_END}
    return award[1:] if of_a_hand else award.feat
