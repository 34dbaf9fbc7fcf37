"""What playing on several devices needs from outside the interface."""

from collections.abc import Callable
from typing import Protocol

from president.protocol.channel import Network
from president.protocol.contact import Contact
from president.protocol.guests import GuestStatus, Notice, PairingReport
from president.protocol.seats import Seat
from president.store.setup import Setup


class Camera(Protocol):
    """It is on only while it is pointed somewhere, and the page is in sight."""

    state: str  # off, asking, on or refused

    def point(self, facing: str | None) -> None:
        """Use the camera that faces the `user` or the `environment`, or with None neither."""

    def read(self) -> str:
        """Give the text of a QR code that is in view, if there is one."""


class Peers(Network, Protocol):
    """The way to other devices."""

    @property
    def camera(self) -> Camera:
        """The one camera."""

    def watch(self, name: str, tick: Callable[[], bool]) -> None:
        """Call `tick` after each message and several times a second, until it answers False."""

    def redraw(self) -> None:
        """Draw the page again, since something has changed without a tap."""


class GuestServer(Protocol):
    """The host's guests. Each is named by their person's id."""

    only_table: bool  # a new match gives this device no hand
    host_is_deciding: bool  # so the guests cannot have the next hand dealt just now
    notices: list[Notice]
    failure: PairingReport | None  # of the latest reply, if no connection came of it

    @property
    def guests(self) -> list[GuestStatus]:
        """Those who have come, and those who are expected back."""

    @property
    def arriving(self) -> bool:
        """Whether a reply has been read, and its guest is not in yet."""

    @property
    def away(self) -> tuple[int, ...]:
        """The players whose devices are out of touch."""

    @property
    def needs_a_scan(self) -> bool:
        """Whether a guest is missing who will not come back without a new invitation."""

    @property
    def is_idle(self) -> bool:
        """Whether there is no guest to look after."""

    @property
    def invitation(self) -> Contact | None:
        """The one to show, once it is ready."""

    @property
    def cannot_invite(self) -> bool:
        """Whether the device has no network to invite anyone to."""

    def has_had(self, person: str | None) -> bool:
        """Tell whether a person has ever been a guest here."""

    def seats_for(self, setup: Setup) -> list[Seat]:
        """Seat the guests at the start screen's table."""

    def invite(self) -> None:
        """Make a new invitation."""

    def admit(self, code: str) -> None:
        """Take a guest's reply, and go on to the next invitation. CodeError if it is of no use."""

    def reconnect(self) -> None:
        """Try to reach the guests from before a reload."""

    def hand_to_bot(self, person: str) -> None:
        """Let a bot play for a guest until they are back."""

    def play_on_host(self, person: str) -> None:
        """Move a guest's seat to this device: until they are back, or if they are here for good."""

    def remove(self, person: str) -> None:
        """Close a guest's channel, and give their seat to a bot."""

    def answer_claim(self, guest: str, *, granted: bool) -> None:
        """Say whether a guest is who they say. If so they get that person's seat."""

    def tick(self, setup: Setup) -> None:
        """Keep in touch with everyone. `setup` is the table that the start screen has."""
