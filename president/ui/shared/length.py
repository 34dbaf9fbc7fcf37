"""About how long a match takes. `python -m benchmarks.length` sets this beside played matches."""

from typing import NamedTuple

from president.engine.rules import Rules
from president.engine.standings import points
from president.protocol.house import LONGEST_ROUND, TEMPO

_PAUSE = 0.4  # seconds for a move at normal pace, with its share of the other pauses
_THOUGHT = 2.5  # seconds that a person takes over a move
_HANDING_OVER = 3.0  # seconds more, when the device changes hands
_BETWEEN_HANDS = 10.0  # seconds
_WINNERS_SHARE = 0.42  # how far the winner's points a hand lie from the average towards the most


class Party(NamedTuple):
    """Who plays, as far as the time goes."""

    seats: int
    people: int
    sharing: int  # those of them who have no phone, and so hand this device round
    pace: str


def expected_hands(rules: Rules, seats: int) -> float | None:
    """Estimate how many hands a match lasts; None if it has no end."""
    if rules.target is None:
        return rules.hands
    gains = [points(place, seats, rules) for place in range(seats)]
    average = sum(gains) / seats
    to_target = max(rules.target / (average + _WINNERS_SHARE * (gains[0] - average)), 1)
    return min(to_target, rules.hands or to_target)


def hand_seconds(rules: Rules, party: Party) -> float:
    """Estimate the seconds for one hand."""
    seats, people, sharing, pace = party
    own_moves = _THOUGHT * people + _HANDING_OVER * sharing * (sharing > 1)
    pause = min(_PAUSE, LONGEST_ROUND / (seats - 1)) * TEMPO[pace]
    # Plays and passes for each card. Unless a pass locks you out, more players make more passes.
    moves = 1.8 if rules.strict_pass else 0.75 + 0.29 * seats
    return rules.cards_dealt(seats) * moves * (pause + own_moves / seats) + _BETWEEN_HANDS


def minutes(rules: Rules, party: Party) -> int | None:
    """Estimate a match's minutes, rounded as people would."""
    if (hands := expected_hands(rules, party.seats)) is None:
        return None
    exact = hands * hand_seconds(rules, party) / 60
    step = 1 if exact < 12 else 5
    return max(round(exact / step) * step, 1)


def half_an_hour(rules: Rules, party: Party) -> Rules:
    """Give rules a length of about half an hour, unless they have that already."""
    if minutes(rules, party) in {25, 30, 35}:
        return rules
    return rules.changed(target=None, hands=max(round(30 * 60 / hand_seconds(rules, party)), 2))
