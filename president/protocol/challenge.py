"""A challenge: one hand against bots, and how one or two people played it. It fits in a link.

Its code is deflated JSON in URL-safe Base64, and then a checksum in hexadecimal. The checksum
keeps its place in every release. Whether the moves are legal is for the host to say.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated, NamedTuple

from president.engine.chance import SEED_LIMIT
from president.engine.checks import check_needs, expect
from president.engine.rules import Rules
from president.engine.shapes import Notation
from president.protocol.cast import OpponentText
from president.protocol.house import Preset
from president.protocol.json_text import parse_json, read_versioned, with_version, write_json
from president.protocol.seats import Face, Name, tidy

FRAGMENT = "#c="
CHALLENGE_VERSION = 1
_CODE = re.compile(r"([A-Za-z0-9_-]{4,8000})([0-9a-f]{8})")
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
            "seeds of 48 bits": all(0 <= seed < SEED_LIMIT for seed in self.seeds),
            "one seat for a person": self.bots.count(None) == 1,
            "an 'order' of all the players": sorted(self.order) in ([], list(range(seats))),
            "rules with no end to play for": self.rules.target is self.rules.hands is None,
            "one attempt or two": len(self.attempts) in {1, 2},
        }
        check_needs("a challenge", needs)


def write_code(challenge: Challenge) -> str:
    return sealed(write_json(with_version(challenge, CHALLENGE_VERSION)).encode())


def sealed(content: bytes) -> str:
    """Make a code. It ends in a letter or a digit, which no chat program takes for punctuation."""
    packed = zlib.compress(content, 9, _RAW)
    return urlsafe_b64encode(packed).decode().rstrip("=") + _checksum(packed)


def read_code(text: str) -> Challenge:
    """Read a code, or a link that has one. Anything else is a ValueError."""
    # A mail program may have broken the line, or taken the end of the sentence into the link.
    code = "".join(text.rpartition(FRAGMENT)[2].replace("%20", "").split()).rstrip(".,;:!?)")
    if not (found := _CODE.fullmatch(code)) or len(found[1]) % 4 == 1:
        raise ValueError("that is not a challenge's code")
    packed = urlsafe_b64decode(found[1] + "==")
    if _checksum(packed) != found[2]:
        raise ValueError("the challenge's checksum is wrong")
    inflater = zlib.decompressobj(_RAW)
    try:
        content = inflater.decompress(packed, _MOST_BYTES)
    except zlib.error as error:
        raise ValueError("the challenge cannot be unpacked") from error
    if not inflater.eof:
        raise ValueError("the challenge is too long, or cut short")
    return read_versioned(Challenge, parse_json(content.decode()), CHALLENGE_VERSION)


def signed(code: str, name: str) -> str:
    """Put a name to the last attempt in a code."""
    challenge = read_code(code)
    *earlier, last = challenge.attempts
    return write_code(challenge._replace(attempts=(*earlier, last._replace(name=tidy(name)))))


def _checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"
