"""Everything that the page is drawn from."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from copy import copy
from typing import TYPE_CHECKING, NamedTuple

from president.protocol.house import HouseRules
from president.protocol.seats import Person
from president.store.listing import Listing
from president.store.settings import Settings
from president.store.storage import Storage

if TYPE_CHECKING:
    from president.protocol.letter import Letter
    from president.protocol.snapshot import FinishedHand
    from president.store.careers import Career
    from president.store.days import Days
    from president.store.sheet import ScoreSheet
    from president.table.retry import Retry
    from president.table.review import Review
    from president.table.sitting import Sitting
    from president.table.visit import Visit
    from president.ui.pairing.ports import Reception
    from president.ui.pairing.progress import Pairing

_MAIN_SCREENS = {"start", "splash", "table", "elsewhere", "mishap"}


class Viewport(NamedTuple):
    """The room to draw in, in CSS pixels."""

    width: int = 1180
    height: int = 820
    text_scale: float = 1  # how much the browser's settings enlarge text

    @property
    def device(self) -> str:
        """A tablet is `wide` or `tall`; a phone is `narrow` or, on its side, `low`."""
        if self.width > max(self.height, 500):
            return "low" if self.height < 600 else "wide"
        return "narrow" if self.width < 640 else "tall"

    @property
    def zoomed(self) -> Viewport:
        """The room that there would be if everything grew as much as the text has."""
        zoom = max(self.text_scale, 1)
        return Viewport(int(self.width / zoom), int(self.height / zoom))

    @property
    def large_text(self) -> bool:
        return self.text_scale > 1.2

    @property
    def shape(self) -> str:
        """The layout to use. Large text gets the narrow one, which can grow downwards."""
        tight = self.large_text and self.width < 820 * self.text_scale
        return "narrow" if tight else self.device


class Installation(NamedTuple):
    """How far the game is from working without a network."""

    state: str = "unsupported"
    update_waiting: bool = False
    standalone: bool = False
    needs_home_screen: bool = False


class Question(NamedTuple):
    """Something that cannot be taken back, and what a yes does."""

    text: str  # a paragraph a line
    answer: str
    then: Callable[[], None]


class PersonWanted(NamedTuple):
    """A person is being picked, and this is what for."""

    title: str
    then: Callable[[Person], None]
    taken: frozenset[str] = frozenset()  # the ids of those who cannot be picked
    can_add: bool = True
    naming: Callable[[str], Person] | None = None  # if a new name is that of someone here
    nameless: frozenset[str] = frozenset()  # the ids of those who can be picked by their faces


class Entering(NamedTuple):
    """A finishing order that is being tapped in on the score sheet."""

    places: tuple[int, ...] = ()
    correcting: str | None = None  # the id of the hand that it is to replace


class Puzzling(NamedTuple):
    """A person's puzzles, by the ids of their marks, and which of them is up."""

    person: str
    marks: tuple[str, ...]
    number: int = 0
    faces: tuple[str, ...] = ()  # of its players


class Unmarked(NamedTuple):
    """One person's part in a finished hand."""

    hand: FinishedHand
    player: int
    person: str
    faces: tuple[str, ...]  # by player


class Shared(NamedTuple):
    """A link to hand on."""

    link: str
    code: list[list[bool]]  # its QR code, row by row
    text: str = ""  # a result to go with it
    same_deals: bool = False
    copied: bool = False

    @property
    def line(self) -> str:
        return f"{self.text} {self.link}".strip()


class State:
    """Screens and dialogs only read this. Commands change it, and so does the work between taps."""

    def __init__(self, storage: Storage, matches: Listing, settings: Settings) -> None:
        self.storage = storage
        self.matches = matches
        self.settings = settings
        self.setup = settings.setup  # or a link's table, which is not remembered
        self.viewport = Viewport()
        self.installation = Installation()
        self.today = ""  # the device's date
        self.utc_offset = 0  # seconds that the device's clock is ahead

        self.screen = "start"
        self.dialogs: list[str] = []  # the last is in sight, and closing it shows the one before
        self.messages: list[str] = []
        self._answers: list[str] = []  # the messages that last only until the next tap
        self.question: Question | None = None
        self.person_wanted: PersonWanted | None = None
        self.editing = ""  # the id of the person whose name or face is being changed
        self.chair = 0  # the seat on the start screen that is being changed
        self.chair_is_new = False  # it has just been added, and no face has been chosen for it
        self.shared: Shared | None = None
        self.letter: Letter | None = None  # the challenge that is being read or sent
        self.days: Mapping[str, Days] = {}  # each person's daily deals, for the calendar
        self.report = ""  # of an unexpected error
        self.drafts: dict[str, str] = {}  # text typed into fields that belong to no form

        self.sitting: Sitting | None = None
        self.reception: Reception | None = None  # once this device has had guests
        self.visit: Visit | None = None  # while it is a guest
        self.pairing: Pairing | None = None  # while either shows or reads codes
        self.slot: str | None = None  # where the sitting's match is stored
        self.way_back: str | None = None  # the match that a lesson or a practice hand interrupts
        self.lost_slot: str | None = None  # the match that an error or another tab interrupted
        self.review: Review | None = None
        self.wanted_review: list[int] | None = None  # its bookmark, until the host has answered
        self.retry: Retry | None = None  # of a mistake, from a review or as a puzzle
        self.puzzling: Puzzling | None = None
        self.marking: list[Unmarked] = []  # waiting for the coach, even after their table is left
        self.sheet: ScoreSheet | None = None
        self.entering = Entering()
        self.careers: list[Career] = []

    @property
    def dialog(self) -> str | None:
        return self.dialogs[-1] if self.dialogs else None

    @property
    def seated(self) -> Sitting:
        """The sitting, for code that is only reached while there is one."""
        if self.sitting is None:
            raise LookupError("there is no sitting")
        return self.sitting

    @property
    def phase(self) -> str:
        """The value of `<body data-phase>`."""
        if self.screen in {"elsewhere", "mishap"}:
            return "notice"
        if self.screen == "join":
            return "joining" if self.pairing else "waiting"
        if self.sitting:
            return "waiting" if self.sitting.ready else self.sitting.phase.value
        return "setup"

    @property
    def can_go_back(self) -> bool:
        """Whether the browser's Back button has something to do in the game, short of leaving."""
        if self.screen == "table" and (self.visit or self.has_guests):
            return True  # leaving the page would cut the line to the other devices
        return bool(self.dialogs) or self.screen not in _MAIN_SCREENS

    @property
    def may_have_work(self) -> bool:
        """Whether there can be anything to show or to think about between taps."""
        return bool(self.sitting or self.retry or self.marking)

    @property
    def outside_facts(self) -> object:
        """All that other devices and the clock can change. The page is drawn when this differs."""
        sitting, host, visit = self.sitting, self.reception, self.visit
        return (
            (self.screen, *self.messages, self.storage.failing, copy(self.pairing)),
            sitting and (sitting, sitting.messages),
            host and (host.guests, host.away, host.arriving),
            visit and (visit, visit.messages, visit.tether.present, visit.is_lost),
        )

    @property
    def has_guests(self) -> bool:
        return bool(self.reception and self.reception.guests)

    @property
    def is_beside_a_table(self) -> bool:
        """Whether this is a guest's device, and the host's lies in the middle as the table."""
        return bool(self.visit and self.visit.table and self.visit.table.at_a_table)

    @property
    def house(self) -> HouseRules:
        """The rules that the next hand would have: at the table, on the sheet or in the form."""
        if self.sitting:
            return self.sitting.snapshot.house
        return self.sheet.house if self.sheet else self.setup.house

    @property
    def player_count(self) -> int:
        """How many would play that hand."""
        if self.sitting:
            return len(self.sitting.snapshot.company)
        return len(self.sheet.company) if self.sheet else self.setup.players

    def catch_up_with_settings(self) -> None:
        """Read the settings that another tab has stored, lest they be overwritten."""
        own_table, seed = self.setup is self.settings.setup, self.setup.seed
        self.settings.catch_up(self.storage)
        if own_table:
            self.setup = self.settings.setup
            self.setup.seed = seed

    def leave_retry(self) -> None:
        """Go back to wherever it was begun. A review then keeps back no answer that was seen."""
        if self.review:
            self.review.laid_out = 0
            if self.retry and self.retry.over:
                self.review.answered.add(self.review.at)
        self.retry = self.puzzling = None
        self.screen = "review" if self.review else "records"

    def tell(self, message: str) -> None:
        if message not in self.messages:
            self.messages.append(message)

    def answer(self, message: str) -> None:
        """Tell how a tap went, until the next one makes that old news."""
        self.tell(message)
        self._answers.append(message)

    def withdraw_answers(self) -> None:
        while self._answers:
            self.withdraw(self._answers.pop())

    def withdraw(self, message: str) -> None:
        self.messages = [other for other in self.messages if other != message]
