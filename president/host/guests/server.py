"""The host's guests: letting them in, seating them, and minding who is away."""

import time
from collections.abc import Callable, Sequence

from president.engine.checks import NewerFormatError
from president.host.guests import identity
from president.host.guests.guest_list import GuestList
from president.host.guests.invitations import Invitations
from president.host.guests.remote import RemoteGuest, hand_id
from president.host.guests.roster import Guest, RosterStore
from president.host.guests.seating import with_guests, without
from president.host.host import Host
from president.protocol.cast import bot_among
from president.protocol.channel import Network
from president.protocol.connection import AWAY_AFTER, GIVE_UP_AFTER, RECONNECT_FOR
from president.protocol.contact import Contact
from president.protocol.frames import Act, Claim, GuestMessage, Introduce, Leave, Sit, Table
from president.protocol.guests import GuestEvent, GuestStatus, Notice, PairingReport
from president.protocol.intent import Do, SeatPerson, SetBot, SetHelp, Verb
from president.protocol.seats import Person, Seat
from president.store.data import LocalData
from president.store.setup import Setup
from president.store.storage import Storage

_MOST_INTRODUCTIONS = 100  # of other people by one device, while the page is open


class GuestServer:
    """The guests, who stay from match to match. `ui.shared.pairing.ports` has the methods."""

    def __init__(
        self, network: Network, storage: Storage, data: LocalData, think: Callable[[], bool]
    ) -> None:
        self._roster = RosterStore(storage)
        stored = self._roster.news()
        self.only_table = stored.only_table
        self.host_is_deciding = False
        self.notices: list[Notice] = []
        self.failure: PairingReport | None = None
        self._network, self._data, self._think = network, data, think
        self._invitations = Invitations(network)
        self._list = GuestList(data)
        self._list.remotes += (RemoteGuest(one, network, self._handle) for one in stored.guests)
        self._arriving: list[RemoteGuest] = []  # their replies have been read
        self._has_lain = False  # the match was left so long ago that no guest is still trying
        self._syncing = False

    # What there is to see

    @property
    def guests(self) -> list[GuestStatus]:
        seated = {seat.person for seat in self._list.seats if not seat.bot}
        return [
            GuestStatus(person, remote.connection.present, self._claimed_by(remote))
            for remote in self._list.remotes
            if remote.is_in or (remote.is_screen and remote.person in seated)
            if (person := self._person_at(remote))
        ]

    @property
    def arriving(self) -> bool:
        return bool(self._arriving)

    @property
    def away(self) -> tuple[int, ...]:
        gone = (one for one in self._list.remotes if one.is_screen and not one.connection.present)
        players = (self._list.player_of(one.person) for one in gone if self._list.going_on)
        return tuple(
            sorted(at for at in players if at is not None and not self._list.seats[at].bot)
        )

    @property
    def needs_a_scan(self) -> bool:
        missing = (self._list.remote_of(one.person.id) for one in self.guests if not one.present)
        return any(
            one.connection.needs_a_scan or not one.connection.has_channels or self._has_lain
            for one in filter(None, missing)
        )

    @property
    def is_idle(self) -> bool:
        has_channels = any(remote.connection.has_channels for remote in self._list.remotes)
        return not (self._arriving or self.guests or has_channels)

    @property
    def invitation(self) -> Contact | None:
        return self._invitations.shown

    @property
    def cannot_invite(self) -> bool:
        return self._invitations.impossible

    def has_had(self, person: str | None) -> bool:
        return self._list.remote_of(person or "") is not None

    def seats_for(self, setup: Setup) -> list[Seat]:
        return with_guests(setup.seats, self._here, only_table=self.only_table)

    # The host's own commands

    def invite(self) -> None:
        self._invitations.renew()

    def admit(self, code: str) -> None:
        channel, contact = self._invitations.redeem(code)
        remote, self.failure = self._remote_for(contact.fingerprint), None
        remote.reset()
        remote.connection.start(channel, contact)
        self._arriving = [*(other for other in self._arriving if other is not remote), remote]

    def reconnect(self) -> None:
        for remote in self._list.remotes:
            remote.reconnect()

    def hand_to_bot(self, person: str) -> None:
        if remote := self._list.remote_of(person):
            self._stand_in(remote)
            self._sync()

    def play_on_host(self, person: str) -> None:
        if remote := self._list.remote_of(person):
            if remote.connection.present:
                remote.say_goodbye()
            remote.withdraw()
            self._take_back(remote)
            self._sync()

    def remove(self, person: str) -> None:
        for remote in self._list.remotes:
            if (at_it := self._person_at(remote)) and at_it.id == person:
                remote.say_goodbye()
                self._stand_in(remote)
        self._sync()

    def answer_claim(self, guest: str, *, granted: bool) -> None:
        if (remote := self._list.remote_of(guest)) and (person := self._claimed_by(remote)):
            remote.guest.claimed = ""
            if granted:
                identity.recognise(self._list, remote, person)
            self._sync()

    # The lobby's calls

    def settle_names(self) -> None:
        """Take each typed name that is a known person's for a claim, as `seats_for` has."""
        for remote in list(self._list.remotes):
            if remote.is_in and (person := identity.namesake(self._list, remote)):
                identity.recognise(self._list, remote, person)

    def seats_again(self, seats: Sequence[Seat]) -> list[Seat]:
        """Seat a rematch. The cards of a guest who has gone must not fall to the host's screen."""
        self.settle_names()
        gone = {one.person for one in self._list.remotes if one.is_screen and not one.is_in}
        return with_guests(without(seats, gone), self._here, only_table=False)

    def follow(self, host: Host | None) -> None:
        """Show the guests this match, or none. Call it before the host's own screen connects."""
        if self._list.host:
            self._list.host.after_change = lambda: None
        self._list.host, self._has_lain = host, False
        for remote in self._list.remotes:
            remote.forget_the_match()
        if host:
            self._catch_up()
            saved = (one.summary for one in self._data.matches.all())
            last = max((one.saved_at for one in saved if one.id == host.save.id), default=0)
            self._has_lain = 0 < last < time.time() - RECONNECT_FOR
            for remote in self._list.remotes:
                guest = remote.guest
                if remote.is_in or host.save.id in {*guest.matches, guest.queued_for}:
                    remote.enter(host)
                    remote.reconnect()
            host.after_change = self._after_a_change
        self._sync()

    def close_channels(self) -> None:
        """Drop every channel as a reload would, so the guests find the tab that has the match."""
        for remote in self._list.remotes:
            remote.close_channels()
        self._list.remotes = [remote for remote in self._list.remotes if remote.person]
        self._arriving = []

    # Time passing

    def tick(self, setup: Setup) -> None:
        self._list.setup = setup
        for remote in list(self._list.remotes):
            connection = remote.connection
            connection.tick()
            if remote in self._arriving and remote.is_in:
                self._arriving.remove(remote)
            if connection.error:
                is_newer = isinstance(connection.error, NewerFormatError)
                why = GuestEvent.OTHER_RELEASE if is_newer else GuestEvent.DROPPED
                self._disconnect(remote, why)
            elif remote.leaving and (connection.settled or connection.silence > AWAY_AFTER):
                remote.reset()
            elif remote in self._arriving and connection.silence > GIVE_UP_AFTER:
                self.failure = connection.report
                self._disconnect(remote, GuestEvent.UNREACHABLE)
            else:
                remote.guest.pair = connection.pair or remote.guest.pair
        self._has_lain = self._has_lain and bool(self.away)
        self._follow_people()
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
                case Claim(person):
                    identity.claim(self._list, remote, person)
                case SetHelp(chosen):
                    identity.set_help(self._list, remote, chosen)
                case Sit(player):
                    self._seat(remote, player)
                case Leave():
                    self._disconnect(remote, GuestEvent.LEFT)
        self._sync()

    def _introduce(self, remote: RemoteGuest, introduction: Introduce) -> None:
        before, now = remote.guest.own, introduction.person
        if now == before or remote.leaving:
            return
        if before and before.id == now.id:
            identity.correct(self._list, remote, before, now)
        elif remote.introductions < _MOST_INTRODUCTIONS:
            remote.introductions += 1
            identity.change_hands(self._list, remote, introduction)
        else:
            self._disconnect(remote, GuestEvent.DROPPED)
            return
        remote.guest.own = now
        self._list.store_people()

    def _seat(self, remote: RemoteGuest, player: int | None) -> None:
        host, person = self._list.host, remote.guest.person
        if host is None or person is None or self._list.player_of(person.id) is not None:
            return
        save = host.save
        is_a_second_look = save.match.turn is not None and remote.guest.hand_seen == hand_id(save)
        if player is None:
            remote.guest.queued_for = save.id
        elif player in save.match.company and not (save.seats[player].person or is_a_second_look):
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
            for remote in self._list.remotes:
                self._note_return(remote)
            self._between_hands()
            self._tell_everyone()
            guests = (remote.guest for remote in self._list.remotes)
            self._roster.store(guests, only_table=self.only_table)
        finally:
            self._syncing = False

    def _tell_everyone(self) -> None:
        away, at_a_table = self.away, self._is_only_a_table
        here = () if self._list.going_on else self._here  # in a match they are at their seats
        for remote in self._list.remotes:
            if (you := remote.guest.person) and (remote.is_in or remote.is_screen):
                table = Table(
                    you=you._replace(help=(self._data.people.find(you.id) or you).help),
                    offers=identity.offers(self._list) if remote.guest.is_new else None,
                    claimed=self._claimed_by(remote),
                    others=tuple(one for one in here if one != self._person_at(remote)),
                    away=away,
                    at_a_table=at_a_table,
                )
                remote.tell(table, self._data)

    def _catch_up(self) -> None:
        """Learn of other tabs' guests."""
        for guest in self._roster.news().guests:
            remote = self._remote_for(guest.fingerprint)
            if not remote.connection.present:
                remote.close_channels()
                remote.guest = guest
        self._follow_people(in_any_case=True)

    def _follow_people(self, *, in_any_case: bool = False) -> None:
        """Learn of any new name or merge among the host's people. An open match has its own."""
        for remote in self._list.remotes if in_any_case or not self._list.host else ():
            person = self._data.people.find(remote.person)
            if person and self._list.remote_of(person.id) in {None, remote}:
                remote.guest.person = person

    def _note_return(self, remote: RemoteGuest) -> None:
        guest, present = remote.guest, remote.is_in and remote.connection.present
        plays = not guest.is_new or self._list.player_of(remote.person) is not None
        if present and plays and guest.person and self._data.people.find(remote.person) is None:
            self._data.people.put(guest.person)  # or their hands would count for nobody
            self._list.store_people()
        if present and self._list.host and not remote.is_screen:
            remote.enter(self._list.host)
        if present and not remote.was_present and guest.stood_in:
            self._take_back(remote)
        remote.was_present = present

    def _between_hands(self) -> None:
        host, guests = self._list.going_on, self._list
        if host is None or host.save.match.turn is not None:
            return
        for remote in guests.remotes:
            if remote.is_queued and remote.guest.person and host.save.winner is None:
                host.order(None, SeatPerson(remote.guest.person))
                if guests.player_of(remote.person) is not None:
                    remote.guest.queued_for = ""
        seats = (guests.seats[player] for player in host.save.match.company)
        in_person = {seat.person for seat in seats if not seat.bot}
        remotes = [remote for remote in guests.remotes if remote.is_screen]
        screens = sum(remote.was_present and remote.person in in_person for remote in remotes)
        screens += bool(in_person - {remote.person for remote in remotes})
        ready = sum(one.is_ready and one.was_present and one.person in in_person for one in remotes)
        # Nobody waits for one person, whose results stay up for as long as they like.
        if not (self.host_is_deciding or self._arriving) and ready >= max(screens - 1, 1):
            host.order(None, Do(Verb.CONTINUE))

    def _disconnect(self, remote: RemoteGuest, why: GuestEvent) -> None:
        self.notices.append(Notice(why, remote.guest.person))
        remote.reset()
        if remote in self._arriving:
            self._arriving.remove(remote)
        if not remote.person:
            self._list.remotes.remove(remote)
        elif why is not GuestEvent.UNREACHABLE:
            self._stand_in(remote)

    def _stand_in(self, remote: RemoteGuest) -> None:
        host, player = self._list.host, self._list.player_of(remote.person)
        remote.guest.queued_for = ""
        if host and player is not None and not host.save.seats[player].bot:
            remote.guest.stood_in = True
            host.order(player, SetBot(bot_among(host.save.seats, player).bot))

    def _take_back(self, remote: RemoteGuest) -> None:
        host, player = self._list.host, self._list.player_of(remote.person)
        remote.guest.stood_in = False
        if host and player is not None and host.save.seats[player].bot:
            host.order(player, SetBot(None))

    @property
    def _here(self) -> list[Person]:
        """Those who have come, each once."""
        persons = (self._person_at(remote) for remote in self._list.remotes if remote.is_in)
        return list({person.id: person for person in persons if person}.values())

    def _person_at(self, remote: RemoteGuest) -> Person | None:
        named = None if self._list.going_on else identity.namesake(self._list, remote)
        return named or remote.guest.person

    def _claimed_by(self, remote: RemoteGuest) -> Person | None:
        if not remote.guest.claimed:
            return None
        seats = (seat for seat in self._list.seats if seat.person == remote.guest.claimed)
        return next(map(Seat.as_person, seats), self._data.people.find(remote.guest.claimed))

    @property
    def _is_only_a_table(self) -> bool:
        if (host := self._list.host) is None:
            return self.only_table
        persons = {host.save.seats[player].person for player in host.save.match.company}
        return persons <= {None, *(one.person for one in self._list.remotes if one.is_screen)}

    def _remote_for(self, fingerprint: str) -> RemoteGuest:
        """Give a device's remote, which is made if there is none, and list it as the latest."""
        remotes = self._list.remotes
        remote = next((one for one in remotes if one.guest.fingerprint == fingerprint), None)
        remote = remote or RemoteGuest(Guest(fingerprint), self._network, self._handle)
        self._list.remotes = [*(other for other in remotes if other is not remote), remote]
        return remote
