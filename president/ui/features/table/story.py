"""The story of a match, in a line or two that its results bear out."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from president.locale import N_, _
from president.protocol.results import Result, is_a_rise
from president.ui.shared.words import hand_count, point_count

_LINES = 2
_A_REIGN = 3  # hands in a row
_A_LONG_WAY = 3  # points

# Each as it is told of others, then with the reader as its first player, and as its second.
_COMEBACK = N_("{name} came back from {points} behind."), N_("You came back from {points} behind.")
_REIGN = (
    N_("{name} was {title} for {hands} in a row."),
    N_("You were {title} for {hands} in a row."),
)
_RISE = (
    N_("{name} rose from last to first in hand {number}."),
    N_("You rose from last to first in hand {number}."),
)
_OVERTAKING = (
    N_("{name} overtook {other} in the last hand."),
    N_("You overtook {other} in the last hand."),
    N_("{name} overtook you in the last hand."),
)
_LEAD = (
    N_("{name} finished {points} ahead of {other}."),
    N_("You finished {points} ahead of {other}."),
    N_("{name} finished {points} ahead of you."),
)
_LEVEL = (
    N_("{name} and {other} were level, and the last hand decided."),
    N_("You and {other} were level, and the last hand decided."),
    N_("You and {name} were level, and the last hand decided."),
)
_LAST_HAND = (
    N_("In the last hand {name} was first out, and {other} was left holding cards."),
    N_("In the last hand you were first out, and {other} was left holding cards."),
    N_("In the last hand {name} was first out, and you were left holding cards."),
)


class _Line(NamedTuple):
    sentences: Sequence[str]
    players: Sequence[int]
    words: Mapping[str, object]

    def told(self, names: Sequence[str], you: int | None) -> str:
        form = next((at for at, player in enumerate(self.players, 1) if player == you), 0)
        name, other = names[self.players[0]], names[self.players[-1]]
        return _(self.sentences[form]).format(name=name, other=other, **self.words)


def story(
    results: Sequence[Result],
    names: Sequence[str],
    first: str,
    winner: int | None,
    you: int | None = None,
) -> list[str]:
    """Tell what was most remarkable. `first` is the top title, and `winner` has the most points."""
    lines = islice(_lines(results, first, winner), _LINES) if results else ()
    return [line.told(names, you) for line in lines]


def _lines(results: Sequence[Result], first: str, winner: int | None) -> Iterator[_Line]:
    last = results[-1]
    if winner is not None:
        behind = max(max(r.scores) - r.scores[winner] for r in results if winner in r.places)
        if behind >= _A_LONG_WAY:
            yield _Line(_COMEBACK, [winner], {"points": point_count(behind)})
    presidents = [result.places[0] for result in results]
    reign, ruler = max((len([*hands]), player) for player, hands in groupby(presidents))
    if reign >= _A_REIGN:
        yield _Line(_REIGN, [ruler], {"title": first, "hands": hand_count(reign)})
    for number, (before, after) in enumerate(pairwise(results), 2):
        if is_a_rise(before.places, after.places[0]):
            yield _Line(_RISE, [after.places[0]], {"number": number})
            break
    if winner is not None and len(results) > 1:
        earlier = results[-2]
        leader = max(earlier.places, key=earlier.scores.__getitem__)
        was_behind = winner in earlier.places and earlier.scores[winner] < earlier.scores[leader]
        if was_behind and last.scores[winner] > last.scores[leader]:
            yield _Line(_OVERTAKING, [winner, leader], {})
            return
        second = max((p for p in last.places if p != winner), key=last.scores.__getitem__)
        lead = last.scores[winner] - last.scores[second]
        yield _Line(_LEAD if lead else _LEVEL, [winner, second], {"points": point_count(lead)})
    else:
        yield _Line(_LAST_HAND, [last.places[0], last.places[-1]], {})
