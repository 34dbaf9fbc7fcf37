"""Who may enter the arena: our bots and characters, sparring partners, and anyone's own bot."""

import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from president import bots
from president.bots.bot import finish
from president.bots.characters import TEMPERS
from president.bots.habits import Habit
from president.bots.network import read_network
from president.bots.own import Entrant
from president.bots.simple import Hoarder, NeverSplits
from president.bots.strong import Expert

Factory = Callable[[int], Entrant]  # called with a seed

BUILT_IN: dict[str, Factory] = {name: partial(bots.create, name) for name in bots.NAMES}
BUILT_IN |= {"never-splits": NeverSplits, "hoarder": Hoarder}


@cache
def factory(name: str) -> Factory:
    """Find a bot's maker by its name, or by `FACE@LEVEL`, `expert@FILE` or `module:factory`."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    if habit_of(name):
        face, _, level = name.partition("@")
        return partial(bots.create, level, face=face)
    if name.startswith("expert@"):
        return _expert_with(Path(name.removeprefix("expert@")))
    if not all(name.partition(":")):
        raise ValueError(
            f"a bot must be one of {', '.join(BUILT_IN)}, FACE@LEVEL, expert@FILE or "
            f"module:factory, not {name!r:.40}"
        )
    # An installed command does not look in the current folder, where one's own bot is likely to be.
    return imported(name, Path.cwd())


def habit_of(name: str) -> Habit | None:
    """Give the habit of a character such as `bear@hard`, or None for any other bot."""
    face, _, level = name.partition("@")
    return TEMPERS[face].habit if face in TEMPERS and level in bots.LEVELS else None


def _expert_with(path: Path) -> Factory:
    try:
        return partial(Expert, network=finish(read_network(path.read_bytes())))
    except OSError as error:
        raise ValueError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error


def imported(name: str, folder: Path) -> Factory:
    """Find the maker that `module:factory` names, among what is installed or in a folder."""
    module, _, attribute = name.partition(":")
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    try:
        found: Factory | None = getattr(import_module(module), attribute, None)
    except Exception as error:
        raise ValueError(f"cannot import {module}: {type(error).__name__}: {error}") from error
    if not callable(found):
        raise ValueError(f"{module} has no function or class called {attribute}")
    return found
