"""Certain wins: ways out in which nobody can beat any play but the last.

Nobody else plays along such a way, so all that matters is how the hand is cut into plays. The
search cuts it from the lowest card up. Order counts only where there are revolutions, and for
those it is enough to tally the plays that turn the ranking over and the plays that turn it back.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from president.bots.bot import Thinking
from president.bots.observing import numbering_in
from president.bots.options import after_giving
from president.bots.position import Position
from president.bots.threats import Threats
from president.engine.cards import JOKER, Card
from president.engine.choices import legal_plays
from president.engine.moves import Move
from president.engine.trick import Trick, is_foul, outcome
from president.engine.view import View

_MOST_STEPS = 2500  # for all the moves of one position
_STEPS_A_SLICE = 100
_STEPS_A_QUESTION = 3  # what it costs to ask whether a play is safe
_MOST_SUITED_CARDS = 14  # where suits matter, a bigger hand can have thousands of leads
_BITS = 5  # for each kind of card in a tally. The highest catches a count that goes below zero.


class _Cut(NamedTuple):
    """A hand that is partly cut into plays."""

    left: int  # a tally of the cards still to cut
    revolution: bool  # whether one is on when the way out starts
    balance: int = 0  # revolutions away from that start, less revolutions back
    revolves: bool = False  # whether any play turns the ranking over
    needs_revolution: bool = False  # whether any play is safe only after that
    endings: tuple[int, ...] = ()  # the balances at which the last play, once chosen, is no foul

    def is_way_out(self) -> bool:
        return self.balance in self.endings and (self.revolves or not self.needs_revolution)


class _Findings:
    """What has been learnt against one set of threats."""

    def __init__(self, threats: Threats) -> None:
        self.threats = threats
        self.safe: dict[tuple[Move, bool], bool] = {}
        self.dead_ends: set[_Cut] = set()


class WaysOut:
    """The search in one position, under the rules that `threats` understands."""

    def __init__(self, view: View, position: Position, threats: type[Threats] = Threats) -> None:
        self._view, self._rules, self._position = view, view.rules, position
        self._unseen = view.unseen()
        self.threats = threats(view, position, self._unseen)
        self._findings = _Findings(self.threats)
        self._steps = self._paused_at = 0

    @property
    def gave_up(self) -> bool:
        """Whether the search has run out of steps, so that a no from it proves nothing."""
        return self._steps > _MOST_STEPS

    def start_with(self, move: Move) -> Thinking[bool]:
        """Tell whether a legal move is proven to start a certain win."""
        view, rules = self._view, self._rules
        if not move.cards or not self.threats.understood:
            return False
        if view.to_give:
            return self._position.opens > 0 and (yield from self._after_gift(move))
        if len(move.cards) == len(view.cards):
            return not is_foul(rules, view.trick, move)
        if not self.threats.keeps_lead(move):
            return False
        revolution = outcome(rules, view.trick, move).trick.revolution
        return (yield from self._search(move, revolution, self._findings))

    def _after_gift(self, gift: Move) -> Thinking[bool]:
        position = self._position
        for card in gift.cards:
            position = after_giving(position, numbering_in(self._view).gift_of((card,)))
        # The opener gives back first, so every other tribute is yet to be evened out.
        for rival, received in enumerate(position.tributes):
            position.counts[rival] -= received * (rival != position.partner)
        threats = Threats(self._view, position, self._unseen + gift.cards)
        return (yield from self._search(gift, False, _Findings(threats)))

    def _search(self, first: Move, revolution: bool, findings: _Findings) -> Thinking[bool]:
        held, suited = self._view.cards, len(self._rules.distinct_cards) > 1
        if suited and len(held) > _MOST_SUITED_CARDS:
            return False
        waiting, met = [_Cut(self._tally(held) - self._tally(first.cards), revolution)], set()
        while waiting:
            if self.gave_up:
                return False
            cut = waiting.pop()
            if cut in met or cut in findings.dead_ends:
                continue
            met.add(cut)
            if not cut.left and cut.is_way_out():
                return True
            for play, left in self._next_plays(cut.left):
                self._steps += 1
                if self._steps - self._paused_at >= _STEPS_A_SLICE:
                    self._paused_at = self._steps
                    yield
                waiting += self._uses(play, _Cut(left, *cut[1:]), findings)
        findings.dead_ends |= met
        return False

    @cached_property
    def _units(self) -> dict[Card, int]:
        """Give each card its 1 in a tally. Those that the rules do not tell apart share it."""
        rules = self._rules
        rank_of = rules.ranking().rank_of
        wild = {JOKER, "6"} if rules.wild_sixes else {JOKER}
        kinds: dict[str, int] = {}
        return {
            card: kinds.setdefault(
                card if card in rules.distinct_cards else rank_of[card], 1 << _BITS * len(kinds)
            )
            for card in sorted(self._view.cards, key=lambda card: card.rank in wild)
        }

    @cached_property
    def _leads(self) -> dict[int, list[tuple[Move, int]]]:
        """List every lead and its tally, by the first kind of card in it."""
        holding = self._rules.ranking().groups(self._view.cards)
        leads: dict[int, list[tuple[Move, int]]] = {}
        for play in legal_plays(self._rules, Trick(), holding):
            tally = self._tally(play.cards)
            leads.setdefault(_first_kind(tally), []).append((play, tally))
        return leads

    @cached_property
    def _guards(self) -> int:
        return sum(set(self._units.values())) << _BITS - 1

    def _tally(self, cards: tuple[Card, ...]) -> int:
        return sum(map(self._units.__getitem__, cards))

    def _next_plays(self, left: int) -> Iterator[tuple[Move, int]]:
        """Give each play that takes the first kind of card in `left`, and what it leaves."""
        guards = self._guards
        for play, tally in self._leads.get(_first_kind(left), ()):
            if (left | guards) - tally & guards == guards:
                yield play, left - tally

    def _uses(self, play: Move, rest: _Cut, findings: _Findings) -> Iterator[_Cut]:
        """Give the cuts in which `play` serves each purpose that it can."""
        rules, start = self._rules, rest.revolution
        if not rest.endings:
            leads = Trick(revolution=start), Trick(revolution=not start)
            if endings := tuple(n for n in (0, 1) if not is_foul(rules, leads[n], play)):
                yield rest._replace(endings=endings)
        as_it_starts = self._is_safe(play, start, findings)
        turned_over = rules.revolution != "off" and self._is_safe(play, not start, findings)
        if (as_it_starts or turned_over) and outcome(rules, Trick(), play).revolts:
            if turned_over:
                yield rest._replace(balance=rest.balance + 1, revolves=True)
            if as_it_starts:
                yield rest._replace(balance=rest.balance - 1)
        elif as_it_starts:
            yield rest
        elif turned_over:
            yield rest._replace(needs_revolution=True)

    def _is_safe(self, lead: Move, revolution: bool, findings: _Findings) -> bool:
        if (lead, revolution) not in findings.safe:
            self._steps += _STEPS_A_QUESTION
            findings.safe[lead, revolution] = findings.threats.is_safe_lead(lead, revolution)
        return findings.safe[lead, revolution]


def _first_kind(tally: int) -> int:
    return ((tally & -tally).bit_length() - 1) // _BITS
