"""`president arena`: compare bots under any rules."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import asdict
from math import ceil
from typing import Any

from tqdm import tqdm

from president.cli.contest import Contest, Estimate, Result, play_rounds, results
from president.cli.entrants import BUILT_IN, factory
from president.engine.rules import CHOICES, LIMITS, PRESETS, Rules, RuleValue
from president.engine.standings import points
from president.locale.cast import CHARACTER_WORDS


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    add = parser.add_argument
    add(
        "bots",
        nargs="+",
        metavar="BOT",
        help=f"{', '.join(BUILT_IN)}, FACE@LEVEL (a character), expert@FILE (other weights) "
        "or module:factory; clockwise, and the last fills the seats that are left",
    )
    add("--seats", type=int, help="default: 4, or one for each bot named")
    add("--preset", choices=PRESETS, default="classic", help="default: classic")
    add("--rule", action="append", default=[], metavar="NAME=VALUE", help="e.g. strict_pass=true")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--hands", type=int, default=2000, help="first hands; default: 2000")
    length.add_argument("--matches", type=int, help="play whole matches, exchange included")
    add("--seed", type=int, default=0, help="default: 0")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="processes; default: one a core")
    add("--json", action="store_true", help="print JSON instead of a table")


def run(args: argparse.Namespace) -> int:
    """Play the contest and print its results."""
    try:
        contest = _contest(args)
        seats = len(contest.lineup)
        # It takes two rounds to say anything about the spread.
        rounds = max(2, ceil((args.matches or args.hands) / seats))
        playing = play_rounds(contest, rounds, min(args.jobs, rounds))
        tallies = list(tqdm(playing, total=rounds, unit="deal", leave=False, disable=None))
    except ValueError as error:
        print(f"president: {error}", file=sys.stderr)
        return 1

    found = results(contest, tallies)
    summary = {
        "rules": contest.rules.to_dict(),
        "seats": seats,
        "seed": contest.seed,
        "hands": sum(bot["hands"] for tally in tallies for bot in tally.values()) // seats,
        "matches": rounds * seats if contest.whole_matches else None,
        "equal_share": sum(points(place, seats, contest.rules) for place in range(seats)) / seats,
    }
    print(_as_json(summary, found) if args.json else _as_table(summary, found))
    return 0


def _contest(args: argparse.Namespace) -> Contest:
    for option in ("hands", "matches", "jobs"):
        if (value := getattr(args, option)) is not None and value < 1:
            raise ValueError(f"--{option} must be 1 or more, not {value}")
    rules = Rules.preset(args.preset).changed(**dict(map(_rule, args.rule)))
    if args.matches and rules.target is None and rules.hands is None:
        raise ValueError("--matches needs a target or a number of hands")
    seats = max(4, len(args.bots)) if args.seats is None else args.seats
    if seats < len(args.bots):
        raise ValueError(f"--seats {seats} is too few for the {len(args.bots)} bots named")
    rules.check_seats(seats)
    lineup = (*args.bots, *args.bots[-1:] * (seats - len(args.bots)))
    for name in args.bots:
        factory(name)
    return Contest(lineup, rules, whole_matches=bool(args.matches), seed=args.seed)


def _rule(text: str) -> tuple[str, RuleValue]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ValueError(f"--rule must be NAME=VALUE, not {text!r:.40}")
    if value.lower() == "none":  # a word for some rules, and no limit for others
        return name, None if name in LIMITS else "none"
    # In any case, as in a link.
    words = {str(choice).lower(): choice for choice in CHOICES.get(name, ())}
    return name, int(value) if value.isdecimal() else words.get(value.lower(), value)


def _as_json(summary: dict[str, Any], found: Sequence[Result]) -> str:
    def plain(value: object) -> object:
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        return value._asdict() if isinstance(value, Estimate) else value

    bots = [plain(asdict(result)) for result in found]
    return json.dumps(summary | {"bots": bots}, indent=2)


def _as_table(summary: dict[str, Any], found: Sequence[Result]) -> str:
    def percent(share: Estimate | None) -> str:
        return f"{share.mean:.1%} ± {share.margin:.1%}" if share else ""

    wins = "matches won" if summary["matches"] else ""
    rows = [["bot", "seats", "points a hand", "× equal", "beaten", "president", wins, "ms a move"]]
    rows += [
        [
            result.bot,
            str(result.seats),
            f"{result.points.mean:.3f} ± {result.points.margin:.3f}",
            f"{result.points.mean / summary['equal_share']:.2f}",
            f"{result.beaten.mean:.2f}",
            percent(result.presidencies),
            percent(result.wins),
            f"{result.milliseconds:.2f}",
        ]
        for result in found
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        name.ljust(widths[0])
        + "".join(cell.rjust(w + 3) for cell, w in zip(cells, widths[1:], strict=True) if w)
        for name, *cells in rows
    ]
    played = f"hands in {summary['matches']} matches" if summary["matches"] else "first hands"
    heading = (
        f"{summary['hands']} {played} at {summary['seats']} seats. "
        f"An equal share is {summary['equal_share']:.3f} points; ± is a 95% interval."
    )
    for name in found[0].habits:
        shares = ", ".join(f"{result.bot} {percent(result.habits[name])}" for result in found)
        line = CHARACTER_WORDS[name.partition("@")[0]].line
        lines += ["", f"{name}: {line}", f"Of the turns that allowed it: {shares}"]
    return "\n".join([heading, "", *lines])
