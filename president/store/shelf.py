"""The matches kept on this device, each in a slot of its own.

Finished hands are stored once, apart from the hand in play, so that saving a move costs the same
in the first hand and in the two-hundredth. Their results are stored a second time, as the slot's
*outline*, so that a match outlives damage to an earlier hand.

A slot of format 1 is read where it lies, and moves to a new one when its match is opened.
"""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from typing import Any

from president.engine.checks import (
    NewerFormatError,
    check_keys,
    check_version,
    entries,
    entry,
    optional,
)
from president.protocol.house import HouseRules
from president.protocol.json_text import write_json
from president.store.listing import Label
from president.store.storage import V2, Changes, Storage
from president.store.tabs import NOBODY, owner_key

SHELF_VERSION = 2
_A_DAY = 86_400  # seconds
Json = dict[str, Any]


class Shelf:
    """All the slots. One that cannot be read is listed as such, and left exactly as it is."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._damaged: dict[str, ValueError] = {}

    @property
    def current(self) -> str | None:
        """The slot that an address without keys goes back to."""
        return self._storage.text(f"{V2}current") or self._storage.text("current")

    @property
    def old_left(self) -> str | None:
        """The slot that format 1 would go back to, after its lesson or practice hand."""
        return self._storage.text("left")

    def point(self, slot: str | None) -> None:
        """Make `slot` the current one, or with None leave none."""
        # On a full disk this is held with the match, so a reload never finds one without the other.
        changes = {f"{V2}current": slot, "current": None, "left": None}
        self._storage.change(f"{V2}match:{slot}" if slot else f"{V2}current", changes)

    def holds(self, slot: str) -> bool:
        return self._storage.text(self._key("match", slot)) is not None

    def is_old(self, slot: str) -> bool:
        """Tell whether a slot is of format 1."""
        return self._storage.text(f"match:{slot}") is not None

    def labels(self) -> list[Label]:
        """List every slot, the latest played first."""
        keys = (*self._storage.keys(f"{V2}match:"), *self._storage.keys("match:"))
        found = (self._label(key.partition("match:")[2]) for key in keys)
        return sorted(found, key=lambda label: -label.saved_at)

    def unfinished(self) -> list[Label]:
        """List the slots that someone may want to come back to."""
        return [label for label in self.labels() if label.lasting]

    def sweep(self) -> None:
        """Discard what is over and has been left, and the hands of a match that never arrived."""
        labels = self.labels()
        parts = (*self._storage.keys(f"{V2}hand:"), *self._storage.keys(f"{V2}outline:"))
        spare = {key.split(":")[2] for key in parts} - {label.slot for label in labels}
        spare |= {one.slot for one in labels if not (one.lasting or self._may_be_open(one))}
        returns = {label.returns_to for label in labels if label.slot not in spare}
        for slot in spare - returns - {self.current}:
            self.discard(slot)

    def hands_in(self, slot: str) -> int:
        """Count the finished hands that a slot has stored apart."""
        return len(self._storage.keys(f"{V2}hand:{slot}:"))

    def put(
        self, label: Label, save: Json, earlier: Sequence[Json], replacing: str | None = None
    ) -> None:
        """Store a save that has only the hand in play, whole or not at all.

        `earlier` is all the hands before it if any are new to the slot, and otherwise empty.
        The slot that this one is `replacing` goes only once this one is safe.
        """
        slot, changes = label.slot, dict[str, str | None]()
        if earlier:
            for number in range(self.hands_in(slot) + 1, len(earlier) + 1):
                changes[f"{V2}hand:{slot}:{number}"] = write_json(earlier[number - 1])
            changes[f"{V2}outline:{slot}"] = write_json({"hands": list(map(_outline, earlier))})
        shown = {"names": label.names, "scores": label.scores, "lasting": label.lasting}
        head = {"version": SHELF_VERSION, "saved_at": int(time.time()), "hand": label.hand}
        changes[f"{V2}match:{slot}"] = write_json(head | shown | {"save": save})
        if replacing:
            # Removing its owner stops a tab that has the replaced match. A tab of format 1 stops
            # only for another owner, whom `Lobby.reopen` has put there.
            owner = {} if self.is_old(replacing) else {owner_key(replacing): None}
            changes |= {**self._removal(replacing), **owner}
        self._storage.change(f"{V2}match:{slot}", changes)

    def take(self, slot: str) -> Json:
        """Put a stored match together again. A damaged earlier hand keeps only its result."""
        head = self._head(slot)
        save = entry(head, "save", dict)
        hands = entry(entry(save, "record", dict), "hands", list)
        outline = self._stored_outline(slot, save)
        numbers = range(1, entry(head, "hand", int))
        hands[:0] = [self._earlier_hand(slot, number, outline.get(number)) for number in numbers]
        return save

    def mark_damaged(self, slot: str, error: ValueError) -> None:
        """List a slot as unreadable, for a fault that only opening it showed."""
        self._damaged[slot] = error

    def raw(self, slot: str) -> str:
        """Give the text of a slot as it is stored, for whoever wants to mend it."""
        return "\n".join(filter(None, map(self._storage.text, self._removal(slot))))

    def discard(self, slot: str) -> None:
        self._storage.abandon(head := f"{V2}match:{slot}")
        self._storage.change(head, {**self._removal(slot), owner_key(slot): None})
        if self.current == slot:
            self.point(None)

    def _may_be_open(self, label: Label) -> bool:
        """Tell whether a tab may be showing a slot. A closed tab's claim lapses after a day."""
        owned = self._storage.text(owner_key(label.slot)) not in {None, NOBODY}
        return owned and time.time() - label.saved_at < _A_DAY

    def _key(self, kind: str, slot: str) -> str:
        return f"{'' if self.is_old(slot) else V2}{kind}:{slot}"

    def _removal(self, slot: str) -> Changes:
        """List a slot's keys with its head first, so that no head is left without its hands."""
        hands = self._storage.keys(self._key("hand", slot) + ":")
        return dict.fromkeys((self._key("match", slot), *hands, f"{V2}outline:{slot}"))

    def _head(self, slot: str) -> Json:
        head = self._storage.read(self._key("match", slot))
        check_version(head, SHELF_VERSION)
        check_keys(head, ("version", "saved_at", "hand", "names", "scores", "lasting", "save"))
        return head

    def _earlier_hand(self, slot: str, number: int, outline: Json | None) -> Json:
        try:
            hand = self._storage.read(f"{self._key('hand', slot)}:{number}")
            entries(hand, "moves", str)
            if outline and any(_outline(hand).get(key) != outline[key] for key in outline):
                raise ValueError(f"hand {number} differs from its result")
        except ValueError:
            if outline is None:
                raise
            return outline | {"moves": []}
        return hand

    def _stored_outline(self, slot: str, save: Json) -> dict[int, Json]:
        """Give what can be read of the earlier hands' results, by number."""
        outline: dict[int, Json] = {}
        try:
            if not self.is_old(slot):
                stored = self._storage.read(f"{V2}outline:{slot}")
                hands = entries(stored, "hands", dict)
                check_keys(stored, ("hands",))
                return dict(enumerate(hands, 1))
            # Format 1 had no outline, but its records have the same results.
            deal = [""] * len(entry(save, "seats", list))
            for key in self._storage.keys(f"record:{entry(save, 'id', str)}:"):
                for hand in entries(self._storage.read(key), "hands", dict):
                    result = {name: hand.get(name) for name in ("places", "aided", "away")}
                    outline[entry(hand, "hand", int)] = result | {"deal": deal}
        except NewerFormatError:
            raise
        except ValueError:
            pass
        return outline

    def _label(self, slot: str) -> Label:
        try:
            head = self._head(slot)
            save = entry(head, "save", dict)
            record = entry(save, "record", dict)
            if head["version"] == 1:
                head |= _shown_of_version_1(save, record)
            rules = entry(record.get("next", record), "rules", dict)
            error, names = self._damaged.get(slot), tuple(entries(head, "names", str))
            return Label(
                slot,
                entry(save, "id", str),
                entry(save, "kind", str),
                optional(save, "date", str),
                names,
                tuple(entries(head, "scores", int)),
                entry(head, "hand", int),
                HouseRules.from_save(save, rules),
                entry(head, "lasting", bool) or bool(error),
                entry(head, "saved_at", int),
                optional(save, "returns_to", str),
                error,
                _persons(names, save),
            )
        except (ValueError, TypeError) as error:
            cause = error if isinstance(error, ValueError) else ValueError(str(error))
            return Label(slot, error=cause)


def _outline(hand: Mapping[str, Any]) -> Json:
    """Give a hand without its cards."""
    blank = {"deal": [""] * len(entries(hand, "deal", str))}
    return {key: value for key, value in hand.items() if key != "moves"} | blank


def _persons(names: Sequence[str], save: Json) -> tuple[str | None, ...]:
    ids = {
        optional(seat, "name", str): optional(seat, "person", str)
        for seat in entries(save, "seats", dict)
    }
    return tuple(map(ids.get, names))


def _shown_of_version_1(save: Json, record: Json) -> Json:
    played = any(hand.get("places") for hand in entries(record, "hands", dict))
    kind = entry(save, "kind", str)
    lasting = kind == "match" or (kind == "daily" and not played)
    names = entries(record, "players", str)
    return {"names": names, "scores": [], "lasting": lasting and not entry(save, "ended", bool)}
