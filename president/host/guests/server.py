"""The host's guests: letting them in, seating them, and minding who is away."""

from collections.abc import Callable, Sequence

from president.engine.checks import NewerFormatError
from president.host.guests.invitations import Invitations
from president.host.guests.remote import RemoteGuest
from president.host.guests.roster import Guest, RosterStore, corrected, identified, may_be
from president.host.guests.seating import with_guests, without
from president.host.host import Host
from president.protocol.cast import bot_among
from president.protocol.channel import Network
from president.protocol.connection import AWAY_AFTER, GIVE_UP_AFTER
from president.protocol.contact import Contact
from president.protocol.frames import Act, GuestMessage, Introduce, Leave, Sit
from president.protocol.guests import GuestEvent, GuestStatus, Notice
from president.protocol.intent import Do, SeatPerson, SetBot, Verb
from president.protocol.seats import Person, Seat
from president.store.data import LocalData
from president.store.storage import Storage

_MOST_INTRODUCTIONS = 100  # of other people by one device, while the page is open


class GuestServer:
    """The guests, who stay from match to match. `ui.shared.pairing.ports` has the methods."""

    def __init__(
        self, network: Network, storage: Storage, data: LocalData, think: Callable[[], bool]
    ) -> None:
        self._think = think
        self._book = RosterStore(storage)
        roster = self._book.news()
        self._invitations = Invitations(network)
        self.only_table = roster.only_table
        self.host_is_deciding = False
        self.notices: list[Notice] = []
        self._network = network
        self._data = data
        self._remotes = [RemoteGuest(guest, network, self._handle) for guest in roster.guests]
        self._arriving: list[RemoteGuest] = []  # their replies have been read
        self._host: Host | None = None
        self._syncing = False

    # What there is to see

    @property
    def guests(self) -> list[GuestStatus]:
        seated = {seat.person for seat in self._seats if not seat.bot}
        return [
            GuestStatus(remote.guest.person, remote.connection.present, self._may_be(remote))
            for remote in self._remotes
            if remote.guest.person
            and (remote.is_in or (remote.is_screen and remote.person in seated))
        ]

    @property
    def arriving(self) -> bool:
        return bool(self._arriving)

    @property
    def away(self) -> tuple[int, ...]:
        if self._host is None or self._host.save.ended:
            return ()
        gone = {
            remote.person
            for remote in self._remotes
            if remote.is_screen and not remote.connection.present
        }
        seats, company = self._seats, self._host.save.match.company
        return tuple(p for p in company if seats[p].person in gone and not seats[p].bot)

    @property
    def is_idle(self) -> bool:
        return not (
            self._arriving
            or self.guests
            or any(remote.connection.has_channels for remote in self._remotes)
        )

    @property
    def invitation(self) -> Contact | None:
        return self._invitations.shown

    @property
    def cannot_invite(self) -> bool:
        return self._invitations.impossible

    def has_had(self, person: str | None) -> bool:
        return any(remote.person == person for remote in self._remotes)

    # The host's own commands

    def invite(self) -> None:
        self._invitations.renew()

    def admit(self, code: str) -> None:
        channel, contact = self._invitations.redeem(code)
        remote = self._remote_for(contact.fingerprint)
        remote.reset()
        remote.connection.start(channel, contact)
        self._remotes = [*(other for other in self._remotes if other is not remote), remote]
        self._arriving = [*(other for other in self._arriving if other is not remote), remote]

    def reconnect(self) -> None:
        for remote in self._remotes:
            remote.reconnect()

    def hand_to_bot(self, person: str) -> None:
        if remote := self._remote_of(person):
            self._stand_in(remote)
            self._sync()

    def play_on_host(self, person: str) -> None:
        if remote := self._remote_of(person):
            if remote.connection.present:
                remote.say_goodbye()
            remote.withdraw()
            self._take_back(remote)
            self._sync()

    def remove(self, person: str) -> None:
        if remote := self._remote_of(person):
            remote.say_goodbye()
            self._stand_in(remote)
            self._sync()

    def recognise(self, guest: str, person: Person) -> None:
        remote, other, people = (
            self._remote_of(guest),
            self._remote_of(person.id),
            self._data.people,
        )
        if remote is None or (other and other.connection.present):
            return
        self._forget_device_of(person.id)
        remote.withdraw()
        if (double := people.find(guest)) and people.find(person.id):
            people.merge(double, person)
            person = people.find(person.id) or person
            self._data.store()
        remote.guest.person, remote.guest.stood_in, remote.guest.is_not = person, True, None
        if host := self._host:
            has_a_seat = host.save.player_of(person.id) is not None
            for player, seat in enumerate(self._seats):
                if seat.person == guest:
                    own = Seat.of(person)._replace(bot=seat.bot)
                    host.reseat(player, bot_among(self._seats, player) if has_a_seat else own)
        remote.was_present = False  # so that they come back, to the seat that is now theirs
        self._sync()

    def rule_out(self, guest: str) -> None:
        if (remote := self._remote_of(guest)) and remote.guest.is_not is not None:
            remote.guest.is_not += tuple(person.id for person in self._may_be(remote))
            self._sync()

    # The lobby's calls

    def arrange(self, seats: Sequence[Seat], *, anew: bool) -> list[Seat]:
        """Seat the guests at a match that is about to begin: one made `anew`, or a rematch."""
        self._catch_up()
        guests = [
            remote.guest.person for remote in self._remotes if remote.is_in and remote.guest.person
        ]
        if not anew:  # or the cards of a guest who has gone would fall to the host's own screen
            seats = without(seats, {d.person for d in self._remotes if d.is_screen and not d.is_in})
        return with_guests(seats, guests, only_table=anew and self.only_table)

    def follow(self, host: Host | None) -> None:
        """Show the guests this match, or none. Call it before the host's own screen connects."""
        if self._host:
            self._host.after_change = lambda: None
        self._host = host
        for remote in self._remotes:
            remote.forget_the_match()
        if host:
            self._catch_up()
            for remote in self._remotes:
                if remote.is_in or host.save.id in remote.guest.matches:
                    remote.enter(host)
                    remote.reconnect()
            host.after_change = self._after_a_change
        self._sync()

    def close_channels(self) -> None:
        """Drop every channel as a reload would, so the guests find the tab that has the match."""
        for remote in self._remotes:
            remote.close_channels()
        self._remotes, self._arriving = [remote for remote in self._remotes if remote.person], []

    # Time passing

    def tick(self) -> None:
        for remote in list(self._remotes):
            connection = remote.connection
            connection.tick()
            if remote in self._arriving and remote.is_in:
                self._arriving.remove(remote)
            if connection.error:
                is_newer = isinstance(connection.error, NewerFormatError)
                self._disconnect(
                    remote, GuestEvent.OTHER_RELEASE if is_newer else GuestEvent.DROPPED
                )
            elif remote.leaving and (connection.settled or connection.silence > AWAY_AFTER):
                remote.reset()
            elif remote in self._arriving and connection.silence > GIVE_UP_AFTER:
                self._disconnect(remote, GuestEvent.UNREACHABLE)
            else:
                remote.guest.pair = connection.pair or remote.guest.pair
        self._sync()
        if self.guests:  # the bots then wait for no screen
            self._network.work(self._think)

    # Guests' requests

    def _handle(self, remote: RemoteGuest, request: GuestMessage) -> None:
        if isinstance(request, Introduce):
            self._introduce(remote, request)
        elif remote.is_in:
            match request:
                case Act():
                    remote.act(request)
                case Sit(player):
                    self._seat(remote, player)
                case Leave():
                    self._disconnect(remote, GuestEvent.LEFT)
        self._sync()

    def _introduce(self, remote: RemoteGuest, introduction: Introduce) -> None:
        guest, claim = remote.guest, introduction.person
        if claim == guest.claim or remote.leaving:
            return
        if guest.person and guest.claim and claim.id == guest.claim.id:
            self._correct(remote, corrected(guest.person, guest.claim, claim))
        elif remote.introductions < _MOST_INTRODUCTIONS:
            remote.introductions += 1
            self._change_hands(remote, introduction)
        else:
            self._disconnect(remote, GuestEvent.DROPPED)
            return
        guest.claim = claim
        self._data.store()

    def _correct(self, remote: RemoteGuest, person: Person) -> None:
        """Give a guest a new name or face."""
        remote.guest.person = self._data.people.put(person)
        if self._host and (player := self._host.save.player_of(person.id)) is not None:
            self._host.reseat(
                player, self._seats[player]._replace(name=person.name, face=person.face)
            )

    def _change_hands(self, remote: RemoteGuest, introduction: Introduce) -> None:
        """Let a device be another person's. A seat goes with it only if it was handed over."""
        guest, host = remote.guest, self._host
        spoken_for = {other.person for other in self._remotes if other.connection.present}
        if host and not host.save.ended:
            spoken_for |= {seat.person or "" for seat in self._seats}
        person = identified(
            guest, introduction.person, self._data.people, spoken_for - {remote.person}
        )
        if person.id == remote.person:
            return
        self._forget_device_of(person.id)
        is_handed_over = guest.claim is not None and guest.claim.id == introduction.instead_of
        player = host.save.player_of(remote.person) if host and not host.save.ended else None
        guest.claim = introduction.person
        if player is not None and is_handed_over:
            remote.pass_on(person, player)
        else:
            remote.withdraw()
        guest.person = person

    def _forget_device_of(self, person: str) -> None:
        """Drop the phone that someone had before."""
        if other := self._remote_of(person):
            other.reset()
            other.withdraw()
            self._remotes.remove(other)

    def _may_be(self, remote: RemoteGuest) -> tuple[Person, ...]:
        others = {one.person for one in self._remotes if one.connection.present}
        if remote.guest.person and not remote.guest.person.name:
            # With no name to go by, it is not asked of those who plainly have a device already.
            others |= {one.person for one in self._remotes if one.is_in}
            others |= set() if self.only_table else {self._data.setup.persons[0].id}
        return may_be(remote.guest, self._data.people, others) if remote.connection.present else ()

    def _seat(self, remote: RemoteGuest, player: int | None) -> None:
        host, person = self._host, remote.guest.person
        if host is None or person is None or self._player_of(person.id) is not None:
            return
        if player is None:
            remote.queued = True
        # Not a seat whose bot only stands in for someone, and no second look at one hand.
        elif player in host.save.match.company and not self._seats[player].person:
            save = host.save
            if save.match.turn is None or remote.hand_seen != (save.id, save.match.hand_number):
                host.order(player, SeatPerson(person))

    # Keeping all in step

    def _after_a_change(self) -> None:
        self._sync()
        if self.guests:
            self._network.wake()  # a bot may be next

    def _sync(self) -> None:
        if self._syncing:
            return
        self._syncing = True
        try:
            for remote in self._remotes:
                self._note_return(remote)
            self._between_hands()
            away, at_a_table = self.away, self._is_only_a_table
            for remote in self._remotes:
                remote.tell(away, self._data.people, at_a_table=at_a_table)
            self._book.store((remote.guest for remote in self._remotes), only_table=self.only_table)
        finally:
            self._syncing = False

    def _catch_up(self) -> None:
        """Learn of other tabs' guests, and of any new name or merge among the host's people."""
        for guest in self._book.news().guests:
            remote = self._remote_for(guest.fingerprint)
            if not remote.connection.present:
                remote.close_channels()
                remote.guest = guest
        for remote in self._remotes:
            person = self._data.people.find(remote.person)
            if person and self._remote_of(person.id) in {None, remote}:
                remote.guest.person = person

    def _note_return(self, remote: RemoteGuest) -> None:
        present = remote.is_in and remote.connection.present
        if present and remote.guest.person and self._data.people.find(remote.person) is None:
            self._data.people.add(remote.guest.person)  # or their hands would count for nobody
            self._data.store()
        if present and self._host and not remote.is_screen:
            remote.enter(self._host)
        if present and not remote.was_present and remote.guest.stood_in:
            self._take_back(remote)
        remote.was_present = present

    def _between_hands(self) -> None:
        host = self._host
        if host is None or host.save.match.turn is not None or host.save.ended:
            return
        for remote in self._remotes:
            if remote.queued and remote.guest.person and host.save.match.winner is None:
                host.order(None, SeatPerson(remote.guest.person))
                remote.queued = self._player_of(remote.person) is None
        in_person = {
            self._seats[p].person for p in host.save.match.company if not self._seats[p].bot
        }
        guests = [remote for remote in self._remotes if remote.is_screen]
        screens = sum(remote.was_present and remote.person in in_person for remote in guests)
        screens += bool(in_person - {remote.person for remote in guests})
        ready = sum(
            remote.ready and self._player_of(remote.person) is not None for remote in guests
        )
        # Nobody waits for one person, whose results stay up for as long as they like.
        if not (self.host_is_deciding or self._arriving) and ready >= max(screens - 1, 1):
            host.order(None, Do(Verb.CONTINUE))

    def _disconnect(self, remote: RemoteGuest, why: GuestEvent) -> None:
        self.notices.append(Notice(why, remote.person))
        remote.reset()
        if remote in self._arriving:
            self._arriving.remove(remote)
        if not remote.person:
            self._remotes.remove(remote)
        elif why is not GuestEvent.UNREACHABLE:
            self._stand_in(remote)

    def _stand_in(self, remote: RemoteGuest) -> None:
        player = self._player_of(remote.person)
        if self._host and player is not None and not self._seats[player].bot:
            remote.guest.stood_in = True
            self._host.order(player, SetBot(bot_among(self._seats, player).bot))

    def _take_back(self, remote: RemoteGuest) -> None:
        remote.guest.stood_in, player = False, self._player_of(remote.person)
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
        return persons <= {None, *(remote.person for remote in self._remotes if remote.is_screen)}

    def _remote_for(self, fingerprint: str) -> RemoteGuest:
        """Give a device's remote, which is made if there is none."""
        remote = next((one for one in self._remotes if one.guest.fingerprint == fingerprint), None)
        if remote is None:
            self._remotes.append(
                remote := RemoteGuest(Guest(fingerprint), self._network, self._handle)
            )
        return remote

    def _remote_of(self, person: str) -> RemoteGuest | None:
        return next(
            (remote for remote in self._remotes if person and remote.person == person), None
        )

    def _player_of(self, person: str) -> int | None:
        company = self._host.save.match.company if self._host else ()
        return next((player for player in company if self._seats[player].person == person), None)
