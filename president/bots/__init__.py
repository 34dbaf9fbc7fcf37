"""Computer players. Each is handed a `View`, and so knows only what a person in its seat would."""

# The start screen needs only the names, so the bots themselves are imported on first use.
# ruff: noqa: PLC0415

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from president.bots.bot import Bot
    from president.engine.view import View

__all__ = ["LEVELS", "NAMES", "chances", "create", "is_own", "needs_weights"]

LEVELS = ("easy", "casual", "normal", "hard", "expert")
NAMES = ("random", "greedy", *LEVELS)


def create(name: str, seed: int = 0, face: str | None = None) -> Bot:
    """Make one of the bots in `NAMES`, or the character with a `face` at that level.

    The yardsticks `random` and `greedy` never change, whatever their face.
    """
    if name not in NAMES:
        raise ValueError(f"a bot must be one of {', '.join(NAMES)}, not {name!r:.40}")
    if face is not None and name in LEVELS:
        from president.bots.characters import Character

        return Character(face, name, seed)
    if needs_weights(name):
        from president.bots.strong import STRONG

        return STRONG[name](seed)
    from president.bots.simple import SIMPLE

    return SIMPLE[name](seed)


def is_own(name: str) -> bool:
    """Tell whether a name is that of someone's own bot: `module:factory`."""
    module, _, factory = name.partition(":")
    return len(name) <= 80 and all(map(str.isidentifier, [*module.split("."), factory]))


def needs_weights(name: str) -> bool:
    """Tell whether a bot consults the network, which a page must first `weights.install`."""
    return name in {"hard", "expert"}


def chances(view: View) -> list[float]:
    """Give the chance of each place in this hand, best first, for the view's player.

    It is what the network expects among experts, and a page must first `weights.install` it.
    """
    from president.bots.bot import finish
    from president.bots.outlook import place_chances
    from president.engine.checks import expect
    from president.engine.view import View

    return finish(place_chances(expect(view, View, "the view")))
