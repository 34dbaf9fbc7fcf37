"""A character plays as its level does, but gives in to one habit as far as it can afford to."""

from typing import NamedTuple

from president.bots import habits, styles, weights
from president.bots.appraisal import Appraisal, appraise
from president.bots.bot import Bot, Thinking
from president.bots.habits import Habit, fancied
from president.bots.network import ONE
from president.bots.observing import position_of
from president.bots.options import option_of, plays_in
from president.bots.position import PASS, Option, Position, left_of, plays_left
from president.bots.shortlist import cleanest
from president.bots.simple import SIMPLE, favourite, plain_win
from president.bots.strong import STRONG, hards_move
from president.engine.chance import Chance
from president.engine.moves import Move
from president.engine.view import View

_ENDGAME = 3  # plays left


class Temper(NamedTuple):
    """A habit, and how far each level goes along with it and still keeps its strength."""

    habit: Habit
    easy: int  # times in ten
    normal: int
    hard: int  # the most regret that it takes on for the habit's sake
    expert: int

    @property
    def casual(self) -> int:
        return (self.easy + self.normal) // 2


# By face. `benchmarks/cast.py` measures what these numbers lead to.
TEMPERS = {
    "fox": Temper(habits.keeps_the_lowest, 6, 7, 12, 14),
    "bear": Temper(habits.sleeps_in, 10, 4, 15, 14),
    "owl": Temper(habits.likes_even_numbers, 3, 10, 12, 10),
    "wolf": Temper(habits.hunts_the_leader, 3, 2, 11, 10),
    "moose": Temper(habits.shows_kings, 3, 3, 14, 13),
    "rabbit": Temper(habits.starts_fast, 7, 7, 17, 16),
    "otter": Temper(habits.leads_pairs, 5, 8, 15, 14),
    "hedgehog": Temper(habits.blocks, 7, 5, 17, 16),
    "seal": Temper(habits.loves_sevens, 8, 10, 15, 14),
    "badger": Temper(habits.leads_from_the_middle, 3, 7, 14, 12),
    "beaver": Temper(habits.keeps_groups_whole, 4, 7, 11, 10),
    "eagle": Temper(habits.swoops, 7, 4, 14, 13),
    "deer": Temper(habits.shies_from_groups, 4, 3, 13, 11),
    "polar-bear": Temper(habits.leads_singles, 8, 10, 15, 14),
    "squirrel": Temper(habits.hoards_aces, 3, 8, 13, 12),
    "swan": Temper(habits.keeps_queens, 5, 7, 13, 12),
    "sheep": Temper(habits.follows_the_flock, 7, 10, 15, 14),
    "cat": Temper(habits.revolts, 10, 10, 17, 16),
    "dog": Temper(habits.spares_the_last, 10, 10, 19, 18),
    "frog": Temper(habits.leaps, 8, 6, 12, 11),
}


class Opinion(NamedTuple):
    """What a level makes of a turn in a trick, before any habit has had its say."""

    view: View
    position: Position
    plays: dict[Option, Move]  # none of which risks a foul for nothing
    usual: Move
    settled: bool  # the usual move goes out, or is on a way out that the level has seen
    appraisal: Appraisal | None = None


def opinion_of(level: str, seed: int, view: View) -> Thinking[Opinion]:
    appraisal = None
    if level in STRONG:
        appraisal = yield from appraise(view, (yield from weights.network()))
        position, plays, settled = appraisal.position, appraisal.plays, appraisal.certain
        usual = (yield from hards_move(appraisal)) if level == "hard" else appraisal.best
    else:
        position, usual = position_of(view), (yield from SIMPLE[level](seed).think(view))
        plays = yield from plays_in(view, position)
        settled = styles.sensible(position, option_of(view, usual)) < styles.AT_ONCE // 2
        settled = settled or (level == "normal" and bool((yield from plain_win(view, usual))))
    clean = {option: plays[option] for option in cleanest(position, list(plays))}
    return Opinion(view, position, clean, usual, settled, appraisal)


class Character(Bot):
    """The character with this face, at a level. In the exchange it is just its level."""

    def __init__(self, face: str, level: str, seed: int = 0) -> None:
        super().__init__(seed)
        if face not in TEMPERS:
            raise ValueError(f"a face must be one of {', '.join(TEMPERS)}, not {face!r:.40}")
        self._level = level
        self._habit = TEMPERS[face].habit
        self._leeway: int = getattr(TEMPERS[face], level)

    def _decide(self, view: View) -> Thinking[Move]:
        if view.to_give:
            return (yield from (SIMPLE | STRONG)[self._level](self.seed).think(view))
        return (yield from self.sway((yield from opinion_of(self._level, self.seed, view))))

    def sway(self, opinion: Opinion) -> Thinking[Move]:
        """Give the level's move, or the best that shows the habit if that is affordable."""
        view, position, plays, usual, settled, appraisal = opinion
        liked = fancied(self._habit, view, position, plays)
        if settled or len(liked) == len(plays) or usual in map(plays.get, liked):
            return usual
        if appraisal is None:
            cheap = [option for option in liked if not _is_dear(position, option)]
            if not cheap or not self._gives_in(view):
                return usual
            style = styles.sensible if self._level == "normal" else styles.greedy
            return plays[favourite(style, position, cheap)]
        best, least = usual, self._leeway * ONE
        for move in map(plays.__getitem__, liked):
            if (regret := (yield from appraisal.regret(move))) < least:
                best, least = move, regret
        return best

    def _gives_in(self, view: View) -> bool:
        whim = Chance("habit", self.seed, len(view.history), "".join(view.cards))
        return whim.below(10) < self._leeway


def _is_dear(position: Position, option: Option) -> bool:
    """Tell by rule of thumb what no habit is worth: an endgame, a low group, or a high lead."""
    if plays_left(position, PASS) <= _ENDGAME:
        return True
    if option.rank >= styles.HIGH:
        return not position.pile_count
    return option.own > 0 and left_of(position, option, option.rank) > 0
