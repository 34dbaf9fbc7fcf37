"""The network in floating point, with its critic and its gradients.

    position rows ─sum→ first ─dense→ second ─dense→ plan ─┐
                                        │   option rows ─sum→ + ─→ score
                                        ├─dense→ outlook ─dense→ a score for each place
                                        └─dense→ + ←sum─ secret rows
                                                 └─dense→ judgement ─→ value

Every arrow but the last of a line ends in a ReLU; `plan` gets its own once an option is added.
"""

from functools import cached_property
from math import prod
from typing import NamedTuple

import numpy as np

from president.bots.network import FIRST, OPTION_ROWS, OUTLOOK, PLACES, PLAN, POSITION_ROWS, SECOND
from president.training import critic
from president.training.compiling import Floats, Integers, Records, compiled
from president.training.experience import Experience

_INSIGHT = 96
_JUDGEMENT = 48


class Layers(NamedTuple):
    """Weights, or their gradients. The first eight are shipped."""

    position_rows: Floats
    second: Floats
    second_bias: Floats
    plan: Floats
    option_rows: Floats
    score: Floats
    outlook: Floats
    places: Floats
    insight: Floats
    secret_rows: Floats
    judgement: Floats
    value: Floats


# The shape of each layer, and the spread of its first weights
_LAYOUT: tuple[tuple[tuple[int, ...], float], ...] = (
    ((POSITION_ROWS, FIRST), 0.06),
    ((FIRST, SECOND), (2 / FIRST) ** 0.5),
    ((SECOND,), 0.0),
    ((SECOND, PLAN), (1 / SECOND) ** 0.5),
    ((OPTION_ROWS, PLAN), 0.1),
    ((PLAN,), 0.1),
    ((SECOND, OUTLOOK), (1 / SECOND) ** 0.5),
    ((OUTLOOK, PLACES), 0.05),
    ((SECOND, _INSIGHT), (1 / SECOND) ** 0.5),
    ((critic.FORM.rows, _INSIGHT), 0.03),
    ((_INSIGHT, _JUDGEMENT), (2 / _INSIGHT) ** 0.5),
    ((_JUDGEMENT,), 0.05),
)
PLAYING_WEIGHTS = sum(prod(shape) for shape, _ in _LAYOUT[: Layers._fields.index("outlook")])


def first_weights(rng: np.random.Generator) -> Floats:
    """Draw the weights of an untrained network, as one vector."""
    parts = [rng.normal(0, spread, prod(shape)) for shape, spread in _LAYOUT]
    return np.concatenate(parts).astype(np.float32)


def layers_of(vector: Floats) -> Layers:
    """See one vector as layers, without copying it."""
    parts = np.split(vector, np.cumsum([prod(shape) for shape, _ in _LAYOUT])[:-1])
    return Layers(*(part.reshape(shape) for part, (shape, _) in zip(parts, _LAYOUT, strict=True)))


class Evaluation:
    """The network run on some decisions. `scores` lists their options one after another."""

    def __init__(self, layers: Layers, seen: Experience, decisions: Integers) -> None:
        self._layers, self._seen, self._decisions = layers, seen, decisions
        self._first = np.zeros((len(decisions), FIRST), np.float32)
        _add_rows(self._first, layers.position_rows, seen.positions, decisions)
        self._second = self._first @ layers.second
        self._second += layers.second_bias
        np.maximum(self._second, 0, out=self._second)
        plan = self._second @ layers.plan
        self._weighed = _weigh(plan, layers.option_rows, seen.descriptions, seen.starts, decisions)
        self.scores: Floats = self._weighed @ layers.score

        self._insight = self._second @ layers.insight
        _add_rows(self._insight, layers.secret_rows, seen.secrets, decisions)
        self._judgement = np.maximum(self._insight @ layers.judgement, 0)
        self.values: Floats = self._judgement @ layers.value

    @cached_property
    def _outlook(self) -> Floats:
        return np.maximum(self._second @ self._layers.outlook, 0)

    @property
    def place_scores(self) -> Floats:
        """For each decision, a score for each place from the best free one."""
        return self._outlook @ self._layers.places

    def add_gradient(
        self, by_score: Floats, by_value: Floats, by_place: Floats, gradient: Layers
    ) -> None:
        """Carry the slopes of a loss back from the three outputs to every weight."""
        layers, seen, decisions = self._layers, self._seen, self._decisions
        gradient.places[:] += self._outlook.T @ by_place
        by_outlook = _gated(by_place @ layers.places.T, self._outlook)
        gradient.outlook[:] += self._second.T @ by_outlook

        gradient.value[:] += by_value @ self._judgement
        by_judgement = _gated(np.outer(by_value, layers.value), self._judgement)
        gradient.judgement[:] += self._insight.T @ by_judgement
        by_insight = _gated(by_judgement @ layers.judgement.T, self._insight)
        _spread_rows(by_insight, gradient.secret_rows, seen.secrets, decisions)
        gradient.insight[:] += self._second.T @ by_insight

        gradient.score[:] += by_score @ self._weighed
        by_plan = _unweigh(
            by_score, layers.score, self._weighed, gradient.option_rows, seen, decisions
        )
        gradient.plan[:] += self._second.T @ by_plan

        by_second = by_plan @ layers.plan.T
        by_second += by_insight @ layers.insight.T
        by_second += by_outlook @ layers.outlook.T
        _gated(by_second, self._second)
        gradient.second_bias[:] += by_second.sum(axis=0)
        gradient.second[:] += self._first.T @ by_second
        by_first = _gated(by_second @ layers.second.T, self._first)
        _spread_rows(by_first, gradient.position_rows, seen.positions, decisions)


@compiled
def _add_rows(sums: Floats, rows: Floats, descriptions: Records, decisions: Integers) -> None:
    """Add to each sum the rows that its description lists, then apply the ReLU."""
    for at, decision in enumerate(decisions):
        description = descriptions[decision]
        for listed in range(description.filled):
            row = np.uint64(description.rows[listed])
            for unit in range(sums.shape[1]):
                sums[at, unit] += rows[row, unit]
        for unit in range(sums.shape[1]):
            sums[at, unit] = max(sums[at, unit], np.float32(0))


@compiled
def _spread_rows(slopes: Floats, rows: Floats, descriptions: Records, decisions: Integers) -> None:
    for at, decision in enumerate(decisions):
        description = descriptions[decision]
        for listed in range(description.filled):
            row = np.uint64(description.rows[listed])
            for unit in range(slopes.shape[1]):
                rows[row, unit] += slopes[at, unit]


@compiled
def _weigh(
    plan: Floats, rows: Floats, descriptions: Records, starts: Integers, decisions: Integers
) -> Floats:
    """Give each option its decision's plan plus its own rows."""
    total = 0
    for decision in decisions:
        total += starts[decision + 1] - starts[decision]
    options, weighed = np.empty(total, np.int64), np.empty((total, PLAN), np.float32)
    filled = 0
    for at, decision in enumerate(decisions):
        for option in range(starts[decision], starts[decision + 1]):
            options[filled] = option
            for unit in range(PLAN):
                weighed[filled, unit] = plan[at, unit]
            filled += 1
    _add_rows(weighed, rows, descriptions, options)
    return weighed


@compiled
def _unweigh(
    by_score: Floats,
    score: Floats,
    weighed: Floats,
    rows: Floats,
    seen: Experience,
    decisions: Integers,
) -> Floats:
    by_plan = np.zeros((len(decisions), PLAN), np.float32)
    options, slopes = np.empty(len(weighed), np.int64), np.empty_like(weighed)
    filled = 0
    for at, decision in enumerate(decisions):
        for option in range(seen.starts[decision], seen.starts[decision + 1]):
            options[filled], slope = option, by_score[filled]
            for unit in range(PLAN):
                slopes[filled, unit] = slope * score[unit] * np.float32(weighed[filled, unit] > 0)
                by_plan[at, unit] += slopes[filled, unit]
            filled += 1
    _spread_rows(slopes, rows, seen.descriptions, options)
    return by_plan


@compiled
def _gated(slopes: Floats, outputs: Floats) -> Floats:
    """Take slopes back through a ReLU, in place."""
    for at in range(len(slopes)):
        for unit in range(slopes.shape[1]):
            slopes[at, unit] *= np.float32(outputs[at, unit] > 0)
    return slopes
