"""The levels against each other, in the arena: `python -m benchmarks.strength`."""

import argparse
import json
import subprocess
import sys

from president.engine.rules import PRESETS

SEED = 2612  # used for nothing but this table
MIXES = (  # of further rules. Training drew its own at random, and never these in particular.
    "runs=above wild_sixes=true jack_back=true",
    "bigger_beats=true suit_lock=true twos_clear=true returns=lowest",
    "jokers=true spade_three=true jack_back=true strict_finish=true downfall=true",
    "runs=overlap suit_lock=true bigger_beats=true wild_sixes=true first_card=Qh scoring=places",
)
CONTESTS = (
    *(f"expert greedy --seats {seats} --hands 2000" for seats in (4, 7)),
    *(f"{pair} --hands 2000" for pair in ("easy random", "casual easy", "normal casual")),
    *(f"{pair} --hands 1000" for pair in ("hard normal", "expert hard", "expert normal")),
    *(f"expert {bot} --hands 400" for bot in ("never-splits", "hoarder")),
    *(f"expert normal --matches 24 --preset {name}" for name in PRESETS if name != "tournament"),
    "expert normal --matches 48 --preset tournament",  # its matches are shorter
    *(f"expert normal --matches 24 --rule {' --rule '.join(mix.split())}" for mix in MIXES),
    "expert normal --matches 10 --rule decks=2 --seats 10",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contests", nargs="*", default=CONTESTS, help="each the arena's arguments")
    parser.add_argument("--jobs", type=int, help="processes; default: one a core")
    args = parser.parse_args()
    jobs = f"--jobs {args.jobs}" if args.jobs else ""
    print("| `president arena …` | Points a hand | Equal | Times that | Beaten | President |")
    print("|---|---|---|---|---|---|")
    for contest in args.contests:
        arguments = f"arena {contest} --seed {SEED} {jobs} --json".split()
        report = json.loads(
            subprocess.check_output([sys.executable, "-m", "president", *arguments])
        )
        alone, share = report["bots"][0], report["equal_share"]
        points, beaten = alone["points"], alone["beaten"]
        print(
            f"| `{contest}` | {points['mean']:.3f} ± {points['margin']:.3f} | {share:.2f} "
            f"| {points['mean'] / share:.2f} | {beaten['mean']:.2f} ± {beaten['margin']:.2f} "
            f"| {alone['presidencies']['mean']:.0%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
