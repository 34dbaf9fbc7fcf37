"""The daily deal: one classic hand at four seats, decided by the date alone."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from president import bots
from president.bots.bot import Thinking
from president.engine.chance import Chance
from president.engine.checks import known_word
from president.engine.moves import Move
from president.engine.rules import Rules
from president.host.kinds.daily_numbers import NUMBERS
from president.host.kinds.kind import MatchKind
from president.host.save import Save
from president.protocol.cast import Opponent
from president.protocol.house import HouseRules
from president.protocol.seats import FACES, Person, Seat, fresh_id
from president.store.logs import Log

_OPPONENTS = "hard"
_SEATS = 4


class DailyDeal(MatchKind):
    """The day's hand. Afterwards the expert plays the same cards, to compare with."""

    def check(self, save: Save) -> None:
        date.fromisoformat(save.date or "")
        date.fromisoformat(save.begun_on or save.date or "")
        if len(save.seats) != _SEATS or save.match.hand_number != 1 or not save.seats[0].person:
            raise ValueError("a daily deal is one hand at four seats, with a person in the first")

    def moves_to_keep(self, save: Save) -> str:
        """Write the seed, the bots' faces, the hinted moves and all the moves, with `;` between."""
        hand = save.match.hand_record(1)
        faces, hinted = (
            (seat.face for seat in save.seats[1:]),
            map(str, sorted(save.notes[0].hinted)),
        )
        moves = (move.replace("pass", "") for move in hand.moves)
        parts = str(save.match.seed), *map(",".join, (faces, hinted, moves))
        return ";".join(parts) if hand.places else ""

    def experts_place(self, save: Save) -> Thinking[int] | None:
        return place_of("expert", save) if save.match.places else None


def begin(day: str, person: Person, today: str) -> Save:
    """Deal the hand of `day`."""
    save = deal(NUMBERS[date.fromisoformat(day).toordinal() % len(NUMBERS)], person)
    # The date comes first in the id, so that a day's tries are found without reading all records.
    save.id, save.date, save.begun_on = f"{day}-{fresh_id()}", day, today
    return save


def deal(number: int, person: Person) -> Save:
    """Deal the hand with this number, which picks the characters too."""
    faces = Chance("daily cast", number).shuffled(FACES)[: _SEATS - 1]
    return _seated(person, faces, Chance("daily", number).seed())


def recall(log: Log, person: Person) -> Save:
    """Put a played deal together again from the records. ValueError if that cannot be done."""
    seed, faces, hinted, moves = log.moves.split(";")
    save = _seated(
        person, [known_word(face, FACES, "face") for face in faces.split(",")], int(seed)
    )
    for move in moves.split(","):
        save.play(Move.read(move or "pass"))
    if not (log.daily and log.entries and save.match.places and len(save.seats) == _SEATS):
        raise ValueError("the hand was not played out")
    save.notes[0] = save.notes[0]._replace(
        aided=frozenset([0] if log.entries[0].aided else []),
        hinted=frozenset(map(int, filter(None, hinted.split(",")))),
    )
    return replace(
        save, id=log.id, date=log.daily.date, begun_on=log.daily.on or None, is_recalled=True
    )


def _seated(person: Person, faces: Sequence[str], seed: int) -> Save:
    seats = [Seat.of(person), *(Opponent(face, _OPPONENTS).seat for face in faces)]
    return Save.begin(seats, HouseRules(Rules(target=None)), seed, "daily")


def place_of(level: str, save: Save) -> Thinking[int]:
    """Find where a bot of this level finishes in the person's seat."""
    match = save.match.rewound(1, 0)
    while (turn := match.turn) is not None and match.view(None).place_of[0] is None:
        bot = save.bot_for(turn) if turn else bots.create(level, save.bot_seed(turn))
        match.play((yield from bot.think(match.view(turn))))
        yield
    return match.view(None).place_of[0] or 0
