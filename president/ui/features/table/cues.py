"""When a character speaks up. It goes by what the whole table has seen, and by nothing else.

No cue is stored or sent: every device works out the same ones from the same events.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from president.engine.chance import Chance
from president.engine.events import Cleared, Dealt, Event, Fell, Gave, Played, Revolution, WentOut


class Cue(Enum):
    """What there is to remark on."""

    DEALT = auto()
    TRIBUTE = auto()
    BIG_PLAY = auto()
    BEATEN = auto()
    REVOLUTION = auto()
    WON_THE_TRICK = auto()
    NEW_PRESIDENT = auto()
    WENT_OUT = auto()
    BAD_LUCK = auto()


_ONE_IN = {
    Cue.DEALT: 3,
    Cue.TRIBUTE: 2,
    Cue.BIG_PLAY: 3,
    Cue.BEATEN: 30,
    Cue.REVOLUTION: 1,
    Cue.WON_THE_TRICK: 7,
    Cue.NEW_PRESIDENT: 2,
    Cue.WENT_OUT: 5,
    Cue.BAD_LUCK: 1,
}


class Remark(NamedTuple):
    """What a character says. `wording` picks one of the ways to put it."""

    player: int
    cue: Cue
    wording: int


def remark_at(events: Sequence[Event], characters: Sequence[int], hand: int) -> Remark | None:
    """Tell which of the players in `characters`, if any, remarks on the last of `events`."""
    before = next((one for one in reversed(events[:-1]) if isinstance(one, Played | Cleared)), None)
    pile = before if isinstance(before, Played) else None
    return _remark(events[-1].seen_by(None), pile, tuple(characters), (hand, len(events)))


@lru_cache(maxsize=16)  # every seat asks about the same few events, at every draw
def _remark(
    event: Event, pile: Played | None, characters: tuple[int, ...], when: tuple[int, int]
) -> Remark | None:
    found = _cue(event, pile, characters)
    if found is None or not (speakers := [one for one in found[1] if one in characters]):
        return None
    chance = Chance("remark", *when, *characters, *(pile.cards if pile else ()))
    if chance.below(_ONE_IN[found[0]]):
        return None
    return Remark(speakers[chance.below(len(speakers))], found[0], chance.below(6))


def _cue(
    event: Event, pile: Played | None, characters: Sequence[int]
) -> tuple[Cue, Sequence[int]] | None:
    """Give the cue in an event, and who might take it."""
    others = [one for one in characters if one != getattr(event, "player", None)]
    found: tuple[Cue, Sequence[int]] | None = None
    match event:
        case Dealt():
            found = Cue.DEALT, characters
        case Gave(tribute=True):
            found = Cue.TRIBUTE, [event.receiver]
        case Played() if len(event.cards) >= 3:
            found = Cue.BIG_PLAY, others
        case Played():
            found = Cue.BEATEN, [one for one in others if pile and one == pile.player]
        case Revolution():
            found = Cue.REVOLUTION, others
        case Cleared():
            found = Cue.WON_THE_TRICK, [event.player]
        case Fell() | WentOut(foul=True):
            found = Cue.BAD_LUCK, others
        case WentOut(place=0):
            found = Cue.NEW_PRESIDENT, others
        case WentOut():
            found = Cue.WENT_OUT, [event.player]
    return found
