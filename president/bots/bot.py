"""What every bot has in common: a view in, a move out, and nothing remembered in between."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import TypeVar

from president.engine.chance import Chance
from president.engine.moves import Move
from president.engine.view import View

T = TypeVar("T")

Thinking = Generator[None, None, T]  # work that pauses now and then, so that a page can draw


def finish(work: Generator[object, None, T]) -> T:
    """Run sliced work to its end."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def check_turn(view: View) -> None:
    """Refuse a view that offers no move."""
    if not view.legal_moves:
        raise ValueError("a bot needs the view of the player whose turn it is")


class Bot(ABC):
    """A player whose choice depends only on its seed and the view."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Move:
        """Choose a move for the player in turn."""
        return finish(self.think(view))

    def think(self, view: View) -> Thinking[Move]:
        """Make the same choice as `choose`, in slices of a few milliseconds."""
        check_turn(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return (yield from self._decide(view))

    @abstractmethod
    def _decide(self, view: View) -> Thinking[Move]:
        """Choose between two or more legal moves."""

    def _chance(self, view: View) -> Chance:
        return Chance("bot", self.seed, len(view.history), "".join(view.cards))
