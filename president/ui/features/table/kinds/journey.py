"""A stop on the journey."""

from president.locale import _
from president.protocol.journey import HANDS, STOP_BY_KEY, Stop
from president.table.session import TableSession
from president.ui.features.table.kinds.kind import MatchKind, main_button, review_button
from president.ui.shared.controls import button, go_on_button
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State
from president.ui.shared.stops import aim_line, aims
from president.ui.shared.tree import Child


class Journey(MatchKind):
    """It is played for its aims, and ends on their stars."""

    def heading(self, state: State) -> str:
        stop = _stop(state.table)
        number = state.table.scene.view.hand_number - bool(stop.position)
        return f"{_(stop.name)} · {number}/{HANDS}"

    def under_the_heading(self, session: TableSession) -> str:
        return aim_line(_stop(session), _stop(session).aims[0])

    def shows_points(self, _session: TableSession) -> bool:
        return False

    def has_a_winner(self, session: TableSession) -> bool:
        return bool(_won(session))

    def hero(self, state: State, narrator: Narrator) -> Child:
        session = state.table
        return (
            aims(_stop(session), _won(session))
            if session.snapshot.over
            else super().hero(state, narrator)
        )

    def headline(self, session: TableSession, narrator: Narrator) -> str:
        if not session.snapshot.over:
            return super().headline(session, narrator)
        return _("You made it!") if _won(session) else _("Not this time")

    def subline(self, state: State, _narrator: Narrator) -> str:
        session = state.table
        return _(_stop(session).name) if session.snapshot.over else self.under_the_heading(session)

    def actions(self, state: State) -> Child:
        session = state.table
        if not session.snapshot.over:
            return [review_button(session), main_button("continue", _("Next hand"))]
        key = _stop(session).key
        if _won(session):
            return [review_button(session), main_button("journey", _("Travel on"))]
        return [button("journey", _("The map")), go_on_button("travel", _("Try again"), value=key)]


def _stop(session: TableSession) -> Stop:
    return STOP_BY_KEY[session.snapshot.stop or ""]


def _won(session: TableSession) -> frozenset[int]:
    return _stop(session).stars(session.snapshot.results)
