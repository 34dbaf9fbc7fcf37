"""One hand, from the deal to the last place."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from president.engine.cards import Card, in_pack_order
from president.engine.choices import legal_gifts, legal_plays, ruling
from president.engine.dealing import Deal
from president.engine.events import (
    Cleared,
    Dealt,
    Event,
    Fell,
    Gave,
    HandEnded,
    HeldFirstCard,
    JackBack,
    Locked,
    Passed,
    Played,
    PutAside,
    Revolution,
    Skipped,
    WentOut,
)
from president.engine.head_start import cards_aside
from president.engine.lineup import Lineup, from_left_of
from president.engine.moves import IllegalMoveError, Move, Reason
from president.engine.rules import Rules
from president.engine.trick import Trick, is_foul, outcome
from president.engine.view import View

# Events never change, and finding one again is quicker than making it.
_passed, _cleared, _played = cache(Passed), cache(Cleared), lru_cache(maxsize=1024)(Played)


@lru_cache(maxsize=64)
def _shared(rules: Rules) -> Rules:
    """Use one object for equal rules, so that remembered answers are found without comparing."""
    return rules


class Hand:
    """The true state of a hand, hidden cards included. Players are given only its views."""

    def __init__(
        self, rules: Rules, deal: Deal, lineup: Lineup, head_starts: Sequence[int] = ()
    ) -> None:
        self.rules = rules = _shared(rules)
        self.deal = deal
        self.lineup = lineup
        self.trick = Trick()
        self.direction = 1
        self.pile_owner: int | None = None
        self.locked_out: set[int] = set()
        self.place_of: list[int | None] = [None] * len(deal)
        self.places: tuple[int, ...] = ()
        self.moves: list[Move] = []

        self._ranking = rules.ranking()
        self._holdings = [self._ranking.groups(cards) for cards in deal]
        self._free_places = list(range(len(lineup.seating)))
        self._next = {player: from_left_of(player, lineup.seating)[0] for player in lineup.seating}
        self._seen: dict[int | None, list[Event]] = {}

        put_aside = list(self._put_aside(head_starts))
        holder = None if lineup.order else self._holder_of_first_card()
        if lineup.order:
            self._opener = rules.next_opener(lineup.order)
        else:
            self._opener = self._next[lineup.dealer] if holder is None else holder
        self.history: list[Event] = [Dealt(lineup.dealer, self._opener, tuple(map(len, deal)))]
        self.history += put_aside
        if holder is not None:
            self.history.append(HeldFirstCard(holder, Card(rules.first_card)))

        self._debts = rules.tributes(lineup.order)
        for payer, receiver, count in self._debts:
            self._hand_over(payer, receiver, self.cards(payer)[-count:], tribute=True)
        self._call_next_debt()

    def cards(self, player: int) -> tuple[Card, ...]:
        """List a player's cards, lowest first by the unreversed ranking."""
        return sum(self._holdings[player].values(), ())

    def legal_moves(self) -> list[Move]:
        """List one move for each choice that the rules tell apart."""
        if (player := self.turn) is None:
            return []
        if self.to_give:
            return legal_gifts(self.rules, self._holdings[player], self.to_give)
        return legal_plays(self.rules, self.trick, self._holdings[player])

    def play(self, move: Move) -> list[Event]:
        """Make a move for the player in turn, and return the events that it caused."""
        player = self.turn
        if player is None:
            raise IllegalMoveError(Reason.NO_HAND, str(move))
        read = ruling(self.rules, self.trick, self._holdings[player], self.to_give, move)
        if not isinstance(read, Move):
            raise IllegalMoveError(read, str(move))

        before = len(self.history)
        self.moves.append(read)
        if self.to_give:
            self._give_back(player, read.cards)
        elif read.cards:
            self._lay(player, read)
        else:
            self._pass(player)
        return self.history[before:]

    def view(self, player: int | None, number: int, scores: tuple[int, ...]) -> View:
        """List what `player` may know. Any who joined after this hand have no cards in it."""
        seen = self._seen.setdefault(player, [])
        seen += [event.seen_by(player) for event in self.history[len(seen) :]]
        joined = len(scores) - len(self.deal)
        counts = [sum(map(len, holding.values())) for holding in self._holdings]
        in_turn = player is not None and player == self.turn
        trick = self.trick
        return View(
            player=player,
            rules=self.rules,
            hand_number=number,
            seating=self.lineup.seating,
            scores=scores,
            counts=(*counts, *[0] * joined),
            place_of=(*self.place_of, *[None] * joined),
            last_places=self.lineup.order,
            cards=() if player is None or player >= len(self.deal) else self.cards(player),
            history=tuple(seen),
            turn=self.turn,
            legal_moves=tuple(self.legal_moves()) if in_turn else (),
            to_give=self.to_give if in_turn else 0,
            pile=trick.pile.cards,
            pile_stands_for=trick.pile.stands_for,
            pile_owner=self.pile_owner,
            row=trick.row,
            locked_suits=trick.lock,
            direction=self.direction,
            reversed=trick.reversed,
            jack_back=trick.jack_back,
            locked_out=tuple(sorted(self.locked_out)),
        )

    # Before the first trick

    def _holder_of_first_card(self) -> int | None:
        order = from_left_of(self.lineup.dealer, self.lineup.seating)
        return next((p for p in order if self.rules.first_card in self.cards(p)), None)

    def _put_aside(self, head_starts: Sequence[int]) -> Iterator[PutAside]:
        for player, count in enumerate(head_starts):
            if count and (cards := cards_aside(self.rules, self.deal[player], count)):
                self._take(player, cards)
                yield PutAside(player, cards)

    def _call_next_debt(self) -> None:
        """Give the turn to the next player who must give cards back, or else to the opener."""
        self.turn: int | None = self._debts[0][1] if self._debts else self._opener
        self.to_give = self._debts[0][2] if self._debts else 0

    def _give_back(self, player: int, cards: tuple[Card, ...]) -> None:
        payer, _, _ = self._debts.pop(0)
        self._hand_over(player, payer, cards, tribute=False)
        self._call_next_debt()

    def _hand_over(
        self, giver: int, receiver: int, cards: tuple[Card, ...], *, tribute: bool
    ) -> None:
        self._take(giver, cards)
        self._holdings[receiver] = self._ranking.groups(self.cards(receiver) + cards)
        self.history.append(Gave(giver, receiver, len(cards), tribute, in_pack_order(cards)))

    def _take(self, player: int, cards: tuple[Card, ...]) -> None:
        holding = self._holdings[player]
        for card in cards:
            rank = self._ranking.rank_of[card]
            group = holding[rank]
            if len(group) == 1:
                del holding[rank]
            else:
                at = group.index(card)
                holding[rank] = group[:at] + group[at + 1 :]

    # A turn

    def _pass(self, player: int) -> None:
        self.history.append(_passed(player))
        if self.rules.strict_pass:
            self.locked_out.add(player)
        self._move_on(player)

    def _lay(self, player: int, play: Move) -> None:
        before = self.trick
        self.trick, revolts, turns_back, locks, clears, skips = outcome(self.rules, before, play)
        self.pile_owner = player
        self._take(player, play.cards)
        self.history.append(_played(player, play.cards, play.stands_for))

        if revolts:
            self._turn_direction()
            self.history.append(Revolution(player, self.trick.revolution, self.direction))
        if turns_back:
            self.history.append(JackBack(player, self.trick.jack_back))
        if locks:
            self.history.append(Locked(player, self.trick.lock))
        if not self._holdings[player]:
            self._go_out(player, foul=is_foul(self.rules, before, play))
            if len(self._free_places) == 1:
                self._end()
                return
        if clears:
            self._clear(player, clears)
        elif skips and (skipped := self._answerer_after(player)) is not None:
            self.history.append(Skipped(skipped))
            self._move_on(skipped)
        else:
            self._move_on(player)

    def _turn_direction(self) -> None:
        if self.rules.revolution == "full":
            self.direction = -self.direction
            self._next = {after: player for player, after in self._next.items()}

    def _go_out(self, player: int, *, foul: bool) -> None:
        self.place_of[player] = place = self._free_places.pop(-1 if foul else 0)
        self.history.append(WentOut(player, place, foul))
        order = self.lineup.order
        if place == 0 and self.rules.downfall and order and len(self._free_places) > 1:
            self._topple(order[0])

    def _topple(self, president: int) -> None:
        if cards := self.cards(president):
            self._holdings[president] = {}
            self.place_of[president] = place = self._free_places.pop()
            self.history.append(Fell(president, place, len(cards), cards))

    def _answerer_after(self, player: int) -> int | None:
        """Find who may answer next, before the turn comes round to the pile's owner."""
        while (player := self._next[player]) != self.pile_owner:
            if self._holdings[player] and player not in self.locked_out:
                return player
        return None

    def _move_on(self, player: int) -> None:
        self.turn = self._answerer_after(player)
        if self.turn is None and self.pile_owner is not None:
            self._clear(self.pile_owner, None)

    def _clear(self, winner: int, rule: str | None) -> None:
        opener = winner
        while not self._holdings[opener]:
            opener = self._next[opener]
        self.trick, self.pile_owner, self.turn = self.trick.cleared(), None, opener
        self.locked_out.clear()
        self.history.append(_cleared(winner, opener, rule))

    def _end(self) -> None:
        last = next(player for player in self.lineup.seating if self.place_of[player] is None)
        self.place_of[last] = self._free_places.pop()
        self.places = tuple(map(self.place_of.index, range(len(self.lineup.seating))))
        self.trick, self.pile_owner, self.turn, self.direction = Trick(), None, None, 1
        self.locked_out.clear()
        self.history.append(HandEnded(self.places))
