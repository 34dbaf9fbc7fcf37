"""The hands that a guest has played, on their way to that guest's own records."""

from collections.abc import Iterator

from president.host.guests.roster import Guest
from president.host.save import Save
from president.protocol.frames import HandResult
from president.protocol.seats import Person
from president.store.data import LocalData


def owe(guest: Guest, save: Save, first_hand: int) -> None:
    """Note that a guest is to get a match's hands. That stands until their device has them."""
    guest.owed = {**guest.owed, save.id: min(guest.owed.get(save.id, first_hand), first_hand)}


def hands_owed(guest: Guest, data: LocalData) -> Iterator[HandResult]:
    """Read them from the host's records, so it does not matter which match is open now."""
    if not (guest.person and guest.own):
        return
    you, own_id = guest.person.id, guest.own.id

    def sent_as(person: str) -> str:
        return own_id if person == you else person

    def whole(person: str | None) -> Person | None:
        known = data.people.find(person)
        return known and Person(sent_as(known.id), known.name, known.face)

    for log in filter(None, map(data.records.of, guest.owed)):
        for entry in log.entries:
            if entry.hand < guest.owed[log.id] or you not in entry.places:
                continue
            here = [person for person in entry.places if person and data.people.find(person)]
            is_last = entry is log.entries[-1]
            yield HandResult(
                match=log.id,
                hand=entry.hand,
                checksum=entry.checksum,
                at=entry.at,
                level=entry.level,
                places=tuple(map(whole, entry.places)),
                characters=entry.characters,
                aided=tuple(sent_as(one) for one in here if one in entry.aided),
                stood_in=tuple(sent_as(one) for one in here if one in entry.stood_in),
                head_starts=tuple(sent_as(one) for one in here if one in entry.head_starts),
                winner=next((sent_as(one) for one in here if is_last and one == log.winner), None),
            )
