"""What a table is gathered for: from a whole match to one hand of practice."""

from president.engine.checks import known_word
from president.host.kinds.challenge import Challenged
from president.host.kinds.daily import DailyDeal
from president.host.kinds.journey import Journey
from president.host.kinds.kind import MatchKind
from president.host.kinds.lesson import Lesson
from president.host.kinds.match import Practice, WholeMatch
from president.host.save import Save

KINDS: dict[str, MatchKind] = {
    "match": WholeMatch(),
    "lesson": Lesson(),
    "daily": DailyDeal(),
    "challenge": Challenged(),
    "journey": Journey(),
    "practice": Practice(),
}


def checked(save: Save) -> Save:
    """Refuse a save that its kind could not have made."""
    KINDS[known_word(save.kind, KINDS, "kind of match")].check(save)
    if save.challenge and save.kind not in {"challenge", "practice"}:
        raise ValueError(f"a {save.kind} has no 'challenge'")
    if save.date and save.kind != "daily":
        raise ValueError(f"a {save.kind} has no 'date'")
    return save
