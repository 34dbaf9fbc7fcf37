"""The daily deal."""

from president.locale import _
from president.protocol.snapshot import Snapshot
from president.ui.occasions.occasion import Occasion, main_button, review_button
from president.ui.parts.controls import button
from president.ui.parts.dates import deal_name
from president.ui.parts.narration import Narrator
from president.ui.parts.places import place_name
from president.ui.parts.tree import Child
from president.ui.state import State

_SEATS = 4


class DailyDeal(Occasion):
    """Its result is set beside the expert's, and can be shared."""

    def heading(self, state: State) -> str:
        return deal_name(state.seated.snapshot.date or "", state.today)

    def subline(self, state: State, _narrator: Narrator) -> str:
        snapshot = state.seated.snapshot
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
        ready = state.seated.snapshot.experts_place is not None
        share = main_button("share-result", _("Share the result"), ready=ready)
        calendar = button("calendar", _("Calendar"), value=state.seated.snapshot.date)
        return [
            review_button(state.seated),
            calendar,
            button("new-match", _("Start screen")),
            share,
        ]


def result_line(snapshot: Snapshot) -> str:
    """Say how the deal went, for someone else to read."""
    if snapshot.first_try and snapshot.late:
        line = _("President {date}, played late: I came {place} of 4. The expert came {expert}.")
    elif snapshot.first_try:
        line = _("President {date}: I came {place} of 4. The expert came {expert}.")
    else:
        line = _("President {date}, played again: I came {place} of 4. The expert came {expert}.")
    place, expert = snapshot.results[-1].places.index(0), snapshot.experts_place or 0
    return line.format(
        date=snapshot.date, place=place_name(place, _SEATS), expert=place_name(expert, _SEATS)
    )
