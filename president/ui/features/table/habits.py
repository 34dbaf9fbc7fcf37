"""When the whole table has seen a character's habit. It goes by the public events alone."""

from collections.abc import Callable
from typing import NamedTuple

from president.engine.events import Event, Passed, Played
from president.engine.trick import rank_of_group
from president.engine.view import View
from president.table.scene import Scene

_HIGH, _FEW, _LEAP = 3, 3, 3  # the best ranks; cards, for someone nearly out; ranks


class Sight(NamedTuple):
    """A move, with the table as it was just before."""

    move: Played | Passed
    table: Scene

    @property
    def size(self) -> int:
        return len(self.move.cards) if isinstance(self.move, Played) else 0

    @property
    def pile(self) -> Played | None:
        return self.table.plays[-1] if self.table.plays else None

    @property
    def left(self) -> int:
        """The cards that its player has after it."""
        return self.table.counts[self.move.player] - self.size

    @property
    def rivals(self) -> list[int]:
        counts = self.table.counts
        return [at for at, count in enumerate(counts) if count and at != self.move.player]

    @property
    def from_the_top(self) -> int:
        return self.depth(self.move)

    @property
    def hits_hard(self) -> bool:
        return bool(self.pile) and self.from_the_top < _HIGH

    @property
    def plays(self) -> list[Played]:
        """The earlier plays of the hand."""
        return [event for event in self.table.events if isinstance(event, Played)]

    def depth(self, move: Event | None) -> int:
        """Count the ordinary ranks above a group. Anything else is below them all."""
        rules = self.table.view.rules
        ranks = rules.ranking(self.table.reversed).ordinary
        rank = rank_of_group(rules, move.move) if isinstance(move, Played) else None
        return len(ranks) - 1 - ranks.index(rank) if rank and rank in ranks else 99

    def has(self, ranks: str) -> bool:
        return isinstance(self.move, Played) and any(c.rank in ranks for c in self.move.cards)

    def leads(self, size: int) -> bool:
        return not self.pile and self.size == size


def _had_kept_a_low_card(sight: Sight) -> bool:
    own = [sight.depth(play) for play in sight.plays if play.player == sight.move.player]
    return not sight.pile and len(own) > 2 and max(own) < sight.from_the_top < 99


def _goes_for_the_leader(sight: Sight) -> bool:
    table = sight.table
    standing = {rival: (table.score(rival), -table.counts[rival]) for rival in sight.rivals}
    leaders = [rival for rival in standing if standing[rival] == max(standing.values())]
    return sight.hits_hard and [play.player for play in table.plays[-1:]] == leaders


def _swoops(sight: Sight) -> bool:
    turns = sum(
        isinstance(event, Played | Passed) for trick in sight.table.tricks()[-1:] for event in trick
    )
    return sight.hits_hard and turns == len(sight.rivals)


def _follows_the_flock(sight: Sight) -> bool:
    led = [
        event for trick in sight.table.tricks()[-1:] for event in trick if isinstance(event, Played)
    ]
    return bool(led) and len(led[0].cards) > 1 and sight.leads(len(led[0].cards))


def _spares_the_last(sight: Sight) -> bool:
    counts = sight.table.counts
    fullest = [player for player, count in enumerate(counts) if count == max(counts)]
    return not sight.size and [play.player for play in sight.table.plays[-1:]] == fullest


# By face: what `bots/habits.py` looks like from across the table.
SIGNS: dict[str, Callable[[Sight], bool]] = {
    "fox": _had_kept_a_low_card,
    "bear": lambda sight: not sight.size and not sight.table.tricks_won,
    "owl": lambda sight: sight.has("2468T") and not sight.pile,
    "wolf": _goes_for_the_leader,
    "moose": lambda sight: sight.has("K") and sight.left > 2 * _FEW,
    "rabbit": lambda sight: sight.hits_hard and not sight.table.tricks_won,
    "otter": lambda sight: sight.leads(2),
    "hedgehog": lambda sight: (
        sight.hits_hard and any(sight.table.counts[at] <= _FEW for at in sight.rivals)
    ),
    "seal": lambda sight: sight.has("7"),
    "badger": lambda sight: sight.has("89T") and not sight.pile,
    "beaver": lambda sight: sight.size > 2,
    "eagle": _swoops,
    "deer": lambda sight: not sight.size and any(len(p.cards) > 1 for p in sight.table.plays[-1:]),
    "polar-bear": lambda sight: sight.leads(1) and sight.left > 0,
    "squirrel": lambda sight: sight.has("A") and sight.left <= 2 * _FEW,
    "swan": lambda sight: sight.has("Q") and sight.left <= _FEW,
    "sheep": _follows_the_flock,
    "cat": lambda sight: sight.size > 2 and sight.from_the_top < 99,
    "dog": _spares_the_last,
    "frog": lambda sight: (
        bool(sight.size) and sight.from_the_top + _LEAP <= sight.depth(sight.pile) < 99
    ),
}


def shows_its_habit(view: View, shown: int, player: int, face: str) -> bool:
    """Tell whether the last of `shown` events is the first sign of a player's habit in the hand."""

    def is_a_sign(at: int) -> bool:
        event = view.history[at]
        if not (isinstance(event, Played | Passed) and event.player == player):
            return False
        return SIGNS[face](Sight(event, Scene(view, at)))

    return is_a_sign(shown - 1) and not any(map(is_a_sign, range(shown - 1)))
