"""The passes that a screen makes for its player, forced or made ahead, and how long they take."""

import os
from collections import deque
from collections.abc import Callable
from time import monotonic

from president.engine.choices import could_answer
from president.engine.events import Cleared, HandEnded, Passed, Played
from president.engine.moves import PASS
from president.protocol.snapshot import Snapshot
from president.table.picking import may_pass
from president.table.scene import Scene


class Passing:
    """A pass ahead names its player, hand and trick, and so lapses by itself with that trick."""

    def __init__(self) -> None:
        self._ahead: set[tuple[int | None, int, int]] = set()
        self._forced: Played | None = None  # the play that could not be beaten

    def is_ahead(self, scene: Scene) -> bool:
        return _trick_shown(scene) in self._ahead and not _trick_is_over(scene)

    def toggle_ahead(self, scene: Scene) -> None:
        """Pass for the rest of the trick that is shown, or take that back."""
        self._ahead ^= {_trick_shown(scene)}

    def stay_out(self, player: int | None, scene: Scene) -> None:
        """Pass for a player, who need not be the viewer, for the rest of the trick shown."""
        self._ahead.add((player, scene.view.hand_number, scene.tricks_won))

    def forget(self) -> None:
        self._ahead, self._forced = set(), None

    def is_due(self, own: Snapshot, *, when_forced: bool, watched: bool) -> bool:
        """Tell whether to pass for the player whose Snapshot this is.

        If rivals watch the screen, a pass that they could not foresee would tell of the cards.
        """
        view = own.view
        if view.player is None or own.seats[view.player].bot or own.step or own.over:
            return False
        if self._ahead and may_pass(view):
            tricks = sum(isinstance(event, Cleared) for event in view.history)
            if (view.player, view.hand_number, tricks) in self._ahead:
                return True
        if not when_forced or view.legal_moves != (PASS,):
            return False
        unplayed = (*view.unseen(), *view.cards)
        return not (watched and could_answer(view.rules, view.trick, unplayed, len(view.cards)))

    def note(self, scene: Scene) -> None:
        """Remember the play to beat, if the pass that is being made is the viewer's only move."""
        if scene.plays and scene.view.legal_moves == (PASS,):
            self._forced = scene.plays[-1]

    def was_made(self, scene: Scene) -> bool:
        """Tell whether the run of passes that is being shown holds one made for the viewer."""
        on_top = bool(scene.plays) and scene.plays[-1] == self._forced
        return on_top and isinstance(scene.latest, Passed) and scene.view.player in scene.passed


def could_stay_out(own: Snapshot, scene: Scene) -> bool:
    """Tell whether the player whose Snapshot this is has a turn to come in the trick shown."""
    player = own.view.player
    if player is None or own.step or own.seats[player].bot:
        return False
    locked_out = scene.view.rules.strict_pass and player in scene.passed
    return bool(scene.plays and scene.cards) and not (locked_out or _trick_is_over(scene))


def _trick_is_over(scene: Scene) -> bool:
    return isinstance(scene.coming, Cleared | HandEnded)


def _trick_shown(scene: Scene) -> tuple[int | None, int, int]:
    return scene.view.player, scene.view.hand_number, scene.tricks_won


_AT_FIRST = (1.1, 1.5, 1.9, 2.4, 3.1, 4.2)  # seconds
_REMEMBERED = 12
_LONGEST = 20.0  # anything longer was no thinking about cards
_SPREAD = 0.3


class PassDelay:
    """It takes as long as this screen's people have lately taken over a pass that they chose."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._times = deque(_AT_FIRST, _REMEMBERED)
        self._turn: object = None
        self._since = 0.0
        self.seconds = 0.0

    def begin(self, turn: object) -> None:
        """Note that a turn has come, unless it is the same one still."""
        if turn != self._turn:
            self._turn, self._since = turn, self._clock()
            pick, stretch = os.urandom(2)
            usual = self._times[pick % len(self._times)]
            self.seconds = usual * (1 + _SPREAD * (stretch / 255 - 0.5))

    def note_pass(self) -> None:
        if (taken := self._clock() - self._since) < _LONGEST:
            self._times.append(taken)
