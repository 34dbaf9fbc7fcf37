"""Seats for the guests, at a match that is about to begin."""

from collections.abc import Collection, Sequence

from president.protocol.cast import bot_among, told_apart
from president.protocol.seats import SEATS, Person, Seat


def with_guests(seats: Sequence[Seat], guests: Sequence[Person], *, only_table: bool) -> list[Seat]:
    """Put guests in the first bots' seats, and in new ones when there are no more."""
    at_the_host = {seat.person for seat in seats if seat.person} - {guest.id for guest in guests}
    seated = _bots_for(seats, at_the_host if only_table and guests else ())
    newcomers = []
    for guest in guests:
        if guest.id not in {seat.person for seat in seated}:
            player = next((at for at, seat in enumerate(seated) if not seat.person), len(seated))
            if player < SEATS[-1]:
                seated[player : player + 1] = [Seat.of(guest)]
                newcomers.append(player)
    return told_apart(seated, last=newcomers)


def without(seats: Sequence[Seat], gone: Collection[str]) -> list[Seat]:
    """Give the seats of those who have gone to bots, unless that would leave nobody."""
    stays = any(seat.person and seat.person not in gone for seat in seats)
    return _bots_for(seats, gone if stays else ())


def _bots_for(seats: Sequence[Seat], persons: Collection[str]) -> list[Seat]:
    seated = list(seats)
    for player, seat in enumerate(seats):
        if seat.person in persons:
            seated[player] = bot_among(seated, player)
    return seated
