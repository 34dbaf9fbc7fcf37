"""Bringing what formats 1 and 2 stored up to date. Nothing else knows of them.

In storage, the keys of format 1 have no prefix, and those of format 2 have `v2:`. Each piece is
written anew before its old keys go, so a migration that is cut off is taken up at the next start.
What cannot be read keeps its text, under a new key.
"""

import re
from binascii import crc32
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple

from president.engine.checks import check_keys, entries, entry, expect
from president.engine.shapes import Notation, from_json, to_json
from president.host.kinds import KINDS, checked
from president.host.notes import Notes
from president.host.save import Save
from president.host.saved import SavedMatches, summary_of
from president.protocol.cast import Opponent
from president.protocol.help import AIDS, Help
from president.protocol.json_text import parse_json, read_versioned, write_json
from president.protocol.seats import FACES, SEATS, Face, Level, Person, Seat, free_face
from president.protocol.text import tidy
from president.store.backup import Backup
from president.store.data import LocalData
from president.store.document import (
    LAST_HOST,
    MARKS,
    RECORDS,
    VERSION,
    Document,
    keep_unreadable,
    name_of,
)
from president.store.logs import Entry, Log, Try, one_place_each
from president.store.matches import parts_of
from president.store.people import People
from president.store.records import page_of
from president.store.setup import Setup, new_person
from president.store.storage import PREFIX, Storage
from president.store.work import Work, for_each, part

Json = dict[str, Any]

_MADE_UP = re.compile(r"You|(?i:player|spiller) ([1-9][0-9]?)")  # stored for those with no name
_NOTES = "persons", "bots", "level", "aided", "away"  # these stood in each hand of a record
_NOT_NEEDED = "first-screen", "owner:", "visited:"
_KEPT_WHOLE = "marks:", "aside:", "challenges+"
_NOT_PREFERENCES = "people", "house_rules", "setup", "large_indices"


def upgrade_storage(storage: Storage) -> Work[None]:
    """Move all that earlier formats have stored on a device."""
    return _Migration(storage).run()


def upgrade_backup(backup: Mapping[str, Any]) -> Work[Mapping[str, Any]]:
    """Give a backup in today's format, by moving it as if it were a device. All of it must read."""
    if entry(backup, "version", int) >= VERSION:
        return backup
    check_keys(backup, ("format", "version", "settings", "records", "marks", "unreadable"))
    with _reading():
        disk = {"v2:settings": write_json(entry(backup, "settings", dict))}
        logs = yield from part(for_each(entries(backup, "records", dict), write_json), 0, 0.1)
        disk |= {f"v2:record:{at}": log for at, log in enumerate(logs)}
        for at, one in enumerate(backup.get("marks", ())):
            disk[f"v2:marks:{one['person']}:{at}"] = write_json(one)
            yield 0.1
        unreadable = {_set_apart(key): text for key, text in backup.get("unreadable", {}).items()}
    migration = _Migration(storage := Storage(disk))
    yield from part(migration.run(), 0.1, 0.9)
    upgraded = yield from part(Backup.of(LocalData(storage), storage), 0.9, 0.95)
    if error := next(iter([*migration.errors, *storage.unreadable.values()]), None):
        raise error
    return (yield from part(upgraded.as_json(), 0.95, 1)) | {"unreadable": unreadable}


def upgrade_match(save: Mapping[str, Any]) -> Mapping[str, Any]:
    """Give a match file in today's format."""
    if entry(save, "version", int) >= VERSION:
        return save
    with _reading():
        record = entry(save, "record", dict)
        written = enumerate(zip(entries(save, "seats", dict), record["players"], strict=True))
        # In format 1 a seat has neither a name nor a face of its own.
        seats = [
            _seat({"face": FACES[at % len(FACES)]} | seat, name) for at, (seat, name) in written
        ]
        hands = entries(record, "hands", dict)
        moves = [{key: hand[key] for key in hand if key not in _NOTES} for hand in hands]
        changes = {
            "seats": list(map(to_json, _with_aids(seats, save.get("manners", {})))),
            "manners": _without_aids(save.get("manners", {})),
            "notes": [_notes(one, seats) for one in hands],
        }
    return {**save, **changes, "version": VERSION, "record": record | {"hands": moves}}


def _seat(data: Json, name: str) -> Seat:
    seat = from_json(Seat, data | {"name": name}, "a seat")
    formerly = seat.formerly and (_real_name(seat.formerly) or "")
    return seat._replace(name=_real_name(name) if seat.person else seat.name, formerly=formerly)


def _with_aids(seats: list[Seat], manners: Json) -> list[Seat]:
    """Give each person the aids that the table had. Its one child had them all."""
    chosen = from_json(Help, {"aids": manners.get("aids", list(AIDS))}, "the aids")
    return [
        seat._replace(help=chosen) if seat.person and at != manners.get("child") else seat
        for at, seat in enumerate(seats)
    ]


def _without_aids(manners: Json) -> Json:
    return {key: manners[key] for key in manners if key not in {"aids", "child"}}


def _notes(hand: Json, seats: list[Seat]) -> Json:
    notes = {key: hand[key] for key in _NOTES if key in hand}
    if "persons" in notes:
        return (
            {"level": None} | notes | {"bots": notes.get("bots") or [None] * len(notes["persons"])}
        )
    everyone: Json = to_json(Notes.of(seats, range(len(seats))))  # format 1 had no coming and going
    return everyone | notes


def _real_name(name: str) -> str | None:
    return None if _MADE_UP.fullmatch(name) else tidy(name)


def _person(data: object) -> Person:
    person = from_json(Person, data, "a person")
    return person._replace(name=_real_name(person.name or ""))


def _set_apart(key: str) -> str:
    """Name a page of records or marks that cannot be read."""
    kind, _colon, rest = key.removeprefix("v2:").partition(":")
    return f"{PREFIX}{MARKS}{rest}" if kind == "marks" else f"{PREFIX}{RECORDS}unreadable:{rest}"


@contextmanager
def _reading() -> Iterator[None]:
    """Take JSON of the wrong shape for damage."""
    try:
        yield
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"{error} is missing or misplaced") from error


# Logs


def _word(text: object) -> object:
    if not re.fullmatch(r"[\w-]*", expect(text, str, "a checksum or a date")):
        raise ValueError(f"{text!r:.40} is not a checksum or a date")
    return text


_Word = Annotated[str, Notation(_word)]


class _Hand(NamedTuple):
    hand: int
    at: int
    places: tuple[int | None, ...]  # by position in the log's people, or in format 1 its players
    aided: tuple[int, ...]
    away: tuple[int, ...]
    trail: _Word = ""
    level: Level | None = None
    characters: tuple[Face | None, ...] = ()

    def entry(self, ids: Mapping[int | None, str | None], level: str | None) -> Entry:
        named = [number for number in self.places if number is not None]
        if len(set(named)) < len(named):
            raise ValueError("a record names a person twice")
        if not ids.keys() >= {*named, *self.aided, *self.away}:
            raise ValueError("a record names a person who is not there")
        fits = len(self.places) in SEATS and len(self.characters) in {0, len(self.places)}
        if not (fits and 0 < self.hand < 10**9 and 0 <= self.at < 10**15):
            raise ValueError(f"hand {self.hand} of a record cannot have been played")
        aided, away = (tuple(filter(None, map(ids.get, some))) for some in (self.aided, self.away))
        places = one_place_each(map(ids.get, self.places))
        return Entry(self.hand, self.trail, self.at, level, places, aided, away, self.characters)


class _Try(NamedTuple):
    at: int
    date: _Word
    person: int
    on: _Word = ""


class _Log1(NamedTuple):
    id: _Word
    players: tuple[str, ...]
    people: tuple[int, ...]
    daily: bool
    hands: tuple[_Hand, ...]
    level: Level | None = None
    winner: int | None = None


class _Log2(NamedTuple):
    id: str
    people: tuple[Annotated[Person, Notation(_person)], ...]
    hands: tuple[_Hand, ...]
    winner: int | None = None
    daily: _Try | None = None


@dataclass
class _Migration:
    storage: Storage
    errors: list[ValueError] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.data = LocalData(self.storage)
        self.people = self.data.people
        self.old_keys = self.storage.keys("")
        self.settings_text = self._text("settings")
        self.by_name: dict[str, str] = {}  # ids, by the names that the old settings have
        self.in_format_1: dict[str, str] = {}  # likewise, by the names in logs of format 1

    def run(self) -> Work[None]:
        storage = self.storage
        storage.change(dict.fromkeys(key for old in _NOT_NEEDED for key in self._keys(old)))
        yield 0.0
        if self.settings_text is not None:
            self._settings(self.settings_text)
        yield 0.0
        self._move("sheet", "sheet", self._sheet)
        self._move("challenges", "challenges", dict)
        self._move("guests", "guests", _guests)
        self._move("visit", LAST_HOST, dict)
        whole = [key for old in _KEPT_WHOLE for key in self._keys(old)]
        yield from part(for_each(whole, self._move_whole), 0, 0.05)
        yield from part(for_each(self._keys("match:"), self._match), 0.05, 0.2)
        yield from part(self._records(), 0.2, 1)
        self._enlarge()
        self._store_people()
        # What is still waiting for room will need the old names again.
        if not storage.failing:
            left = (key for old in ("settings", "hand:", "outline:") for key in self._keys(old))
            storage.change(dict.fromkeys(left))

    def _keys(self, start: str) -> list[str]:
        return [*self._starting(f"v2:{start}"), *self._starting(start)]

    def _starting(self, start: str) -> list[str]:
        """List keys that were there at first. To ask the disk each time would take far longer."""
        return [key for key in self.old_keys if key.startswith(start)]

    def _text(self, name: str) -> str | None:
        return self.storage.text(f"v2:{name}") or self.storage.text(name)

    def _json(self, key: str) -> Json:
        return expect(parse_json(self.storage.text(key) or ""), dict, f"'{key}'")

    def _write(self, name: str, text: str, convert: Callable[[Json], Json]) -> None:
        """Store a document, unless an earlier run has."""
        if self.storage.text(PREFIX + name) is None:
            with suppress(ValueError), _reading():
                text = _converted(text, convert)
            self.storage.change({PREFIX + name: text})

    def _move(self, old: str, name: str, convert: Callable[[Json], Json]) -> None:
        if (text := self._text(old)) is not None:
            with self.storage.together():
                self._write(name, text, convert)
                self.storage.change({old: None, f"v2:{old}": None})

    # Settings, people and the table

    def _settings(self, text: str) -> None:
        """Split them up, so that a fault in one part costs none of the others."""
        self._write(
            "settings", text, lambda old: {k: old[k] for k in old if k not in _NOT_PREFERENCES}
        )
        try:
            with _reading():
                self._people(expect(parse_json(text), dict, "the settings"))
        except ValueError:
            self._write("people", text, lambda old: {"known": old["people"]})
        with suppress(ValueError):
            parts = expect(parse_json(text), dict, "the settings")
            if "house_rules" in parts:
                self._write("rule-sets", text, lambda old: {"by_name": old["house_rules"]})
            if "setup" in parts:
                self._write("table", text, lambda old: self._table(old["setup"]))
                self._give_help(self._seats_at_the_table())
        self._store_people()

    def _store_people(self) -> None:
        if self.people != People():
            Document(self.storage, "people", People).save(self.people)

    def _give_help(self, seats: Iterable[Seat]) -> None:
        """Keep with each person the help that their seat had."""
        for seat in seats:
            if seat.person and seat.help != Help():
                known = self.people.find(self.people.recall(seat.as_person()))
                if known:
                    self.people.put(known._replace(help=known.help.or_else(seat.help)))

    def _seats_at_the_table(self) -> list[Seat]:
        table = Document(self.storage, "table", Setup).load()
        return table.seats if table else []

    def _enlarge(self) -> None:
        """Give Large to everyone on a device that had extra-large numbers."""
        with suppress(ValueError), _reading():
            if expect(parse_json(self.settings_text or "{}"), dict, "the settings").get(
                "large_indices"
            ):
                everyone = [*map(Seat.of, self.people), *self._seats_at_the_table()]
                self._give_help(seat._replace(help=Help(large=True)) for seat in everyone)

    def _people(self, settings: Json) -> None:
        people, old = self.people, settings.get("people", {})
        if settings["version"] == 1:
            for name, person in old.items():
                self._id_in_format_1(name, expect(person, str, "a person's id"))
            return
        stored = from_json(
            People, {key: old[key] for key in old if key != "old_names"}, "the people"
        )
        for person in stored:
            self.by_name[_spelled(person.name or "")] = people.recall(_person(to_json(person)))
        people.merged = {
            old: new for old, new in stored.merged.items() if not people.find(old)
        } | people.merged
        people.removed |= {person for person in stored.removed if not people.find(person)}
        self.in_format_1 = from_json(dict[str, str], old.get("old_names", {}), "'old_names'")
        # Whoever played alone as "You" was stored again in company, with the same face.
        alone, first = (people.find(self.by_name.get(name)) for name in ("you", "player 1"))
        if alone and first and alone.face == first.face:
            people.merge(first, alone)

    def _id_in_format_1(self, name: str, stored_id: str | None = None) -> str:
        """Give the id of whoever had this name in format 1, whatever they were called later."""
        if (key := name.casefold()) not in self.in_format_1:
            # The same at each run, but not that of another device's person with this name.
            own_id = (
                stored_id or f"{crc32(f'{self.settings_text} {key}'.encode(errors='replace')):016x}"
            )
            same = self.by_name.setdefault(_spelled(name), own_id)
            self.people.recall(Person(same, _real_name(name), free_face(self.people.faces)))
            if own_id != same and not self.people.find(own_id):
                self.people.merged[own_id] = self.people.current_id(same)
            self.in_format_1[key] = same
        return self.people.current_id(self.in_format_1[key])

    def _table(self, old: Json) -> Json:
        holders, cast = old["holders"][: old["players"]], old.get("cast") or FACES
        picks = old.get("picks") or [
            name and self._id_in_format_1(name) for name in map(tidy, old["names"])
        ]
        seats = []
        for at, holder in enumerate(holders):
            person = self.people.find(picks[at])
            if not (person and person.name):
                number = "you" if holders.count("person") == 1 else f"player {at + 1}"
                person = self.people.find(self.by_name.get(number))
            if holder != "person":
                seats.append(Opponent(cast[at], holder).seat)
            else:
                seats.append(Seat.of(person) if person else new_person(cast[at]))
        if "person" not in holders:
            seats[0] = new_person(cast[0])
        house = old["house"] | ({"deck_added": old["deck_added"]} if "deck_added" in old else {})
        seats = _with_aids(seats, old["manners"])
        options = _without_aids(old["manners"])
        table = {"seats": list(map(to_json, seats)), "house": house, "options": options}
        return table | {"solo": old.get("lone", "")}

    # The rest

    def _sheet(self, old: Json) -> Json:
        if old["version"] > 1:
            return old | {"players": [to_json(_person(person)) for person in old["players"]]}
        ids = {name: self._id_in_format_1(name) for name in old["names"]}
        self._store_people()
        players = [
            self.people.find(one) or Person(one, _real_name(name), FACES[0])
            for name, one in ids.items()
        ]
        same = {"players": len(players), "rules": old["house"]["rules"]}
        hands = [{"id": str(at), "places": order} | same for at, order in enumerate(old["orders"])]
        company = list(range(len(players)))
        return {
            "players": list(map(to_json, players)),
            "company": company,
            "house": old["house"],
            "hands": hands,
        }

    def _move_whole(self, key: str) -> None:
        storage = self.storage
        name, text = key.removeprefix("v2:").rstrip("+"), storage.text(key) or ""
        with suppress(ValueError), _reading():
            if name.startswith(MARKS):
                name, text = MARKS + self._json(key)["person"], _converted(text, dict)
            elif name == "challenges":
                text = _converted(text, dict)
        with storage.together():
            keep_unreadable(storage, name, text)
            storage.change({key: None})

    def _match(self, key: str) -> None:
        storage, matches = self.storage, self.data.matches
        era, _word, slot = key.partition("match:")
        parts = [key, *self._starting(f"{era}hand:{slot}:"), f"{era}outline:{slot}"]
        with storage.together():
            if not matches.holds(slot):
                try:
                    with _reading():
                        self._store_match(era, slot)
                except ValueError:
                    raw = "\n".join(filter(None, map(storage.text, parts)))
                    keep_unreadable(storage, parts_of(slot) + "head", raw)
                    matches.describe(slot, None)
            if slot == self._text("current"):
                matches.set_current(slot)
                parts += ["v2:current", "current", "left"]
            storage.change(dict.fromkeys(parts))

    def _store_match(self, era: str, slot: str) -> None:
        head = self._json(f"{era}match:{slot}")
        record = head["save"]["record"]
        record["hands"][:0] = [
            self._earlier_hand(era, slot, head["save"], n) for n in range(1, head["hand"])
        ]
        save = checked(read_versioned(Save, upgrade_match(head["save"]), VERSION))
        if not (era or KINDS[save.kind].kept):
            save.returns_to = self.storage.text("left")
        if KINDS[save.kind].kept:
            self._give_help(save.seats)
            self._store_people()
        saved_at = entry(head, "saved_at", int)
        SavedMatches(self.storage, self.data).put(slot, save, record=False)
        self.data.matches.describe(slot, summary_of(save)._replace(saved_at=saved_at))

    def _earlier_hand(self, era: str, slot: str, save: Json, number: int) -> Json:
        """Read a hand. If it is damaged, its result is in the outline, or else in the records."""
        key, result = f"{era}hand:{slot}:{number}", None
        with suppress(ValueError), _reading():
            if era:
                result = self._json(f"{era}outline:{slot}")["hands"][number - 1]
        with suppress(ValueError), _reading():
            hand = self._json(key)
            if entries(hand, "moves", str) and hand["places"] == (result or hand)["places"]:
                return hand
        if text := self.storage.text(key):
            keep_unreadable(self.storage, f"{parts_of(slot)}hand:{number}", text)
        if result is None:
            logged = [
                one
                for page in self._starting(f"record:{save['id']}:")
                for one in self._json(page)["hands"]
            ]
            [found] = [one for one in logged if one["hand"] == number]
            result = {name: found[name] for name in ("places", "aided", "away")} | {
                "deal": [""] * len(save["seats"])
            }
        return {**result, "moves": []}

    def _records(self) -> Work[None]:
        by_page: dict[str, dict[str, Log]] = defaultdict(dict)

        def read(key: str) -> None:
            try:
                with _reading():
                    log = self._log(self._json(key))
                by_page[page_of(log.id)][key] = log
            except ValueError as error:
                self.errors.append(error)
                with self.storage.together():
                    keep_unreadable(
                        self.storage, name_of(_set_apart(key)), self.storage.text(key) or ""
                    )
                    self.storage.change({key: None})

        yield from part(for_each(self._keys("record:"), read), 0, 0.6)
        # The smallest first: on a full disk, each makes room for the next.
        for done, logs in enumerate(sorted(by_page.values(), key=len)):
            share = 0.6 + 0.4 * done / len(by_page)
            with self.storage.together():
                yield from part(self.data.records.add_many(logs.values()), share, share)
                self.storage.change(dict.fromkeys(logs))

    def _log(self, data: Json) -> Log:
        ids: dict[int | None, str | None]
        if data["version"] > 1:
            log = read_versioned(_Log2, data, 2)
            if len({person.id for person in log.people}) < len(log.people):
                raise ValueError("a record names a person twice")
            ids = dict(enumerate(map(self.people.recall, log.people)))
            begun = log.daily and Try(
                log.daily.at, log.daily.date, ids[log.daily.person] or "", log.daily.on
            )
            hands = tuple(hand.entry(ids, hand.level) for hand in log.hands)
            return Log(log.id, hands, ids.get(log.winner), begun)
        old = read_versioned(_Log1, data, 1)
        if len({old.players[at].casefold() for at in old.people}) < len(old.people):
            raise ValueError("a record names a person twice")
        ids = {
            at: self._id_in_format_1(name) if at in old.people else None
            for at, name in enumerate(old.players)
        }
        hands = tuple(hand.entry(ids, old.level) for hand in old.hands)
        person = old.daily and hands and next(filter(None, ids.values()), None)
        begun = Try(hands[0].at, old.id[: len("2026-12-24")], person) if person else None
        return Log(old.id, hands, ids.get(old.winner), begun)


def _converted(text: str, convert: Callable[[Json], Json]) -> str:
    old = expect(parse_json(text), dict, "a document")
    new = convert(old) | {"version": max(old.get("version", 0), VERSION)}
    return write_json(new)


def _guests(old: Json) -> Json:
    def upgraded(guest: Json) -> Json:
        return guest | {
            key: to_json(_person(guest[key])) for key in ("person", "claim") if guest[key]
        }

    return old | {"guests": list(map(upgraded, old["guests"]))}


def _spelled(name: str) -> str:
    """Write a name as format 2 compared them, when "Spiller 2" was "Player 2"."""
    found = _MADE_UP.fullmatch(name)
    return f"player {found[1]}" if found and found[1] else name.casefold()
