"""What a host sends to a screen, and whether what comes from another device makes sense."""

from dataclasses import dataclass
from datetime import date

from president.engine.cards import Card
from president.engine.checks import check_needs, known_word
from president.engine.counts import padded
from president.engine.moves import Move
from president.engine.rules import HEAD_STARTS, Rules
from president.engine.view import View
from president.protocol.awards import Award
from president.protocol.help import Aid, Help
from president.protocol.house import HouseRules
from president.protocol.reactions import MOST_A_HAND, Reacted
from president.protocol.results import Result
from president.protocol.seats import Face, Seat


@dataclass(frozen=True, slots=True)
class Step:
    """The one move that a lesson allows next, and what the learner is told if it is theirs."""

    move: Move
    advice: str = ""


@dataclass(frozen=True, slots=True)
class Challenger:
    """Who has played this hand before, and how it went."""

    name: str  # empty if they have chosen none
    face: Face
    place: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Snapshot:
    """All that one seat, or a spectator, may know. It is sent whole, so nothing is replayed."""

    serial: int  # rises with every change, and an Intent names the one that it answers
    view: View
    seats: tuple[Seat, ...]  # by player, those who have left included
    company: tuple[int, ...]  # who is in the hand in play, or else in the next
    house: HouseRules  # likewise
    results: tuple[Result, ...]
    kind: str  # one of KINDS
    over: bool = False  # no hand follows, and the last results have been left
    awards: tuple[Award, ...] = ()  # once it is over
    head_starts: tuple[int, ...] = ()  # by player, for the next hand; none for the rest
    last_hand: bool = False  # by agreement, whatever the rules say
    open_cards: bool = False
    aids: tuple[Aid, ...] = ()
    can_undo: bool = False
    aided: bool = False  # this player has had a hint or an undo in this hand
    noticed: bool = False  # this player has seen their exchange
    looked: int = 0  # how many of the hand's events this player had seen at their last move
    step: Step | None = None
    reactions: tuple[Reacted, ...] = ()  # people's, in this hand
    can_challenge: int | None = None  # the player who can send the finished hand to a friend
    challenger: Challenger | None = None
    first_try: bool = True  # at a daily deal or a challenge
    is_recalled: bool = False  # it was played on another occasion
    stop: str | None = None  # of the journey
    date: str | None = None  # of a daily deal, as are the next two
    late: bool = False
    experts_place: int | None = None

    def help_of(self, player: int) -> Help:
        """Give a player's help, with the head start that they have in this match."""
        head_start = padded(self.head_starts, len(self.seats))[player]
        return self.seats[player].help._replace(head_start=head_start)


@dataclass(frozen=True, slots=True)
class Update:
    """The spectator's Snapshot, and then one for each seat that the screen holds."""

    snapshots: tuple[Snapshot, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class FinishedHand:
    """A hand that is over, with every card, for a review."""

    number: int
    rules: Rules
    seats: tuple[Seat, ...]  # by player, as they were then
    seating: tuple[int, ...]
    dealer: int
    order: tuple[int, ...]  # the standing order that it began with
    deal: tuple[tuple[Card, ...], ...]
    moves: tuple[Move, ...]
    scores: tuple[int, ...]  # before it
    own_moves: tuple[int, ...]  # the players whose moves were made by a person at this screen
    head_starts: tuple[int, ...] = ()
    aided: tuple[int, ...] = ()  # the players who had a hint or an undo
    hinted: tuple[int, ...] = ()  # the moves, by their index, that a hint was given for


@dataclass(frozen=True, slots=True)
class Unavailable:
    """The answer when a finished hand cannot be shown, since it was damaged in storage."""

    cause: str


Message = Update | FinishedHand | Unavailable


KINDS = ("match", "lesson", "daily", "challenge", "journey", "practice")


def check_snapshot(snapshot: Snapshot, left_out: int = 0) -> None:
    """Raise a ValueError if a screen could not draw this, given the results that are `left_out`."""
    view = snapshot.view
    view.check()
    known_word(snapshot.kind, KINDS, "kind")
    if snapshot.date is not None:
        date.fromisoformat(snapshot.date)
    players = set(range(len(snapshot.seats)))
    needs = {
        "a seat for each player": len(players) == len(view.scores),
        "a hand that has been dealt": bool(view.history),
        "a 'company' of different players": _different(snapshot.company, players),
        "a result for each finished hand": (
            0 <= left_out == view.hand_number - (view.turn is not None) - len(snapshot.results)
        ),
        "results that fit the players": all(
            len(r.scores) <= len(players) for r in snapshot.results
        ),
        "awards for its players": all(
            {one.player, one.other or 0} <= players and 0 <= one.number < 10**9
            for one in snapshot.awards
        ),
        "head starts that are allowed": set(snapshot.head_starts) <= set(HEAD_STARTS),
        "an expert's place at the table": snapshot.experts_place in {None, *players},
        "a 'can_challenge' who has finished": snapshot.can_challenge in {None, *view.out},
        "a 'challenger' in a challenge": (
            snapshot.challenger.place in range(len(view.seating))
            if snapshot.challenger
            else snapshot.kind != "challenge"
        ),
        "a few reactions, of seated players": (
            len(snapshot.reactions) <= MOST_A_HAND * len(view.seating)
            and all(one.player in view.seating and one.at >= 0 for one in snapshot.reactions)
        ),
    }
    check_needs("a snapshot", needs)


def _different(some: tuple[int, ...], players: set[int]) -> bool:
    return len(set(some) & players) == len(some)
