"""What would make the next match more even for a person, going by the one that has just ended."""

from collections.abc import Sequence

from president import bots
from president.engine.rules import HEAD_STARTS
from president.protocol.results import Result

_FEWEST_HANDS = 3
# Mean places, from 0 for always first to 1 for always last. `benchmarks.head_start` tries these.
_FAR_AHEAD, _BEHIND, _FAR_BEHIND = 0.3, 0.74, 0.9


def fairer_head_start(results: Sequence[Result], player: int, cards: int) -> int:
    """Give the head start to suggest in place of `cards`, which is the same after an even match."""
    return min(max(cards + _steps_behind(results, player), 0), HEAD_STARTS[-1])


def fairer_level(results: Sequence[Result], player: int, level: str) -> str:
    """Give the bots' level to suggest, likewise."""
    steps = _steps_behind(results, player)
    if level not in bots.LEVELS:
        return level
    at = bots.LEVELS.index(level) + (steps < 0) - (steps > 0)
    return bots.LEVELS[min(max(at, 0), len(bots.LEVELS) - 1)]


def _steps_behind(results: Sequence[Result], player: int) -> int:
    own = [result.places for result in results if player in result.places]
    if len(own) < _FEWEST_HANDS:
        return 0
    place = sum(places.index(player) / (len(places) - 1) for places in own) / len(own)
    if results[-1].winner == player:
        return -(place <= _FAR_AHEAD)
    return (place >= _BEHIND) + (place >= _FAR_BEHIND)
