"""Find the daily deals: `python scripts/daily_deals.py`. Run it again when a bot has changed."""

import textwrap
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path

from president import bots
from president.bots.bot import finish
from president.host.kinds import daily
from president.protocol.seats import Person

_TRIED = 16_000  # which gives about three years
_LEAST_CHANCE = 0.15
_MODULE = '''"""The daily deals' numbers, as `scripts/daily_deals.py` has written them."""

from itertools import accumulate

# From each to the next.
_STEPS = """
{steps}
"""
NUMBERS = tuple(accumulate(map(int, _STEPS.split())))
'''


def is_worth_playing(number: int) -> bool:
    """Tell whether a deal has a fair chance, and is won by thought but not by rule of thumb."""
    save = daily.deal(number, Person("anyone", None, "fox"))
    return (
        bots.chances(save.match.view(0))[0] > _LEAST_CHANCE
        and finish(daily.place_of("normal", save)) > 0
        and finish(daily.place_of("expert", save)) == 0
        and finish(daily.place_of("greedy", save)) > 0
    )


def main() -> None:
    with ProcessPoolExecutor() as pool:
        worth = pool.map(is_worth_playing, range(_TRIED), chunksize=100)
        numbers = [number for number, is_worth in enumerate(worth) if is_worth]
    steps = " ".join(str(after - before) for before, after in pairwise([0, *numbers]))
    module = Path(daily.__file__).with_name("daily_numbers.py")
    module.write_text(_MODULE.format(steps=textwrap.fill(steps, 100)), encoding="utf-8")
    print(f"{len(numbers)} deals of {_TRIED}")


if __name__ == "__main__":
    main()
