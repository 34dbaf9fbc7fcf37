"""Which cards are raised. It is no part of the game's state."""

from collections.abc import Sequence

from president.engine.cards import JOKER, Card
from president.engine.moves import Move
from president.engine.rules import Rules
from president.engine.runs import readings
from president.engine.view import View
from president.table.picking import Held, for_a_lead, for_an_answer, held, is_lead, move_of


class Selection:
    """One tap raises a whole move where it can, and further taps change it."""

    def __init__(self) -> None:
        self.raised: list[Held] = []
        self._asked: list[Held] = []  # the raised cards that were tapped, the latest first
        self._stands_for: tuple[Card, ...] = ()  # what the player chose for the jokers, if anything

    @property
    def move(self) -> Move:
        return move_of(self.raised)._replace(stands_for=self._stands_for)

    def legal_move(self, view: View) -> Move | None:
        """Give the move that the raised cards make, as the engine reads it, if it is allowed."""
        read = view.ruling(self.move) if self.raised else None
        return read if isinstance(read, Move) else None

    def show(self, move: Move) -> None:
        """Raise just the cards of `move`."""
        self._raise(held(move.cards), ())
        self._stands_for = move.stands_for

    def clear(self) -> None:
        self._raise([], ())

    def tap_in_turn(self, tapped: Held, view: View) -> None:
        """Take a tap on a playable card, when it is the player's move."""
        others = [one for one in self.raised if one != tapped]
        if view.to_give and view.rules.returns == "lowest":
            self.show(Move() if tapped in self.raised else view.legal_moves[0])
        elif view.to_give:
            self._raise(others if tapped in self.raised else [*others, tapped][-view.to_give :], ())
        elif not view.pile:
            self.tap_for_a_lead(tapped, view.rules, view.cards)
        elif tapped in self.raised and view.refusal(self.move) is None:
            still_legal = others and view.refusal(move_of(others)) is None
            self._raise(others if still_legal else [], self._asked)
        else:
            asked = [tapped, *(one for one in self._asked if one != tapped)]
            self._raise(for_an_answer(view, asked, self.raised), asked)

    def fit_to(self, view: View) -> None:
        """Make an answer of cards that were raised before the pile was known, if they give one."""
        if self._asked and view.pile and view.refusal(self.move):
            self._raise(for_an_answer(view, self._asked, self.raised) or self.raised, self._asked)

    def tap_for_a_lead(self, tapped: Held, rules: Rules, cards: Sequence[Card]) -> None:
        """Take a tap as if the pile were empty, which is also how a move is made ready early."""
        if tapped in self.raised:
            others = [one for one in self.raised if one != tapped]
            self._raise(others if others and is_lead(rules, others) else [], self._asked)
        else:
            asked = [tapped, *self._asked]
            self._raise(for_a_lead(rules, cards, asked, self.raised), asked)

    def readings(self, view: View) -> list[Move]:
        """List the legal ways to read the raised cards, the one that the table would take first."""
        plain = move_of(self.raised)
        runs = readings(plain, view.ranking) if JOKER in plain.cards else []
        reads = dict.fromkeys(map(view.ruling, (plain, *runs)))
        return [read for read in reads if isinstance(read, Move)]

    def read_otherwise(self, view: View) -> None:
        """Go on to the next thing that the raised jokers can stand for."""
        options, now = self.readings(view), view.ruling(self.move)
        if isinstance(now, Move) and now in options:
            self._stands_for = options[(options.index(now) + 1) % len(options)].stands_for

    def _raise(self, cards: list[Held], asked: Sequence[Held]) -> None:
        self.raised, self._stands_for = cards, ()
        self._asked = [one for one in asked if one in cards]
