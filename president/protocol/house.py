"""What a table agrees on: its house rules, its options and its pace."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from president.engine.rules import CHOICES, LIMITS, PRESETS, SEATS_BY_DECKS, Rules, RuleValue
from president.engine.shapes import one_of

Preset = Annotated[str, one_of(PRESETS, "preset")]


def as_text(value: RuleValue) -> str:
    """Write a value as forms and links do."""
    return str(value).lower()


def read_number(text: str, allowed: range) -> int:
    """Read a number from a form or a link."""
    if not (text.isascii() and text.isdigit() and len(text) < 9 and int(text) in allowed):
        raise ValueError(f"{text!r:.40} is not a number from {allowed[0]} to {allowed[-1]}")
    return int(text)


def differences(rules: Rules, base: Rules) -> dict[str, RuleValue]:
    """List the fields in which `rules` differ from `base`."""
    usual = base.to_dict()
    return {name: value for name, value in rules.to_dict().items() if value != usual[name]}


def shows_points(rules: Rules) -> bool:
    """Tell whether points decide anything. In a match with no end they are counted unseen."""
    return rules.target is not None or rules.hands is not None


class HouseRules(NamedTuple):
    """A set of rules, with the words that its family uses for the titles."""

    rules: Rules = Rules()
    preset: Preset = "classic"  # where the set started from; some have titles of their own
    titles: Mapping[str, str] = {}
    deck_added: bool = False  # the second deck came with the eighth player, and goes with them

    def with_rule(self, name: str, text: str) -> HouseRules:
        """Set one rule from a form or a link. ValueError if there is no such rule or value."""
        value: RuleValue
        if name in LIMITS:
            value = None if text == "none" else read_number(text, range(1, LIMITS[name] + 1))
        else:
            value = {as_text(choice): choice for choice in CHOICES.get(name, ())}.get(text, text)
        rules = self.rules.changed(**{name: value})
        return self._replace(rules=rules, deck_added=self.deck_added and name != "decks")

    def with_preset(self, name: str) -> HouseRules:
        """Take on a preset. The length of the match is no part of one, and nor are own titles."""
        return HouseRules(Rules.preset(name), name, self.titles).with_length_of(self)

    def for_players(self, count: int) -> HouseRules:
        """Add the second deck when one is too few, and take it away again when it is not."""
        if count > self.rules.seats[-1]:
            return self._replace(rules=self.rules.changed(decks=2), deck_added=True)
        if self.deck_added and count in SEATS_BY_DECKS[1]:
            return self._replace(rules=self.rules.changed(decks=1), deck_added=False)
        return self

    def with_room_for(self, count: int) -> HouseRules:
        return self if count in self.rules.seats else self.for_players(count)

    def with_length_of(self, other: HouseRules) -> HouseRules:
        length = {name: getattr(other.rules, name) for name in LIMITS}
        return self._replace(rules=self.rules.changed(**length))

    def as_chosen(self) -> HouseRules:
        """Give the set without a deck that only the number of players brought."""
        return self.for_players(SEATS_BY_DECKS[1][-1])

    def departures(self, preset: str | None = None) -> dict[str, RuleValue]:
        """List the rules that were chosen otherwise than in a preset, by default its own."""
        return differences(self.as_chosen().rules, self.with_preset(preset or self.preset).rules)


class TableOptions(NamedTuple):
    """What a table agrees on beyond the rules."""

    open_cards: bool = False


# Each pace, as a multiple of the usual pauses.
TEMPO = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "hurried": 0.2, "instant": 0.0}
LONGEST_ROUND = 6.0  # seconds for all the others' moves, at normal pace
