"""What crosses the channel between a host and a guest, as JSON text that is read strictly."""

import re
from dataclasses import dataclass, replace
from typing import Any

from president.engine.checks import check_version, expect, known_word
from president.engine.events import Event
from president.engine.shapes import from_json, to_json
from president.protocol.codes import PROTOCOL_VERSION
from president.protocol.contact import Contact
from president.protocol.history import read_history, write_event
from president.protocol.intent import Intent
from president.protocol.json_text import parse_json, write_json
from president.protocol.seats import FACES, SEATS, Level, Person
from president.protocol.snapshot import FinishedHand, Snapshot, Unavailable, Update, check_snapshot

ID = re.compile(r"[0-9a-f]{16}")  # as `fresh_id` makes them
MOST_HANDS = 10_000
MOST_PLAYERS = 200  # in one match, with all who have left it


@dataclass(frozen=True, slots=True)
class Spares:
    """One end's spare channels, agreed on while there is still a channel to do so over."""

    round: int
    contacts: tuple[Contact, ...]


# From a guest


@dataclass(frozen=True, slots=True)
class Introduce:
    """Who the guest says they are. Only the host decides whose seat that gives them."""

    person: Person  # under the id that the guest's own device has for them
    instead_of: str = ""  # the id of whoever has handed them the device, with its seat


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


GuestMessage = Introduce | Act | Sit | Leave | Spares


# From the host


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """All that a guest may know now. With no match in play, that is only who they are."""

    you: Person
    match: str = ""
    snapshot: Snapshot | None = None  # their seat's, or else the spectator's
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


@dataclass(frozen=True, slots=True, kw_only=True)
class HandResult:
    """A finished hand that the guest played, for their own records."""

    match: str
    hand: int
    checksum: str  # as in the host's records, so that the two are known for the same hand
    level: Level | None
    places: tuple[str, ...]  # people's ids, best first, with "" for a bot
    you: str  # the id that the guest's own device has for them, here and in `places`
    aided: bool
    stood_in: bool
    won: bool  # the match
    characters: tuple[str, ...] = ()  # the bots' faces, in step with `places`, and "" for a person


@dataclass(frozen=True, slots=True)
class Goodbye:
    """The host has closed this guest's channel for good."""


HostMessage = Table | HandResult | FinishedHand | Unavailable | Goodbye | Spares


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
    if isinstance(frame, ToGuest) and isinstance(frame.body, Table) and frame.body.snapshot:
        data = to_json(_with_history(frame, ()))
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
    data = _parse(text)
    match data:
        case {"body": {"snapshot": {"view": {"history": list(texts)} as view}}}:
            view["history"] = []
            frame = _with_history(from_json(ToGuest, data, "a frame"), read_history(texts))
        case _:
            frame = from_json(ToGuest, data, "a frame")
    if isinstance(frame.body, Table):
        _check_table(frame.body)
    elif isinstance(frame.body, HandResult):
        _check_result(frame.body)
    return frame


def _parse(text: str) -> dict[str, Any]:
    data = expect(parse_json(text), dict, "a frame")
    check_version(data, PROTOCOL_VERSION)
    return data


def _with_history(frame: ToGuest, history: tuple[Event, ...]) -> ToGuest:
    if not (isinstance(table := frame.body, Table) and table.snapshot):
        return frame
    snapshot = replace(table.snapshot, view=replace(table.snapshot.view, history=history))
    return replace(frame, body=replace(table, snapshot=snapshot))


def _check_table(table: Table) -> None:
    if (snapshot := table.snapshot) is None:
        return
    check_snapshot(snapshot)
    sizes = len(snapshot.view.seating), len(snapshot.company)
    fits = all(size in SEATS for size in sizes) and len(snapshot.seats) <= MOST_PLAYERS
    if not (fits and table.match and snapshot.kind == "match" and snapshot.step is None):
        raise ValueError("a guest can only be at a match")


def _check_result(result: HandResult) -> None:
    for face in filter(None, result.characters):
        known_word(face, FACES, "face")
    people = [person for person in result.places if person]
    needs = (
        ID.fullmatch(result.match) and re.fullmatch(r"[0-9a-f]{0,8}", result.checksum),
        0 < result.hand <= MOST_HANDS and len(result.places) in SEATS,
        len(set(people)) == len(people) and all(len(person) <= 64 for person in people),
        result.you in people,
        len(result.characters) in {0, len(result.places)},
        not any(map(all, zip(result.places, result.characters, strict=False))),
    )
    if not all(needs):
        raise ValueError("that is not the result of a hand")
