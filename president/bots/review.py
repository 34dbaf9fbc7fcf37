"""The coach's verdict on a move, from no more than its player knew."""

from dataclasses import dataclass

from president.bots import weights
from president.bots.appraisal import appraise
from president.bots.bot import Thinking, check_turn
from president.bots.costs import TRIFLE, Cost, cost_of, rough_cost
from president.bots.hints import Hint, explain, obvious_moves, set_against
from president.engine.cards import Card
from president.engine.moves import PASS, IllegalMoveError, Move
from president.engine.view import View

# In places, at a table of up to five. At a larger one, a place is a smaller matter.
_MISTAKE = 0.3
_BIG_MISTAKE = 0.6
_USUAL_RIVALS = 4


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a move stands to the expert's."""

    played: Move
    better: Hint  # the expert's move, which may be the same
    is_best: bool
    cost: float  # in places
    best_place: float  # the place to expect after a better move, from 0
    lost_certain_win: bool
    seats: int
    stake: float  # what the worst of the moves that come to mind would cost, this one included

    @property
    def is_sound(self) -> bool:
        """Whether it is about as good as the expert's."""
        return self.cost < TRIFLE

    @property
    def is_mistake(self) -> bool:
        return _weight(self.cost, self.seats) >= _MISTAKE

    @property
    def is_big_mistake(self) -> bool:
        return _weight(self.cost, self.seats) >= _BIG_MISTAKE

    @property
    def mattered(self) -> bool:
        return self.stake >= TRIFLE


def judge(view: View, played: Move) -> Thinking[Verdict]:
    """Set `played` beside the move that `expert` would have made."""
    check_turn(view)
    move = view.ruling(played)
    if not isinstance(move, Move):
        raise IllegalMoveError(move, str(played))
    appraisal = yield from appraise(view, (yield from weights.network()))
    is_best = _amounts_to(view, move) == _amounts_to(view, appraisal.best)
    cost = Cost(0, 0) if is_best else (yield from cost_of(appraisal, move))
    better = explain(appraisal, appraisal.best, certain=appraisal.certain, rather_than=move)
    stake = cost.places
    tempting = [*(yield from obvious_moves(view)), *([PASS] if view.pile else ())]
    for other in dict.fromkeys(tempting):
        if _amounts_to(view, other) not in (
            _amounts_to(view, move),
            _amounts_to(view, appraisal.best),
        ):
            stake = max(stake, (yield from rough_cost(appraisal, other)))
    return Verdict(move, better, is_best, *cost, len(view.seating), stake)


def praise(view: View) -> Thinking[Hint | None]:
    """Say why the expert's move is a good find here, if the obvious one would be a mistake."""
    appraisal = yield from appraise(view, (yield from weights.network()))
    found = yield from set_against(appraisal, (yield from obvious_moves(view)))
    cost = found.instead.cost if found.instead else 0
    return found if _weight(cost, len(view.seating)) >= _MISTAKE else None


def _weight(cost: float, seats: int) -> float:
    return cost / max((seats - 1) / _USUAL_RIVALS, 1)


def _amounts_to(view: View, move: Move) -> tuple[list[str], tuple[Card, ...]]:
    """Name a move's cards only as far as the rules tell them apart."""
    distinct, rank_of = view.rules.distinct_cards, view.ranking.rank_of
    return sorted(c if c in distinct else rank_of[c] for c in move.cards), move.stands_for
