"""A seed gives the same game on every device, so these also run inside Pyodide.

New weights change the lines of `hard` and `expert`. Those of `random` and `greedy` never change.
"""

from zlib import crc32

import pytest

from president import Match, Rules, bots

TABLES = (
    (4, Rules()),
    (5, Rules.preset("boms")),
    (6, Rules.preset("party")),
    (9, Rules.preset("daifugo").changed(decks=2)),
)

# A checksum of every move of two hands at each table
PINNED = {
    "random": "67035504 f4766fee 678c46f4 41f02436",
    "greedy": "9827b689 6b43f7ce 92a8cbef 2fd4e72e",
    "easy": "c87ff2b7 bbcf7c9c 3b5b96e4 5092b9ac",
    "casual": "baf58e2b 33cecdbe fdfbd385 9bb277a7",
    "normal": "6c3c4e43 6b9cbcc3 ee42c0c4 a5c18754",
    "hard": "cd72e4d4 6a7eeb7a 9c87b36c 9c8ee048",
    "expert": "e715842c c5763183 e06f7742 112c16f8",
}


def checksum(name, seats, rules):
    match, bot = Match([f"P{n}" for n in range(seats)], rules, seed=7), bots.create(name, seed=1)
    moves = []
    for _ in range(2):
        match.deal()
        while match.turn is not None:
            moves.append(bot.choose(match.view(match.turn)))
            match.play(moves[-1])
    return f"{crc32(','.join(map(str, moves)).encode()):08x}"


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_bot_makes_the_same_moves_everywhere(name):
    assert " ".join(checksum(name, *table) for table in TABLES) == PINNED[name]
