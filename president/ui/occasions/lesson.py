"""The lesson."""

from collections.abc import Sequence

from president.locale import _
from president.table.sitting import Sitting
from president.ui.occasions.occasion import Occasion, main_button, way_out
from president.ui.parts.controls import button
from president.ui.parts.narration import Narrator
from president.ui.parts.tree import Child
from president.ui.state import State


class Lesson(Occasion):
    """Each results screen draws a moral, and there is always a way to leave."""

    def heading(self, _state: State) -> str:
        return _("Learn to play")

    def in_bar(self, state: State) -> Child:
        return not state.seated.snapshot.over and button("new-match", _("Leave"), look="status")

    def crowned(self, sitting: Sitting, narrator: Narrator) -> str | None:
        over = sitting.snapshot.over
        return narrator.faces[sitting.nearest] if over else super().crowned(sitting, narrator)

    def headline(self, sitting: Sitting, narrator: Narrator) -> str:
        over = sitting.snapshot.over
        return _("Now you know the game") if over else super().headline(sitting, narrator)

    def subline(self, state: State, narrator: Narrator) -> str:
        if state.seated.snapshot.over:
            return _("The President leads the next hand. First to 11 points wins a match.")
        moral = _("Your place gives you a title: {first} scores 2 points and {second} 1.")
        return moral.format(first=narrator.title(0), second=narrator.title(1))

    def standings(self, sitting: Sitting) -> Sequence[int]:
        return () if sitting.snapshot.over else super().standings(sitting)

    def actions(self, state: State) -> Child:
        over = state.seated.snapshot.over
        return way_out(state) if over else main_button("continue", _("Next hand"))
