"""About how long a match takes. `python -m benchmarks.length` sets this beside played matches."""

from president.engine.rules import Rules
from president.engine.standings import points
from president.protocol.house import LONGEST_ROUND, TEMPO

_PAUSE = 0.4  # seconds for a move at normal pace, with its share of the other pauses
_THOUGHT = 2.5  # seconds that a person takes over a move
_HANDING_OVER = 3.0  # seconds more, when the device changes hands
_BETWEEN_HANDS = 10.0  # seconds
_WINNERS_SHARE = 0.42  # how far the winner's points a hand lie from the average towards the most


def expected_hands(rules: Rules, seats: int) -> float | None:
    """Estimate how many hands a match lasts; None if it has no end."""
    if rules.target is None:
        return rules.hands
    gains = [points(place, seats, rules) for place in range(seats)]
    average = sum(gains) / seats
    to_target = max(rules.target / (average + _WINNERS_SHARE * (gains[0] - average)), 1)
    return min(to_target, rules.hands or to_target)


def hand_seconds(rules: Rules, seats: int, people: int, pace: str) -> float:
    """Estimate the seconds for one hand, where `people` share this device."""
    own_move = _THOUGHT + _HANDING_OVER * (people > 1)
    pause = min(_PAUSE, LONGEST_ROUND / (seats - 1)) * TEMPO[pace]
    # Plays and passes for each card. Unless a pass locks you out, more players make more passes.
    moves = 1.8 if rules.strict_pass else 0.75 + 0.29 * seats
    return rules.cards_dealt(seats) * moves * (pause + own_move * people / seats) + _BETWEEN_HANDS


def minutes(rules: Rules, seats: int, people: int, pace: str) -> int | None:
    """Estimate a match's minutes, rounded as people would."""
    if (hands := expected_hands(rules, seats)) is None:
        return None
    exact = hands * hand_seconds(rules, seats, people, pace) / 60
    step = 1 if exact < 12 else 5
    return max(round(exact / step) * step, 1)
