"""How someone who always plays their lowest fares against each level: `-m benchmarks.ladder`.

The matches are to 11 at four seats, against three characters drawn by lot.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from president import Match, bots
from president.engine.chance import Chance
from president.protocol.seats import FACES

MATCHES = 400


def greedy_wins(level: str, seed: int, *, characters: bool) -> bool:
    faces = Chance("cast", seed).shuffled(FACES)[:3] if characters else [None] * 3
    players = [bots.create("greedy"), *(bots.create(level, seed, face) for face in faces)]
    match = Match(list("ABCD"), seed=seed)
    while match.winner is None:
        match.deal()
        while match.turn is not None:
            match.play(players[match.turn].choose(match.view(match.turn)))
    return match.winner == 0


def main() -> None:
    with ProcessPoolExecutor() as pool:
        for level in bots.LEVELS[:3]:
            for characters in False, True:
                play = partial(greedy_wins, level, characters=characters)
                won = sum(pool.map(play, range(5000, 5000 + MATCHES), chunksize=20))
                print(f"{level}{' characters' * characters}: greedy wins {won / MATCHES:.0%}")


if __name__ == "__main__":
    main()
