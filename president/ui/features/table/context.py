"""What every part of the table is drawn from, worked out once for a draw."""

from typing import NamedTuple

from president.table.session import TableSession
from president.ui.features.table.layout import CROWD, Layout, Role, lay_out
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State

_PHONE = 600  # pixels, that its shorter side is under


class TableContext(NamedTuple):
    """The state, with the words and the measures for it."""

    state: State
    session: TableSession
    narrator: Narrator
    layout: Layout
    role: Role

    @classmethod
    def of(cls, state: State, strips: int = 0) -> "TableContext":
        session, viewport = state.table, state.viewport
        role: Role = None
        if session.status.apart and session.status.viewer is None:
            role = "table"
        elif state.is_beside_a_table and min(viewport[:2]) < _PHONE:
            role = "hand"
        layout = lay_out(
            viewport, len(session.status.others), session.scene.most_cards, role, strips
        )
        return cls(state, session, Narrator.at(session), layout, role)

    @property
    def is_a_crowd(self) -> bool:
        return len(self.session.status.others) >= CROWD and self.role != "hand"

    @property
    def seats_can_speak(self) -> bool:
        """Whether each seat is in sight, with room for a bubble. If not, the bar has it."""
        return self.layout.seating.face >= 72 and self.role != "hand"

    def from_the_pile(self, player: int) -> str:
        """Say roughly where a player is from the pile, in shares of its room."""
        others, seating = self.session.status.others, self.layout.seating
        if player not in others:
            return "0 90cqh"
        at, top = others.index(player), len(others) - seating.left - seating.right
        if self.role == "hand" or seating.way == "list" or at < seating.left:
            return "-55cqw 0"
        if at >= seating.left + top:
            return "55cqw 0"
        return f"{100 * (at - seating.left + 0.5) / top - 50:.0f}cqw -70cqh"
