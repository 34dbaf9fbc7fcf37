"""One guest, as the host deals with them: all that goes to their device passes through here."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from president.host.guests.roster import MOST_MATCHES, Guest
from president.host.host import Host, Screen
from president.protocol.channel import Network
from president.protocol.connection import Connection
from president.protocol.frames import Act, Goodbye, GuestMessage, HandResult, HostMessage, Table
from president.protocol.intent import Do, SetBot, Verb
from president.protocol.seats import Person
from president.protocol.snapshot import FinishedHand, Message, Snapshot, Unavailable, Update
from president.store.people import People

_RESULTS_AGAIN = 30  # hands, for a device that may have missed some
# Others play on meanwhile, and that does not make these stale.
_UNHURRIED = Do(Verb.NOTICED), Do(Verb.HINTED), Do(Verb.LEAVE)


class RemoteGuest:
    """One guest's screen at the match, and the connection to their device.

    It stays connected while the guest is out of reach. Otherwise their seat would fall to the
    host's own screen, and their cards with it.
    """

    def __init__(
        self,
        guest: Guest,
        network: Network,
        on_request: Callable[[RemoteGuest, GuestMessage], None],
    ) -> None:
        self.guest = guest
        self.queued = False  # to be dealt in at the next hand
        self.ready = False  # has left the results, and waits for the next hand
        self.was_present = False
        self.leaving = False  # has been told goodbye
        self._network = network
        self._on_request = on_request
        self._joined: tuple[Host, Screen] | None = None
        self._snapshot: Snapshot | None = None
        self._told: Table | None = None
        self._away: tuple[int, ...] = ()
        self._at_a_table = False
        self._dealt_at = 0  # the first serial of this hand
        self._results_told = 0
        self.hand_seen: tuple[str, int] | None = None  # the match and the hand of its latest cards
        self.introductions = 0  # of different people
        self.connection = self._new_connection()

    @property
    def person(self) -> str:
        return self.guest.person.id if self.guest.person else ""

    @property
    def is_in(self) -> bool:
        """Whether the guest has come since the page was opened, and has not gone for good."""
        return bool(self.person) and self.connection.has_met and not self.leaving

    @property
    def is_screen(self) -> bool:
        return self._joined is not None

    def reset(self) -> None:
        """Close any channel. The guest can then come only by a new invitation."""
        self.close_channels()
        self.guest.pair = None

    def close_channels(self) -> None:
        """Close any channel, but keep the way to call the guest back."""
        self.connection.close()
        self.connection = self._new_connection()
        self.leaving = self.queued = self.ready = False

    def reconnect(self) -> None:
        """Try the spare channel from before a reload."""
        if self.guest.pair and not (self.connection.has_met or self.connection.has_channels):
            self.connection.reconnect(self.guest.pair)

    def say_goodbye(self) -> None:
        self.connection.outbox.clear()
        self.connection.send(Goodbye())
        self.leaving = True

    # The match

    def enter(self, host: Host) -> None:
        self._joined, self._results_told = (host, Screen(self._deliver, self.person)), 0
        self._snapshot = None
        host.connect(self._joined[1])

    def pass_on(self, person: Person, player: int) -> None:
        """Give the device and its seat to another person."""
        if self._joined:
            host, screen = self._joined
            self.guest.person, screen.guest, self.ready = person, person.id, False
            host.hand_over(player, person)

    def withdraw(self) -> None:
        """Stop being a screen of the match, which gives any seat to the host's own screen."""
        if joined := self._joined:
            self.forget_the_match()
            self.guest.matches = tuple(
                one for one in self.guest.matches if one != joined[0].save.id
            )
            joined[0].disconnect(joined[1])

    def forget_the_match(self) -> None:
        self._joined = self._snapshot = None
        self.queued = self.ready = False

    def act(self, act: Act) -> None:
        if self._joined is None or act.match != self._joined[0].save.id:
            return
        (host, screen), intent = self._joined, act.intent
        of_this_hand = intent.serial >= self._dealt_at
        if intent.action == Do(Verb.CONTINUE):
            self.ready = of_this_hand and host.save.match.turn is None
        elif of_this_hand and (intent.action in _UNHURRIED or isinstance(intent.action, SetBot)):
            host.receive(screen, replace(intent, serial=host.save.serial))
        else:
            host.receive(screen, intent)

    # What the guest is told

    def tell(self, away: tuple[int, ...], people: People, *, at_a_table: bool) -> None:
        """Send whatever is new to the guest."""
        self._away, self._at_a_table = away, at_a_table
        if not self.is_in:
            return
        self._tell_table()
        if self._joined and self._snapshot and self._results_told < len(self._snapshot.results):
            hands = len(self._snapshot.results)
            first = max(self._results_told, hands - _RESULTS_AGAIN) + 1
            self._results_told = hands
            self._tell_results(self._joined[0], people, first)

    def _deliver(self, message: Message) -> None:
        if self._joined is None:
            return
        if not isinstance(message, Update):
            self._drop_unsent(lambda body: isinstance(body, FinishedHand | Unavailable))
            self.connection.send(message)
            return
        before, now = self._snapshot, _for_a_guest(message)
        if before is None or before.view.hand_number != now.view.hand_number:
            self._dealt_at, self.ready = now.serial, False
        self._snapshot, match = now, self._joined[0].save.id
        if now.view.player in now.view.seating:
            self.hand_seen = match, now.view.hand_number
        if now.view.player is not None and match not in self.guest.matches:
            self.guest.matches = (*self.guest.matches, match)[-MOST_MATCHES:]
        if self.is_in:
            self._tell_table()

    def _tell_table(self) -> None:
        if self.guest.person is None:
            return
        table = Table(
            you=self.guest.person,
            match=self._joined[0].save.id if self._joined else "",
            snapshot=self._snapshot,
            away=self._away,
            queued=self.queued,
            at_a_table=self._at_a_table,
        )
        if table == self._told:
            return
        self._told = table
        # A Table is whole, so only the latest matters, and the last results that are yet unseen.
        ends = [
            one for one in self.connection.outbox if isinstance(one, Table) and _ends(one, table)
        ]
        self._drop_unsent(lambda body: isinstance(body, Table) and not (ends and body is ends[-1]))
        self.connection.send(table)

    def _tell_results(self, host: Host, people: People, first_hand: int) -> None:
        log, own_id = (
            host.save.log(people, first_hand),
            self.guest.claim.id if self.guest.claim else "",
        )
        for entry in log.entries:
            if self.person in entry.places:
                result = HandResult(
                    match=log.id,
                    hand=entry.hand,
                    checksum=entry.checksum,
                    level=entry.level,
                    places=tuple(
                        own_id if one == self.person else one or "" for one in entry.places
                    ),
                    you=own_id,
                    aided=self.person in entry.aided,
                    stood_in=self.person in entry.stood_in,
                    won=log.winner == self.person and entry is log.entries[-1],
                    characters=tuple(face or "" for face in entry.characters),
                )
                self.connection.send(result)

    def _drop_unsent(self, outdated: Callable[[HostMessage], bool]) -> None:
        self.connection.outbox[:] = [body for body in self.connection.outbox if not outdated(body)]

    def _new_connection(self) -> Connection[HostMessage, GuestMessage]:
        def meet() -> None:
            self._told, self._results_told = None, 0  # the guest's page may be a new one

        return Connection(
            self._network, lambda body: self._on_request(self, body), meet, at_host=True
        )


def _for_a_guest(update: Update) -> Snapshot:
    """Pick the Snapshot of the guest's seat, or else the spectator's."""
    return update.snapshots[-1]


def _ends(earlier: Table, later: Table) -> bool:
    """Tell whether `earlier` shows the end of a hand that `later` has left behind."""
    then, now = earlier.snapshot, later.snapshot
    if then is None or then.view.turn is not None:
        return False
    return now is None or (earlier.match, len(then.results)) != (later.match, now.view.hand_number)
