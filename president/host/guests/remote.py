"""One guest, as the host deals with them: all that goes to their device passes through here."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from president.host.guests.records import hands_owed, owe
from president.host.guests.roster import MOST_MATCHES, Guest
from president.host.host import Host, Screen
from president.host.save import Save
from president.protocol.channel import Network
from president.protocol.connection import Connection
from president.protocol.frames import (
    Act,
    Goodbye,
    GuestMessage,
    HostMessage,
    Results,
    Table,
)
from president.protocol.intent import Do, SetBot, Verb
from president.protocol.seats import Person
from president.protocol.snapshot import FinishedHand, Message, Snapshot, Unavailable, Update
from president.store.data import LocalData

_RESULTS_AT_ONCE = 40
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
        self.was_present = False
        self.leaving = False  # has been told goodbye
        self.introductions = 0  # of different people
        self.has_typed_a_name = False  # while asked who they are
        self._network = network
        self._on_request = on_request
        self._joined: tuple[Host, Screen] | None = None
        self._snapshot: Snapshot | None = None
        self._round_the_match: Table | None = None  # all of a Table that is not the match's
        self._dealt_at = 0  # the first serial of this hand
        self._owed_at: object = None  # how far the match had come when a hand was last owed
        self._told: Table | None = None
        self._results_told = 0
        self._owed_told: object = None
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

    @property
    def is_queued(self) -> bool:
        """Whether the guest is to be dealt in at the next hand."""
        return self._joined is not None and self.guest.queued_for == self._joined[0].save.id

    @property
    def is_ready(self) -> bool:
        """Whether the guest has left the results, and waits for the next hand."""
        return self._joined is not None and self.guest.ready_after == hand_id(self._joined[0].save)

    def reset(self) -> None:
        """Close any channel. The guest can then come only by a new invitation."""
        self.close_channels()
        self.guest.pair = None

    def close_channels(self) -> None:
        """Close any channel, but keep the way to call the guest back."""
        self.connection.close()
        self.connection = self._new_connection()
        self.leaving = False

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
        self._joined, self._snapshot = (host, Screen(self._deliver, self.person)), None
        self._results_told = 0
        if host.save.id not in self.guest.matches:
            owe(self.guest, host.save, 1)  # any that they have played on another device
        host.connect(self._joined[1])

    def pass_on(self, person: Person, player: int) -> None:
        """Give the device and its seat to another person."""
        if self._joined:
            host, screen = self._joined
            self.guest.person, self.guest.ready_after, screen.guest = person, "", person.id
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

    def act(self, act: Act) -> None:
        if self._joined is None or act.match != self._joined[0].save.id:
            return
        (host, screen), intent = self._joined, act.intent
        of_this_hand = intent.serial >= self._dealt_at
        if intent.action == Do(Verb.CONTINUE):
            is_over = of_this_hand and host.save.match.turn is None
            self.guest.ready_after = hand_id(host.save) if is_over else ""
        elif of_this_hand and (intent.action in _UNHURRIED or isinstance(intent.action, SetBot)):
            host.receive(screen, replace(intent, serial=host.save.serial))
        else:
            host.receive(screen, intent)

    # What the guest is told

    def tell(self, table: Table, data: LocalData) -> None:
        """Send whatever is new to the guest. `table` has all but the match."""
        self._round_the_match = table
        if self._joined and self._snapshot:
            save, hands = self._joined[0].save, len(self._snapshot.results)
            if hands and self._owed_at != (save.id, hands, save.ended):
                self._owed_at, self._owed_told = (save.id, hands, save.ended), None
                owe(self.guest, save, hands)
        if not self.is_in:
            return
        self._tell_table()
        if self.guest.owed and self.connection.present and self.connection.settled:
            if self._owed_told is self.guest.owed:
                self.guest.owed = {}
            else:
                self._owed_told = self.guest.owed
                for result in hands_owed(self.guest, data):
                    self.connection.send(result)

    def _deliver(self, message: Message) -> None:
        if self._joined is None:
            return
        if not isinstance(message, Update):
            self._drop_unsent(lambda body: isinstance(body, FinishedHand | Unavailable))
            self.connection.send(message)
            return
        # The last is that of the guest's seat, or else the spectator's.
        before, now, save = self._snapshot, message.snapshots[-1], self._joined[0].save
        if before is None or before.view.hand_number != now.view.hand_number:
            self._dealt_at = now.serial
        self._snapshot = now
        if now.view.player in now.view.seating:
            self.guest.hand_seen = hand_id(save)
        if now.view.player is not None and save.id not in self.guest.matches:
            self.guest.matches = (*self.guest.matches, save.id)[-MOST_MATCHES:]
        if self.is_in:
            self._tell_table()

    def _tell_table(self) -> None:
        if (table := self._round_the_match) is None or table.you.id != self.person:
            return  # until `tell` has what goes with this person
        table = replace(table, queued=self.is_queued)
        if self._joined and (snapshot := self._snapshot):
            match, earlier = self._joined[0].save.id, snapshot.results[:-1]
            for first in range(self._results_told, len(earlier), _RESULTS_AT_ONCE):
                self.connection.send(Results(match, first, earlier[first:][:_RESULTS_AT_ONCE]))
            self._results_told = len(earlier)
            snapshot = replace(snapshot, results=snapshot.results[-1:])
            table = replace(table, match=match, snapshot=snapshot, left_out=len(earlier))
        if table == self._told:
            return
        self._told = table
        # Only the latest Table matters, and the last results that are yet unseen.
        waiting = (one for one in self.connection.outbox if isinstance(one, Table))
        ends = [one for one in waiting if _ends(one, table)]
        self._drop_unsent(lambda body: isinstance(body, Table) and not (ends and body is ends[-1]))
        self.connection.send(table)

    def _forget_what_was_told(self) -> None:
        """Begin again, since the guest's page may be a new one."""
        self._told, self._results_told, self._owed_told = None, 0, None

    def _new_connection(self) -> Connection[HostMessage, GuestMessage]:
        on_body = partial(self._on_request, self)
        return Connection(self._network, on_body, self._forget_what_was_told, at_host=True)

    def _drop_unsent(self, outdated: Callable[[HostMessage], bool]) -> None:
        self.connection.outbox[:] = [body for body in self.connection.outbox if not outdated(body)]


def hand_id(save: Save) -> str:
    return f"{save.id} {save.match.hand_number}"


def _ends(earlier: Table, later: Table) -> bool:
    """Tell whether `earlier` shows the end of a hand that `later` has left behind."""
    then, now = earlier.snapshot, later.snapshot
    if then is None or then.view.turn is not None:
        return False
    return now is None or (earlier.match, then.view.hand_number) != (
        later.match,
        now.view.hand_number,
    )
