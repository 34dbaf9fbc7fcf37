"""How each finished hand came out, as a score sheet shows it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from president.engine.rules import Rules
from president.engine.standings import Standings, Title, points, title


@dataclass(frozen=True, slots=True)
class Result:
    """One hand. `places`, `titles` and `gains` are best first, and `scores` is by player."""

    places: tuple[int, ...]
    titles: tuple[Title, ...]
    gains: tuple[int, ...]
    scores: tuple[int, ...]  # after the hand
    winner: int | None = None  # of the match, if this hand decided it

    def validate(self) -> None:
        in_step = len(self.places) == len(self.titles) == len(self.gains) > 1
        scored = set(self.places).intersection(range(len(self.scores)))
        if not (in_step and len(scored) == len(self.places) and self.winner in {None, *scored}):
            raise ValueError("a snapshot needs results that fit the players")


def is_a_rise(places_before: Sequence[int], first: int) -> bool:
    """Whether `first` has come all the way from last place. Between two, that is no feat."""
    return len(places_before) > 2 and places_before[-1] == first


def tally(hands: Iterable[tuple[int, Sequence[int], Rules]]) -> tuple[Result, ...]:
    """Score hands in turn. Each is how many players had come so far, its places and its rules."""
    standings, results = Standings(()), []
    for players, places, rules in hands:
        standings = standings.with_newcomers(players, places).after(places, rules)
        seats = range(len(places))
        titles = tuple(title(place, len(places), rules) for place in seats)
        gains = tuple(points(place, len(places), rules) for place in seats)
        results.append(Result(tuple(places), titles, gains, standings.scores, standings.winner))
    return tuple(results)
