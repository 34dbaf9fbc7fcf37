"""Whether the moves that the coach calls mistakes are worse: `python -m benchmarks.mistakes`.

Both moves are played to the end, by an `expert` in every seat, in the same deals of the unseen
cards. The coach has seen none of these deals.
"""

import argparse
from collections.abc import Iterator
from itertools import count, cycle, islice, product
from statistics import fmean, stdev
from typing import NamedTuple

from president import Match, Move, Rules, View, bots
from president.bots.bot import finish
from president.bots.guessing import guess
from president.bots.review import Verdict, judge
from president.engine.chance import Chance
from president.engine.rules import PRESETS
from president.engine.supposing import SupposedHand

SEED = 2614  # used for nothing but this table
PLAYERS = ("normal", "easy", "greedy")  # whose moves are judged, match by match
TABLES = tuple(product((4, 5), PRESETS))
BATCH = 20  # deals
SETTLED = 3  # standard errors from nothing, at which no more deals are needed


class Trial(NamedTuple):
    """A mistake's size in places, as the coach gave it and as it was played out."""

    player: str
    called: float
    found: float
    deals: int


def mistakes() -> Iterator[tuple[str, View, Verdict]]:
    """Draw one of a player's mistakes from each of the first two hands of match after match."""
    chance = Chance("mistakes", SEED)
    for number, (seats, preset), name in zip(count(), cycle(TABLES), cycle(PLAYERS)):
        rules = Rules.preset(preset).changed(target=None)
        match = Match([f"P{n}" for n in range(seats)], rules, SEED * 10_000 + number)
        own, others = bots.create(name, number), bots.create("normal")
        for _ in range(2):
            match.deal()
            made = []
            while match.turn is not None:
                view = match.view(match.turn)
                move = (others if view.player else own).choose(view)
                if view.player == 0 and (verdict := finish(judge(view, move))).is_mistake:
                    made.append((name, view, verdict))
                match.play(move)
            if made:
                yield made[chance.below(len(made))]


def place_after(hand: SupposedHand, view: View, move: Move) -> int:
    expert = bots.create("expert")
    hand.play(move)
    while (place := hand.place_of[view.player]) is None:
        if len(moves := hand.legal_moves()) > 1:
            moves = [expert.choose(hand.view(hand.turn, view.hand_number, view.scores))]
        hand.play(moves[0])
    return place


def try_out(player: str, view: View, verdict: Verdict, most_deals: int) -> Trial:
    chance, losses = Chance("benchmark", SEED, "".join(view.cards)), []
    while len(losses) < most_deals:
        for _ in range(BATCH):
            cards, moves = guess(view, chance), (verdict.played, verdict.better.move)
            played, better = (place_after(SupposedHand(view, cards), view, m) for m in moves)
            losses.append(played - better)
        if abs(fmean(losses)) > SETTLED * stdev(losses) / len(losses) ** 0.5:
            break
    return Trial(player, verdict.cost, fmean(losses), len(losses))


def row(name: str, trials: list[Trial]) -> str:
    worse = sum(trial.found > 0 for trial in trials)
    called, found, deals = (fmean(column) for column in list(zip(*trials, strict=True))[1:])
    share = f"{worse} ({worse / len(trials):.0%})"
    return f"| {name} | {len(trials)} | {share} | {called:.2f} | {found:.2f} | {deals:.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mistakes", type=int, default=32, help="default: 32")
    parser.add_argument("--deals", type=int, default=160, help="for each, at most; default: 160")
    options, trials = parser.parse_args(), []
    for mistake in islice(mistakes(), options.mistakes):
        trials.append(try_out(*mistake, options.deals))
        print(len(trials), trials[-1], flush=True)
    groups = {
        "All": trials,
        **{f"By `{name}`": [t for t in trials if t.player == name] for name in PLAYERS},
        "Called under 0.4": [trial for trial in trials if trial.called < 0.4],
        "Called 0.4 to 0.6": [trial for trial in trials if 0.4 <= trial.called < 0.6],
        "Called 0.6 or more": [trial for trial in trials if trial.called >= 0.6],
    }
    print("| Mistakes | Count | Really worse | Size called | Size found | Deals |")
    print("|---|---|---|---|---|---|")
    print(*(row(name, group) for name, group in groups.items() if group), sep="\n")


if __name__ == "__main__":
    main()
