"""What a head start is worth, and where its suggestions lead: `-m benchmarks.head_start`.

One weak player sits among `normal` bots, in matches of five hands.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from president import Match, Rules, bots
from president.engine.rules import PRESETS
from president.protocol.results import Result, tally
from president.table.fairness import fairer_head_start

SERIES, MATCHES, SETTLED = 30, 15, 5


def play(level: str, seats: int, rules: Rules, cards: int, seed: int) -> tuple[Result, ...]:
    players = [bots.create(level, seed), *[bots.create("normal")] * (seats - 1)]
    match = Match([""] * seats, rules.changed(target=None, hands=5), seed)
    match.set_head_start(0, cards)
    while match.winner is None:
        match.deal()
        while match.turn is not None:
            match.play(players[match.turn].choose(match.view(match.turn)))
    return tally((seats, hand.places, match.rules) for hand in match.record().hands)


def series(level: str, seats: int, number: int) -> list[tuple[bool, int]]:
    """Follow every suggestion, and give the later matches: whether won, and with what."""
    cards, played = 0, []
    for match in range(MATCHES):
        results = play(level, seats, Rules(), cards, 1000 * number + match)
        played.append((results[-1].winner == 0, cards))
        cards = fairer_head_start(results, 0, cards)
    return played[SETTLED:]


def mean_place(preset: str, cards: int) -> float:
    matches = (play("easy", 4, Rules.preset(preset), cards, seed) for seed in range(30))
    return mean(hand.places.index(0) + 1 for results in matches for hand in results)


def main() -> None:
    with ProcessPoolExecutor() as pool:
        for level in "easy", "greedy", "random":
            for seats in 4, 5:
                played = [
                    one
                    for some in pool.map(partial(series, level, seats), range(SERIES))
                    for one in some
                ]
                won, cards = map(mean, zip(*played, strict=True))
                print(f"{level}, {seats}: {won * seats:.2f} of an equal share, {cards:.1f} cards")
        for preset in PRESETS:
            without, ahead = pool.map(partial(mean_place, preset), (0, 3))
            print(f"{preset}: mean place {without:.2f} with none, {ahead:.2f} with three")


if __name__ == "__main__":
    main()
