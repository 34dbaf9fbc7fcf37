"""House rules: each field, the values it may take, and what follows for the deck and the deal.

What a rule does to a play is in `trick.py`.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from typing import Any, Literal

from president.engine.cards import CLUB_THREE, JOKER, PACK, RANKS, SPADE_THREE, Card
from president.engine.checks import NewerFormatError, expect
from president.engine.ranking import Ranking

SEATS_BY_DECKS = {1: range(2, 8), 2: range(4, 15)}
HEAD_STARTS = range(7)  # cards
LIMITS = {"target": 999, "hands": 99}  # the rules that are a number from 1 to this, or None

RuleValue = bool | int | str | None


def _one_of(*choices: RuleValue) -> Any:  # noqa: ANN401 - stands for a field of any type
    """Declare a rule by its values, the default first."""
    return field(default=choices[0], metadata={"choices": choices})


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of a hand. The defaults are the classic game."""

    target: int | None = 11
    strict_pass: bool = _one_of(False, True)
    revolution: Literal["off", "full", "rank"] = _one_of("off", "full", "rank")
    decks: Literal[1, 2] = _one_of(1, 2)
    exchange: Literal["single", "extended", "none"] = _one_of("single", "extended", "none")
    reseat: bool = _one_of(True, False)
    opener: Literal["president", "last"] = _one_of("president", "last")
    twos_high: bool = _one_of(False, True)
    equal: Literal["no", "allowed", "skips"] = _one_of("no", "allowed", "skips")
    four_clears: bool = _one_of(False, True)
    eight_clears: bool = _one_of(False, True)
    club_three: bool = _one_of(False, True)
    jokers: bool = _one_of(False, True)
    clean_finish: bool = _one_of(False, True)
    first_card: Literal["none", "3d", "3c", "3s", "Qh"] = _one_of("none", "3d", "3c", "3s", "Qh")
    twos_clear: bool = _one_of(False, True)
    wild_sixes: bool = _one_of(False, True)
    bigger_beats: bool = _one_of(False, True)
    runs: Literal["off", "overlap", "above"] = _one_of("off", "overlap", "above")
    suit_lock: bool = _one_of(False, True)
    spade_three: bool = _one_of(False, True)
    jack_back: bool = _one_of(False, True)
    downfall: bool = _one_of(False, True)
    strict_finish: bool = _one_of(False, True)
    returns: Literal["any", "lowest"] = _one_of("any", "lowest")
    scoring: Literal["classic", "places"] = _one_of("classic", "places")
    hands: int | None = None

    def __post_init__(self) -> None:
        """Refuse bad values, and `1` for `True`: a record would not keep the difference."""
        for name, most in LIMITS.items():
            value = getattr(self, name)
            if value is not None and not (type(value) is int and 1 <= value <= most):
                raise ValueError(f"{name} must be 1 to {most} or None, not {value!r:.40}")
        for name, choices in CHOICES.items():
            value = getattr(self, name)
            if type(value) is not type(choices[0]) or value not in choices:
                allowed = ", ".join(map(repr, choices))
                raise ValueError(f"{name} must be one of {allowed}, not {value!r:.40}")

    def __eq__(self, other: object) -> bool:
        return self._key == other._key if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key)

    @cached_property
    def _key(self) -> str:
        """All the fields as one text: every move looks something up by its rules, so be quick."""
        return repr(self.differences())

    def __getstate__(self) -> dict[str, RuleValue]:
        """Copy the fields alone, and not what has been worked out from them."""
        return self.to_dict()

    @classmethod
    def preset(cls, name: str) -> Rules:
        """Give the rules of one of `PRESETS`."""
        if not isinstance(name, str) or name not in PRESETS:
            raise ValueError(f"preset must be one of {', '.join(PRESETS)}, not {name!r:.40}")
        return cls.from_dict(PRESETS[name])

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Rules:
        """Read `to_dict`'s result. A rule left out takes its default, so old records stay valid."""
        if not isinstance(values, Mapping):
            raise ValueError(f"the rules must be an object, not {values!r:.40}")
        for name in values:
            if name not in DEFAULTS:
                raise ValueError(f"there is no rule called {name!r:.40}")
        return cls(**values)

    @classmethod
    def from_stored(cls, values: object) -> Rules:
        """Read rules that a release wrote, where an unknown rule or word means a later release."""
        stored = expect(values, dict, "the rules")
        for name, value in stored.items():
            worded = isinstance(DEFAULTS.get(name), str) and isinstance(value, str)
            if name not in DEFAULTS or (worded and value not in CHOICES[name]):
                raise NewerFormatError(
                    f"the rule {name!r:.40} with the value {value!r:.40} is from a newer release"
                )
        return cls(**stored)

    def to_dict(self) -> dict[str, RuleValue]:
        """List every field, ready for JSON."""
        return {name: getattr(self, name) for name in DEFAULTS}

    def differences(self) -> dict[str, RuleValue]:
        """List the fields that differ from the classic game."""
        return {name: value for name, value in self.to_dict().items() if value != DEFAULTS[name]}

    def changed(self, **values: RuleValue) -> Rules:
        """Copy with some fields changed."""
        return self.from_dict(self.to_dict() | values)

    # The cards

    @property
    def seats(self) -> range:
        """The numbers of players that can be dealt in."""
        return SEATS_BY_DECKS[self.decks]

    def check_seats(self, seats: int) -> None:
        """Refuse a number of players that cannot be dealt in."""
        if seats not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            raise ValueError(f"decks={self.decks} seats {fewest} to {most} players, not {seats}")

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card in the game, unshuffled."""
        return (PACK + (JOKER, JOKER) * self.jokers) * self.decks

    def cards_dealt(self, seats: int) -> int:
        """Count the cards that go out. Two players get two thirds, so neither knows the other's."""
        return len(self.deck) // 3 * 2 if seats == 2 else len(self.deck)

    def ranking(self, reversed: bool = False) -> Ranking:  # noqa: A002 - the view's word
        """Give the order of ranks, as dealt or turned over."""
        return self._rankings[reversed]

    @cached_property
    def _rankings(self) -> tuple[Ranking, Ranking]:
        ordinary = RANKS[1:] if self.twos_clear else RANKS[1:] + "2" if self.twos_high else RANKS
        above = (JOKER,) * self.jokers + self.trumps
        return _ranking(ordinary, above), _ranking(ordinary[::-1], above)

    @cached_property
    def rank_of(self) -> Mapping[Card, str]:
        """Each card's rank, which no revolution changes."""
        return self.ranking().rank_of

    @cached_property
    def trumps(self) -> tuple[str, ...]:
        """The ranks that are played alone, on any pile, and clear it."""
        return ("2",) * self.twos_clear + (CLUB_THREE,) * self.club_three

    @cached_property
    def distinct_cards(self) -> frozenset[Card]:
        """The cards whose suit can matter. Any other is as good as the rest of its rank."""
        if self.suit_lock or self.runs != "off":
            return frozenset(card for card in PACK if card.rank not in self.trumps)
        if self.spade_three and (self.jokers or self.strict_finish):
            return frozenset([SPADE_THREE])
        return frozenset()

    # Between hands. `order` is the standing order: the players, best first.

    def tributes(self, order: Sequence[int]) -> list[tuple[int, int, int]]:
        """List who pays whom how many cards."""
        if len(order) < 2 or self.exchange == "none":
            return []
        if self.exchange == "single":
            return [(order[-1], order[0], 1)]
        vices = [(order[-2], order[1], 1)] if len(order) >= 4 else []
        return [(order[-1], order[0], 2), *vices]

    def next_opener(self, order: Sequence[int]) -> int:
        """Name who opens any hand but the first."""
        return order[0] if self.opener == "president" else order[-1]


DEFAULTS: dict[str, Any] = {rule.name: rule.default for rule in fields(Rules)}
CHOICES: dict[str, tuple[RuleValue, ...]] = {
    rule.name: rule.metadata["choices"] for rule in fields(Rules) if rule.metadata
}

_NORWEGIAN: dict[str, RuleValue] = {
    "twos_high": True,
    "club_three": True,
    "equal": "allowed",
    "four_clears": True,
    "strict_pass": True,
    "exchange": "extended",
    "opener": "last",
    "reseat": False,
}
_DAIFUGO: dict[str, RuleValue] = {
    "twos_high": True,
    "jokers": True,
    "eight_clears": True,
    "revolution": "rank",
    "strict_pass": True,
    "exchange": "extended",
    "opener": "last",
    "reseat": False,
}
# A preset never changes once released, since links name it.
PRESETS: dict[str, dict[str, RuleValue]] = {
    "classic": {},
    "advanced": {"strict_pass": True, "revolution": "full", "exchange": "extended"},
    "boms": {**_NORWEGIAN, "clean_finish": True},
    "party": {"twos_high": True, "equal": "skips", "four_clears": True, "exchange": "extended"},
    "daifugo": _DAIFUGO,
    "cabin": {**_NORWEGIAN, "wild_sixes": True, "first_card": "3d"},
    "college": {
        "twos_clear": True,
        "first_card": "3c",
        "equal": "skips",
        "four_clears": True,
        "exchange": "extended",
    },
    "tournament": {
        **_DAIFUGO,
        "runs": "overlap",
        "suit_lock": True,
        "spade_three": True,
        "downfall": True,
        "strict_finish": True,
        "first_card": "3d",
        "scoring": "places",
    },
}

_ranking = cache(Ranking)
