"""The matches kept on this device, each in a slot of its own.

A finished hand is stored once, apart from the rest, so that saving a move costs the same in the
first hand and in the two-hundredth. The results are stored a second time, as the match's *outline*,
so that it outlives the loss of a hand's cards.
"""

from __future__ import annotations

import time
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from president.bots.bot import finish
from president.engine.match import Match
from president.engine.record import HandRecord, Record, Terms
from president.host.kinds import KINDS, checked
from president.host.notes import Notes
from president.host.save import Details, Save, names_in_a_record
from president.host.snapshots import results_of
from president.protocol.journey import STOP_BY_KEY
from president.store.data import LocalData
from president.store.document import Document, read_document, write_document
from president.store.matches import NOBODY, ListedMatch, Summary, parts_of
from president.store.storage import PREFIX, Storage
from president.store.work import Work, for_each, part

_A_DAY = 86_400  # seconds
_PAGE = 10  # hands in each document of an outline


class _Hand(NamedTuple):
    record: HandRecord
    notes: Notes

    def without_cards(self) -> _Hand:
        return self._replace(record=self.record.without_cards())


@dataclass(frozen=True)
class _Outline:
    hands: tuple[_Hand, ...]


@dataclass(frozen=True)
class _Head:
    details: Details
    seed: int
    dealer: int
    upcoming: Terms
    number: int  # of the last hand
    last: _Hand


class SavedMatches:
    """All the slots. One that cannot be read is listed as such, and left exactly as it is."""

    def __init__(self, storage: Storage, data: LocalData) -> None:
        self._storage = storage
        self._data = data

    def put(self, slot: str, save: Save, *, record: bool = True) -> None:
        """Store a save, and `record` the hands that are new to the slot: all of it or none."""
        finish(self.put_in_steps(slot, save, record=record))

    def put_in_steps(self, slot: str, save: Save, *, record: bool = True) -> Work[None]:
        """Do as `put` does, for a save that may have many new hands.

        A hand's own document goes after its record. So if the page is closed between the two, the
        hand is still new at the next save.
        """
        match, is_new = save.match, not self._data.matches.holds(slot)
        finished = range(match.hand_number - (match.turn is not None), 0, -1)
        new = [*takewhile(lambda n: is_new or not self._has(slot, f"hand:{n}"), finished)]

        def hand(number: int) -> _Hand:
            return _Hand(match.hand_record(number), save.notes[number - 1])

        upcoming, number = match.terms, match.hand_number
        head = _Head(save, match.seed, match.first_dealer, upcoming, number, hand(number))
        with self._storage.together():
            self._storage.change({PREFIX + parts_of(slot) + "head": write_document(head)})
            if record and (new or is_new or save.ended):
                self.record(save, min(new, default=number))
            for page in sorted({(number - 1) // _PAGE for number in new}):
                yield page * _PAGE / number
                numbers = finished[::-1][page * _PAGE :][:_PAGE]
                outline = _Outline(tuple(hand(n).without_cards() for n in numbers))
                self._outline(slot, page).save(outline)
                for n in filter(new.__contains__, numbers):
                    self._hand(slot, n).save(hand(n))
            self._data.matches.describe(slot, summary_of(save))

    def record(self, save: Save, first_hand: int) -> None:
        """Add a save's finished hands to the records, if they count."""
        log = save.log(self._data.people, first_hand)
        if KINDS[save.kind].recorded and save.first_try and (log.entries or log.daily):
            self._data.records.add(log._replace(moves=KINDS[save.kind].moves_to_keep(save)))
        if save.kind == "journey" and save.winner is not None:
            stop = STOP_BY_KEY[save.stop or ""]
            self._data.journeys.add(
                save.seats[0].person or "", {stop.key: stop.stars(results_of(save))}
            )

    def load(self, slot: str) -> Work[Save]:
        """Put a match together again. A hand whose cards are gone keeps only its result."""
        key = PREFIX + parts_of(slot) + "head"
        while True:
            text = self._storage.text(key)
            save = yield from self._load(slot, read_document(_Head, text or ""))
            if self._storage.text(key) == text:  # or someone has played on meanwhile
                return save

    def _load(self, slot: str, head: _Head) -> Work[Save]:
        outline = yield from part(self._results(slot, head.number), 0, 0.3)
        earlier = for_each(range(1, head.number), lambda n: self._earlier(slot, n, outline.get(n)))
        hands = yield from part(earlier, 0.3, 0.9)
        records, notes = zip(*hands, head.last, strict=True)
        record = Record(
            names_in_a_record(head.details.seats), head.seed, head.dealer, records, head.upcoming
        )
        # By way of JSON, since that is where the shape of a record is checked.
        for match in Match.hand_by_hand(Record.from_dict(record.to_dict()), check_all=False):
            yield 0.9 + 0.1 * match.hand_number / head.number
        save = Save(**vars(head.details), match=match, notes=list(notes))
        save.validate()
        return checked(save)

    def raw(self, slot: str) -> str:
        """Give the text of a slot as it is stored, for whoever wants to mend it."""
        keys = self._storage.keys(PREFIX + parts_of(slot))
        return "\n".join(filter(None, map(self._storage.text, keys)))

    def drop_earlier_cards(self) -> Work[None]:
        """Make room: keep only the result of each finished hand but a match's latest."""
        listed = self._data.matches.all()
        for done, (slot, summary, _error) in enumerate(listed):
            share = done / len(listed)
            results = yield from part(self._results(slot, summary.hand), share, share)
            start = f"{PREFIX}{parts_of(slot)}hand:"
            self._storage.change({f"{start}{number}": None for number in [*results][:-1]})

    def sweep(self) -> None:
        """Discard what is over and has been left, and the parts of any unlisted match."""
        matches = self._data.matches
        listed = matches.all()
        spare = {key.split(":")[2] for key in self._storage.keys(f"{PREFIX}match:")}
        spare -= {
            one.slot for one in listed if one.error or one.summary.lasting or self._may_be_open(one)
        }
        returns = {one.summary.returns_to for one in listed if one.slot not in spare}
        if spare := spare - returns - {matches.current}:
            matches.discard(*spare)

    def _may_be_open(self, listed: ListedMatch) -> bool:
        """Tell whether a tab may be showing a slot. A closed tab's claim lapses after a day."""
        owned = self._data.matches.owner(listed.slot) not in {None, NOBODY}
        return owned and abs(time.time() - listed.summary.saved_at) < _A_DAY

    def _has(self, slot: str, part: str) -> bool:
        return self._storage.text(PREFIX + parts_of(slot) + part) is not None

    def _hand(self, slot: str, number: int) -> Document[_Hand]:
        return Document(self._storage, f"{parts_of(slot)}hand:{number}", _Hand)

    def _outline(self, slot: str, page: int) -> Document[_Outline]:
        name = f"outline:{page}" if page else "outline"
        return Document(self._storage, parts_of(slot) + name, _Outline)

    def _results(self, slot: str, hands: int) -> Work[dict[int, _Hand]]:
        """Read what can be read of the outline of so many hands, by their numbers."""
        results: dict[int, _Hand] = {}
        for first in range(0, hands, _PAGE):
            if outline := self._outline(slot, first // _PAGE).load():
                results |= enumerate(outline.hands, first + 1)
            yield first / hands
        return results

    def _earlier(self, slot: str, number: int, result: _Hand | None) -> _Hand:
        hand = self._hand(slot, number).load()
        if hand and result in {None, hand.without_cards()}:
            return hand
        if result is None:
            raise ValueError(f"hand {number} is missing")
        return result


def summary_of(save: Save) -> Summary:
    match, kind = save.match, KINDS[save.kind]
    return Summary(
        save.id,
        save.kind,
        save.date,
        tuple(save.seats[player] for player in match.company),
        tuple(map(match.scores.__getitem__, match.company)),
        match.hand_number,
        save.house,
        lasting=kind.kept and not kind.is_over(save) and (save.first_try or not save.date),
        saved_at=int(time.time()),
        returns_to=save.returns_to,
        stop=save.stop,
    )
