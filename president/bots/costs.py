"""How many places a move costs beside the expert's, by no more than its player knows.

Where a search can prove it, the cost is exact. Otherwise the network gives a first estimate. One
that matters is checked by playing both moves on, in some deals of the unseen cards, until the
player's next choice. How much each estimate counts was fitted to hands that were played out.
"""

from typing import NamedTuple

from president.bots import weights
from president.bots.appraisal import Appraisal
from president.bots.bot import Thinking
from president.bots.certain import WaysOut
from president.bots.duel import Duel, is_duel
from president.bots.guessing import guess
from president.bots.network import ONE
from president.bots.outlook import mean_place, place_chances
from president.engine.chance import Chance
from president.engine.moves import Move
from president.engine.supposing import SupposedHand, view_after
from president.engine.view import View

TRIFLE = 0.1  # places. Less than this cannot be told from nothing.

_LEAST_REGRET, _MOST_REGRET = 3 * ONE, 30 * ONE  # outside these, regret says nothing of the cost
_PLACES_A_REGRET = 0.01 / ONE
_SHARE_OF_OUTLOOK = 0.5
_WORTH_CHECKING = 0.17  # places
_SHARE_OF_CHECK = 0.7
_MOST_DEALS = 8
_MOST_EFFORT = 100  # choices weighed, after which no more deals are begun
_MOVES_A_CHOICE = 24  # weighing so many legal moves is as much work again


class Cost(NamedTuple):
    """The `places` lost, and the place to expect after the expert's move, counted from 0."""

    places: float
    best_place: float
    lost_certain_win: bool = False


def cost_of(appraisal: Appraisal, move: Move) -> Thinking[Cost]:
    """Set a legal move, as the engine reads it, beside the best."""
    view, position = appraisal.view, appraisal.position
    lost_win = False
    if appraisal.certain:
        # A search of its own, so that no effort spent on other moves counts against this one.
        ways_out = WaysOut(view, position)
        if (yield from ways_out.start_with(move)):
            return Cost(0, position.place)
        lost_win = not ways_out.gave_up
    if not view.to_give and is_duel(view, position):
        duel = Duel(view, position)
        if (won := (yield from duel.is_won_by(move))) is True:
            return Cost(0, position.place)
        if won is False and (could := (yield from duel.is_won_by(appraisal.best))) is not None:
            return Cost(int(could), position.place + (not could), lost_win)

    best = position.place if appraisal.certain else (yield from _outlook(view, appraisal.best))
    places = min(max((yield from _estimate(appraisal, move, best)), 0), position.rivals)
    return Cost(places, min(best, position.place + position.rivals - places), lost_win)


def rough_cost(appraisal: Appraisal, move: Move) -> Thinking[float]:
    """Give the network's first estimate of what a move costs, with no search and no check."""
    best = (
        appraisal.position.place
        if appraisal.certain
        else (yield from _outlook(appraisal.view, appraisal.best))
    )
    return max((yield from _first_estimate(appraisal, move, best)), 0)


def _first_estimate(appraisal: Appraisal, move: Move, best_place: float) -> Thinking[float]:
    regret = yield from appraisal.regret(move)
    if regret < _LEAST_REGRET and not appraisal.certain:
        return 0
    fall = (yield from _outlook(appraisal.view, move)) - best_place
    return _SHARE_OF_OUTLOOK * fall + _PLACES_A_REGRET * min(regret, _MOST_REGRET)


def _estimate(appraisal: Appraisal, move: Move, best_place: float) -> Thinking[float]:
    if (estimate := (yield from _first_estimate(appraisal, move, best_place))) < _WORTH_CHECKING:
        return estimate
    checked = yield from _Check(appraisal.view).difference(move, appraisal.best)
    return _SHARE_OF_CHECK * checked + (1 - _SHARE_OF_CHECK) * estimate


def _outlook(view: View, move: Move) -> Thinking[float]:
    yield
    return mean_place((yield from place_chances(view_after(view, move))))


class _Check:
    """Compares two moves by playing each on, in guessed deals of the unseen cards.

    The guesses are seeded by the view, so a move is judged the same each time and everywhere.
    """

    def __init__(self, view: View) -> None:
        self._view = view
        self._effort = 0

    def difference(self, move: Move, best: Move) -> Thinking[float]:
        view, differences = self._view, list[float]()
        chance = Chance("check", len(view.history), "".join(view.cards))
        while len(differences) < _MOST_DEALS and self._effort < _MOST_EFFORT:
            cards = guess(view, chance)
            worse = yield from self._play_on(SupposedHand(view, cards), move)
            differences.append(worse - (yield from self._play_on(SupposedHand(view, cards), best)))
        return sum(differences) / len(differences)

    def _play_on(self, hand: SupposedHand, move: Move) -> Thinking[float]:
        """Give the place to expect when the player next has a choice, or is out."""
        view, network = self._view, (yield from weights.network())
        hand.play(move)
        while hand.turn is not None and hand.place_of[view.player or 0] is None:
            if len(moves := hand.legal_moves()) > 1:
                if hand.turn == view.player:
                    break
                self._effort += 1 + len(moves) // _MOVES_A_CHOICE
                theirs = hand.view(hand.turn, view.hand_number, view.scores)
                moves = yield from Appraisal(theirs, network).glance()
            hand.play(moves[0])
        yield
        own = hand.view(view.player, view.hand_number, view.scores)
        return mean_place((yield from place_chances(own)))
