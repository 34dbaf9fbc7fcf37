"""The host's guests: letting them in, seating them, and minding who is away."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from president.engine.checks import NewerFormatError
from president.host.guests.door import Door
from president.host.guests.invitations import Invitations
from president.host.guests.roster import Guest, RosterBook
from president.host.guests.seating import bot_among, person_for, with_guests, without
from president.host.host import Host
from president.protocol.contact import Contact
from president.protocol.frames import Act, Introduce, Leave, Request, Sit
from president.protocol.guests import Happening, Listed, Notice
from president.protocol.intent import Ask, SeatPerson, SetBot, Wish
from president.protocol.line import Network
from president.protocol.names import distinct
from president.protocol.seats import Person, Seat
from president.protocol.tether import AWAY_AFTER, GIVE_UP_AFTER
from president.store.settings import Settings
from president.store.storage import Storage


class Reception:
    """All the guests, who stay from match to match. `ui.pairing.ports` describes the methods."""

    def __init__(
        self, network: Network, storage: Storage, settings: Settings, think: Callable[[], bool]
    ) -> None:
        self._think = think
        self._book = RosterBook(storage)
        roster = self._book.news()
        self._invitations = Invitations(network)
        self.only_table = roster.only_table
        self.host_is_deciding = False
        self.notices = [Notice(Happening.NEWER_ROSTER)] if self._book.too_new else []
        self._network = network
        self._storage = storage
        self._settings = settings
        self._doors = [Door(guest, network, self._grant) for guest in roster.guests]
        self._arriving: list[Door] = []  # their replies have been read
        self._host: Host | None = None
        self._settling = False

    # What there is to see

    @property
    def guests(self) -> list[Listed]:
        seated = {seat.person for seat in self._seats if not seat.bot}
        return [
            Listed(door.guest.person, door.tether.present)
            for door in self._doors
            if door.guest.person and (door.is_in or (door.is_screen and door.person in seated))
        ]

    @property
    def arriving(self) -> bool:
        return bool(self._arriving)

    @property
    def away(self) -> tuple[int, ...]:
        if self._host is None or self._host.save.ended:
            return ()
        gone = {door.person for door in self._doors if door.is_screen and not door.tether.present}
        seats, company = self._seats, self._host.save.match.company
        return tuple(p for p in company if seats[p].person in gone and not seats[p].bot)

    @property
    def is_idle(self) -> bool:
        return not (
            self._arriving or self.guests or any(door.tether.has_lines for door in self._doors)
        )

    @property
    def invitation(self) -> Contact | None:
        return self._invitations.shown

    @property
    def cannot_invite(self) -> bool:
        return self._invitations.impossible

    def has_had(self, person: str | None) -> bool:
        return any(door.person == person for door in self._doors)

    # The host's own commands

    def invite(self) -> None:
        self._invitations.renew()

    def admit(self, code: str) -> None:
        line, contact = self._invitations.redeem(code)
        door = self._door_for(contact.fingerprint)
        door.start_afresh()
        door.tether.start(line, contact)
        self._doors = [*(other for other in self._doors if other is not door), door]
        self._arriving = [*(other for other in self._arriving if other is not door), door]

    def call_back(self) -> None:
        for door in self._doors:
            door.call_back()

    def hand_to_bot(self, person: str) -> None:
        if door := self._door_of(person):
            self._stand_in(door)
            self._settle()

    def play_on_host(self, person: str) -> None:
        if door := self._door_of(person):
            if door.tether.present:
                door.say_farewell()
            door.withdraw()
            self._take_back(door)
            self._settle()

    def remove(self, person: str) -> None:
        if door := self._door_of(person):
            door.say_farewell()
            self._stand_in(door)
            self._settle()

    def recognise(self, guest: str, person: Person) -> None:
        door, other, people = self._door_of(guest), self._door_of(person.id), self._settings.people
        if door is None or (other and other.tether.present):
            return
        if other:  # the phone that they had before
            other.start_afresh()
            other.withdraw()
            self._doors.remove(other)
        door.withdraw()
        if (double := people.find(guest)) and people.find(person.id):
            people.merge(double, person)
            self._settings.store(self._storage)
        door.guest.person, door.guest.stood_in = person, True
        if host := self._host:
            has_a_seat = self._player_of(person.id) is not None
            for player, seat in enumerate(self._seats):
                if seat.person == guest:
                    own = Seat.of(person)._replace(bot=seat.bot)
                    host.reseat(player, bot_among(self._seats, player) if has_a_seat else own)
        door.was_present = False  # so that they come back, to the seat that is now theirs
        self._settle()

    # The lobby's calls

    def arrange(self, seats: Sequence[Seat], *, anew: bool) -> list[Seat]:
        """Seat the guests at a match that is about to begin: one made `anew`, or a rematch."""
        self._catch_up()
        guests = [door.guest.person for door in self._doors if door.is_in and door.guest.person]
        if not anew:  # or the cards of a guest who has gone would fall to the host's own screen
            seats = without(seats, {d.person for d in self._doors if d.is_screen and not d.is_in})
        return with_guests(seats, guests, only_table=anew and self.only_table)

    def follow(self, host: Host | None) -> None:
        """Show the guests this match, or none. Call it before the host's own screen connects."""
        if self._host:
            self._host.after_change = lambda: None
        self._host = host
        for door in self._doors:
            door.forget_the_match()
        if host:
            self._catch_up()
            for door in self._doors:
                if door.is_in or host.save.id in door.guest.matches:
                    door.enter(host)
                    door.call_back()
            host.after_change = self._after_a_change
        self._settle()

    def hang_up(self) -> None:
        """Drop every line as a reload would, so that the guests find the tab that has the match."""
        for door in self._doors:
            door.hang_up()
        self._doors, self._arriving = [door for door in self._doors if door.person], []

    # Time passing

    def tick(self) -> None:
        for door in list(self._doors):
            tether = door.tether
            tether.tick()
            if door in self._arriving and door.is_in:
                self._arriving.remove(door)
            if tether.breach:
                is_newer = isinstance(tether.breach, NewerFormatError)
                self._see_off(door, Happening.OTHER_RELEASE if is_newer else Happening.DROPPED)
            elif door.leaving and (tether.settled or tether.silence > AWAY_AFTER):
                door.start_afresh()
            elif door in self._arriving and tether.silence > GIVE_UP_AFTER:
                self._see_off(door, Happening.UNREACHABLE)
            else:
                door.guest.pair = tether.pair or door.guest.pair
        self._settle()
        if self.guests:  # the bots then wait for no screen
            self._network.work(self._think)

    # Guests' requests

    def _grant(self, door: Door, request: Request) -> None:
        if isinstance(request, Introduce):
            self._name(door, request.person)
        elif door.is_in:
            match request:
                case Act():
                    door.act(request)
                case Sit(player):
                    self._seat(door, player)
                case Leave():
                    self._see_off(door, Happening.LEFT)
        self._settle()

    def _name(self, door: Door, claim: Person) -> None:
        guest = door.guest
        if claim == guest.claim or door.leaving:
            return
        guests = (Seat.of(one.guest.person) for one in self._doors if one.guest.person)
        others = [seat for seat in (*guests, *self._seats) if seat.person != door.person]
        person = person_for(claim, guest.person, self._settings.people, others)
        guest.person, guest.claim = person, claim
        self._settings.store(self._storage)
        for player, seat in enumerate(self._seats):
            if self._host and seat.person == person.id:
                name = distinct(person.name, (other.name for other in others))
                self._host.reseat(player, seat._replace(name=name, face=person.face))

    def _seat(self, door: Door, player: int | None) -> None:
        host, person = self._host, door.guest.person
        if host is None or person is None or self._player_of(person.id) is not None:
            return
        if player is None:
            door.queued = True
        # Not a seat whose bot only stands in for someone, and no second look at one hand.
        elif player in host.save.match.company and not self._seats[player].person:
            dealt_in = [self._seats[other].person for other in host.save.match.seating]
            if host.save.match.turn is None or person.id not in dealt_in:
                host.order(player, SeatPerson(person))

    # Keeping all in step

    def _after_a_change(self) -> None:
        self._settle()
        if self.guests:
            self._network.wake()  # a bot may be next

    def _settle(self) -> None:
        if self._settling:
            return
        self._settling = True
        try:
            for door in self._doors:
                self._welcome_back(door)
            self._between_hands()
            away, at_a_table = self.away, self._is_only_a_table
            for door in self._doors:
                door.tell(away, self._settings.people, at_a_table=at_a_table)
            self._book.store((door.guest for door in self._doors), only_table=self.only_table)
        finally:
            self._settling = False

    def _catch_up(self) -> None:
        """Learn of other tabs' guests, and of any new name or merge among the host's people."""
        for guest in self._book.news().guests:
            door = self._door_for(guest.fingerprint)
            if not door.tether.present:
                door.hang_up()
                door.guest = guest
        for door in self._doors:
            person = self._settings.people.find(door.person)
            if person and self._door_of(person.id) in {None, door}:
                door.guest.person = person

    def _welcome_back(self, door: Door) -> None:
        present = door.is_in and door.tether.present
        if present and self._host and not door.is_screen:
            door.enter(self._host)
        if present and not door.was_present and door.guest.stood_in:
            self._take_back(door)
        door.was_present = present

    def _between_hands(self) -> None:
        host = self._host
        if host is None or host.save.match.turn is not None or host.save.ended:
            return
        for door in self._doors:
            if door.queued and door.guest.person and host.save.match.winner is None:
                host.order(None, SeatPerson(door.guest.person))
                door.queued = self._player_of(door.person) is None
        in_person = {
            self._seats[p].person for p in host.save.match.company if not self._seats[p].bot
        }
        guests = [door for door in self._doors if door.is_screen]
        screens = sum(door.was_present and door.person in in_person for door in guests)
        screens += bool(in_person - {door.person for door in guests})
        ready = sum(door.ready and self._player_of(door.person) is not None for door in guests)
        # Nobody waits for one person, whose results stay up for as long as they like.
        if not (self.host_is_deciding or self._arriving) and ready >= max(screens - 1, 1):
            host.order(None, Ask(Wish.GO_ON))

    def _see_off(self, door: Door, why: Happening) -> None:
        self.notices.append(Notice(why, door.guest.person.name if door.guest.person else ""))
        door.start_afresh()
        if door in self._arriving:
            self._arriving.remove(door)
        if not door.person:
            self._doors.remove(door)
        elif why is not Happening.UNREACHABLE:
            self._stand_in(door)

    def _stand_in(self, door: Door) -> None:
        player = self._player_of(door.person)
        if self._host and player is not None and not self._seats[player].bot:
            door.guest.stood_in = True
            self._host.order(player, SetBot(bot_among(self._seats, player).bot))

    def _take_back(self, door: Door) -> None:
        door.guest.stood_in, player = False, self._player_of(door.person)
        if self._host and player is not None and self._seats[player].bot:
            self._host.order(player, SetBot(None))

    @property
    def _seats(self) -> list[Seat]:
        return self._host.save.seats if self._host else []

    @property
    def _is_only_a_table(self) -> bool:
        if self._host is None:
            return self.only_table
        persons = {self._seats[player].person for player in self._host.save.match.company}
        return persons <= {None, *(door.person for door in self._doors if door.is_screen)}

    def _door_for(self, fingerprint: str) -> Door:
        """Give a device's door, which is made if there is none."""
        door = next((one for one in self._doors if one.guest.fingerprint == fingerprint), None)
        if door is None:
            self._doors.append(door := Door(Guest(fingerprint), self._network, self._grant))
        return door

    def _door_of(self, person: str) -> Door | None:
        return next((door for door in self._doors if person and door.person == person), None)

    def _player_of(self, person: str) -> int | None:
        company = self._host.save.match.company if self._host else ()
        return next((player for player in company if self._seats[player].person == person), None)
