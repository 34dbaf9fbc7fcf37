"""The lesson."""

from collections.abc import Sequence

from president.locale import _
from president.table.session import TableSession
from president.ui.features.table.kinds.kind import MatchKind, way_out
from president.ui.shared.controls import button, go_on_button, pointer
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State
from president.ui.shared.tree import Child


class Lesson(MatchKind):
    """Each results screen draws a moral, and there is always a way to leave."""

    def heading(self, _state: State) -> str:
        return _("Learn to play")

    def in_bar(self, state: State) -> Child:
        return not state.table.snapshot.over and button("new-match", _("Leave"), look="status")

    def crowned(self, session: TableSession, narrator: Narrator) -> str | None:
        over = session.snapshot.over
        return (
            narrator.faces[session.status.nearest] if over else super().crowned(session, narrator)
        )

    def headline(self, session: TableSession, narrator: Narrator) -> str:
        over = session.snapshot.over
        return _("Now you know the game") if over else super().headline(session, narrator)

    def subline(self, state: State, narrator: Narrator) -> str:
        if state.table.snapshot.over:
            return _("The President leads the next hand. First to 11 points wins a match.")
        moral = _("Your place gives you a title: {first} scores 2 points and {second} 1.")
        return moral.format(first=narrator.title(0), second=narrator.title(1))

    def standings(self, session: TableSession) -> Sequence[int]:
        return () if session.snapshot.over else super().standings(session)

    def actions(self, state: State) -> Child:
        over = state.table.snapshot.over
        return way_out(state) if over else go_on_button("continue", _("Next hand"), pointer())
