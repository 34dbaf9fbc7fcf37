"""What passes between one screen and its host: Snapshots in, and Intents out."""

from collections.abc import Callable

from president.protocol.intent import Action, Ask, Intent, Play, Wish
from president.protocol.snapshot import Message, Snapshot, Update

# Given where to deliver the host's messages, this gives where to send Intents. That
# answers None if the host is on another device, and will be heard from later.
Connect = Callable[[Callable[[Message], None]], Callable[[Intent], object]]


class Mailbox:
    """It keeps the latest Snapshots, and what the host has yet to answer.

    A host on the same device answers at once, so then nothing is ever awaited or held back.
    """

    def __init__(self, deliver: Callable[[Message], None]) -> None:
        self.snapshots: dict[int | None, Snapshot] = {}  # by player; None is the spectator
        self.ready = False  # the results have been left, and the next hand is awaited
        self.held_back: Update | None = None  # what has come since the results that are still up
        self._deliver = deliver
        self._moved_at: int | None = None  # the serial that a move on its way answers
        self._noticed: set[int] = set()  # who has left their notice in this hand

    def connect(self, connect: Connect) -> None:
        """Connect to the host, which delivers the first Snapshots at once."""
        self._send = connect(self._deliver)

    # What has come

    @property
    def public(self) -> Snapshot:
        """The spectator's Snapshot."""
        return self.snapshots[None]

    @property
    def own_players(self) -> list[int]:
        """The players in this hand whose person is at this screen."""
        seating = self.public.view.seating
        return [player for player in self.snapshots if player is not None and player in seating]

    @property
    def playing(self) -> list[int]:
        """Those of `own_players` whom no bot stands in for."""
        return [player for player in self.own_players if not self.public.seats[player].bot]

    @property
    def yet_to_notice(self) -> list[int]:
        """Those of `playing` who have not said that they have seen the exchange."""
        waiting = [player for player in self.playing if player not in self._noticed]
        return [p for p in waiting if not self.snapshots[p].noticed and not self.public.over]

    @property
    def apart(self) -> bool:
        """Whether anyone in this hand is at another device."""
        public = self.public
        return any(public.seats[p].person and p not in self.snapshots for p in public.view.seating)

    def take(self, update: Update) -> bool:
        """Take new Snapshots. False if they are held back, since the results are yet to be seen."""
        if self.snapshots:
            shown, coming = self.public, update.snapshots[0]
            moves_on = coming.over or coming.view.hand_number != shown.view.hand_number
            if self.apart and self.playing:  # a screen that is only the table follows the match
                unseen = shown.view.turn is None and not shown.over and not self.ready
                self.held_back = update if moves_on and unseen else None
                if self.held_back is not None:
                    return False
            if coming.serial != self._moved_at:
                self._moved_at = None
            undone = len(coming.view.history) < len(shown.view.history)
            if moves_on or undone:
                self._noticed, self.ready, self.held_back = set(), False, None
        self.snapshots = {snapshot.view.player: snapshot for snapshot in update.snapshots}
        return True

    # What is sent

    @property
    def has_moved(self) -> bool:
        """Whether a move is on its way to the host."""
        return self._moved_at is not None

    def send(self, action: Action, player: int | None) -> bool:
        """Send an Intent that answers the latest Snapshot. True if the answer is yet to come."""
        before = self.snapshots
        latest = self.held_back.snapshots[0] if self.held_back else self.public
        return (
            self._send(Intent(latest.serial, player, action)) is None and self.snapshots is before
        )

    def move(self, player: int | None, play: Play) -> None:
        if self.send(play, player):
            self._moved_at = self.public.serial

    def notice(self, player: int) -> bool:
        """Say that a player has seen the exchange. True if the answer is yet to come."""
        if on_its_way := self.send(Ask(Wish.NOTICED), player):
            self._noticed.add(player)
        return on_its_way

    def leave_the_results(self, wish: Wish) -> None:
        """Show what was held back, or else ask the host to go on. An end is always asked for."""
        self.ready, held_back = True, self.held_back
        if held_back:
            self._deliver(held_back)
        if not held_back or wish is Wish.END:
            self.ready = True  # already, or an answer that comes at once would be held back
            self.ready = self.send(Ask(wish), None)
