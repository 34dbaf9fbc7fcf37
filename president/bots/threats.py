"""Whether a rival might hold an answer, from the unseen cards and how many that rival has."""

from collections import Counter
from collections.abc import Iterable

from president.bots.observing import numbering_in
from president.bots.position import JOKER, NONE, Position
from president.engine import cards
from president.engine.cards import SPADE_THREE, SUITS, Card
from president.engine.moves import Move
from president.engine.runs import FEWEST_REAL
from president.engine.trick import Trick, group_sizes, outcome, run_refusal, spade_beats_joker
from president.engine.view import View

# The rules under which a trick's answers are all found here. Under any other, such as one that
# is added later, every play is taken to have an answer and so nothing is proven.
UNDERSTOOD = frozenset(
    {
        *("target", "hands", "scoring", "decks", "exchange", "returns", "reseat", "opener"),
        *("first_card", "strict_pass", "revolution", "twos_high", "equal", "four_clears"),
        *("eight_clears", "club_three", "jokers", "twos_clear", "wild_sixes", "bigger_beats"),
        *("runs", "suit_lock", "spade_three", "jack_back", "clean_finish", "strict_finish"),
        "downfall",
    }
)


class Threats:
    """What the rivals in `position` might answer. It errs only towards seeing an answer."""

    def __init__(self, view: View, position: Position, unseen: Iterable[Card]) -> None:
        self._view, self._rules, self._position = view, view.rules, position
        self._unseen = frozenset(unseen)
        rank_of, numbers = view.ranking.rank_of, numbering_in(view).rank
        self._numbers = {rank_of[card]: number for card, number in numbers.items()}
        self.understood = view.rules.differences().keys() <= UNDERSTOOD

    def keeps_lead(self, play: Move) -> bool:
        """Tell whether `play`, made now, is sure to win the trick."""
        position = self._position
        done = outcome(self._rules, self._view.trick, play)
        answering = [rival for rival in range(position.rivals) if not position.locked_out[rival]]
        if done.revolts and self._rules.revolution == "full":
            answering.reverse()
        return bool(done.clears) or not self._can_answer(answering[done.skips :], done.trick)

    def is_safe_lead(self, play: Move, revolution: bool) -> bool:
        """Tell whether `play` is sure to win a later trick that it opens."""
        done = outcome(self._rules, Trick(revolution=revolution), play)
        return bool(done.clears) or not self._can_answer(range(self._position.rivals), done.trick)

    def _can_answer(self, rivals: Iterable[int], trick: Trick) -> bool:
        position = self._position
        # Of those about whom nothing is known, the one with the most cards stands for all.
        by_cards = sorted(rivals, key=position.counts.__getitem__, reverse=True)
        strangers = [rival for rival in by_cards if rival != position.partner]
        telling = strangers[:1] + [position.partner] * (position.partner in by_cards)
        return not self.understood or any(self._might_hold(rival, trick) for rival in telling)

    def _might_hold(self, rival: int, trick: Trick) -> bool:
        position, rules = self._position, self._rules
        known = position.given if rival == position.partner else [0] * len(position.given)
        unknown = position.counts[rival] - sum(known)

        def most(*ranks: int) -> int:
            loose = sum(position.unseen[rank] - position.given[rank] for rank in ranks)
            return sum(known[rank] for rank in ranks) + min(loose, unknown)

        for rank, sizes in group_sizes(rules, trick).items():
            number = self._numbers[rank]
            if not position.unseen[number] or not most(number):
                continue
            wild = () if number >= JOKER else {JOKER, position.six} - {number, NONE}
            lock = "" if rank in rules.trumps else trick.lock
            if most(number, *wild) < min(sizes) or (lock and len(lock) not in sizes):
                continue
            if not lock or number == JOKER or self._fits_lock(rank, lock):
                return True
        if SPADE_THREE in self._unseen and spade_beats_joker(rules, trick, (SPADE_THREE,)):
            return most(self._numbers[SPADE_THREE.rank]) > 0
        has_room = position.counts[rival] >= len(trick.pile.cards)
        return trick.is_run and has_room and self._has_run(trick)

    def _fits_lock(self, rank: str, lock: str) -> bool:
        rank_of, decks = self._view.ranking.rank_of, self._rules.decks
        ranks = {rank, "6"} if self._rules.wild_sixes else {rank}
        usable = [card for card in self._unseen if rank_of[card] in ranks and card.suit in lock]
        found = Counter([card.suit for card in usable] * decks) & Counter(lock)
        enough = found.total() + self._position.unseen[JOKER] >= len(lock)
        return enough and any(card.rank == rank for card in usable)

    def _has_run(self, trick: Trick) -> bool:
        ranking, length = self._rules.ranking(trick.reversed), len(trick.pile.cards)
        fewest = max(FEWEST_REAL, length - self._position.unseen[JOKER])
        for suit in SUITS:
            line = [Card(rank + suit) for rank in ranking.ordinary]
            unseen = {c for c in line if c in self._unseen and ranking.rank_of[c] == c.rank}
            # The strongest run of a suit is an answer if any is.
            for start in range(len(line) - length, -1, -1):
                row = set(line[start : start + length])
                if len(row & unseen) >= fewest:
                    gaps = row - unseen
                    run = Move.of([*(row & unseen), *[cards.JOKER] * len(gaps)], gaps)
                    if run_refusal(self._rules, trick, run) is None:
                        return True
                    break
        return False


class ThreatsByCount(Threats):
    """What the rivals might answer, for someone who sees only how many cards they hold."""

    def _might_hold(self, rival: int, trick: Trick) -> bool:
        return bool(self._rules.trumps) or self._position.counts[rival] >= len(trick.pile.cards)
