"""What a screen is told of a challenge. Until it has been answered, that is no card and no move."""

from collections.abc import Mapping
from typing import NamedTuple

from president.engine.cards import Card
from president.engine.moves import Move
from president.protocol.cast import Opponent
from president.protocol.house import HouseRules

ANYONE = "anyone"  # in place of a person's id, when it is not known who was looking


class Turn(NamedTuple):
    """A move that a person chose. A pass with nothing to play does not count."""

    move: Move
    gift: bool = False
    won_the_trick: bool = False


class AttemptSummary(NamedTuple):
    """One person's attempt."""

    name: str  # empty if they have chosen none
    face: str
    place: int
    aided: bool
    again: bool
    turns: tuple[Turn, ...] = ()


class ChallengePreview(NamedTuple):
    """A challenge with one attempt, or an answer with two."""

    code: str
    house: HouseRules
    opponents: tuple[Opponent, ...]
    attempts: tuple[AttemptSummary, ...]
    cards: tuple[Card, ...]  # the person's, once any tribute was paid
    # By person, for those here who have seen the deal: the code of their answer, if they have one.
    answers: Mapping[str, str]
    written_here: bool  # the last attempt is of someone on this device
    head_start: int = 0  # the person's
    under_way: frozenset[str] = frozenset()  # the persons here who are in the middle of it

    @property
    def is_answered(self) -> bool:
        return len(self.attempts) > 1
