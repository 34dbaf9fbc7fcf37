"""A challenge: one hand against bots, and how one or two people played it. It fits in a link.

Its code is deflated JSON in URL-safe Base64, and then a checksum in hexadecimal. The checksum
keeps its place in every release. Whether the moves are legal is for the host to say.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from math import ceil
from typing import Annotated, NamedTuple

from president.engine.chance import SEED_LIMIT
from president.engine.checks import check_needs, expect
from president.engine.rules import HEAD_STARTS, Rules
from president.engine.shapes import Notation
from president.engine.view import View
from president.protocol.cast import OpponentText
from president.protocol.house import Preset
from president.protocol.json_text import parse_json, read_versioned, with_version, write_json
from president.protocol.pasted import codes_in
from president.protocol.seats import Face, Name
from president.protocol.text import tidy

FRAGMENT = "#c="
CHALLENGE_VERSION = 2  # version 1 has no stakes and no head starts
_LONGEST = 8008  # characters
_MOST_BYTES = 40_000  # once inflated
_RAW = -zlib.MAX_WBITS  # with no header, since the code has a checksum of its own


_Moves = Annotated[
    tuple[str, ...], Notation(lambda text: tuple(expect(text, str, "'moves'").split(",")), ",".join)
]


class Attempt(NamedTuple):
    """How one person played the hand."""

    name: Name  # empty if they have chosen none
    face: Face
    place: int
    moves: _Moves  # the bots' too, so that it replays in any release
    aided: bool = False  # had a hint or an undo
    again: bool = False  # had seen the cards before


class Stakes(NamedTuple):
    """Where the challenger's match stood, which bears on how the bots play."""

    scores: tuple[int, ...]
    hand_number: int
    target: int | None
    hands: int | None

    def in_view(self, view: View) -> View:
        """Give a view of the hand as it would be in that match."""
        rules = view.rules.changed(target=self.target, hands=self.hands)
        return replace(view, rules=rules, scores=self.scores, hand_number=self.hand_number)

    def validate(self) -> None:
        Rules(target=self.target, hands=self.hands)
        if not all(0 <= number < 10**9 for number in (*self.scores, self.hand_number - 1)):
            raise ValueError("'stakes' must have scores from 0, and a hand number from 1")


class Challenge(NamedTuple):
    """Players are numbered clockwise. The first attempt is the challenger's."""

    rules: Rules
    preset: Preset
    deal: tuple[str, ...]
    dealer: int
    order: tuple[int, ...]  # the standing order that the hand begins with, if it is not a first
    bots: tuple[OpponentText | None, ...]  # None is the person's seat
    seeds: tuple[int, ...]  # the bots' own, so that the same moves get the same replies
    attempts: tuple[Attempt, ...] = ()
    stakes: Stakes | None = None
    head_starts: tuple[int, ...] = ()

    @property
    def player(self) -> int:
        return self.bots.index(None)

    @property
    def deal_id(self) -> str:
        """A checksum of the seat and the cards, which is the same whoever has played them."""
        return _checksum(f"{self.player} {self.deal}".encode())

    def validate(self) -> None:
        seats = len(self.deal)
        needs = {
            "a bot and a seed for each seat": len(self.bots) == len(self.seeds) == seats,
            "a score for each seat": not self.stakes or len(self.stakes.scores) == seats,
            "head starts that are allowed": len(self.head_starts) <= seats
            and set(self.head_starts) <= set(HEAD_STARTS),
            "seeds of 48 bits": all(0 <= seed < SEED_LIMIT for seed in self.seeds),
            "one seat for a person": self.bots.count(None) == 1,
            "an 'order' of all the players": sorted(self.order) in ([], list(range(seats))),
            "rules with no end to play for": self.rules.target is self.rules.hands is None,
            "one attempt or two": len(self.attempts) in {1, 2},
        }
        check_needs("a challenge", needs)


def write_challenge(challenge: Challenge) -> object:
    return with_version(challenge, CHALLENGE_VERSION)


def read_challenge(data: object) -> Challenge:
    return read_versioned(Challenge, data, CHALLENGE_VERSION, oldest=1)


def write_code(challenge: Challenge) -> str:
    return sealed(write_json(write_challenge(challenge)).encode())


def sealed(content: bytes) -> str:
    """Make a code. It ends in a letter or a digit, which no chat program takes for punctuation."""
    packed = zlib.compress(content, 9, _RAW)
    return urlsafe_b64encode(packed).decode().rstrip("=") + _checksum(packed)


def read_code(text: str) -> Challenge:
    """Read a code, or any text that has a whole one. Anything else is a ValueError."""
    for letters in codes_in(text, _LONGEST):
        if (content := _unsealed(letters)) is not None:
            return read_challenge(parse_json(content.decode()))
    raise ValueError("that is not a challenge's code, or it is damaged, too long or cut short")


def _unsealed(letters: str) -> bytes | None:
    """Open the code that `letters` begin with, if they do. Deflated data shows where it ends."""
    data, inflater = urlsafe_b64decode(letters[: len(letters) // 4 * 4]), zlib.decompressobj(_RAW)
    try:
        content = inflater.decompress(data, _MOST_BYTES)
    except zlib.error:
        return None
    packed = data[: len(data) - len(inflater.unused_data)]
    is_whole = inflater.eof and letters.startswith(_checksum(packed), ceil(len(packed) * 4 / 3))
    return content if is_whole else None


def signed(code: str, name: str) -> str:
    """Put a name to the last attempt in a code."""
    challenge = read_code(code)
    *earlier, last = challenge.attempts
    return write_code(challenge._replace(attempts=(*earlier, last._replace(name=tidy(name)))))


def _checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"
