"""How each character differs from its level: `python -m benchmarks.cast`.

Each deal is played once with the plain level in every seat, and then with each character in each
seat in turn. The same position always gets the same opinion, so it is worked out only once.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from president.bots import LEVELS, create
from president.bots.bot import finish
from president.bots.characters import TEMPERS, Character, Opinion, opinion_of
from president.bots.habits import fancied
from president.cli.contest import estimate
from president.engine.chance import Chance
from president.engine.events import WentOut
from president.engine.match import Match
from president.engine.moves import Move
from president.engine.rules import Rules

SEED = 1512
SEATS = 4


class Deal:
    """One first hand at a level, which can be played again with a character in one seat."""

    def __init__(self, level: str, rules: Rules, seed: int, number: int) -> None:
        chance = Chance("cast", seed, number)
        self._level, self._rules = level, rules
        self._seed, *self._bot_seeds = (chance.below(1 << 48) for _ in range(1 + SEATS))
        self._opinions: dict[tuple[Move, ...], Opinion] = {}
        self._replies: dict[tuple[Move, ...], Move] = {}

    def play(self, seat: int, face: str | None) -> tuple[int, list[tuple[Opinion, Move]]]:
        """Give the seat's points, and the choices that it made."""
        match = Match(["A", "B", "C", "D"], self._rules, self._seed)
        match.deal()
        character = Character(face, self._level, self._bot_seeds[seat]) if face else None
        moves: list[Move] = []
        choices, places = [], {}
        # The rest of the hand changes nothing once the seat is out, or the points are all taken.
        while (turn := match.turn) is not None and not (seat in places or 1 in places.values()):
            move, *others = match.legal_moves()
            if others and turn == seat:
                opinion = self._opinion(match, turn, tuple(moves))
                move = finish(character.sway(opinion)) if character else opinion.usual
                choices.append((opinion, move))
            elif others:
                move = self._reply(match, turn, tuple(moves))
            places |= {e.player: e.place for e in match.play(move) if isinstance(e, WentOut)}
            moves.append(move)
        return {0: 2, 1: 1}.get(places.get(seat), 0), choices

    def _reply(self, match: Match, turn: int, moves: tuple[Move, ...]) -> Move:
        if moves not in self._replies:
            bot = create(self._level, self._bot_seeds[turn])
            self._replies[moves] = bot.choose(match.view(turn))
        return self._replies[moves]

    def _opinion(self, match: Match, turn: int, moves: tuple[Move, ...]) -> Opinion:
        if moves not in self._opinions:
            thinking = opinion_of(self._level, self._bot_seeds[turn], match.view(turn))
            self._opinions[moves] = finish(thinking)
        return self._opinions[moves]


def shown(face: str, choices: Sequence[tuple[Opinion, Move]]) -> Iterator[bool]:
    """Tell, for each turn at which a habit could show, whether it did."""
    for (view, position, plays, *_), move in choices:
        liked = fancied(TEMPERS[face].habit, view, position, plays)
        if len(liked) < len(plays):
            yield move in map(plays.get, liked)


def measure(level: str, faces: Sequence[str], rules: Rules, deals: int, seed: int) -> None:
    gains = defaultdict(list)
    own, plain = defaultdict(Counter), defaultdict(Counter)
    for number in range(deals):
        deal = Deal(level, rules, seed, number)
        usual = [deal.play(seat, None) for seat in range(SEATS)]
        for face in faces:
            gain = 0
            for seat, (usual_points, usual_choices) in enumerate(usual):
                points, choices = deal.play(seat, face)
                gain += points - usual_points
                own[face].update(shown(face, choices))
                plain[face].update(shown(face, usual_choices))
            gains[face].append((gain, SEATS))
    for face in faces:
        gain, turns = estimate(gains[face]), own[face].total()
        print(
            f"| {level} | {face} | {turns / deals / SEATS:.1f} "
            f"| {plain[face][True] / plain[face].total():.0%} | {own[face][True] / turns:.0%} "
            f"| {gain.mean:+.3f} ± {gain.margin:.3f} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--faces", nargs="+", choices=TEMPERS, default=list(TEMPERS))
    parser.add_argument("--preset", choices=("classic", "advanced"), default="classic")
    parser.add_argument("--deals", type=int, default=30, help="each is played from four seats")
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    print("| Level | Face | Turns a hand | The level does it | The character | Points a hand |")
    print("|---|---|---|---|---|---|")
    for level in args.levels:
        measure(level, args.faces, Rules.preset(args.preset), args.deals, args.seed)


if __name__ == "__main__":
    main()
