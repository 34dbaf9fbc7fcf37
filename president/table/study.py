"""One player's hand as the coach sees it: how their chances went, and what each choice cost."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from president.bots.bot import Thinking
from president.bots.hints import Hint
from president.bots.outlook import mean_place, place_chances
from president.bots.review import Verdict, judge, praise
from president.engine.moves import Move
from president.engine.view import View

_WELL_PLAYED = 85  # per cent
_PULL = 0.04  # of the graph's width, since a finger covers several moves

Verdicts = dict[int, Verdict]  # by position


class Split(NamedTuple):
    """The places that each cause won or lost. They add up to the finish, counted from average."""

    deal: float
    own_play: float  # set against the expert's, and so never above 0
    others_play: float  # all the rest, which takes in how the unseen cards happened to lie


@dataclass(frozen=True)
class Study:
    """A position is a number of moves made. `verdicts` has those with a choice for the player."""

    chances: list[list[float]]  # of each place, in each position
    verdicts: Verdicts
    praises: dict[int, Hint]  # the good finds
    hinted: Container[int] = ()

    @cached_property
    def places(self) -> list[float]:
        """The place to expect in each position, from 0."""
        return list(map(mean_place, self.chances))

    @property
    def last_place(self) -> int:
        return len(self.chances[0]) - 1

    @property
    def accuracy(self) -> int | None:
        return accuracy_of(self.verdicts.values())

    @property
    def is_well_played(self) -> bool:
        return (self.accuracy or 0) >= _WELL_PLAYED and not self.mistakes

    @property
    def moment(self) -> int | None:
        """The position with the most to learn from: the dearest slip, or else the best choice."""
        weighty = {at: one for at, one in self.verdicts.items() if one.mattered}
        slips = [at for at, one in weighty.items() if not one.is_sound]
        if slips and not self.is_well_played:
            return max(slips, key=lambda at: weighty[at].cost)
        own = [at for at, one in weighty.items() if one.is_best and at not in self.hinted]
        return next(iter(self.finds), max(own, key=lambda at: weighty[at].stake, default=None))

    @property
    def average(self) -> float:
        """The place to expect before the deal."""
        return self.last_place / 2

    @property
    def split(self) -> Split:
        own = -sum(verdict.cost for verdict in self.verdicts.values())
        return Split(self.average - self.places[0], own, self.places[0] - self.places[-1] - own)

    @property
    def mistakes(self) -> list[int]:
        return mistakes_among(self.verdicts)

    @property
    def missed_wins(self) -> list[int]:
        """The positions where a certain win was thrown away, at too small a cost for a mistake."""
        lost = (at for at, verdict in self.verdicts.items() if verdict.lost_certain_win)
        return [at for at in lost if not self.verdicts[at].is_mistake]

    @property
    def finds(self) -> list[int]:
        """The positions with a good find, the best first."""
        gains = {at: hint.instead.cost for at, hint in self.praises.items() if hint.instead}
        return sorted(gains, key=lambda at: -gains[at])

    def near(self, share: float) -> int:
        """Find the position `share` of the way through the hand, or a mistake or find near it."""
        moves = len(self.chances) - 1
        aimed = share * moves
        notable = self.mistakes + self.missed_wins + self.finds
        close = [at for at in notable if abs(at - aimed) <= _PULL * moves]
        return min(close, key=lambda at: abs(at - aimed), default=round(aimed))


def study(
    views: list[View], moves: Iterable[Move], verdicts: Verdicts, hinted: Container[int] = ()
) -> Thinking[Study]:
    """Go through a hand, given one player's view of every position and the verdicts so far."""
    yield from judge_the_rest(views, moves, verdicts)
    chances = []
    for view in views:
        chances.append((yield from place_chances(view)))
        yield
    praises = {}
    for at, verdict in verdicts.items():
        if verdict.is_best and at not in hinted and (found := (yield from praise(views[at]))):
            praises[at] = found
    return Study(chances, verdicts, praises, hinted)


def judge_the_rest(views: list[View], moves: Iterable[Move], verdicts: Verdicts) -> Thinking[None]:
    """Add a verdict on each choice that has none yet."""
    for at, move in enumerate(moves):
        if at not in verdicts and len(views[at].legal_moves) > 1:
            verdicts[at] = yield from judge(views[at], move)
            yield


def accuracy_of(verdicts: Iterable[Verdict]) -> int | None:
    """Give the percentage kept of what was at stake. None if no choice mattered."""
    weighty = [verdict for verdict in verdicts if verdict.mattered]
    at_stake, lost = sum(one.stake for one in weighty), sum(one.cost for one in weighty)
    return int(100 * (1 - lost / at_stake)) if weighty else None


def mistakes_among(verdicts: Verdicts) -> list[int]:
    """List the positions with a mistake, the worst first."""
    found = [at for at, verdict in verdicts.items() if verdict.is_mistake]
    return sorted(found, key=lambda at: -verdicts[at].cost)
