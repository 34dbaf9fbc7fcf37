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


class Cover(NamedTuple):
    """What hides the hands on a shared screen. It is down after a reload, and at each new hand."""

    always: bool = False  # the screen lies where others see it, so even one person needs it
    lifted_by: int | None = None
    was_shared: bool = False  # in this hand, and not since lifted by someone who is left alone

    def updated(self, own: Watchers, next_up: int | None, *, open_cards: bool) -> "Cover":
        """Give the cover as it must be now. `next_up` is whoever the table will need next."""
        owner = self.lifted_by
        # When someone's seat moves to their phone, they may still be holding this screen.
        was_shared = len(own.dealt_in) > 1 or (self.was_shared and owner not in own.dealt_in)
        cover = self._replace(was_shared=was_shared)
        if not cover.is_needed(own):
            return cover
        if open_cards:
            in_hand = [p for p in own.playing if p in own.holding]
            return cover._replace(
                lifted_by=next((p for p in (next_up, owner, *in_hand) if p in in_hand), None)
            )
        unwatched = [owner] == own.holding and not self.always
        stays_up = owner in own.playing and (owner == next_up or unwatched)
        return cover if stays_up else cover._replace(lifted_by=None)

    def viewer(self, own: Watchers) -> int | None:
        """Name whose cards are in sight."""
        return self.lifted_by if self.is_needed(own) else next(iter(own.dealt_in), None)

    def is_needed(self, own: Watchers) -> bool:
        return bool(own.dealt_in) and (self.was_shared or self.always)
