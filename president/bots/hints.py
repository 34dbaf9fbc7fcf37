"""The expert's move, with a reason that is true of the position.

The network gives no reasons, so a hint names the most telling fact about its move. It also names
the move that first comes to mind, if that is clearly worse.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from president.bots import weights
from president.bots.appraisal import Appraisal, appraise
from president.bots.bot import Thinking, check_turn
from president.bots.costs import cost_of
from president.bots.observing import seats_after
from president.bots.options import option_of
from president.bots.position import (
    CLEARS,
    FOULS,
    LOCKS,
    REVOLTS,
    TURNS_BACK,
    Option,
    does,
    groups_left,
    run_cards_lost,
)
from president.bots.simple import Greedy, Normal
from president.bots.styles import NEARLY_OUT
from president.engine.cards import JOKER
from president.engine.moves import Move
from president.engine.ranking import Holding
from president.engine.runs import ends
from president.engine.trick import is_foul, rank_of_group
from president.engine.view import View

_HIGH_RANKS = 5  # so many of the best ordinary ranks are worth saving
_CLEARLY_WORSE = 0.3  # places
_FEW_HIGHER = 4  # unseen cards


class Why(StrEnum):
    """What a hint claims. High and low are by the ranking as it stands.

    A `player` is always one who is still in the trick.
    """

    ONLY_MOVE = auto()  # nothing else is legal
    GOES_OUT = auto()  # plays the last cards, with no foul
    CERTAIN_WIN = auto()  # starts a way out in which nobody can beat any play but the last
    CLEARS = auto()  # clears the pile, so the player leads again
    UNBEATABLE = auto()  # nobody can beat it, so the player leads again
    REVOLUTION = auto()  # starts a revolution
    SHEDS_RUN = auto()  # plays a run of `count` cards
    LOCKS = auto()  # locks the pile to its suits
    JACK_BACK = auto()  # its jacks reverse the ranking for this trick, or restore it
    BLOCKS = auto()  # `player` has only `count` cards, fewer than this play needs
    PRESSES = auto()  # `player` has only `count` cards, two at most, and a lower play is legal
    KEEPS_GROUP = auto()  # another play would split the `count` cards of `rank`; this splits none
    KEEPS_RUN = auto()  # another play would take a card out of a run; this does not
    SAVES_WILD = auto()  # a pass that keeps the `count` wild sixes, which an answer would need
    SAVES_HIGH = auto()  # a pass that keeps the high cards of `rank`
    AVOIDS_FOUL = auto()  # gets rid of a forbidden card of `rank`, or avoids going out on one
    SHEDS_LOWEST = auto()  # gets rid of the lowest cards
    CHEAPEST = auto()  # the lowest play that beats the pile
    WHOLE_GROUP = auto()  # plays all `count` cards of `rank`
    LOW_WINS = auto()  # plays cards of `rank`, which are strong only while the jack is in force
    FEW_HIGHER = auto()  # only `count` unseen cards rank higher, four at most
    SHEDS_LONE = auto()  # plays the only card of `rank`, and keeps a higher one
    SAVES_GROUP = auto()  # a pass that keeps the `count` cards of `rank`, which could have answered
    GIVES_LOWEST = auto()  # gives back the lowest cards
    GIVES_LONE = auto()  # gives back cards that are in no group
    JUDGEMENT = auto()  # claims only that the expert would do so


class Alternative(NamedTuple):
    """The obvious other move, and how many places it would cost."""

    move: Move
    cost: float
    is_gift: bool


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and why to make it. The reason says which of the other fields it uses."""

    move: Move
    reason: Why
    rank: str | None = None
    count: int = 0
    player: int | None = None
    instead: Alternative | None = None


def hint(view: View) -> Thinking[Hint]:
    """Find the move that `expert` would make, and a reason for it."""
    check_turn(view)
    appraisal = yield from appraise(view, (yield from weights.network()))
    candidates = [*(yield from obvious_moves(view)), *appraisal.ranked, *view.legal_moves]
    return (yield from set_against(appraisal, candidates))


def obvious_moves(view: View) -> Thinking[list[Move]]:
    """List what first comes to mind: a sensible player's move, and the lowest play."""
    return [(yield from Normal().think(view)), (yield from Greedy().think(view))]


def set_against(appraisal: Appraisal, candidates: list[Move]) -> Thinking[Hint]:
    """Explain the best move, beside the first candidate that differs by more than its suits."""
    view, best = appraisal.view, appraisal.best
    other = next((move for move in candidates if _ranks(view, move) != _ranks(view, best)), None)
    advice = explain(appraisal, best, certain=appraisal.certain, rather_than=other)
    if other is None or advice.reason is Why.GOES_OUT:
        return advice
    cost = yield from cost_of(appraisal, other)
    if cost.places < _CLEARLY_WORSE:
        return advice
    return replace(advice, instead=Alternative(other, cost.places, view.to_give > 0))


def explain(
    appraisal: Appraisal, move: Move, *, certain: bool, rather_than: Move | None = None
) -> Hint:
    """Give the most telling fact about a legal move, which may start a `certain` win.

    A fact that is just as true of the move that it is preferred to comes last.
    """
    facts = list(_Facts(appraisal, move).best_first(certain)) or [Hint(move, Why.JUDGEMENT)]
    others = () if rather_than is None else _Facts(appraisal, rather_than).best_first(False)
    shared = {(fact.reason, fact.rank) for fact in others}
    return min(facts, key=lambda fact: (fact.reason, fact.rank) in shared)


class _Facts:
    """The true things that can be said for one move."""

    def __init__(self, appraisal: Appraisal, move: Move) -> None:
        self._view, self._position = appraisal.view, appraisal.position
        self._threats = appraisal.ways_out.threats
        self._plays = {play: other for play, other in appraisal.plays.items() if play.own}
        self._move = move
        self._ranking = self._view.ranking
        self._held = self._ranking.groups(self._view.cards)
        self._spent = self._ranking.groups(move.cards)

    def best_first(self, certain: bool) -> Iterator[Hint]:
        view, move = self._view, self._move
        is_last = len(move.cards) == len(view.cards) and not view.to_give
        if is_last and not is_foul(view.rules, view.trick, move):
            yield self._say(Why.GOES_OUT)
        if len(view.legal_moves) == 1:
            yield self._say(Why.ONLY_MOVE)
        if view.to_give:
            yield from self._of_gift()
        elif not move.cards:
            yield from self._of_pass()
        elif not is_last:
            if certain:
                yield self._say(Why.CERTAIN_WIN)
            yield from self._of_effects()
            yield from self._of_rivals()
            yield from self._of_thrift()
            yield from self._of_rank()

    def _of_gift(self) -> Iterator[Hint]:
        lowest = self._ranking.groups(self._view.cards[: self._view.to_give])
        if _sizes(self._spent) == _sizes(lowest):
            yield self._say(Why.GIVES_LOWEST)
        if all(len(self._held[rank]) == 1 for rank in self._spent):
            yield self._say(Why.GIVES_LONE)

    def _of_pass(self) -> Iterator[Hint]:
        view, plays = self._view, self._plays
        for play, move in plays.items():
            if does(play, FOULS):
                yield from self._forbidden_in(move)
        if not plays:  # every answer is too lavish to have been weighed
            return
        cheapest = min(plays, key=lambda play: (play.wild, self._strength(plays[play])))
        move = plays[cheapest]
        if cheapest.wild and JOKER not in move.cards:
            yield self._say(Why.SAVES_WILD, "6")
        rank = JOKER if JOKER in move.cards else rank_of_group(view.rules, move)
        if rank and self._ranking.strength[rank] >= len(self._ranking.ordinary) - _HIGH_RANKS:
            yield self._say(Why.SAVES_HIGH, rank)
        yield from self._kept_from([cheapest])
        if rank and len(self._held[rank]) > 1:
            yield self._say(Why.SAVES_GROUP, rank)

    def _of_effects(self) -> Iterator[Hint]:
        view, option = self._view, option_of(self._view, self._move)
        if does(option, REVOLTS):
            yield self._say(Why.REVOLUTION)
        if groups_left(self._position, option) <= 2 and is_foul(view.rules, view.trick, self._move):
            yield from self._forbidden_in(self._move)
        if does(option, CLEARS):
            yield self._say(Why.CLEARS)
        if self._threats.keeps_lead(self._move):
            yield self._say(Why.UNBEATABLE)
        if option.run:
            yield Hint(self._move, Why.SHEDS_RUN, count=len(self._move.cards))
        if does(option, LOCKS) and not view.locked_suits:
            yield self._say(Why.LOCKS)
        if does(option, TURNS_BACK):
            yield self._say(Why.JACK_BACK)

    def _forbidden_in(self, move: Move) -> Iterator[Hint]:
        """Name each rank that is all spent by `move`, and that is a foul to go out on."""
        for rank, cards in self._ranking.groups(move.cards).items():
            forbidden = is_foul(self._view.rules, self._view.trick, Move(cards))
            if forbidden and len(cards) == len(self._held[rank]):
                yield self._say(Why.AVOIDS_FOUL, rank)

    def _of_rivals(self) -> Iterator[Hint]:
        view, size = self._view, len(self._move.cards)
        in_trick = [p for p in seats_after(view) if view.counts[p] and p not in view.locked_out]
        player = min(in_trick, key=view.counts.__getitem__, default=None)
        if player is None or (fewest := view.counts[player]) > NEARLY_OUT:
            return
        if fewest < size and not view.pile:
            yield Hint(self._move, Why.BLOCKS, count=fewest, player=player)
        if fewest >= size and not self._is_lowest_play:
            yield Hint(self._move, Why.PRESSES, count=fewest, player=player)

    def _of_thrift(self) -> Iterator[Hint]:
        view, strength = self._view, self._strength(self._move)
        rank = self._ranking.ranks[strength]
        # A joker may stand for the lowest card of a run, and then none of that rank is spent.
        whole = rank in self._spent and len(self._spent[rank]) == len(self._held[rank])
        if whole and rank == next(iter(self._held)):
            yield self._say(Why.SHEDS_LOWEST, rank)
        if view.pile and self._is_lowest_play:
            yield self._say(Why.CHEAPEST)
        if whole and len(self._held[rank]) > 1:
            yield self._say(Why.WHOLE_GROUP, rank)
        if (
            view.jack_back
            and rank in self._spent
            and rank in view.rules.ranking(view.trick.revolution).ordinary[:_HIGH_RANKS]
        ):
            yield self._say(Why.LOW_WINS, rank)
        lower = [play for play, move in self._plays.items() if self._strength(move) < strength]
        if view.pile or view.rules.runs != "off":
            yield from self._kept_from(sorted(lower))

    def _of_rank(self) -> Iterator[Hint]:
        view, ranking = self._view, self._ranking
        option, strength = option_of(view, self._move), self._strength(self._move)
        if option.run or does(option, REVOLTS | TURNS_BACK):
            return
        higher = sum(ranking.strength[ranking.rank_of[card]] > strength for card in view.unseen())
        if 0 < higher <= _FEW_HIGHER:
            yield Hint(self._move, Why.FEW_HIGHER, count=higher)
        rank = ranking.ranks[strength]
        if len(self._move.cards) == len(self._held[rank]) == 1 and rank != list(self._held)[-1]:
            yield self._say(Why.SHEDS_LONE, rank)

    def _kept_from(self, plays: list[Option]) -> Iterator[Hint]:
        """Name what one of `plays` would break up, and the move does not."""
        keeps_runs = not run_cards_lost(self._position, option_of(self._view, self._move))
        keeps_groups = not self._split_by(self._move)
        for play in plays:
            for rank in self._split_by(self._plays[play]):
                if keeps_groups and rank not in self._spent:
                    yield self._say(Why.KEEPS_GROUP, rank)
            if keeps_runs and not play.run and run_cards_lost(self._position, play):
                yield self._say(Why.KEEPS_RUN)

    def _split_by(self, move: Move) -> list[str]:
        """List the ranks of which a move takes some cards, and leaves some."""
        return [
            rank
            for rank, cards in self._ranking.groups(move.cards).items()
            if len(cards) < len(self._held[rank]) and rank not in self._view.rules.trumps
        ]

    @cached_property
    def _is_lowest_play(self) -> bool:
        strength = self._strength(self._move)
        return all(
            self._strength(move) >= strength for move in self._view.legal_moves if move.cards
        )

    def _strength(self, play: Move) -> int:
        rank = rank_of_group(self._view.rules, play)
        return ends(play, self._ranking)[0] if rank is None else self._ranking.strength[rank]

    def _say(self, reason: Why, rank: str | None = None) -> Hint:
        """Make a hint, which may be about all the cards held of one rank."""
        return Hint(self._move, reason, rank, len(self._held[rank]) if rank else 0)


def _ranks(view: View, move: Move) -> dict[str, int]:
    return _sizes(view.ranking.groups(move.cards))


def _sizes(holding: Holding) -> dict[str, int]:
    return {rank: len(cards) for rank, cards in holding.items()}
