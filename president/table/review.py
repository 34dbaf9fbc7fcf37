"""Going through a finished hand with every card face up."""

from president.bots.bot import Thinking
from president.bots.review import Verdict
from president.engine.hand import Hand
from president.engine.lineup import Lineup
from president.engine.view import View
from president.protocol.snapshot import FinishedHand
from president.table.study import Study, Verdicts, study

DEAL = -1  # the position before all others, which stands for the hand as a whole
_CARDS_A_FRAME = 20


class Review:
    """Position `at` is the one after that many moves. The coach follows one `player` at a time."""

    def __init__(self, hand: FinishedHand) -> None:
        self.hand = hand
        self.players = hand.own_moves or hand.seating  # those who can be followed
        self.player = self.players[0]
        self.answered: set[int] = set()  # the mistakes whose better move is no longer kept back
        self.shows_details = False
        self.laid_out = 0  # how many of the players' cards are drawn so far
        self._studies: dict[int, Study] = {}
        self.go_to(DEAL)

    @property
    def study(self) -> Study | None:
        """What the coach has found, once `think` is done."""
        return self._studies.get(self.player)

    @property
    def verdict(self) -> Verdict | None:
        """What the coach says of the move that comes next, if it was the player's choice."""
        return self.study.verdicts.get(self.at) if self.study else None

    @property
    def order(self) -> tuple[int, ...]:
        """The players as they sit, beginning with the one who is followed."""
        at = self.hand.seating.index(self.player)
        return self.hand.seating[at:] + self.hand.seating[:at]

    @property
    def is_laid_out(self) -> bool:
        return not self.shows_details or self.laid_out >= len(self.hand.seating)

    def lay_out_more(self) -> None:
        """Add about a frame's worth of cards. Drawing them all at once would hold the page."""
        cards = 0
        while cards < _CARDS_A_FRAME and not self.is_laid_out:
            cards += len(self.cards[self.order[self.laid_out]])
            self.laid_out += 1

    def follow(self, player: int) -> None:
        if player in self.players:
            self.player = player

    def go_to(self, position: int) -> None:
        self.at = max(DEAL, min(position, len(self.hand.moves)))
        replay = _replay(self.hand, max(self.at, 0))
        self.cards = {player: replay.cards(player) for player in self.hand.seating}
        self.view = replay.view(None, self.hand.number, self.hand.scores)
        self.in_exchange = bool(replay.to_give)

    def own_view(self, at: int) -> View:
        """Give what the player knew in a position."""
        replay = _replay(self.hand, max(at, 0))
        return replay.view(self.player, self.hand.number, self.hand.scores)

    def think(self, verdicts: Verdicts) -> Thinking[None]:
        """Study the player's hand, going on from any verdicts that have been reached."""
        player = self.player
        views = yield from views_of(self.hand, player)
        self._studies[player] = yield from study(views, self.hand.moves, verdicts, self.hand.hinted)


def views_of(hand: FinishedHand, player: int) -> Thinking[list[View]]:
    """List what a player knew in each position. The coach is shown nothing else."""
    replay = _replay(hand, 0)
    views = [replay.view(player, hand.number, hand.scores)]
    for move in hand.moves:
        replay.play(move)
        views.append(replay.view(player, hand.number, hand.scores))
        yield
    return views


def _replay(hand: FinishedHand, moves: int) -> Hand:
    replay = Hand(
        hand.rules, hand.deal, Lineup(hand.seating, hand.dealer, hand.order), hand.head_starts
    )
    for move in hand.moves[:moves]:
        replay.play(move)
    return replay
