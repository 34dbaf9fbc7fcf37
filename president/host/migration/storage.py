"""Browser storage of formats 1 and 2.

The keys of format 1 have no prefix, and those of format 2 have `v2:`. Each piece is written anew
before its old keys go, so a migration that is cut off is taken up at the next start. What cannot be
read keeps its text, under a new key.
"""

from binascii import crc32
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from president.engine.checks import entries, entry, expect
from president.engine.shapes import from_json, to_json
from president.host.kinds import KINDS, checked
from president.host.migration.common import Json, read_person, reading, real_name, spelled
from president.host.migration.logs import read_log
from president.host.migration.matches import upgrade_match, with_aids, without_aids
from president.host.save import Save
from president.host.saved import SavedMatches, summary_of
from president.protocol.cast import Opponent
from president.protocol.help import Help
from president.protocol.json_text import parse_json, read_versioned, write_json
from president.protocol.seats import FACES, Person, Seat, free_face
from president.protocol.text import tidy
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
from president.store.logs import Log
from president.store.matches import parts_of
from president.store.people import People
from president.store.records import page_of
from president.store.setup import Setup, new_person
from president.store.storage import PREFIX, Storage
from president.store.work import Work, for_each, part

_NOT_NEEDED = "first-screen", "owner:", "visited:"
_KEPT_WHOLE = "marks:", "aside:", "challenges+"
_NOT_PREFERENCES = "people", "house_rules", "setup", "large_indices"


def upgrade_storage(storage: Storage) -> Work[None]:
    """Move all that earlier formats have stored on a device."""
    return Migration(storage).run()


def set_apart(key: str) -> str:
    """Name a page of records or marks that cannot be read."""
    kind, _colon, rest = key.removeprefix("v2:").partition(":")
    return f"{PREFIX}{MARKS}{rest}" if kind == "marks" else f"{PREFIX}{RECORDS}unreadable:{rest}"


@dataclass
class Migration:
    """The move of one disk. `errors` says why any logs could not be read."""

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
            with suppress(ValueError), reading():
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
            with reading():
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
        with suppress(ValueError), reading():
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
            self.by_name[spelled(person.name or "")] = people.recall(read_person(to_json(person)))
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
            same = self.by_name.setdefault(spelled(name), own_id)
            self.people.recall(Person(same, real_name(name), free_face(self.people.faces)))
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
        seats = with_aids(seats, old["manners"])
        options = without_aids(old["manners"])
        table = {"seats": list(map(to_json, seats)), "house": house, "options": options}
        return table | {"solo": old.get("lone", "")}

    # The rest

    def _sheet(self, old: Json) -> Json:
        if old["version"] > 1:
            return old | {"players": [to_json(read_person(person)) for person in old["players"]]}
        ids = {name: self._id_in_format_1(name) for name in old["names"]}
        self._store_people()
        players = [
            self.people.find(one) or Person(one, real_name(name), FACES[0])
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
        with suppress(ValueError), reading():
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
                    with reading():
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
        with suppress(ValueError), reading():
            if era:
                result = self._json(f"{era}outline:{slot}")["hands"][number - 1]
        with suppress(ValueError), reading():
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
                with reading():
                    log = read_log(self._json(key), self.people, self._id_in_format_1)
                by_page[page_of(log.id)][key] = log
            except ValueError as error:
                self.errors.append(error)
                with self.storage.together():
                    keep_unreadable(
                        self.storage, name_of(set_apart(key)), self.storage.text(key) or ""
                    )
                    self.storage.change({key: None})

        yield from part(for_each(self._keys("record:"), read), 0, 0.6)
        # The smallest first: on a full disk, each makes room for the next.
        for done, logs in enumerate(sorted(by_page.values(), key=len)):
            share = 0.6 + 0.4 * done / len(by_page)
            with self.storage.together():
                yield from part(self.data.records.add_many(logs.values()), share, share)
                self.storage.change(dict.fromkeys(logs))


def _converted(text: str, convert: Callable[[Json], Json]) -> str:
    old = expect(parse_json(text), dict, "a document")
    new = convert(old) | {"version": max(old.get("version", 0), VERSION)}
    return write_json(new)


def _guests(old: Json) -> Json:
    def upgraded(guest: Json) -> Json:
        return guest | {
            key: to_json(read_person(guest[key])) for key in ("person", "claim") if guest[key]
        }

    return old | {"guests": list(map(upgraded, old["guests"]))}
