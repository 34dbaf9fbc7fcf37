"""A bot of one's own, `module:factory`, at a table where no fault of its may stop the match."""

import sys
import traceback
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from types import FrameType
from typing import Protocol

from president.engine.moves import Move, Reason
from president.engine.view import View


class Entrant(Protocol):
    """All that is asked of someone's own bot."""

    def choose(self, view: View) -> Move | str: ...


class BotError(Exception):
    """A bot's fault. Its text has the file, the line and the cause."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(f"{file.rpartition('/')[2]}:{line}: {cause}")


def choose(name: str, seed: int, view: View) -> Move:
    """Ask a bot that the site has for its move, as the arena would, or raise a BotError."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    try:
        answer, frame = _call(_bot(name, seed).choose, view)
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        steps = traceback.extract_tb(error.__traceback__)
        module = name.partition(":")[0].replace(".", "/")
        last = [*steps[-1:], *(step for step in steps if module in step.filename)][-1]
        cause = f"{type(error).__name__}: {error}"
        raise BotError(last.filename, last.lineno, cause) from error
    try:
        read: Move | Reason | str = view.ruling(Move.read(answer))
    except ValueError as error:
        read = str(error)
    if isinstance(read, Move):
        return read
    # The move would show the bot's cards, so only the console gets it.
    print(f"{name} chose {answer!r}", file=sys.stderr)
    file, line = (frame.f_code.co_filename, frame.f_lineno) if frame else (name, None)
    raise BotError(file, line, f"IllegalMoveError: {read}")


@lru_cache(maxsize=16)  # one for each seat, since a bot may remember
def _bot(name: str, seed: int) -> Entrant:
    module, _, factory = name.partition(":")
    bot: Entrant = getattr(import_module(module), factory)(seed)
    return bot


def _call(method: Callable[[View], Move | str], view: View) -> tuple[Move | str, FrameType | None]:
    """Give what a method returns, and its frame, which knows the line that it returned from."""
    frames = []

    def note_the_frame(frame: FrameType, event: str, _argument: object) -> None:
        if event == "call":
            frames.append(frame)
            sys.setprofile(None)

    sys.setprofile(note_the_frame)
    try:
        return method(view), next(iter(frames), None)
    finally:
        sys.setprofile(None)
