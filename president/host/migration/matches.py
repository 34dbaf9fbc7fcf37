"""Match files of formats 1 and 2."""

from collections.abc import Mapping
from typing import Any

from president.engine.checks import entries, entry
from president.engine.shapes import from_json, to_json
from president.host.migration.common import Json, reading, real_name
from president.host.notes import Notes
from president.protocol.help import AIDS, Help
from president.protocol.seats import FACES, Seat
from president.store.document import (
    VERSION,
)

_NOTES = "persons", "bots", "level", "aided", "away"  # these stood in each hand of a record


def upgrade_match(save: Mapping[str, Any]) -> Mapping[str, Any]:
    """Give a match file in today's format."""
    if entry(save, "version", int) >= VERSION:
        return save
    with reading():
        record = entry(save, "record", dict)
        written = enumerate(zip(entries(save, "seats", dict), record["players"], strict=True))
        # In format 1 a seat has neither a name nor a face of its own.
        seats = [
            _seat({"face": FACES[at % len(FACES)]} | seat, name) for at, (seat, name) in written
        ]
        hands = entries(record, "hands", dict)
        moves = [{key: hand[key] for key in hand if key not in _NOTES} for hand in hands]
        changes = {
            "seats": list(map(to_json, with_aids(seats, save.get("manners", {})))),
            "manners": without_aids(save.get("manners", {})),
            "notes": [_notes(one, seats) for one in hands],
        }
    return {**save, **changes, "version": VERSION, "record": record | {"hands": moves}}


def _seat(data: Json, name: str) -> Seat:
    seat = from_json(Seat, data | {"name": name}, "a seat")
    formerly = seat.formerly and (real_name(seat.formerly) or "")
    return seat._replace(name=real_name(name) if seat.person else seat.name, formerly=formerly)


def with_aids(seats: list[Seat], manners: Json) -> list[Seat]:
    """Give each person the aids that the table had. Its one child had them all."""
    chosen = from_json(Help, {"aids": manners.get("aids", list(AIDS))}, "the aids")
    return [
        seat._replace(help=chosen) if seat.person and at != manners.get("child") else seat
        for at, seat in enumerate(seats)
    ]


def without_aids(manners: Json) -> Json:
    """Give what is left of a table's options."""
    return {key: manners[key] for key in manners if key not in {"aids", "child"}}


def _notes(hand: Json, seats: list[Seat]) -> Json:
    notes = {key: hand[key] for key in _NOTES if key in hand}
    if "persons" in notes:
        return (
            {"level": None} | notes | {"bots": notes.get("bots") or [None] * len(notes["persons"])}
        )
    everyone: Json = to_json(Notes.of(seats, range(len(seats))))  # format 1 had no coming and going
    return everyone | notes
