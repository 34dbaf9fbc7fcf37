"""The kinds of table that last one hand: the daily deal, a challenge and practice."""

from president.locale import _
from president.protocol.snapshot import Challenger
from president.table.session import TableSession
from president.ui.features.table.kinds.kind import MatchKind, main_button, review_button
from president.ui.shared.controls import button, tile
from president.ui.shared.icons import icon
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State
from president.ui.shared.tree import Child
from president.ui.shared.words import deal_name, place_name, sender_name

_SEATS = 4


class DailyDeal(MatchKind):
    """Its result is set beside the expert's, and can be shared."""

    def heading(self, state: State) -> str:
        return deal_name(state.table.snapshot.date or "", state.today)

    def subline(self, state: State, _narrator: Narrator) -> str:
        snapshot = state.table.snapshot
        if snapshot.experts_place is None:
            return _("The expert is trying your cards…")
        own = snapshot.results[-1].places.index(0)
        # The headline names someone else, who must not be taken for the expert.
        line = _("You came {own}. With your cards, the expert came {place}.")
        line = line if own else _("With your cards, the expert came {place}.")
        places = {
            "own": place_name(own, _SEATS),
            "place": place_name(snapshot.experts_place, _SEATS),
        }
        late = _("The deal is marked as played late.") if snapshot.late else ""
        note = late if snapshot.first_try else _("Only your first try is recorded.")
        return f"{line.format(**places)} {note}".strip()

    def actions(self, state: State) -> Child:
        share = button(
            "share-result", icon("share"), _("Share the result"), look="primary", data_focus=True
        )
        return [review_button(state.table), button("new-match", _("Done")), share]

    def about_the_match(self, state: State) -> Child:
        return tile("calendar", "calendar", _("Calendar"), state.table.snapshot.date)


class Challenged(MatchKind):
    """Its result is set beside the challenger's."""

    def heading(self, _state: State) -> str:
        return _("A challenge")

    def crowned(self, session: TableSession, narrator: Narrator) -> str:
        own, challenger = _own_place(session), _challenger(session)
        if challenger.place < own:
            return challenger.face
        return narrator.faces[self.standings(session)[own]]

    def headline(self, session: TableSession, _narrator: Narrator) -> str:
        own, challenger = _own_place(session), _challenger(session)
        if own == challenger.place:
            return _("It’s a tie!")
        if own < challenger.place:
            return _("You win the challenge!")
        return _("{name} wins the challenge").format(name=sender_name(challenger.name))

    def subline(self, state: State, _narrator: Narrator) -> str:
        session = state.table
        challenger, seats = _challenger(session), len(session.scene.view.seating)
        line = _("You came {place}. {name} came {other}.").format(
            place=place_name(_own_place(session), seats),
            name=sender_name(challenger.name),
            other=place_name(challenger.place, seats),
        )
        seen = "" if session.snapshot.first_try else _("You have seen these cards before.")
        return f"{line} {seen}".strip()

    def actions(self, state: State) -> Child:
        ready = state.table.snapshot.can_challenge is not None
        compare = main_button("compare", _("Side by side"), ready=ready)
        return [review_button(state.table), button("new-match", _("Start screen")), compare]


def _challenger(session: TableSession) -> Challenger:
    if session.snapshot.challenger is None:
        raise LookupError("nobody sent this hand")
    return session.snapshot.challenger


def _own_place(session: TableSession) -> int:
    places, seats = session.snapshot.results[-1].places, session.snapshot.seats
    return next((place for place, player in enumerate(places) if seats[player].person), 0)


class Practice(MatchKind):
    """A hand outside the score."""

    def heading(self, _state: State) -> str:
        return _("Practice")

    def shows_points(self, _session: TableSession) -> bool:
        return False

    def subline(self, _state: State, _narrator: Narrator) -> str:
        return _("This hand does not count.")
