"""Whose cards a screen may show.

Where several people share a screen, a hand is in sight only after its owner has lifted the cover,
and only until someone else is to move or something else takes the screen. The last of them to hold
cards has nobody to hide from, and after one more lift keeps the cover up between turns.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Watchers(NamedTuple):
    """The people at one screen, by player."""

    dealt_in: Sequence[int]
    playing: Sequence[int]  # those of them whom no bot stands in for
    holding: Sequence[int]  # those of them who still have cards


class Cover:
    """It starts down, and a reload or a new hand puts it down again."""

    def __init__(self) -> None:
        self.always = False  # the screen lies where others see it, so even one person needs it
        self._lifted_by: int | None = None
        self._was_shared = False  # in this hand, and not since lifted by someone who is left alone

    def lift(self, player: int | None) -> None:
        self._lifted_by = player

    def lower(self) -> None:
        self._lifted_by = None

    def begin_hand(self) -> None:
        self._lifted_by, self._was_shared = None, False

    def viewer(self, own: Watchers, next_up: int | None, *, open_cards: bool) -> int | None:
        """Name whose cards are in sight. `next_up` is whoever the table will need next."""
        alone = len(own.dealt_in) < 2
        # When someone's seat moves to their phone, they may still be holding this screen.
        self._was_shared = not alone or (self._was_shared and self._lifted_by not in own.dealt_in)
        if not own.dealt_in or not (self._was_shared or self.always):
            return next(iter(own.dealt_in), None)
        owner = self._lifted_by
        unwatched = [owner] == own.holding and not self.always
        if open_cards:
            in_hand = [p for p in own.playing if p in own.holding]
            wanted = [p for p in (next_up, owner, *in_hand) if p in in_hand]
            self._lifted_by = next(iter(wanted), None)
        elif owner not in own.playing or (owner != next_up and not unwatched):
            self.lower()
        return self._lifted_by
