"""What the interface needs from outside itself: a `Lobby`, `Files` and a `Device`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from president.store.work import Work

if TYPE_CHECKING:
    from president.protocol.channel import Network
    from president.protocol.intent import Intent
    from president.protocol.preview import ChallengePreview
    from president.protocol.seats import Person
    from president.protocol.snapshot import Message
    from president.store.files import CheckedFile
    from president.store.setup import Setup
    from president.ui.shared.pairing.ports import GuestServer, Peers


class Step(NamedTuple):
    """Someone on a podium, or below it."""

    name: str
    face: str
    points: str


class Picture(NamedTuple):
    """The end of a match, to be painted and shared."""

    headline: str
    steps: Sequence[Step]  # everyone's, with the winner's first
    story: Sequence[str]
    footer: str


class Lobby(Protocol):
    """This device's matches. Hidden cards leave it only as text, in a file or a link."""

    slot: str | None  # where the match in play is stored

    def begin_match(self, setup: Setup) -> None:
        """Deal the first hand of a new match."""

    def begin_rematch(self) -> None:
        """Begin again with those who are at the table."""

    def begin_lesson(self, learner: Person) -> None:
        """Deal the lesson."""

    def begin_practice(self, number: int) -> None:
        """Deal a finished hand of this match again."""

    def begin_daily(self, date: str, person: Person, today: str) -> bool:
        """Deal a day's hand to a person, or go on with it. True if newly dealt."""

    def open_day(self, match_id: str) -> None:
        """Bring back a daily deal that has been played. ValueError if its moves are gone."""

    def begin_stop(self, key: str, person: Person) -> bool:
        """Seat a person at a stop of the journey, or go on there. True if newly dealt."""

    def begin_challenge(self, code: str, person: Person) -> bool:
        """Deal the hand of a challenge, or go on with it. True if newly dealt."""

    def read_challenge(self, code: str) -> ChallengePreview:
        """Read a challenge's code or link. ValueError if it is damaged."""

    def write_challenge(self) -> str:
        """Write the code of the hand just played: a challenge, or the answer to one."""

    def reopen(self, slot: str) -> Work[None]:
        """Go on with a stored match. ValueError if it cannot be opened."""

    def make_room(self) -> Work[None]:
        """Keep only the results of the stored matches' earlier hands."""

    def leave(self) -> None:
        """Leave the match in play, which stays stored."""

    def stop_hosting(self) -> None:
        """Stop hosting the match in play, which a reload would still return to."""

    @property
    def expects_guests(self) -> bool:
        """Whether some of the seats in the match in play were last on other devices."""

    def open_server(self, network: Network) -> GuestServer:
        """Begin to have guests."""

    def connect(self, deliver: Callable[[Message], None]) -> Callable[[Intent], object]:
        """Link this device's screen to the host."""

    @property
    def return_slot(self) -> str | None:
        """The slot of the match that this lesson or practice hand was begun from."""

    @property
    def has_the_match(self) -> bool:
        """False once another tab has taken the match."""

    def think(self) -> bool:
        """Let the host think or tidy up for a few milliseconds. Tell whether it had to."""

    def take_faults(self) -> list[tuple[str, str]]:
        """List the errors that the site's own bots have made since the last call, by bot."""

    def link(self, *, same_deals: bool) -> str:
        """Write the query of a link to a table like this one."""


class Files(Protocol):
    """Matches and backups as files."""

    def check(self, content: bytes) -> Work[CheckedFile]:
        """Read a file. A ValueError says what is wrong with it."""

    def export_backup(self) -> Work[str]:
        """Write the records, people and settings as a file."""

    def export(self, slot: str | None) -> Work[str]:
        """Write a stored match, or the one in play, as a file. ValueError if it is damaged."""

    def export_raw(self, slot: str) -> str:
        """Give the text of a match that cannot be read."""


class Device(Protocol):
    """The browser. What takes time calls back, and the page is then drawn again."""

    def language(self) -> str:
        """Give the first of the browser's languages that the game speaks."""

    def today(self) -> str:
        """Give the local date, as 2026-12-24."""

    def address(self) -> str:
        """Give the game's address, without a link's keys."""

    def drop_link_keys(self) -> None:
        """Take a link's keys out of the address bar, so that a reload returns to the match."""

    def qr_code(self, text: str) -> list[list[bool]]:
        """Make a QR code, row by row."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Put text on the clipboard, and tell whether that worked."""

    def send(self, text: str) -> bool:
        """Open the share sheet, if there is one."""

    def save_file(self, name: str, text: str) -> None:
        """Hand a file to the person."""

    def share_picture(self, name: str, picture: Picture) -> None:
        """Paint the podium that is in sight, and open the share sheet with it or else save it."""

    def fetch_weights(self, done: Callable[[bytes], None]) -> None:
        """Download the network's weights, for as long as it takes."""

    def fetch_language(self, code: str, done: Callable[[bytes], None]) -> None:
        """Download a language's catalogue, likewise."""

    def is_tab_open(self, name: str, done: Callable[[bool], None]) -> None:
        """Find out whether another tab is still open."""

    def peers(self) -> Peers:
        """Give the way to other devices."""

    def take_update(self) -> None:
        """Load the page again in the newest release."""
