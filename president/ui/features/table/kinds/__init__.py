"""What the table says and offers on each kind, from a match to a practice hand."""

from president.table.session import TableSession
from president.ui.features.table.kinds.journey import Journey
from president.ui.features.table.kinds.kind import MatchKind
from president.ui.features.table.kinds.lesson import Lesson
from president.ui.features.table.kinds.match import WholeMatch
from president.ui.features.table.kinds.one_hand import Challenged, DailyDeal, Practice

_KINDS: dict[str, MatchKind] = {
    "match": WholeMatch(),
    "lesson": Lesson(),
    "daily": DailyDeal(),
    "challenge": Challenged(),
    "journey": Journey(),
    "practice": Practice(),
}


def kind_of(session: TableSession) -> MatchKind:
    return _KINDS[session.snapshot.kind]
