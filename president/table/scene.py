"""The table as it is shown, which trails the host while events are played out one by one."""

from collections import Counter

from president.engine.cards import Card
from president.engine.events import (
    Cleared,
    Dealt,
    Event,
    Fell,
    Gave,
    HandEnded,
    JackBack,
    Locked,
    Passed,
    Played,
    PutAside,
    Revolution,
    Skipped,
    WentOut,
    moves_in,
)
from president.engine.standings import Title, points, title
from president.engine.view import View


class Scene:
    """A view wound back to just after its first `shown` events."""

    def __init__(self, view: View, shown: int) -> None:
        self.view = view
        self.events = view.history[:shown]
        self.latest = self.events[-1]
        self.unshown = view.history[shown:]
        self.coming = self.unshown[0] if self.unshown else None
        self.counts: list[int] = []
        self.plays: list[Played] = []  # of this trick
        self.passed: set[int] = set()  # since the last play; under strict pass, in this trick
        self.skipped: set[int] = set()
        self.place_of: dict[int, int] = {}
        self.lock = ""
        self.revolution = self.jack_back = self.has_revolted = False
        self.tricks_won = 0
        self.direction = 1
        self.gifts: list[Gave] = []
        for event in self.events:
            self._apply(event)
        self.reversed = self.revolution != self.jack_back
        # A jack's turn is over too soon to be worth sorting the hand anew.
        self.cards = view.rules.ranking(self.revolution).sorted(self._cards_then())

    @property
    def turn(self) -> int | None:
        """Whose move the table is waiting for."""
        if self.coming is None:
            return self.view.turn
        return self.coming.player if isinstance(self.coming, Played | Passed | Gave) else None

    @property
    def next_to_move(self) -> int | None:
        """Who makes the next move, whatever else is to be shown before it."""
        return next((move.player for move in moves_in(self.unshown)), self.view.turn)

    @property
    def is_reseating(self) -> bool:
        """Whether a hand is being dealt in which everyone sits by their last place."""
        view = self.view
        return isinstance(self.latest, Dealt) and view.rules.reseat and bool(view.last_places)

    @property
    def most_cards(self) -> int:
        """The most cards that anyone can hold in this hand."""
        dealt = self.events[0]
        tributes = self.view.rules.tributes(self.view.last_places)
        most = max(dealt.counts) if isinstance(dealt, Dealt) else 0
        return most + max((count for _, _, count in tributes), default=0)

    @property
    def fresh(self) -> tuple[Card, ...]:
        """The cards that the viewer got in the exchange, until play begins."""
        if not isinstance(self.latest, Gave):
            return ()
        return tuple(c for g in self.gifts if g.receiver == self.view.player for c in g.cards)

    @property
    def exchanged(self) -> set[int]:
        """The players whose exchange has been shown complete."""
        returns = (gift for gift in self.gifts if not gift.tribute)
        return {player for gift in returns for player in (gift.player, gift.receiver)}

    def title_of(self, player: int) -> Title | None:
        """Give the title that a player wears. The last hand's hold until a new one is taken."""
        view, place = self.view, self.place_of.get(player)
        if isinstance(self.coming, HandEnded):
            place = self.coming.places.index(player)
        elif view.last_places and not self.place_of:
            place = view.last_places.index(player)
        return None if place is None else title(place, len(view.seating), view.rules)

    def score(self, player: int) -> int:
        """Give a player's points, without those of a hand whose end is yet to be shown."""
        view, place = self.view, self.view.place_of[player]
        if view.turn is None and self.coming is not None and place is not None:
            return view.scores[player] - points(place, len(view.seating), view.rules)
        return view.scores[player]

    def tricks(self) -> list[list[Event]]:
        """Split what has been shown since the exchange into tricks."""
        log: list[list[Event]] = [[]]
        for event in self.events[1:]:
            if not isinstance(event, Gave | PutAside):
                log[-1].append(event)
            if isinstance(event, Cleared):
                log.append([])
        return [trick for trick in log if trick]

    def unseen_by_rank(self) -> dict[str, int]:
        """Count the cards that the viewer has not seen played and does not hold, lowest first."""
        rules = self.view.rules
        counts = dict.fromkeys(rules.ranking(self.revolution).ranks, 0)
        left = Counter(rules.deck) - Counter(self.cards)
        left.subtract(
            c for e in self.events if isinstance(e, Played | PutAside | Fell) for c in e.cards
        )
        for card, count in left.items():
            counts[rules.rank_of[card]] += count
        return counts

    def _apply(self, event: Event) -> None:
        match event:
            case Passed():
                self.passed.add(event.player)
            case Played():
                self._lay(event)
            case Cleared():
                self.plays, self.passed, self.skipped = [], set(), set()
                self.lock, self.jack_back = "", False
                self.tricks_won += 1
            case PutAside():
                self.counts[event.player] -= len(event.cards)
            case Skipped():
                self.skipped.add(event.player)
            case WentOut() | Fell():
                self.place_of[event.player], self.counts[event.player] = event.place, 0
            case Gave():
                self.counts[event.player] -= event.count
                self.counts[event.receiver] += event.count
                self.gifts.append(event)
            case Dealt():
                self.counts = list(event.counts)
            case _:
                self._turn_or_lock(event)

    def _lay(self, play: Played) -> None:
        self.counts[play.player] -= len(play.cards)
        self.plays.append(play)
        self.skipped.clear()
        if not self.view.rules.strict_pass:
            self.passed.clear()

    def _turn_or_lock(self, event: Event) -> None:
        match event:
            case Revolution():
                self.revolution, self.direction = event.reversed, event.direction
                self.has_revolted = True
            case JackBack():
                self.jack_back = event.in_force
            case Locked():
                self.lock = event.suits

    def _cards_then(self) -> list[Card]:
        player, cards = self.view.player, Counter(self.view.cards)
        for event in self.unshown:
            if isinstance(event, Played | PutAside | Gave | Fell) and event.player == player:
                cards.update(event.cards)
            elif isinstance(event, Gave) and event.receiver == player:
                cards.subtract(event.cards)
        return list(cards.elements())
