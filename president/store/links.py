"""Links that open the start screen filled in."""

from collections.abc import Container, Iterable, Mapping
from datetime import date
from typing import NamedTuple

from president.engine.counts import trimmed
from president.engine.rules import DEFAULTS, Rules
from president.engine.standings import Title
from president.locale import language_of
from president.protocol import club
from president.protocol.house import HouseRules, as_text, differences
from president.protocol.seats import DEFAULT_LEVEL, FACES, Seat
from president.protocol.text import tidy
from president.store.data import LocalData
from president.store.settings import Settings
from president.store.setup import Setup

# In the order that they apply, wherever they stand: a rule overrides the preset, and so on.
_SEAT_KEYS = ("players", "humans", "seats", "bots", "cast", "head_start")
TABLE_KEYS = ("preset", *_SEAT_KEYS, *DEFAULTS, "titles", "seed", "daily")
KEYS = ("lang", "pace", "voice", *TABLE_KEYS)


class Link(NamedTuple):
    """A table from a link, and the `key=value` parts that could not be used."""

    setup: Setup
    refused: list[str]


def read_link(pairs: Iterable[tuple[str, str]], data: LocalData) -> Link | None:
    """Read a link's keys, putting any preferences into the settings. None if it has no keys."""
    values = dict(pairs)
    if not values.keys() & KEYS:
        return None
    link = Link(_plain_table(values) if values.keys() & TABLE_KEYS else data.setup, [])
    for key in filter(values.__contains__, KEYS):
        try:
            _apply(key, values[key], link.setup, data.settings)
        except ValueError:
            link.refused.append(f"{key}={values[key][:40]}")
    if link.setup is not data.setup:
        _seat_the_visitors(link.setup, data)
    return link


def _plain_table(keys: Container[str]) -> Setup:
    """Make the table that a link's keys change. With a preset, they say all the rules."""
    ours = club.current()
    house = HouseRules(titles=ours.house.titles) if "preset" in keys else ours.house
    setup = Setup(house=house, length_is_chosen=True, own_bots=ours.bots * ("bots" in keys))
    setup.set("bots", DEFAULT_LEVEL)
    return setup


def _seat_the_visitors(setup: Setup, data: LocalData) -> None:
    """Give a link's seats for people to the device's own, in the order that they last sat."""
    own = [*data.setup.persons, *(seat.as_person() for seat in data.setup.standby)]
    for at, person in zip(setup.person_seats, own, strict=False):
        # Someone who has no face of their own yet takes the seat's, so that no bot makes way.
        setup.seats[at] = Seat.of(person._replace(face=FACES[at]))
    setup.solo, setup.standby = data.setup.solo, list(map(Seat.of, own))
    setup.follow(data.people)


def _apply(key: str, text: str, setup: Setup, settings: Settings) -> None:
    if key == "lang":
        settings.set(key, language_of(text) or text)
    elif key == "pace":
        settings.set(key, text)
    elif key == "voice":
        settings.set(key, {"on": "true", "off": "false"}.get(text, text))
    elif key == "daily":
        setup.daily = date.fromisoformat(text).isoformat()
    elif key == "titles":
        setup.house = setup.house._replace(titles=_read_titles(text))
    else:
        setup.set(key, text)


def write_link(setup: Setup) -> str:
    """Write the query for a table, leaving out what goes without saying."""
    keys: dict[str, object] = {"players": setup.players}
    seats = setup.person_seats
    if len(seats) > 1:
        keys["humans"] = len(seats)
    if seats != list(range(len(seats))):
        keys["seats"] = ",".join(str(seat + 1) for seat in seats)  # each seat gets its own cards
    if levels := setup.levels:
        keys["bots"] = ",".join(levels) if len(set(levels)) > 1 else levels[0]
    if any(setup.seats[at].face != FACES[at] for at in setup.bot_seats):
        keys["cast"] = ",".join(setup.seats[at].face for at in setup.bot_seats)
    if head_starts := trimmed(setup.head_starts):
        keys["head_start"] = ",".join(map(str, head_starts))
    keys["preset"] = setup.house.preset
    for name, value in differences(setup.rules, Rules.preset(setup.house.preset)).items():
        keys[name] = as_text(value)
    if setup.house.titles or club.current().house.titles:
        keys["titles"] = _write_titles(setup.house.titles)
    if setup.seed is not None:
        keys["seed"] = setup.seed
    return "?" + "&".join(f"{key}={value}" for key, value in keys.items())


# In hexadecimal, since a link's letter case and spaces count for nothing.
def _write_titles(titles: Mapping[str, str]) -> str:
    return ",".join(tidy(titles.get(title, "")).encode().hex() or "-" for title in Title)


def _read_titles(text: str) -> dict[str, str]:
    words = (tidy(bytes.fromhex(part.strip("-")).decode()) for part in text.split(","))
    return {title.value: word for title, word in zip(Title, words, strict=True) if word}
