"""A page of records: many logs as short texts, so that years of play fit in a browser.

A log is a heading and then its hands, with `;` between them: `A;1 9f3c02e1 6b2f1c9b 0 cAbd A`. The
heading is the winner, and for a daily deal who began it, when, its date and the local date. A hand
is its number, checksum, time, level, places, who was aided, who was stood in for, and who had a
head start. A capital is one of the page's people, a small letter a bot's face, and `-` nobody.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import zip_longest
from string import ascii_lowercase, ascii_uppercase

from president.protocol.seats import FACES, Level, Person
from president.store.logs import Entry, Log, Try, one_place_each
from president.store.people import People

_NOBODY = "-"
_FACE_OF = dict(zip(ascii_lowercase, FACES, strict=False))
_LETTER_OF = {face: letter for letter, face in _FACE_OF.items()}
_SIGN, _WORD, _TIME = r"[^ ;u-z]", r"[\w-]*", r"-?[0-9a-f]{1,16}"
_LOG = re.compile(
    rf"{_SIGN}(?: {_SIGN} {_TIME} {_WORD} {_WORD})?"
    rf"(?:;[0-9]{{1,9}} {_WORD} {_TIME} [0-9]{{0,3}} {_SIGN}{{2,14}}(?: {_SIGN}*){{0,3}})*+"
)


@dataclass
class Page:
    """The logs of some matches. It has their people's names, and so outlives the list of people."""

    people: list[Person] = field(default_factory=list)
    levels: list[Level] = field(default_factory=list)
    logs: dict[str, str] = field(default_factory=dict)  # by the match's id
    moves: dict[str, str] = field(default_factory=dict)  # likewise, for daily deals

    def validate(self) -> None:
        for match, text in self.logs.items():
            _checked(match, text)

    def read(self, people: People) -> Iterator[Log]:
        """Read the logs, with each person under the id that they have now."""
        ids = self._ids(people)
        return (self._read(match, text.split(";"), ids) for match, text in self.logs.items())

    def log_of(self, match: str, people: People) -> Log | None:
        text = self.logs.get(match)
        return self._read(match, text.split(";"), self._ids(people)) if text else None

    def add(self, logs: Iterable[Log], people: People) -> None:
        """Add whatever is new in `logs`. Anyone whom `people` does not have is left out."""
        ids = self._ids(people)
        self.people = [people.find(person.id) or person for person in self.people]

        @cache
        def sign(person: str | None) -> str:
            if (known := people.find(person)) is None:
                return _NOBODY
            if known not in self.people:
                ids[_sign_of(len(self.people))] = known.id
                self.people.append(known)
            return _sign_of(self.people.index(known))

        for log in logs:
            heading, *hands = self.logs.get(log.id, _NOBODY).split(";")
            # Only the hands that may be the same are read, so a long match costs little more.
            numbers = {str(entry.hand) for entry in log.entries}
            alike = [hand for hand in hands if hand.partition(" ")[0] in numbers]
            here = self._read(log.id, [heading, *alike], ids)
            coming = tuple(
                one._replace(places=one_place_each(ids.get(sign(person)) for person in one.places))
                for one in log.entries
            )
            hands += [self._write(one, sign) for one in here.lacks(log._replace(entries=coming))]
            heading = sign(here.winner or log.winner)
            if (begun := here.daily or log.daily) and sign(begun.person) != _NOBODY:
                heading += f" {sign(begun.person)} {begun.at:x} {begun.date} {begun.on}"
            self.logs[log.id] = _checked(log.id, ";".join([heading, *hands]))
            if log.moves:
                self.moves.setdefault(log.id, log.moves)

    def _ids(self, people: People) -> dict[str, str]:
        return {_sign_of(at): people.recall(person) for at, person in enumerate(self.people)}

    def _read(self, match: str, parts: list[str], ids: Mapping[str, str]) -> Log:
        winner, *begun = parts[0].split(" ")
        daily = None
        if begun and begun[0] in ids:
            daily = Try(int(begun[1], 16), begun[2], ids[begun[0]], begun[3])
        entries = sorted(
            (self._read_hand(text, ids) for text in parts[1:]), key=lambda one: one.hand
        )
        return Log(match, tuple(entries), ids.get(winner), daily, self.moves.get(match, ""))

    def _read_hand(self, text: str, ids: Mapping[str, str]) -> Entry:
        number, checksum, at, level, places, *marked = (text.split(" ") + [""] * 3)[:8]
        aided, stood_in, ahead = [
            tuple([ids[one] for one in some if one in ids]) if some else () for some in marked
        ]
        faces = tuple(map(_FACE_OF.get, places))
        return Entry(
            int(number),
            checksum,
            int(at, 16),
            self.levels[int(level)] if level and int(level) < len(self.levels) else None,
            one_place_each(map(ids.get, places)),
            aided,
            stood_in,
            faces if any(faces) else (),
            ahead,
        )

    def _write(self, entry: Entry, sign: Callable[[str | None], str]) -> str:
        if entry.level and entry.level not in self.levels:
            self.levels.append(entry.level)
        level = self.levels.index(entry.level) if entry.level else ""
        players = zip_longest(entry.places, entry.characters)
        places = "".join(_LETTER_OF[face] if face else sign(person) for person, face in players)
        marked = (
            "".join(map(sign, some)) for some in (entry.aided, entry.stood_in, entry.head_starts)
        )
        start = f"{entry.hand} {entry.checksum} {entry.at:x} {level}"
        return " ".join((start, places, *marked)).rstrip()


def _sign_of(position: int) -> str:
    """Give the sign of one of a page's people. After the capitals come letters beyond ASCII."""
    return ascii_uppercase[position] if position < len(ascii_uppercase) else chr(0x100 + position)


def _checked(match: str, text: str) -> str:
    if not _LOG.fullmatch(text):
        raise ValueError(f"the log of the match {match!r:.40} cannot be read")
    return text
