"""The help that a person has chosen. It goes with them from seat to seat, and to their phone."""

from __future__ import annotations

from functools import cache
from typing import Annotated, NamedTuple

from president.engine.rules import HEAD_STARTS
from president.engine.shapes import Notation, from_json, one_of, to_json

AIDS = ("hint", "undo", "log", "unseen")
Aid = Annotated[str, one_of(AIDS, "aid")]
_A_CHILDS_HEAD_START = 2


class Help(NamedTuple):
    """One person's help."""

    head_start: int = 0  # what a new match gives them
    voice: bool | None = None  # None is the device's default
    large: bool = False
    aids: frozenset[Aid] = frozenset(AIDS)

    @property
    def is_a_childs(self) -> bool:
        return bool(self.voice and self.head_start) and self.aids == set(AIDS)

    def for_a_child(self, *, on: bool) -> Help:
        if not on:
            return self._replace(head_start=0, voice=None)
        return Help(self.head_start or _A_CHILDS_HEAD_START, voice=True, large=self.large)

    def or_else(self, other: Help) -> Help:
        """Take from `other` whatever has not been chosen here."""
        chosen = {name: getattr(self, name) for name in _chosen(self)}
        return other._replace(**chosen)

    def validate(self) -> None:
        if self.head_start not in HEAD_STARTS:
            raise ValueError(f"a head start must be 0 to {HEAD_STARTS[-1]} cards")


def _chosen(given: Help) -> dict[str, object]:
    usual = to_json(Help())
    return {name: value for name, value in to_json(given).items() if value != usual[name]}


# Most people choose nothing, and every seat of every message has this.
ChosenHelp = Annotated[Help, Notation(lambda data: from_json(Help, data, "'help'"), cache(_chosen))]
