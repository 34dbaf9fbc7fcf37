"""What a screen asks of the host."""

from dataclasses import dataclass
from enum import StrEnum

from president.engine.moves import Move
from president.protocol.help import Help
from president.protocol.house import HouseRules
from president.protocol.reactions import Reaction
from president.protocol.seats import Person


class Verb(StrEnum):
    """The actions that need no more said."""

    NOTICED = "noticed"  # the player has seen their exchange
    HINTED = "hinted"  # the player has had a hint
    UNDO = "undo"
    CONTINUE = "go on"  # from the results to the next hand, or to the final standings
    END = "end"
    LAST_HAND = "last hand"  # the match is decided by the hand in play, or else the one just played
    PLAY_ON = "play on"  # after all
    STAND_IN = "stand in"  # for the bots that this site lacks
    LEAVE = "leave"
    COME_BACK = "come back"


@dataclass(frozen=True, slots=True)
class Do:
    """Ask for one of the plain verbs."""

    verb: Verb


@dataclass(frozen=True, slots=True)
class Play:
    """Make a move. An `automatic` one is a pass that the screen made for its player."""

    move: Move
    automatic: bool = False


@dataclass(frozen=True, slots=True)
class SetBot:
    """Give the player's seat to a bot of this level, or with None back to its person."""

    level: str | None


@dataclass(frozen=True, slots=True)
class SetHelp:
    """Give the player's person this help. Its head start holds from the next hand."""

    help: Help


@dataclass(frozen=True, slots=True)
class SeatPerson:
    """Let a person take over the player's seat from a bot. With no player, deal them in."""

    person: Person


@dataclass(frozen=True, slots=True)
class AddBot:
    """Deal in one more bot."""

    level: str


@dataclass(frozen=True, slots=True)
class ChangeRules:
    """Play the next hand by these rules."""

    house: HouseRules


@dataclass(frozen=True, slots=True)
class AskReview:
    """Ask for a finished hand, by its number."""

    number: int


@dataclass(frozen=True, slots=True)
class React:
    """Say something to the table. It changes nothing, so it is never stale."""

    reaction: Reaction


Action = Do | Play | SetBot | SetHelp | SeatPerson | AddBot | ChangeRules | AskReview | React


@dataclass(frozen=True, slots=True)
class Intent:
    """An action, the serial of the Snapshot that it answers, and the player whom it concerns."""

    serial: int
    player: int | None
    action: Action
