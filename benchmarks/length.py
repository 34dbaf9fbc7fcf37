"""Set the start screen's estimate of a match beside played ones: `-m benchmarks.length`.

`normal` bots play every seat, so this checks the hands and the pauses. How long a person thinks,
and takes to hand the device on, are assumptions.
"""

from statistics import mean

from president import Match, Rules, bots
from president.table.pacing import pause
from president.table.scene import Scene
from president.ui.shared.length import Party, expected_hands, hand_seconds

MATCHES = 20
TABLES = (("classic", 4), ("classic", 7), ("cabin", 5), ("college", 4), ("tournament", 4))


def play(rules: Rules, seats: int, seed: int) -> list[float]:
    """Give the seconds of pauses in each hand of a match, at normal pace."""
    match, bot, seconds = Match(list("ABCDEFG"[:seats]), rules, seed), bots.create("normal"), []
    while match.winner is None:
        match.deal()
        while match.turn is not None:
            match.play(bot.choose(match.view(match.turn)))
        view = match.view(0)
        scenes = (Scene(view, shown) for shown in range(1, len(view.history)))
        seconds.append(sum(pause(scene, "normal") for scene in scenes))
    return seconds


def main() -> None:
    print(f"{'to 11 points':20}{'hands':>8}{'estimate':>10}{'pauses, s':>12}{'estimate':>10}")
    for preset, seats in TABLES:
        rules = Rules.preset(preset)
        matches = [play(rules, seats, seed) for seed in range(MATCHES)]
        paced, instant = (hand_seconds(rules, Party(seats, 0, 0, p)) for p in ("normal", "instant"))
        pauses = paced - instant
        print(
            f"{f'{preset}, {seats} seats':20}{mean(map(len, matches)):8.1f}"
            f"{expected_hands(rules, seats):10.1f}{mean(map(mean, matches)):12.0f}{pauses:10.0f}"
        )


if __name__ == "__main__":
    main()
