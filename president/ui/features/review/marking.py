"""Marking each hand as it ends, unseen, whether or not anyone looks at its review."""

import time
from binascii import crc32
from dataclasses import replace

from president.bots.bot import Thinking
from president.protocol.snapshot import FinishedHand
from president.store.marks import Mark, Marks, Puzzle
from president.table.review import views_of
from president.table.study import Verdicts, accuracy_of, judge_the_rest, mistakes_among
from president.ui.features.review.collecting import Unmarked


class Marker:
    """What marks the hands that are `waiting`, when nothing else wants the time."""

    def __init__(self, marks: Marks, waiting: list[Unmarked]) -> None:
        self._marks = marks
        self._waiting = waiting
        self._job: Thinking[None] | None = None
        self._latest: tuple[FinishedHand | None, dict[int, Verdicts]] = None, {}

    def verdicts(self, hand: FinishedHand, player: int) -> Verdicts:
        """Give those reached so far, to be added to. A review and the marking share the work."""
        if hand != self._latest[0]:
            self._latest = hand, {}
        return self._latest[1].setdefault(player, {})

    def think(self) -> bool:
        """Do a few milliseconds of marking. Tell whether there was any to do."""
        if not (waiting := self._waiting):
            return False
        self._job = self._job or self._mark(waiting[0])
        if next(self._job, True):
            self._job = None
            del waiting[0]
        return True

    def _mark(self, unmarked: Unmarked) -> Thinking[None]:
        hand, player, person, faces = unmarked
        mark_id = _id_of(hand, player)
        if self._marks.has(mark_id):
            return
        views, verdicts = (yield from views_of(hand, player)), self.verdicts(hand, player)
        yield from judge_the_rest(views, hand.moves, verdicts)
        if (accuracy := accuracy_of(verdicts.values())) is None:
            return
        people = tuple(at for at, seat in enumerate(hand.seats) if seat.person)
        puzzles = (
            Puzzle(replace(views[at], legal_moves=()), hand.moves[at], faces, people)
            for at in mistakes_among(verdicts)
        )
        mark = Mark(
            mark_id,
            int(time.time()),
            accuracy,
            player in hand.aided,
            next(puzzles, None),
            weighted=True,
        )
        self._marks.add(person, mark)


def _id_of(hand: FinishedHand, player: int) -> str:
    deal = "/".join(map(" ".join, hand.deal))
    moves = ",".join(map(str, hand.moves))
    return f"{crc32(deal.encode()):08x}{crc32(moves.encode()):08x}{player:02x}"
