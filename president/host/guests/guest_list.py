"""The guests' devices, and the table that they are at."""

from president.host.guests.remote import RemoteGuest
from president.host.host import Host
from president.protocol.seats import Seat
from president.store.data import LocalData


class GuestList:
    """The devices that the host remembers, beside the match or else the start screen's table."""

    def __init__(self, data: LocalData) -> None:
        self.data = data
        self.remotes: list[RemoteGuest] = []
        self.host: Host | None = None
        self.setup = data.setup  # or a link's

    @property
    def going_on(self) -> Host | None:
        """The host of the match, unless that is over."""
        return self.host if self.host and not self.host.save.ended else None

    @property
    def seats(self) -> list[Seat]:
        return self.host.save.seats if self.host else []

    def remote_of(self, person: str) -> RemoteGuest | None:
        return next((one for one in self.remotes if person and one.person == person), None)

    def player_of(self, person: str) -> int | None:
        """Find a person's seat among those who are dealt in."""
        company = self.host.save.match.company if self.host else ()
        return next((player for player in company if self.seats[player].person == person), None)

    def store_people(self) -> None:
        self.data.store()
        self.setup.follow(self.data.people)
