"""A guest's side of the table: from the invitation until they leave."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from president.engine.checks import NewerFormatError
from president.engine.events import Cleared
from president.protocol.channel import Channel, Network
from president.protocol.codes import write_reply
from president.protocol.connection import GIVE_UP_AFTER, Connection
from president.protocol.contact import Contact
from president.protocol.frames import (
    Act,
    Claim,
    Goodbye,
    GuestMessage,
    HandResult,
    HostMessage,
    Introduce,
    Leave,
    Results,
    Sit,
    Table,
)
from president.protocol.help import Help
from president.protocol.intent import AskReview, Intent, SetHelp
from president.protocol.results import Result
from president.protocol.seats import Person
from president.protocol.snapshot import FinishedHand, Message, Unavailable
from president.table.review import Review
from president.table.session import Preferences, TableSession
from president.table.status import Phase


class Ending(Enum):
    """Why a device is no longer a guest."""

    SENT_OFF = auto()
    NONSENSE = auto()
    OTHER_RELEASE = auto()
    OTHER_TAB = auto()
    NO_CHANNEL = auto()  # the browser could not make one


class GuestSession:
    """A device as a guest. It has a `session` while it has a seat. `record` keeps a hand."""

    def __init__(
        self,
        network: Network,
        person: Person,
        preferences: Preferences,
        record: Callable[[HandResult, str], None],
    ) -> None:
        self.introduction = Introduce(person)
        self.table: Table | None = None  # the host's latest word
        self.has_claimed = False  # to be someone whom the host knows, since the page was opened
        self.messages = 0  # how many have come from the host
        self.session: TableSession | None = None
        self.ending: Ending | None = None
        self.connection: Connection[GuestMessage, HostMessage] = Connection(
            network, self._take, self._meet, at_host=False
        )
        self._network = network
        self._preferences = preferences
        self._record = record
        self._answering: tuple[Contact, Channel] | None = None
        self._match = ""  # the session's
        self._earlier: dict[str, list[Result]] = {}  # by match: the results that Tables leave out
        self._review_asked = False
        self._deliver: Callable[[Message], None] = lambda _message: None

    @property
    def reply(self) -> str:
        """The code to show to the host, once it is ready and until the host has read it."""
        if self._answering is None or (own := self._answering[1].contact) is None:
            return ""
        return write_reply(self._answering[0], own)

    @property
    def is_answering(self) -> bool:
        return self._answering is not None

    @property
    def is_lost(self) -> bool:
        """Whether the host has been silent for so long that the guest needs advice."""
        return self.connection.silence > GIVE_UP_AFTER

    @property
    def host_has_moved_on(self) -> bool:
        """Whether the session shows the end of a match that the host has left."""
        return bool(self.session and self.table and self.table.match != self._match)

    def answer(self, invitation: Contact) -> None:
        """Reply to an invitation. Any way to the host that there is stays, until this one opens."""
        channel = self._network.channel()
        self._answering = invitation, channel
        self.connection.start(channel, invitation)

    def stop_answering(self) -> None:
        self._answering = None

    @property
    def person(self) -> Person:
        """Whoever holds the device, as it knows them."""
        return self.introduction.person

    def correct(self, person: Person) -> None:
        """Tell the host of a new name or face."""
        # A name comes letter by letter, and only the latest matters.
        outbox = self.connection.outbox
        outbox[-1:] = [body for body in outbox[-1:] if body is not self.introduction]
        self.introduction = replace(self.introduction, person=person)
        self.connection.send(self.introduction)

    def hand_over(self, person: Person) -> None:
        """Tell the host that someone else now has the device, and its seat."""
        self.introduction = Introduce(person, instead_of=self.person.id)
        self.connection.send(self.introduction)

    def claim(self, person: str | None) -> None:
        """Say who of the host's people this is, as `Claim` describes."""
        self.has_claimed = bool(person)
        self.connection.send(Claim(person))

    def sit(self, player: int | None) -> None:
        self.connection.send(Sit(player))

    @property
    def help(self) -> Help:
        """The help that the host has for the guest, or will have once it has heard of a change."""
        asked = [body.help for body in self.connection.unheard if isinstance(body, SetHelp)]
        if asked or self.table is None:
            return asked[-1] if asked else self.person.help
        snapshot = self.table.snapshot
        if snapshot and snapshot.view.player is not None:
            return snapshot.help_of(snapshot.view.player)
        return self.table.you.help

    def set_help(self, chosen: Help) -> None:
        self.connection.send(SetHelp(chosen))

    def move_on(self) -> None:
        """Leave the last match's results for whatever the host is at now."""
        self.session = None
        if self.table:
            self._sit_down(self.table, was_here=True)

    def leave(self) -> None:
        """Tell the host, if it can be told. Go on ticking until the connection has `settled`."""
        self.connection.outbox.clear()
        self.connection.send(Leave())

    def tick(self) -> None:
        self.connection.tick()
        if error := self.connection.error:
            newer = isinstance(error, NewerFormatError)
            self.end(Ending.OTHER_RELEASE if newer else Ending.NONSENSE)
        elif self._answering and self._answering[1].is_closed and not self.reply:
            self.end(Ending.NO_CHANNEL)
        elif self.table and self.connection.present:
            self._answering = None

    def _meet(self) -> None:
        self._answering = None
        waiting = [body for body in self.connection.outbox if not isinstance(body, Introduce)]
        self.connection.outbox[:] = [self.introduction, *waiting]

    def _take(self, message: HostMessage) -> None:
        self.messages += 1
        match message:
            case Table():
                self._complete(message)
            case Results(match, first, results):
                earlier = self._earlier.pop(match, [])
                self._earlier = dict(list(self._earlier.items())[-1:]) | {match: earlier}
                if 0 <= first <= len(earlier):
                    earlier[first : first + len(results)] = results
            case HandResult():
                self._record(message, self.person.id)
            case Goodbye():
                self.end(Ending.SENT_OFF)
            case FinishedHand() if not _can_be_replayed(message, self.table):
                self.end(Ending.NONSENSE)
            case FinishedHand() | Unavailable() if self.session and self._review_asked:
                self._review_asked = False
                self._deliver(message)

    def _complete(self, table: Table) -> None:
        """Put back the results that were left out. One from before a reload may lack them."""
        earlier = self._earlier.get(table.match, [])[: table.left_out]
        if (snapshot := table.snapshot) is None:
            self._follow(table)
        elif any(len(result.scores) > len(snapshot.seats) for result in earlier):
            self.end(Ending.NONSENSE)
        elif len(earlier) == table.left_out:
            whole = replace(snapshot, results=(*earlier, *snapshot.results))
            self._follow(replace(table, snapshot=whole))

    def _follow(self, table: Table) -> None:
        was_here, self.table, session = self.table is not None, table, self.session
        if session and table.snapshot and table.match == self._match:
            self._deliver(table.update)
        elif not (session and _stays_up(session, table)):
            self.session = None
            self._sit_down(table, was_here=was_here)

    def _sit_down(self, table: Table, *, was_here: bool) -> None:
        if table.snapshot is None or table.snapshot.view.player not in table.snapshot.view.seating:
            return

        def send(intent: Intent) -> None:
            self._review_asked |= isinstance(intent.action, AskReview)
            self.connection.send(Act(table.match, intent))

        def connect(deliver: Callable[[Message], None]) -> Callable[[Intent], None]:
            self._match, self._deliver = table.match, deliver
            deliver(table.update)
            return send

        first_trick = not any(isinstance(event, Cleared) for event in table.snapshot.view.history)
        self.session = TableSession(
            connect, self._preferences, from_the_deal=was_here and first_trick
        )

    def end(self, ending: Ending) -> None:
        self.ending = self.ending or ending
        self.session = self._answering = None
        self.connection.close()


def _stays_up(session: TableSession, table: Table) -> bool:
    """Tell whether to keep the old match up: its results are unseen, or no new one has begun."""
    if session.phase is Phase.FINISHED:
        return table.snapshot is None
    return session.scene.view.turn is None and not session.ready


def _can_be_replayed(hand: FinishedHand, table: Table | None) -> bool:
    players = range(len(hand.deal))
    if not (table and table.snapshot and len(players) <= len(table.snapshot.seats)):
        return table is None or table.snapshot is None  # too late, and so not shown
    for_each = len(hand.scores) == len(hand.seats) == len(players)
    if not (for_each and {*hand.seating, *hand.own_moves} <= {*players}):
        return False
    try:
        review = Review(hand)
        review.view.check()
        review.go_to(len(hand.moves))
        review.view.check()
    except (ValueError, LookupError, ArithmeticError):
        return False
    return review.view.turn is None
