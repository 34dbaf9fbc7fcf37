"""The base of every kind. Its defaults suit one that lasts a single hand."""

from collections.abc import Sequence

from president.engine.standings import Title
from president.locale import _
from president.protocol.house import shows_points
from president.table.session import TableSession
from president.ui.shared.controls import button, go_on_button
from president.ui.shared.faces import portrait
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h


class MatchKind:
    """The words and the buttons that differ from one kind of table to another."""

    def heading(self, state: State) -> str:
        """Name the table, in its bar."""
        raise NotImplementedError

    def under_the_heading(self, _session: TableSession) -> str:
        """Say what is played for, where there is no race."""
        return ""

    def in_bar(self, _state: State) -> Child:
        """Give any button that should always be at hand."""
        return None

    def in_menu(self, _state: State) -> Child:
        """Give the menu's tiles, besides the settings and the way out."""
        return None

    def about_the_match(self, _state: State) -> Child:
        """Give the tiles that are not needed in mid-hand."""
        return None

    def shows_points(self, session: TableSession) -> bool:
        return shows_points(session.scene.view.rules)

    def has_a_race(self, _session: TableSession) -> bool:
        return False

    def ends_on_a_podium(self, _session: TableSession) -> bool:
        return False

    def has_a_winner(self, _session: TableSession) -> bool:
        return False

    def crowned(self, session: TableSession, narrator: Narrator) -> str | None:
        """Give the face of whoever the headline is about, if anyone."""
        return next((narrator.faces[player] for player in self.standings(session)), None)

    def hero(self, state: State, narrator: Narrator) -> Child:
        """Draw what stands over the headline."""
        face = self.crowned(state.table, narrator)
        return face is not None and h("div.crowned", portrait(face, Title.PRESIDENT))

    def headline(self, session: TableSession, narrator: Narrator) -> str:
        """Say how it went."""
        first = session.snapshot.results[-1].places[0]
        second, third = _("You are {title}!"), _("{name} is {title}")
        return narrator.about(first, second, third, title=narrator.title(0))

    def subline(self, state: State, narrator: Narrator) -> str:
        raise NotImplementedError

    def standings(self, session: TableSession) -> Sequence[int]:
        """List the players in the order that the results show them."""
        return session.snapshot.results[-1].places

    def actions(self, state: State) -> Child:
        """Give the buttons under the results."""
        return [review_button(state.table), way_out(state)]


def main_button(action: str, label: str, *, ready: bool = True) -> Node:
    return go_on_button(action, label, disabled=not ready)


def review_button(session: TableSession) -> Child:
    number = session.scene.view.hand_number
    return session.status.hands_shown == number and button("review", _("Review"), value=number)


def way_out(state: State) -> Node:
    return main_button("new-match", _("Back to the match") if state.return_slot else _("Done"))
