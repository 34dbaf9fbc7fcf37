"""What a host sends to a screen."""

from dataclasses import dataclass

from president.engine.cards import Card
from president.engine.moves import Move
from president.engine.rules import Rules
from president.engine.view import View
from president.protocol.house import HouseRules
from president.protocol.reactions import Reacted
from president.protocol.results import Result
from president.protocol.seats import Seat


@dataclass(frozen=True, slots=True)
class Step:
    """The one move that a lesson allows next, and what the learner is told if it is theirs."""

    move: Move
    advice: str = ""


@dataclass(frozen=True, slots=True)
class Challenger:
    """Who has played this hand before, and how it went."""

    name: str  # empty if they have chosen none
    face: str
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
    occasion: str  # a match, the lesson, the daily deal, a challenge or practice
    over: bool = False  # no hand follows, and the last results have been left
    open_cards: bool = False
    aids: tuple[str, ...] = ()
    can_undo: bool = False
    noticed: bool = False  # this player has seen their exchange
    looked: int = 0  # how many of the hand's events this player had seen at their last move
    step: Step | None = None
    reactions: tuple[Reacted, ...] = ()  # people's, in this hand
    can_challenge: int | None = None  # the player who can send the finished hand to a friend
    challenger: Challenger | None = None
    first_try: bool = True  # at a daily deal or a challenge
    date: str | None = None  # of a daily deal, as are the next two
    late: bool = False
    experts_place: int | None = None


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
    aided: tuple[int, ...] = ()  # the players who had a hint or an undo


@dataclass(frozen=True, slots=True)
class Unavailable:
    """The answer when a finished hand cannot be shown, since it was damaged in storage."""

    cause: str


Message = Update | FinishedHand | Unavailable
