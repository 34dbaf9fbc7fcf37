"""Whether the coach's score tells good play from bad: `-m benchmarks.accuracy [HANDS]`.

Each player has the same classic deals, against three `normal` bots.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from president import Match, Move, bots
from president.bots.bot import finish
from president.bots.review import judge
from president.table.study import Study

PLAYERS = ("always passes", "greedy", *bots.LEVELS)


def study(player: str, seed: int) -> tuple[int | None, bool]:
    match, verdicts = Match(list("ABCD"), seed=seed), {}
    own, other = (
        bots.create(player if player in bots.NAMES else "greedy", seed),
        bots.create("normal"),
    )
    match.deal()
    while (turn := match.turn) is not None:
        view = match.view(turn)
        passes = not turn and player not in bots.NAMES and view.pile
        move = Move() if passes else (other if turn else own).choose(view)
        if not turn and len(view.legal_moves) > 1:
            verdicts[match.move_count] = finish(judge(view, move))
        match.play(move)
    found = Study([], verdicts, {})
    return found.accuracy, found.is_well_played


def main() -> None:
    hands = int(sys.argv[1]) if sys.argv[1:] else 200
    with ProcessPoolExecutor() as pool:
        for player in PLAYERS:
            scores, praised = zip(*pool.map(partial(study, player), range(hands)), strict=True)
            known = [score for score in scores if score is not None]
            print(f"{player}: {mean(known):.0f}% in {len(known)} hands, praised in {sum(praised)}")


if __name__ == "__main__":
    main()
