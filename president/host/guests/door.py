"""One guest, as the host deals with them: all that goes to their device passes through here."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from president.host.guests.roster import MOST_MATCHES, Guest
from president.host.host import Host, Screen
from president.host.keeping import log_of
from president.protocol.frames import Act, Farewell, News, Placing, Request, Table
from president.protocol.intent import Ask, SetBot, Wish
from president.protocol.line import Network
from president.protocol.names import YOU, numbered
from president.protocol.snapshot import FinishedHand, Message, Snapshot, Unavailable, Update
from president.protocol.tether import Tether
from president.store.people import People

_PLACINGS_AGAIN = 30  # hands, for a device that may have missed some
# Others play on meanwhile, and that does not make these stale.
_UNHURRIED = Ask(Wish.NOTICED), Ask(Wish.HINTED), Ask(Wish.LEAVE)


class Door:
    """One guest's screen at the match, and the tether to their device.

    It stays connected while the guest is out of reach. Otherwise their seat would fall to the
    host's own screen, and their cards with it.
    """

    def __init__(
        self, guest: Guest, network: Network, on_request: Callable[[Door, Request], None]
    ) -> None:
        self.guest = guest
        self.queued = False  # to be dealt in at the next hand
        self.ready = False  # has left the results, and waits for the next hand
        self.was_present = False
        self.leaving = False  # has been told farewell
        self._network = network
        self._on_request = on_request
        self._connection: tuple[Host, Screen] | None = None
        self._snapshot: Snapshot | None = None
        self._told: Table | None = None
        self._away: tuple[int, ...] = ()
        self._at_a_table = False
        self._dealt_at = 0  # the first serial of this hand
        self._placings_told = 0
        self.tether = self._new_tether()

    @property
    def person(self) -> str:
        return self.guest.person.id if self.guest.person else ""

    @property
    def is_in(self) -> bool:
        """Whether the guest has come since the page was opened, and has not gone for good."""
        return bool(self.person) and self.tether.has_met and not self.leaving

    @property
    def is_screen(self) -> bool:
        return self._connection is not None

    def start_afresh(self) -> None:
        """Close any line. The guest can then come only by a new invitation."""
        self.hang_up()
        self.guest.pair = None

    def hang_up(self) -> None:
        """Close any line, but keep the way to call the guest back."""
        self.tether.close()
        self.tether = self._new_tether()
        self.leaving = self.queued = self.ready = False

    def call_back(self) -> None:
        """Try the spare line from before a reload."""
        if self.guest.pair and not (self.tether.has_met or self.tether.has_lines):
            self.tether.revive(self.guest.pair)

    def say_farewell(self) -> None:
        self.tether.outbox.clear()
        self.tether.send(Farewell())
        self.leaving = True

    # The match

    def enter(self, host: Host) -> None:
        self._connection, self._placings_told = (host, Screen(self._deliver, self.person)), 0
        self._snapshot = None
        host.connect(self._connection[1])

    def withdraw(self) -> None:
        """Stop being a screen of the match, which gives any seat to the host's own screen."""
        if connection := self._connection:
            self.forget_the_match()
            self.guest.matches = tuple(
                one for one in self.guest.matches if one != connection[0].save.id
            )
            connection[0].disconnect(connection[1])

    def forget_the_match(self) -> None:
        self._connection = self._snapshot = None
        self.queued = self.ready = False

    def act(self, act: Act) -> None:
        if self._connection is None or act.match != self._connection[0].save.id:
            return
        (host, screen), intent = self._connection, act.intent
        of_this_hand = intent.serial >= self._dealt_at
        if intent.action == Ask(Wish.GO_ON):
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
        if (
            self._connection
            and self._snapshot
            and self._placings_told < len(self._snapshot.results)
        ):
            hands = len(self._snapshot.results)
            first = max(self._placings_told, hands - _PLACINGS_AGAIN) + 1
            self._placings_told = hands
            self._tell_placings(self._connection[0], people, first)

    def _deliver(self, message: Message) -> None:
        if self._connection is None:
            return
        if not isinstance(message, Update):
            self._drop_unsent(lambda body: isinstance(body, FinishedHand | Unavailable))
            self.tether.send(message)
            return
        before, now = self._snapshot, _for_a_guest(message)
        if before is None or before.view.hand_number != now.view.hand_number:
            self._dealt_at, self.ready = now.serial, False
        self._snapshot, match = now, self._connection[0].save.id
        if now.view.player is not None and match not in self.guest.matches:
            self.guest.matches = (*self.guest.matches, match)[-MOST_MATCHES:]
        if self.is_in:
            self._tell_table()

    def _tell_table(self) -> None:
        if self.guest.person is None:
            return
        table = Table(
            you=self.guest.person,
            match=self._connection[0].save.id if self._connection else "",
            snapshot=self._snapshot,
            away=self._away,
            queued=self.queued,
            at_a_table=self._at_a_table,
        )
        if table == self._told:
            return
        self._told = table
        # A Table is whole, so only the latest matters, and the last results that are yet unseen.
        ends = [one for one in self.tether.outbox if isinstance(one, Table) and _ends(one, table)]
        self._drop_unsent(lambda body: isinstance(body, Table) and not (ends and body is ends[-1]))
        self.tether.send(table)

    def _tell_placings(self, host: Host, people: People, first_hand: int) -> None:
        log = log_of(host.save, people, first_hand, guest=self.person)
        for entry in log.entries:
            if self.person in entry.places:
                placing = Placing(
                    match=log.id,
                    hand=entry.hand,
                    trail=entry.trail,
                    level=entry.level,
                    places=tuple(person or "" for person in entry.places),
                    you=self.person,
                    aided=self.person in entry.aided,
                    stood_in=self.person in entry.stood_in,
                    won=log.winner == self.person and entry is log.entries[-1],
                    characters=tuple(face or "" for face in entry.characters),
                )
                self.tether.send(placing)

    def _drop_unsent(self, outdated: Callable[[News], bool]) -> None:
        self.tether.outbox[:] = [body for body in self.tether.outbox if not outdated(body)]

    def _new_tether(self) -> Tether[News, Request]:
        def meet() -> None:
            self._told, self._placings_told = None, 0  # the guest's page may be a new one

        return Tether(self._network, lambda body: self._on_request(self, body), meet, at_host=True)


def _for_a_guest(update: Update) -> Snapshot:
    """Pick the Snapshot of the seat that the guest is in, of any that they have had."""
    seated = [one for one in update.snapshots if one.view.player in one.view.seating]
    own = (seated or update.snapshots)[-1]
    # Someone who is "You" on the host is not that on anyone else's screen.
    seats = (
        seat._replace(name=numbered(player + 1)) if seat.name == YOU else seat
        for player, seat in enumerate(own.seats)
    )
    return replace(own, seats=tuple(seats))


def _ends(earlier: Table, later: Table) -> bool:
    """Tell whether `earlier` shows the end of a hand that `later` has left behind."""
    then, now = earlier.snapshot, later.snapshot
    if then is None or then.view.turn is not None:
        return False
    return now is None or (earlier.match, len(then.results)) != (later.match, now.view.hand_number)
