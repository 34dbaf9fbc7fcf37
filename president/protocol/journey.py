"""The journey: its stops, from the cabin to the palace. `benchmarks.journey` plays each of them."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from president.engine.rules import Rules, RuleValue
from president.locale import N_
from president.protocol.cast import Opponent
from president.protocol.results import Result

HANDS = 2  # that are played at each stop


class Aim(NamedTuple):
    """What earns a star: to be in the `top` so many, or `ahead` of the first opponent."""

    kind: Literal["top", "ahead"]
    hands: int  # in so many of them
    places: int = 0

    def is_met(self, results: Sequence[Result]) -> bool:
        """Judge the hands of player 0."""
        bars = (self.places if self.kind == "top" else one.places.index(1) for one in results)
        met = (one.places.index(0) < bar for one, bar in zip(results, bars, strict=True))
        return sum(met) >= self.hands


class Stop(NamedTuple):
    """One table. Its idea is the last of its `rules`, else its `position`, else a habit."""

    key: str  # stored with the stars, so it never changes
    name: str
    where: tuple[float, float]  # degrees north and east
    cast: str  # the one whose habit is the idea comes first
    aims: tuple[Aim, Aim, Aim]  # the goal first
    rules: Mapping[str, RuleValue] = {}
    position: Literal["first", "last"] | None = None  # the person's, in a hand that came before

    @property
    def opponents(self) -> list[Opponent]:
        return list(map(Opponent.read, self.cast.split()))

    @property
    def all_rules(self) -> Rules:
        return Rules(target=None, hands=HANDS + bool(self.position)).changed(**self.rules)

    def stars(self, results: Sequence[Result]) -> frozenset[int]:
        """Give the aims that a finished table has met. Without the goal, none counts."""
        played = results[bool(self.position) :]
        met = frozenset(at for at, aim in enumerate(self.aims) if aim.is_met(played))
        return met if 0 in met else frozenset()


_NOT_LAST, _NEVER_LAST = Aim("top", 1, 3), Aim("top", 2, 3)
_TOP_TWO, _TOP_TWO_TWICE = Aim("top", 1, 2), Aim("top", 2, 2)
_FIRST, _FIRST_TWICE = Aim("top", 1, 1), Aim("top", 2, 1)
_AHEAD, _AHEAD_TWICE = Aim("ahead", 1), Aim("ahead", 2)
_A_HABIT = _AHEAD, _AHEAD_TWICE, _FIRST
_A_CLIMB = _NOT_LAST, _TOP_TWO, _FIRST
_USUAL = _TOP_TWO, _NEVER_LAST, _FIRST
_HARDER = _FIRST, _NEVER_LAST, _TOP_TWO_TWICE

# fmt: off
STOPS = (
    Stop("cabin", N_("The cabin"), (69.3, 29.0), "bear@easy seal@easy dog@easy", _A_HABIT),
    Stop("vardo", "Vardø", (70.4, 30.9), "rabbit@easy sheep@easy owl@easy", _A_HABIT),
    Stop("north-cape", N_("North Cape"), (71.1, 25.8), "polar-bear@easy seal@easy frog@easy",
         _USUAL, {"twos_high": True}),
    Stop("alta", "Alta", (70.0, 23.0), "wolf@easy owl@easy fox@casual",
         _USUAL, {"strict_pass": True}),
    Stop("kautokeino", "Kautokeino", (68.9, 23.3), "deer@easy dog@casual moose@casual", _A_HABIT),
    Stop("tromso", "Tromsø", (69.7, 19.0), "otter@casual cat@easy eagle@casual",
         _USUAL, {"equal": "allowed"}),
    Stop("narvik", "Narvik", (68.4, 17.4), "beaver@casual badger@casual sheep@easy",
         _USUAL, {"equal": "allowed", "four_clears": True}),
    Stop("lofoten", "Lofoten", (68.1, 13.6), "eagle@casual seal@casual otter@casual",
         _A_CLIMB, position="last"),
    Stop("bodo", "Bodø", (67.3, 14.8), "eagle@casual swan@casual frog@casual",
         _USUAL, {"club_three": True}),
    Stop("mo", "Mo i Rana", (66.3, 14.1), "squirrel@casual moose@casual hedgehog@casual",
         _USUAL, {"clean_finish": True}),
    Stop("bronnoysund", "Brønnøysund", (65.4, 12.4), "otter@normal dog@casual swan@casual",
         _USUAL, {"opener": "last", "reseat": False, "exchange": "extended"}),
    Stop("namsos", "Namsos", (64.5, 11.6), "moose@normal beaver@casual frog@casual",
         _USUAL, {"equal": "skips"}),
    Stop("trondheim", "Trondheim", (63.4, 10.4), "squirrel@normal cat@casual badger@casual",
         _A_HABIT),
    Stop("roros", "Røros", (62.5, 11.6), "badger@normal owl@normal sheep@casual",
         _USUAL, {"eight_clears": True}),
    Stop("dovre", "Dovre", (62.1, 9.1), "fox@normal wolf@normal rabbit@casual",
         _USUAL, {"jokers": True}),
    Stop("alesund", "Ålesund", (62.4, 6.3), "cat@normal seal@normal otter@normal",
         _USUAL, {"revolution": "rank"}),
    Stop("flam", "Flåm", (61.0, 7.3), "sheep@normal deer@normal eagle@normal",
         _USUAL, {"wild_sixes": True}),
    Stop("bergen", "Bergen", (60.3, 5.3), "frog@hard swan@normal dog@normal",
         _USUAL, {"first_card": "3c", "twos_clear": True}),
    Stop("stavanger", "Stavanger", (59.0, 5.9), "hedgehog@hard seal@hard rabbit@normal",
         _USUAL, {"jokers": True, "spade_three": True}),
    Stop("kristiansand", "Kristiansand", (58.2, 8.0), "beaver@hard otter@hard fox@normal",
         _USUAL, {"runs": "overlap"}),
    Stop("rjukan", "Rjukan", (59.8, 8.4), "owl@hard badger@hard moose@hard",
         _USUAL, {"suit_lock": True}),
    Stop("lillehammer", "Lillehammer", (61.1, 10.5), "wolf@expert bear@hard deer@hard",
         _HARDER, {"downfall": True}, position="first"),
    Stop("halden", "Halden", (59.0, 11.5), "squirrel@expert hedgehog@expert cat@hard",
         _USUAL, {"scoring": "places", "strict_finish": True}),
    Stop("palace", N_("The palace"), (60.0, 10.6), "wolf@expert fox@expert owl@expert",
         (_TOP_TWO, _NEVER_LAST, _FIRST), position="last"),
)
# fmt: on
STOP_BY_KEY = {stop.key: stop for stop in STOPS}


def stars_to_open(stop: Stop) -> int:
    """Give the stars that a stop needs. Each goal is enough, and more stars let one be skipped."""
    return STOPS.index(stop)
