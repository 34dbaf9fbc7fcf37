"""What whoever built the site has made their own: its name, its defaults and its bots."""

from collections.abc import Mapping
from typing import NamedTuple

from president.bots import is_own
from president.protocol.house import HouseRules


class Club(NamedTuple):
    """A club's game. With nothing given, it is President as it comes."""

    name: str = "President"
    language: str | None = None  # for those who have chosen none; None follows the browser
    house: HouseRules = HouseRules()
    has_a_length: bool = False  # even if it is the usual one
    rule_sets: Mapping[str, HouseRules] = {}
    bots: tuple[str, ...] = ()  # each as `module:factory`


_current = Club()


def current() -> Club:
    return _current


def use(club: Club) -> None:
    """Be this club's game from now on."""
    global _current  # noqa: PLW0603 - a page is one club's
    _current = club


def lacks(level: str | None) -> bool:
    """Tell whether a level is someone's own bot that this site does not have."""
    return level is not None and is_own(level) and level not in _current.bots
