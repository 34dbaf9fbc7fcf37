"""Bots against each other, and what the results allow one to conclude."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import get_context
from statistics import NormalDist, stdev
from time import process_time_ns
from typing import NamedTuple

from president.bots.habits import shows
from president.bots.own import Entrant
from president.cli.entrants import factory, habit_of
from president.engine.chance import Chance
from president.engine.match import Match
from president.engine.moves import Move
from president.engine.rules import Rules
from president.engine.view import View

Tally = dict[str, Counter[str]]  # by bot: its hands, points, presidencies and so on

_Z_95 = NormalDist().inv_cdf(0.975)


class BotError(ValueError):
    """A bot failed, or made a move that the rules refuse."""


@dataclass(frozen=True)
class Contest:
    """Who plays what. A round is one seed, played once with the line-up in each rotation."""

    lineup: tuple[str, ...]  # a bot for each seat, clockwise
    rules: Rules
    whole_matches: bool  # or else first hands only
    seed: int


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float


@dataclass(frozen=True)
class Result:
    """How a bot did, for each seat that it held."""

    bot: str
    seats: int
    points: Estimate  # a hand
    beaten: Estimate  # players who finished behind it, a hand
    presidencies: Estimate  # as a share of hands
    wins: Estimate | None  # as a share of matches
    milliseconds: float  # of processor time, for a move that is not forced
    habits: dict[str, Estimate]  # by character at the table: how often this bot played that way


def play_rounds(contest: Contest, rounds: int, jobs: int) -> Iterator[Tally]:
    """Play rounds on `jobs` processes. Only the timings depend on how many there are."""
    play: Callable[[int], Tally] = partial(play_round, contest)
    if jobs == 1:
        yield from map(play, range(rounds))
        return
    # Forking is unsafe once the progress bar has started its thread.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        yield from pool.map(play, range(rounds), chunksize=1 if contest.whole_matches else 8)
    finally:
        pool.shutdown(cancel_futures=True)


def play_round(contest: Contest, number: int) -> Tally:
    """Play the same cards with each bot in each seat, so that luck mostly cancels out."""
    tally: Tally = defaultdict(Counter)
    # The bots' seeds are drawn apart from the deal's, which would give the hidden cards away.
    deal_seed = Chance("arena deal", contest.seed, number).seed()
    bot_seeds = Chance("arena bots", contest.seed, number)
    for turn in range(len(contest.lineup)):
        names = contest.lineup[turn:] + contest.lineup[:turn]
        match = Match(names, contest.rules, deal_seed)
        players = [_create(name, bot_seeds.seed()) for name in names]
        _play_hand(match, players, tally)
        while contest.whole_matches and match.winner is None:
            _play_hand(match, players, tally)
        for player, name in enumerate(names):
            tally[name].update(points=match.scores[player], matches=1, wins=player == match.winner)
    return tally


def results(contest: Contest, rounds: Sequence[Tally]) -> list[Result]:
    """Sum up two or more rounds."""

    def ratio(bot: str, top: str, bottom: str) -> Estimate:
        return estimate([(tally[bot][top], tally[bot][bottom]) for tally in rounds])

    return [
        Result(
            bot=bot,
            seats=seats,
            points=ratio(bot, "points", "hands"),
            beaten=ratio(bot, "beaten", "hands"),
            presidencies=ratio(bot, "presidencies", "hands"),
            wins=ratio(bot, "wins", "matches") if contest.whole_matches else None,
            milliseconds=ratio(bot, "nanoseconds", "choices").mean / 1e6,
            habits={
                name: ratio(bot, f"like {name}", f"could be like {name}")
                for name in contest.lineup
                if habit_of(name)
            },
        )
        for bot, seats in Counter(contest.lineup).items()
    ]


def estimate(rounds: Sequence[tuple[int, int]]) -> Estimate:
    """Estimate a ratio of sums. A round's hands share their cards, so it is one sample."""
    total = sum(bottom for _, bottom in rounds) or 1
    mean = sum(top for top, _ in rounds) / total
    spread = stdev(top - mean * bottom for top, bottom in rounds)
    return Estimate(mean, _Z_95 * spread * sqrt(len(rounds)) / total)


def _create(name: str, seed: int) -> Entrant:
    with _blaming(name):
        return factory(name)(seed)


def _play_hand(match: Match, players: Sequence[Entrant], tally: Tally) -> None:
    match.deal()
    while (player := match.turn) is not None:
        moves = match.legal_moves()
        if len(moves) == 1:
            match.play(moves[0])
            continue
        name, view = match.players[player], match.view(player)
        with _blaming(name):
            start = process_time_ns()
            move = players[player].choose(view)
            tally[name].update(choices=1, nanoseconds=process_time_ns() - start)
            match.play(move)
        _count_habits(set(match.players), view, Move.read(move), tally[name])
    for place, player in enumerate(match.places):
        behind = len(match.places) - 1 - place
        tally[match.players[player]].update(hands=1, presidencies=place == 0, beaten=behind)


def _count_habits(bots: set[str], view: View, move: Move, counts: Counter[str]) -> None:
    for name in bots:
        if (habit := habit_of(name)) and (shown := shows(habit, view, move)) is not None:
            counts.update({f"like {name}": shown, f"could be like {name}": 1})


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise BotError(f"the bot {name} failed: {type(error).__name__}: {error}") from error
