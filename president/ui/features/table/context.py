"""What every part of the table is drawn from, worked out once for a draw."""

from typing import NamedTuple

from president.table.session import TableSession
from president.ui.features.table.layout import Layout, Role, lay_out
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State

# As the stylesheet has them, in pixels at the usual text size.
_UNSEEN = {"wide": 38, "tall": 38, "narrow": 38, "low": 16}
_ABSENCE = {"wide": 64, "tall": 64, "narrow": 112, "low": 24}
_ABSENCE_IN_WORDS = 44  # with no button


class TableContext(NamedTuple):
    """The state, with the words and the measures for it."""

    state: State
    session: TableSession
    narrator: Narrator
    layout: Layout
    role: Role
    counting: bool  # the unseen cards are shown

    @classmethod
    def of(cls, state: State, *, absent: bool) -> "TableContext":
        """Lay the table out. `absent` says that a strip tells who is out of touch."""
        session, viewport = state.table, state.viewport
        others, most = len(session.scene.view.seating) - 1, session.scene.most_cards
        counting = state.settings.show_unseen and "unseen" in session.snapshot.aids
        device = viewport.zoomed.device
        absence = _ABSENCE[device]
        if state.guest and not state.guest.is_lost:
            absence = min(absence, _ABSENCE_IN_WORDS)
        strips = _UNSEEN[device] * counting + absence * absent
        role: Role = "table" if session.status.apart and session.status.viewer is None else None
        layout = lay_out(viewport, others, most, role, strips)
        if state.is_beside_a_table and device in {"narrow", "low"} and not role:
            in_hand = lay_out(viewport, others, most, "hand", strips)
            role, layout = ("hand", in_hand) if in_hand.ring else (role, layout)
        return cls(state, session, Narrator.at(session), layout, role, counting)

    @property
    def under_the_pile(self) -> float:
        """The free height from the pile to the viewer's side. There is as much above it."""
        ring, height = self.layout.ring, self.state.viewport.zoomed.height
        return height - self.layout.near - ring.pile.bottom if ring else 0

    def from_the_pile(self, player: int) -> tuple[float, float]:
        """Say how far across and down a player is from the middle of the pile."""
        if (ring := self.layout.ring) is None:
            return 0, 0
        window = self.state.viewport.zoomed
        x, y = window.width / 2, window.height - self.layout.near / 2
        if player != self.session.status.nearest:
            x, y = ring.spots[
                0 if self.role == "hand" else self.session.status.others.index(player)
            ]
        pile = ring.pile
        return x - (pile.left + pile.right) / 2, y - (pile.top + pile.bottom) / 2
