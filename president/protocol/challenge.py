"""A challenge: one hand against bots, and how one or two people played it. It fits in a link.

Its code is deflated JSON in URL-safe Base64, and then a checksum in hexadecimal. The checksum
keeps its place in every release. Whether the moves are legal is for the host to say.
"""

from __future__ import annotations

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import Any, NamedTuple

from president.engine.chance import SEED_LIMIT
from president.engine.checks import (
    check_keys,
    check_needs,
    check_version,
    entries,
    entry,
    expect,
    known_word,
)
from president.engine.rules import PRESETS, Rules
from president.protocol.cast import Opponent
from president.protocol.json_text import parse_json, write_json
from president.protocol.names import tidy
from president.protocol.seats import FACES

FRAGMENT = "#c="
CHALLENGE_VERSION = 1
_CODE = re.compile(r"([A-Za-z0-9_-]{4,8000})([0-9a-f]{8})")
_MOST_BYTES = 40_000  # once inflated
_RAW = -zlib.MAX_WBITS  # with no header, since the code has a checksum of its own


class Attempt(NamedTuple):
    """How one person played the hand."""

    name: str  # empty if they have chosen none
    face: str
    place: int
    moves: tuple[str, ...]  # the bots' too, so that it replays in any release
    aided: bool = False  # had a hint or an undo
    again: bool = False  # had seen the cards before

    def to_dict(self) -> dict[str, Any]:
        return self._asdict() | {"moves": ",".join(self.moves)}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Attempt:
        check_keys(data, cls._fields)
        return cls(
            tidy(entry(data, "name", str)),
            known_word(entry(data, "face", str), FACES, "face"),
            entry(data, "place", int),
            tuple(entry(data, "moves", str).split(",")),
            entry(data, "aided", bool),
            entry(data, "again", bool),
        )


class Challenge(NamedTuple):
    """Players are numbered clockwise. The first attempt is the challenger's."""

    rules: Rules
    preset: str
    deal: tuple[str, ...]
    dealer: int
    order: tuple[int, ...]  # the standing order that the hand begins with, if it is not a first
    bots: tuple[Opponent | None, ...]  # None is the person's seat
    seeds: tuple[int, ...]  # the bots' own, so that the same moves get the same replies
    attempts: tuple[Attempt, ...] = ()

    @property
    def player(self) -> int:
        return self.bots.index(None)

    @property
    def deal_id(self) -> str:
        """A checksum of the seat and the cards, which is the same whoever has played them."""
        return _checksum(f"{self.player} {self.deal}".encode())

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": CHALLENGE_VERSION,
            "rules": self.rules.differences(),
            "preset": self.preset,
            "deal": list(self.deal),
            "dealer": self.dealer,
            "order": list(self.order),
            "bots": [bot and str(bot) for bot in self.bots],
            "seeds": list(self.seeds),
            "attempts": [attempt.to_dict() for attempt in self.attempts],
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Challenge:
        check_version(data, CHALLENGE_VERSION)
        check_keys(data, ("version", *cls._fields))
        read = cls(
            Rules.from_stored(entry(data, "rules", dict)),
            known_word(entry(data, "preset", str), PRESETS, "preset"),
            tuple(entries(data, "deal", str)),
            entry(data, "dealer", int),
            tuple(entries(data, "order", int)),
            tuple(None if bot is None else Opponent.read(bot) for bot in entry(data, "bots", list)),
            tuple(entries(data, "seeds", int)),
            tuple(map(Attempt.from_dict, entries(data, "attempts", dict))),
        )
        seats = len(read.deal)
        needs = {
            "a bot and a seed for each seat": len(read.bots) == len(read.seeds) == seats,
            "seeds of 48 bits": all(0 <= seed < SEED_LIMIT for seed in read.seeds),
            "one seat for a person": read.bots.count(None) == 1,
            "an 'order' of all the players": sorted(read.order) in ([], list(range(seats))),
            "rules with no end to play for": read.rules.target is read.rules.hands is None,
            "one attempt or two": len(read.attempts) in {1, 2},
        }
        check_needs("a challenge", needs)
        return read


def write_code(challenge: Challenge) -> str:
    return sealed(write_json(challenge.to_dict()).encode())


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
    return Challenge.from_dict(expect(parse_json(content.decode()), dict, "a challenge"))


def signed(code: str, name: str) -> str:
    """Put a name to the last attempt in a code."""
    challenge = read_code(code)
    *earlier, last = challenge.attempts
    return write_code(challenge._replace(attempts=(*earlier, last._replace(name=tidy(name)))))


def _checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"
