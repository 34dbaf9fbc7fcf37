"""The device's preferences, and the sets of house rules that it has saved."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Annotated

from president.engine.shapes import from_json, one_of
from president.locale import LANGUAGES
from president.protocol import club
from president.protocol.house import HouseRules
from president.protocol.names import distinct

# Each with the stars of the journey that open it.
BACKS = {"red": 0, "blue": 6, "forest": 24, "gold": 48}
CLOTHS = {"pine": 0, "fjord": 12, "heather": 36}


@dataclass
class Settings:
    """The preferences. The defaults are what a first visit gets."""

    lang: Annotated[str, one_of(LANGUAGES, "language")] | None = None  # None follows the browser
    pace: Annotated[str, one_of(("slow", "normal", "fast", "instant"), "pace")] = "normal"
    theme: Annotated[str, one_of(("auto", "light", "dark"), "theme")] = "auto"
    sound: bool = True
    reactions: bool = True
    four_colour: bool = False
    back: Annotated[str, one_of(BACKS, "card back")] = "red"
    cloth: Annotated[str, one_of(CLOTHS, "tablecloth")] = "pine"
    has_had_the_lesson: bool = False
    voice: bool = False  # for anyone who has not chosen
    show_unseen: bool = False
    by_suit: bool = False  # how a hand is sorted where runs are played
    auto_pass: bool = True
    auto_pass_shared: bool = True  # for someone who everyone can see has no answer
    auto_pass_secret: bool = False  # and for anyone else with none, which gives their cards away

    suggested: dict[str, str] = field(default_factory=dict)  # each advice, and the match it was for
    knows_auto_lock: bool = False  # has been told how to keep a screen on that has no wake lock

    def set(self, name: str, text: str) -> None:
        """Set a preference from a form or a link. ValueError if it cannot have that value."""
        value = {"true": True, "false": False}.get(text, text)
        setattr(self, name, getattr(from_json(Settings, {name: value}, "a preference"), name))


@dataclass
class RuleSets:
    """The saved sets of house rules."""

    by_name: dict[str, HouseRules] = field(default_factory=dict)

    @property
    def offered(self) -> dict[str, HouseRules]:
        """The club's sets and the device's own, which win where a name is the same."""
        return {**club.current().rule_sets, **self.by_name}

    def add_all(self, others: RuleSets) -> None:
        """Add those that are missing. A different set with a taken name gets a numbered one."""
        for name, house in others.by_name.items():
            taken = [other for other, saved in self.by_name.items() if saved != house]
            self.by_name[distinct(name, taken)] = house
