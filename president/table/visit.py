"""A guest's side of the table: from the invitation until they leave."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from president.engine.checks import NewerFormatError
from president.engine.events import Cleared
from president.protocol.codes import write_reply
from president.protocol.contact import Contact
from president.protocol.frames import (
    Act,
    Farewell,
    Introduce,
    Leave,
    News,
    Placing,
    Request,
    Sit,
    Table,
)
from president.protocol.intent import AskReview, Intent
from president.protocol.line import Line, Network
from president.protocol.seats import Person
from president.protocol.snapshot import FinishedHand, Message, Unavailable
from president.protocol.tether import GIVE_UP_AFTER, Tether
from president.table.review import Review
from president.table.sitting import Phase, Preferences, Sitting


class Ending(Enum):
    """Why a visit is over."""

    SENT_OFF = auto()
    NONSENSE = auto()
    OTHER_RELEASE = auto()
    NO_LINE = auto()  # the browser could not make one


class Visit:
    """There is a `sitting` while the guest has a seat at a match. `record` keeps a hand played."""

    def __init__(
        self,
        network: Network,
        person: Person,
        preferences: Preferences,
        record: Callable[[Placing], None],
    ) -> None:
        self.person = person
        self.table: Table | None = None  # the host's latest word
        self.messages = 0  # how many have come from the host
        self.sitting: Sitting | None = None
        self.ending: Ending | None = None
        self.tether: Tether[Request, News] = Tether(network, self._take, self._meet, at_host=False)
        self._network = network
        self._preferences = preferences
        self._record = record
        self._answering: tuple[Contact, Line] | None = None
        self._match = ""  # the sitting's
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
        return self.tether.silence > GIVE_UP_AFTER

    @property
    def host_has_moved_on(self) -> bool:
        """Whether the sitting shows the end of a match that the host has left."""
        return bool(self.sitting and self.table and self.table.match != self._match)

    def answer(self, invitation: Contact) -> None:
        line = self._network.line()
        self._answering = invitation, line
        self.tether.start(line, invitation)

    def introduce(self, person: Person) -> None:
        self.person = person
        self.tether.send(Introduce(person))

    def sit(self, player: int | None) -> None:
        self.tether.send(Sit(player))

    def move_on(self) -> None:
        """Leave the last match's results for whatever the host is at now."""
        self.sitting = None
        if self.table:
            self._sit_down(self.table, was_here=True)

    def leave(self) -> None:
        """Tell the host, if it can be told. Go on ticking until the tether has `settled`."""
        self.tether.outbox.clear()
        self.tether.send(Leave())

    def tick(self) -> None:
        self.tether.tick()
        if breach := self.tether.breach:
            newer = isinstance(breach, NewerFormatError)
            self._end(Ending.OTHER_RELEASE if newer else Ending.NONSENSE)
        elif self._answering and self._answering[1].is_closed and not self.reply:
            self._end(Ending.NO_LINE)

    def _meet(self) -> None:
        self._answering = None
        self.tether.outbox.insert(0, Introduce(self.person))

    def _take(self, news: News) -> None:
        self.messages += 1
        match news:
            case Table():
                self._follow(news)
            case Placing():
                self._record(news)
            case Farewell():
                self._end(Ending.SENT_OFF)
            case FinishedHand() if not _can_be_replayed(news, self.table):
                self._end(Ending.NONSENSE)
            case FinishedHand() | Unavailable() if self.sitting and self._review_asked:
                self._review_asked = False
                self._deliver(news)

    def _follow(self, table: Table) -> None:
        was_here, self.table, sitting = self.table is not None, table, self.sitting
        if sitting and table.snapshot and table.match == self._match:
            self._deliver(table.update)
        elif not (sitting and _stays_up(sitting, table)):
            self.sitting = None
            self._sit_down(table, was_here=was_here)

    def _sit_down(self, table: Table, *, was_here: bool) -> None:
        if table.snapshot is None or table.snapshot.view.player not in table.snapshot.view.seating:
            return

        def send(intent: Intent) -> None:
            self._review_asked |= isinstance(intent.action, AskReview)
            self.tether.send(Act(table.match, intent))

        def connect(deliver: Callable[[Message], None]) -> Callable[[Intent], None]:
            self._match, self._deliver = table.match, deliver
            deliver(table.update)
            return send

        first_trick = not any(isinstance(event, Cleared) for event in table.snapshot.view.history)
        self.sitting = Sitting(connect, self._preferences, from_the_deal=was_here and first_trick)

    def _end(self, ending: Ending) -> None:
        self.ending = self.ending or ending
        self.sitting = self._answering = None
        self.tether.close()


def _stays_up(sitting: Sitting, table: Table) -> bool:
    """Tell whether to keep the old match up: its results are unseen, or no new one has begun."""
    if sitting.phase is Phase.FINISHED:
        return table.snapshot is None
    return sitting.scene.view.turn is None and not sitting.ready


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
