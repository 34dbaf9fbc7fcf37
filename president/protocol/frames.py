"""What crosses the channel between a host and a guest, as JSON text that is read strictly."""

import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from president.engine.checks import check_version, expect
from president.engine.shapes import from_json, to_json
from president.protocol.codes import PROTOCOL_VERSION
from president.protocol.contact import Contact
from president.protocol.history import read_history, write_event
from president.protocol.intent import Intent, SetHelp
from president.protocol.json_text import parse_json, write_json
from president.protocol.results import Result
from president.protocol.seats import SEATS, Face, Level, Person
from president.protocol.snapshot import FinishedHand, Snapshot, Unavailable, Update, check_snapshot

ID = re.compile(r"[0-9a-f]{16}")  # as `fresh_id` makes them
MOST_PLAYERS = 200  # in one match, with all who have left it


@dataclass(frozen=True, slots=True)
class Spares:
    """One end's spare channels, agreed on while there is a channel. None asks for new ones."""

    round: int
    contacts: tuple[Contact, ...]


# From a guest


@dataclass(frozen=True, slots=True)
class Introduce:
    """Who the guest says they are. Only the host decides whose seat that gives them."""

    person: Person  # under the id that the guest's own device has for them
    instead_of: str = ""  # the id of whoever has handed them the device, with its seat


@dataclass(frozen=True, slots=True)
class Claim:
    """The answer to "Who are you?": the id of an Offer's person, or "" for someone new."""

    person: str | None  # None takes the answer back


@dataclass(frozen=True, slots=True)
class Act:
    """An Intent, and the match that it is meant for."""

    match: str
    intent: Intent


@dataclass(frozen=True, slots=True)
class Sit:
    """Take over this player's seat from a bot, or with None be dealt in at the next hand."""

    player: int | None


@dataclass(frozen=True, slots=True)
class Leave:
    """The guest is going, and a bot may have the seat."""


GuestMessage = Introduce | Claim | SetHelp | Act | Sit | Leave | Spares


# From the host


class Offer(NamedTuple):
    """Someone whom a new guest may be, and any seat that they have, counted from 0."""

    person: Person
    seat: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """All that a guest may know now. With no match in play, that is only who is there."""

    you: Person
    offers: tuple[Offer, ...] | None = None  # while the host does not know who the guest is
    claimed: Person | None = None  # the one of those whom the host has yet to say yes to
    others: tuple[Person, ...] = ()  # the other guests
    match: str = ""
    snapshot: Snapshot | None = None  # their seat's, or else the spectator's
    left_out: int = 0  # how many of its results are not in it, as they came in `Results`
    away: tuple[int, ...] = ()
    queued: bool = False  # they are to be dealt in at the next hand
    at_a_table: bool = False  # the host holds no cards, and lies where everyone can see it

    @property
    def update(self) -> Update:
        """The Snapshots that a TableSession wants. The spectator's follows from the seat's."""
        if (own := self.snapshot) is None:
            raise LookupError("there is no match")
        if own.view.player is None:
            return Update((own,))
        history = tuple(event.seen_by(None) for event in own.view.history)
        view = replace(own.view, player=None, cards=(), legal_moves=(), to_give=0, history=history)
        return Update((replace(own, view=view, noticed=False, looked=0, can_undo=False), own))


@dataclass(frozen=True, slots=True)
class Results:
    """Some of a match's earlier results. Each is sent once, so no message grows with the match."""

    match: str
    first: int  # from 0
    results: tuple[Result, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class HandResult:
    """A finished hand that the guest played, for their own records. People are named by id."""

    match: str
    hand: int
    checksum: str  # as in the host's records, so that the two are known for the same hand
    at: int
    level: Level | None
    places: tuple[Person | None, ...]  # best first. The guest has their own device's id.
    characters: tuple[Face | None, ...] = ()  # the bots' faces, in step with `places`
    aided: tuple[str, ...] = ()
    stood_in: tuple[str, ...] = ()
    head_starts: tuple[str, ...] = ()
    winner: str | None = None  # of the match

    def validate(self) -> None:
        ids = [person.id for person in self.places if person]
        needs = (
            ID.fullmatch(self.match) and re.fullmatch(r"[0-9a-f]{0,8}", self.checksum),
            0 < self.hand < 10**9 and 0 <= self.at < 10**15 and len(self.places) in SEATS,
            len(set(ids)) == len(ids) and all(len(person) <= 64 for person in ids),
            {*self.aided, *self.stood_in, *self.head_starts, self.winner} <= {*ids, None},
            len(self.characters) in {0, len(self.places)},
            not any(map(all, zip(self.places, self.characters, strict=False))),
        )
        if not all(needs):
            raise ValueError("that is not the result of a hand")


@dataclass(frozen=True, slots=True)
class Goodbye:
    """The host has closed this guest's channel for good."""


HostMessage = Table | Results | HandResult | FinishedHand | Unavailable | Goodbye | Spares


@dataclass(frozen=True, slots=True)
class ToHost:
    """A guest's frame. One with no body is a heartbeat."""

    version: int
    heard: int  # the number of the last body that came the other way
    number: int = 0
    body: GuestMessage | None = None


@dataclass(frozen=True, slots=True)
class ToGuest:
    """The host's frame, likewise."""

    version: int
    heard: int
    number: int = 0
    body: HostMessage | None = None


def write_frame(frame: ToHost | ToGuest) -> str:
    """Write a frame. A history goes in short, and the legal moves, which can be thousands, not."""
    if isinstance(frame, ToGuest) and isinstance(frame.body, Table) and frame.body.snapshot:
        data = to_json(_with_view(frame, history=(), legal_moves=()))
        history = frame.body.snapshot.view.history
        data["body"]["snapshot"]["view"]["history"] = list(map(write_event, history))
    else:
        data = to_json(frame)
    return write_json(data)


def read_to_host(text: str) -> ToHost:
    """Read a guest's frame. Whether its request may be granted is for the host to say."""
    return from_json(ToHost, _parse(text), "a frame")


def read_to_guest(text: str) -> ToGuest:
    """Read the host's frame. Anything that a guest could not draw or keep is a ValueError."""
    data, history = _parse(text), None
    match data:
        case {"body": {"snapshot": {"view": {"history": list(texts)} as fields}}}:
            history, fields["history"] = read_history(texts), []
    frame = _with_view(from_json(ToGuest, data, "a frame"), history=history or ())
    if not (isinstance(table := frame.body, Table) and table.snapshot):
        return frame
    _check_table(table, table.snapshot)
    view = table.snapshot.view
    is_due = view.turn is not None and view.turn == view.player
    return _with_view(frame, legal_moves=tuple(view.choices()) if is_due else ())


def _parse(text: str) -> dict[str, Any]:
    data = expect(parse_json(text), dict, "a frame")
    check_version(data, PROTOCOL_VERSION)
    return data


def _with_view(frame: ToGuest, **changes: Any) -> ToGuest:  # noqa: ANN401 - the view's fields
    if not (isinstance(table := frame.body, Table) and table.snapshot):
        return frame
    snapshot = replace(table.snapshot, view=replace(table.snapshot.view, **changes))
    return replace(frame, body=replace(table, snapshot=snapshot))


def _check_table(table: Table, snapshot: Snapshot) -> None:
    check_snapshot(snapshot, table.left_out)
    sizes = len(snapshot.view.seating), len(snapshot.company)
    fits = all(size in SEATS for size in sizes) and len(snapshot.seats) <= MOST_PLAYERS
    if not (fits and table.match and snapshot.kind == "match" and snapshot.step is None):
        raise ValueError("a guest can only be at a match")
