"""What more than one feature draws from. What only one needs belongs to its screen or dialog."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from copy import copy
from typing import TYPE_CHECKING, NamedTuple

from president.locale import _, language
from president.locale.names import FACE_WORDS
from president.protocol.help import Help
from president.protocol.house import HouseRules
from president.protocol.names import distinct, seat_names
from president.protocol.seats import Person, Seat
from president.store.data import LocalData
from president.store.setup import Setup
from president.ui.shared.length import Party, half_an_hour

if TYPE_CHECKING:
    from president.protocol.results import Result
    from president.store.sheet import ScoreSheet
    from president.table.guest import GuestSession
    from president.table.session import TableSession
    from president.ui.shared.pairing.ports import GuestServer


class Viewport(NamedTuple):
    """The room to draw in, in CSS pixels."""

    width: int = 1180
    height: int = 820
    text_scale: float = 1  # how much text is enlarged, by the browser's settings or by Large


class Installation(NamedTuple):
    """The browser, and how far the game is from working in it without a network."""

    state: str = "unsupported"
    update_waiting: bool = False
    standalone: bool = False  # the game was opened from its icon
    is_ios: bool = False
    browser: str = ""  # its user agent
    online: bool = True
    has_a_wake_lock: bool = True

    @property
    def needs_home_screen(self) -> bool:
        """Whether this is a tab whose storage Safari clears after a week, and no icon shares."""
        return self.is_ios and not self.standalone


class State:
    """The device's data, its window, and the table that it is at. Drawing only reads this."""

    def __init__(self, data: LocalData) -> None:
        self.data = data
        self.settings, self.people = data.settings, data.people
        self.setup = data.setup  # or a link's table, which is not stored
        self.viewport = Viewport()
        self.installation = Installation()
        self.voices: Collection[str] | None = None  # the languages that it can speak, once known
        self.hidden = False  # the tab is out of sight
        self.today = ""  # the device's date
        self.utc_offset = 0  # seconds that the device's clock is ahead

        self.session: TableSession | None = None  # at a table
        self.return_slot: str | None = None  # the match that its lesson or practice hand interrupts
        self.sheet: ScoreSheet | None = None  # with real cards
        self.server: GuestServer | None = None  # once this device has had guests
        self.guest: GuestSession | None = None  # while it is a guest

        self.has_seen_the_podium = False  # since the last invitation or deal
        self.has_asked_for_a_scan = False  # by itself, since the devices were last in touch

        self.messages: list[str] = []  # the latest news, which lasts until the next tap
        self.messages_are_shown = False

    @property
    def table(self) -> TableSession:
        """The session, for code that is only reached while there is one."""
        if self.session is None:
            raise LookupError("there is no session")
        return self.session

    @property
    def has_guests(self) -> bool:
        return bool(self.server and self.server.guests)

    @property
    def is_beside_a_table(self) -> bool:
        """Whether this is a guest's device, and the host's lies in the middle as the table."""
        return bool(self.guest and self.guest.table and self.guest.table.at_a_table)

    @property
    def on_phones(self) -> set[str]:
        """The ids of the guests."""
        return {guest.person.id for guest in self.server.guests} if self.server else set()

    @property
    def next_table(self) -> Setup:
        """The table that Play would deal: with any guests, and with a length that suits it."""
        table = copy(self.setup)
        if self.server and self.server.guests:
            table.seats = self.server.seats_for(table)
            table.house = table.house.with_room_for(table.players)
        if len(table.person_seats) > 1 and not table.has_a_length:
            table.house = table.house._replace(rules=half_an_hour(table.rules, self.party(table)))
        return table

    def party(self, table: Setup) -> Party:
        """Give what the length of a match at a table depends on."""
        people = {person.id for person in table.persons}
        return Party(table.players, len(people), len(people - self.on_phones), self.settings.pace)

    @property
    def listeners(self) -> list[Help]:
        """The help of those whom the screen is for just now. In a hand, that is whoever is due."""
        if session := self.session:
            status = session.status
            due = [status.nearest] if status.nearest in status.own_players else []
            players = status.own_players if status.shows_results else due
            return [session.snapshot.seats[player].help for player in players]
        if self.guest:
            return [self.guest.help]
        guests = self.on_phones
        people = self.sheet.players if self.sheet else self.setup.persons
        return [person.help for person in people if person.id not in guests]

    @property
    def is_large(self) -> bool:
        return any(chosen.large for chosen in self.listeners)

    @property
    def wants_a_voice(self) -> bool:
        return any(map(self.has_voice_on, self.listeners or [Help()]))

    @property
    def anyone_wants_a_voice(self) -> bool:
        """Whether the device may have to speak, now or for someone who is due later."""
        seats = self.session.snapshot.seats if self.session else ()
        return self.wants_a_voice or any(self.has_voice_on(seat.help) for seat in seats)

    @property
    def speaks(self) -> bool:
        return self.wants_a_voice and language() in (self.voices or ())

    def has_voice_on(self, chosen: Help) -> bool:
        return self.settings.voice if chosen.voice is None else chosen.voice

    @property
    def house(self) -> HouseRules:
        """The rules that the next hand would have: at the table, on the sheet or in the form."""
        if self.session:
            return self.session.snapshot.house
        return self.sheet.house if self.sheet else self.next_table.house

    @property
    def results(self) -> Sequence[Result]:
        """The hands so far, at the table or on the sheet."""
        if self.session:
            return self.session.snapshot.results
        return self.sheet.results if self.sheet else ()

    @property
    def player_count(self) -> int:
        """How many would play that hand."""
        if self.session:
            return len(self.session.snapshot.company)
        return len(self.sheet.company) if self.sheet else self.next_table.players

    def names(self, *others: Person) -> dict[str, str]:
        """Give what everyone whom the device knows is called, and any `others`, by id.

        Someone with no name is called as at the table, and away from it after their animal.
        """
        if self.session:
            seats, labels = list(self.session.snapshot.seats), self.session.status.names
        else:
            labels = self.seat_names(seats := self.next_table.seats)
        at_the_table = {seat.person: label for seat, label in zip(seats, labels, strict=True)}
        names: dict[str, str] = {}
        for person in (*self.people, *self.setup.persons, *others):
            if person.id not in names:
                name = person.name or at_the_table.get(person.id) or _(FACE_WORDS[person.face])
                names[person.id] = distinct(name, names.values())
        return names

    def seat_names(self, seats: Sequence[Seat]) -> list[str]:
        """Give what each is called at a table that is yet to be dealt. No guest is "You"."""
        guests = self.on_phones
        return seat_names(seats, [at for at, seat in enumerate(seats) if seat.person not in guests])

    def tell(self, message: str) -> None:
        """Show a message in place of any that is up. Those that come at once stand together."""
        earlier = [] if self.messages_are_shown else self.messages
        self.messages, self.messages_are_shown = [*dict.fromkeys((*earlier, message))], False
