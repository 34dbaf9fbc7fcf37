"""Putting a save on the shelf, and its finished hands in the records."""

import time
from binascii import crc32

from president.host.occasions.known import OCCASIONS
from president.host.save import Save
from president.store.listing import Label
from president.store.logs import Entry, Log, Try, one_place_each
from president.store.people import People
from president.store.shelf import Shelf


def shelve(shelf: Shelf, slot: str, save: Save, *, new_hands: bool, replacing: str = "") -> None:
    """Store a save. Its earlier hands are looked at only if some may be `new_hands` to the slot."""
    match, occasion = save.match, OCCASIONS[save.occasion]
    label = Label(
        slot,
        names=tuple(save.seats[player].name for player in match.company),
        scores=tuple(map(match.scores.__getitem__, match.company)),
        hand=match.hand_number,
        returns_to=save.returns_to,
        lasting=occasion.kept and not occasion.is_over(save),
    )
    earlier = [save.hand_to_dict(n) for n in range(1, match.hand_number)] if new_hands else []
    shelf.put(label, save.to_dict(first_hand=match.hand_number), earlier, replacing)


def log_of(save: Save, people: People, first_hand: int, guest: str = "") -> Log:
    """Make the log of a match's finished hands, from `first_hand` on.

    It names those among `people`, and the `guest` whom it is for, who may have given no name.
    """
    match, now = save.match, int(time.time())
    entries, winner = [], None
    for number in range(first_hand, match.hand_number + 1):
        hand, notes = match.hand_record(number), save.notes[number - 1]
        known = enumerate(map(people.find, notes.persons))
        ids = {at: guest for at, person in enumerate(notes.persons) if person == guest}
        ids |= {at: person.id for at, person in known if person}
        if hand.places:
            trail = "" if hand.is_lost else f"{crc32(' '.join(hand.moves).encode()):x}"
            aided, stood_in = (
                tuple(ids[at] for at in sorted(marked) if at in ids)
                for marked in (notes.aided, notes.stood_in)
            )
            places = one_place_each(map(ids.get, hand.places))
            faces = tuple(bot.face if (bot := notes.bots[at]) else None for at in hand.places)
            entries.append(Entry(number, trail, now, notes.level, places, aided, stood_in, faces))
            winner = None if match.winner is None else ids.get(match.winner)
    person = people.current_id(save.seats[0].person or "")
    begun = Try(now, save.date, person, save.begun_on or "") if save.date else None
    return Log(save.id, tuple(entries), winner, begun)
