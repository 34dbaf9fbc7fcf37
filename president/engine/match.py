"""A match: hand after hand, with players coming and going, until someone has won."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from president.engine.cards import Card, write_cards
from president.engine.chance import fresh_seed
from president.engine.checks import expect, expect_texts
from president.engine.counts import padded, trimmed
from president.engine.dealing import first_dealer, set_deal, shuffled_deal
from president.engine.events import Event
from president.engine.hand import Hand
from president.engine.lineup import Lineup, keeping_seats, line_up
from president.engine.moves import PASS, IllegalMoveError, Move, Reason
from president.engine.record import HandRecord, Record, Terms, naming, shared_text
from president.engine.rules import HEAD_STARTS, Rules
from president.engine.standings import Standings
from president.engine.view import View


class Match:
    """The referee. Players are known by their index in `players`, who first sit clockwise."""

    def __init__(
        self,
        players: Sequence[str],
        rules: Rules | None = None,
        seed: int | None = None,
        dealer: int | None = None,
    ) -> None:
        names = expect_texts(players, "the players' names")
        rules = Rules() if rules is None else expect(rules, Rules, "rules")
        rules.check_seats(len(names))
        seed = fresh_seed() if seed is None else expect(seed, int, "the seed")
        dealer = first_dealer(seed, len(names)) if dealer is None else dealer
        self._begin(names, rules, seed, dealer)

    def _begin(self, players: tuple[str, ...], rules: Rules, seed: int, dealer: int) -> None:
        self.players = players
        self.rules = rules  # of the hand in play, or else of the next
        self.seed = seed
        self.first_dealer = self._index(dealer, "the dealer")
        self._company = list(range(len(players)))
        self._seating = tuple(self._company)
        self._head_starts: tuple[int, ...] = ()
        self._hands: list[HandRecord] = []  # the last one's moves are in `_hand`, if there is one
        self._hand: Hand | None = None
        self._standings = Standings((0,) * len(players))

    @property
    def turn(self) -> int | None:
        """Who is to move; None between hands."""
        return self._hand.turn if self._hand else None

    @property
    def company(self) -> tuple[int, ...]:
        """The players in the hand in play, or else those who will be dealt in to the next."""
        return keeping_seats(sorted(self._seating), self._company)

    @property
    def seating(self) -> list[int]:
        """The players clockwise, for the hand last dealt."""
        return list(self._seating if self._hands else self.company)

    @property
    def standings(self) -> Standings:
        """Where the match stands after the last finished hand."""
        return self._standings.with_newcomers(len(self.players), self._company)

    @property
    def places(self) -> list[int]:
        """The players, best first, in the last finished hand."""
        return list(self._standings.places)

    @property
    def scores(self) -> list[int]:
        """Points by player."""
        return list(self.standings.scores)

    @property
    def head_starts(self) -> list[int]:
        """How many cards each player puts aside after a deal."""
        return padded(self._head_starts, len(self.players))

    @property
    def terms(self) -> Terms:
        """The terms of the hand in play, or else of the next."""
        return Terms(self.company, self.rules, self._head_starts)

    @property
    def winner(self) -> int | None:
        """Who won the match; None while it goes on."""
        return self._standings.winner

    @property
    def hand_number(self) -> int:
        """The number of the hand last dealt, from 1."""
        return len(self._hands)

    @property
    def move_count(self) -> int:
        """How many moves the hand last dealt has had."""
        return len(self._hand.moves) if self._hand else 0

    # Between hands

    def leave(self, player: int) -> None:
        """Let a player sit out from the next hand on. Their score waits for them."""
        self._check_between_hands("leave")
        if self._index(player, "the player") not in self._company:
            raise ValueError(f"player {player} has already left")
        self._company.remove(player)

    def join(self, player: str | int) -> int:
        """Deal in a newcomer by name, or by index someone who left, and return their index."""
        self._check_between_hands("join")
        if isinstance(player, str):
            self.players += (player,)
            player = len(self.players) - 1
        elif self._index(player, "the player who joins, unless it is a name,") in self._company:
            raise ValueError(f"player {player} is already at the table")
        self._company.append(player)
        return player

    def change_rules(self, rules: Rules) -> None:
        """Play by `rules` from the next hand on. The points stay as they are."""
        self._check_between_hands("change the rules")
        self.rules = expect(rules, Rules, "rules")

    def set_head_start(self, player: int, cards: int) -> None:
        """Let a player put so many of their lowest cards aside, from the next hand on."""
        self._check_between_hands("change a head start")
        if expect(cards, int, "a head start") not in HEAD_STARTS:
            raise ValueError(f"a head start must be 0 to {HEAD_STARTS[-1]} cards, not {cards}")
        counts = self.head_starts
        counts[self._index(player, "the player")] = cards
        self._head_starts = trimmed(counts)

    def deal(self, cards: Sequence[str] | None = None) -> list[Event]:
        """Start the next hand, shuffled or from each player's `cards`, and pay any tribute."""
        rules, lineup, players = self.rules, self._line_up(), len(self.players)
        if cards is None:
            deal = shuffled_deal(rules, lineup, players, self.seed, self.hand_number + 1)
        else:
            deal = set_deal(rules, lineup, players, cards)
        written = tuple(map(write_cards, deal))
        self._enter(HandRecord(written, (), (), self.terms), lineup)
        self._hand = Hand(rules, deal, lineup, self._head_starts)
        return list(self._hand.history)

    # In a hand

    def legal_moves(self) -> list[Move]:
        """List one move for each choice that these rules tell apart."""
        return self._hand.legal_moves() if self._hand else []

    def play(self, move: Move | str) -> list[Event]:
        """Make a move for the player in turn, and return the events that it caused."""
        move = PASS if move is PASS else Move.read(move)  # most moves need no reading
        if (hand := self._hand) is None:
            raise IllegalMoveError(Reason.NO_HAND, str(move))
        events = hand.play(move)
        if hand.places:
            self._standings = self._standings.after(hand.places, hand.rules)
        return events

    def view(self, player: int | None) -> View:
        """List what `player` may know; None is a spectator."""
        if player is not None:
            self._index(player, "the player")
        scores = self.standings.scores if self.turn is None else self._standings.scores
        if self._hand:
            return self._hand.view(player, self.hand_number, scores)
        return View(
            player=player,
            rules=self.rules,
            hand_number=self.hand_number,
            seating=tuple(self.seating),
            scores=scores,
            counts=(0,) * len(scores),
            place_of=(None,) * len(scores),
        )

    # Looking back

    def hand_record(self, number: int) -> HandRecord:
        """Give the record of hand `number`, from 1."""
        if not 1 <= expect(number, int, "a hand's number") <= self.hand_number:
            raise ValueError(f"there is no hand {number}")
        record = self._hands[number - 1]
        if self._hand and number == self.hand_number:
            return record._replace(moves=shared_text(self._hand.moves), places=self._hand.places)
        return record

    def record(self) -> Record:
        """Give the whole match in notation."""
        hands = (*self._hands[:-1], self.hand_record(self.hand_number)) if self._hands else ()
        return Record(self.players, self.seed, self.first_dealer, hands, self.terms)

    def rewound(self, number: int, moves: int) -> Match:
        """Make a copy of the match as it stood after the first `moves` moves of hand `number`."""
        hand = self.hand_record(number)
        if not 0 <= expect(moves, int, "a number of moves") <= len(hand.moves):
            raise ValueError(f"hand {number} has no move {moves}")
        if hand.is_lost:
            raise ValueError(f"only the result of hand {number} has been kept")
        match = self._founded(self.record())
        for earlier in self._hands[: number - 1]:
            match._take_result(earlier, self.players)
        match._replay(hand._replace(moves=hand.moves[:moves]), self.players)
        return match

    def open_cards(self, number: int, moves: int) -> list[tuple[Card, ...]]:
        """Show everyone's cards after the first `moves` moves of a finished hand."""
        if not self.hand_record(number).places:
            raise ValueError("only a finished hand can be shown with all cards open")
        match = self.rewound(number, moves)
        return [match.view(player).cards for player in range(len(match.players))]

    def to_record(self) -> dict[str, Any]:
        """Write the whole match down, ready for JSON."""
        return self.record().to_dict()

    @classmethod
    def from_record(cls, record: object, *, check_all: bool = False) -> Match:
        """Load a record. Only its last hand is replayed, unless `check_all` asks for each."""
        record = record if isinstance(record, Record) else Record.from_dict(record)
        *_, match = cls.hand_by_hand(record, check_all=check_all)
        return match

    @classmethod
    def hand_by_hand(cls, record: Record, *, check_all: bool) -> Iterator[Match]:
        """Load a record in steps: give the match before each hand, and last when it is whole."""
        match = cls._founded(record)
        for number, hand in enumerate(record.hands, 1):
            yield match
            with naming(f"hand {number}"):
                if (hand.is_lost and hand.places) or (number < len(record.hands) and not check_all):
                    match._take_result(hand, record.players)
                    continue
                match._replay(hand, record.players)
                if match.hand_record(number).places != hand.places:
                    raise ValueError("its moves do not lead to its 'places'")
        if (record.upcoming, record.players) != (match.terms, match.players):
            match._check_between_hands("change the table")
            match._adopt(record.upcoming, record.players)
        yield match

    @classmethod
    def _founded(cls, record: Record) -> Match:
        """Begin a recorded match. Seats are counted at each deal, since players may sit out."""
        founders = len(record.hands[0].deal) if record.hands else len(record.players)
        match = cls.__new__(cls)
        match._begin(record.players[:founders], record.upcoming.rules, record.seed, record.dealer)
        return match

    def _adopt(self, terms: Terms, players: tuple[str, ...]) -> None:
        self.players, self.rules, self._company = players, terms.rules, list(terms.company)
        self._head_starts = terms.head_starts
        if not self._hands:
            self._seating = ()  # the first seating is the company as written

    def _take_result(self, hand: HandRecord, players: tuple[str, ...]) -> None:
        self._adopt(hand.terms, players[: len(hand.deal)])
        self._enter(hand, self._line_up())
        self._standings = self._standings.after(hand.places, self.rules)

    def _replay(self, hand: HandRecord, players: tuple[str, ...]) -> None:
        self._adopt(hand.terms, players[: len(hand.deal)])
        self.deal(hand.deal)
        for number, move in enumerate(hand.moves, 1):
            with naming(f"move {number}"):
                self.play(move)

    def _line_up(self) -> Lineup:
        self._check_between_hands("deal")
        self.rules.check_seats(len(self._company))
        return line_up(self.rules, self.company, self._seating, self.places, self.first_dealer)

    def _enter(self, hand: HandRecord, lineup: Lineup) -> None:
        """Close the last hand's record, and open the next."""
        if self._hands:
            self._hands[-1] = self.hand_record(self.hand_number)
        self._hands.append(hand)
        self._hand, self._seating, self._standings = None, lineup.seating, self.standings

    def _check_between_hands(self, action: str) -> None:
        if self.turn is not None:
            raise ValueError(f"cannot {action} while a hand is in play")
        if self.winner is not None:
            raise ValueError(f"cannot {action} after the match is won")

    def _index(self, player: object, what: str) -> int:
        if (index := expect(player, int, what)) not in range(len(self.players)):
            raise ValueError(f"{what} must be an index from 0 to {len(self.players) - 1}")
        return index
