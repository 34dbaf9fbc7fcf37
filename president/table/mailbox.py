"""What passes between one screen and its host: Snapshots in, and Intents out."""

from collections.abc import Callable

from president.protocol.intent import Action, Do, Intent, Play, Verb
from president.protocol.snapshot import Message, Update
from president.table.status import Snapshots

# Given where to deliver the host's messages, this gives where to send Intents. That
# answers None if the host is on another device, and will be heard from later.
Connect = Callable[[Callable[[Message], None]], Callable[[Intent], object]]


class Mailbox:
    """The latest Snapshots, and what the host has yet to answer.

    A host on the same device answers at once, so then nothing is ever awaited or held back.
    """

    def __init__(self, deliver: Callable[[Message], None]) -> None:
        self.snapshots = Snapshots({})
        self.ready = False  # the results have been left, and the next hand is awaited
        self.held_back: Update | None = None  # what has come since the results that are still up
        self._deliver = deliver

    def connect(self, connect: Connect) -> None:
        """Connect to the host, which delivers the first Snapshots at once."""
        self._send = connect(self._deliver)

    def take(self, update: Update) -> bool:
        """Take new Snapshots. False if they are held back, since the results are yet to be seen."""
        now, by_player = self.snapshots, {one.view.player: one for one in update.snapshots}
        if now.by_player:
            shown, coming = now.public, by_player[None]
            moves_on = coming.over or coming.view.hand_number != shown.view.hand_number
            if now.apart and now.playing:  # a screen that is only the table follows the match
                unseen = shown.view.turn is None and not shown.over and not self.ready
                self.held_back = update if moves_on and unseen else None
                if self.held_back is not None:
                    return False
            now = now._replace(moved=now.moved and coming.serial == shown.serial)
            if moves_on or len(coming.view.history) < len(shown.view.history):  # or an undo
                now, self.ready, self.held_back = now._replace(noticed=frozenset()), False, None
        self.snapshots = now._replace(by_player=by_player)
        return True

    def send(self, action: Action, player: int | None) -> bool:
        """Send an Intent that answers the latest Snapshot. True if the answer is yet to come."""
        before = self.snapshots
        latest = self.held_back.snapshots[0] if self.held_back else before.public
        return (
            self._send(Intent(latest.serial, player, action)) is None and self.snapshots is before
        )

    def move(self, player: int | None, play: Play) -> None:
        if self.send(play, player):
            self.snapshots = self.snapshots._replace(moved=True)

    def notice(self, player: int) -> bool:
        """Say that a player has seen the exchange. True if the answer is yet to come."""
        if on_its_way := self.send(Do(Verb.NOTICED), player):
            self.snapshots = self.snapshots._replace(noticed=self.snapshots.noticed | {player})
        return on_its_way

    def leave_the_results(self, verb: Verb) -> None:
        """Show what was held back, or else ask the host to go on. An end is always asked for."""
        self.ready, held_back = True, self.held_back
        if held_back:
            self._deliver(held_back)
        if not held_back or verb is Verb.END:
            self.ready = True  # already, or an answer that comes at once would be held back
            self.ready = self.send(Do(verb), None)
