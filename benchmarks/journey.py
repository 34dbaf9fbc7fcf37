"""How hard each stop of the journey is, for bots in the person's seat: `-m benchmarks.journey`."""

from concurrent.futures import ProcessPoolExecutor

from president import bots
from president.host.kinds import journey
from president.host.snapshots import results_of
from president.protocol.journey import STOPS, Stop
from president.protocol.seats import Person

TRIES = {"greedy": 60, "normal": 100, "expert": 20}


def stars(stop: Stop, level: str, seed: int) -> frozenset[int]:
    save = journey.begin(stop, Person("anyone", None, "fox"), seed)
    while save.winner is None:
        if (turn := save.match.turn) is None:
            save.deal()
        else:
            bot = save.bot_for(turn) if turn else bots.create(level)
            save.play(bot.choose(save.match.view(turn)))
    return stop.stars(results_of(save))


def row(stop: Stop) -> str:
    won = {
        level: [stars(stop, level, seed) for seed in range(count)] for level, count in TRIES.items()
    }
    passed = (f"{level} {sum(map(bool, tries)) / len(tries):4.0%}" for level, tries in won.items())
    all_three = sum(len(one) == len(stop.aims) for one in won["expert"]) / TRIES["expert"]
    return f"{stop.name:13} {'  '.join(passed)}  all stars {all_three:4.0%}"


def main() -> None:
    with ProcessPoolExecutor() as pool:
        print(*pool.map(row, STOPS), sep="\n")


if __name__ == "__main__":
    main()
