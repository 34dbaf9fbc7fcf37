"""The matches to go on with, each with enough to tell it from the others."""

from dataclasses import dataclass

from president.engine.checks import NewerFormatError
from president.locale import _
from president.protocol.house import shows_points
from president.protocol.names import seat_names
from president.protocol.seats import Seat
from president.store.matches import ListedMatch, Summary
from president.ui.shared.app import App
from president.ui.shared.controls import button, dialog, icon_button
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.paging import PagedScreen, paged
from president.ui.shared.rule_choice import set_name
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import day_and_time, deal_name

_MOST_FACES = 3
_ON_A_PAGE = 8
_DOT = "\N{NO-BREAK SPACE}· "  # so that no line starts with it


@dataclass
class MatchesDialog(PagedScreen):
    """The unfinished matches, the latest first and a few at a time."""

    name = "matches"

    def draw(self, state: State) -> Node:
        matches = state.data.matches.shown
        shown, arrows = paged(len(matches), _ON_A_PAGE, self.list_page)
        rows = (_row(state, matches[at]) for at in shown)
        return dialog(_("Unfinished matches"), arrows, h("ul.unfinished", rows))

    def catch_up(self, app: App) -> None:
        if not app.state.data.matches.shown:
            app.dialogs.remove(self)


def continue_button(state: State, match: ListedMatch) -> Node:
    title, _detail = describe(state, match)
    parts = (
        h("span", _("Continue"), icon("arrow")),
        h("small", _faces(state, match), h("span", title)),
    )
    return button("resume", parts, look="primary.go-on", value=match.slot, data_focus=True)


def _faces(state: State, match: ListedMatch) -> Child:
    """Draw the people. A child who cannot read finds her match by them."""
    faces = [avatar(seat.face) for seat in _seats(state, match.summary) if seat.person]
    return bool(faces) and h("span.huddle", faces[:_MOST_FACES])


def describe(state: State, match: ListedMatch) -> tuple[str, str]:
    """Say which match it is, in a title and a line of detail."""
    if match.error:
        too_new = isinstance(match.error, NewerFormatError)
        why = _("It is from a newer release.") if too_new else _("It is damaged.")
        return _("A match that cannot be opened"), why
    return _company(match.summary, _seats(state, match.summary)), _detail(state, match.summary)


def _seats(state: State, match: Summary) -> list[Seat]:
    """Give the seats, with each person as they are now."""
    found = ((seat, state.people.find(seat.person)) for seat in match.seats)
    return [Seat.of(person) if person else seat for seat, person in found]


def _row(state: State, match: ListedMatch) -> Node:
    if match.error:
        action, sign = "export-raw", icon("download")
    else:
        action, sign = "resume", icon("arrow")
    title, detail = describe(state, match)
    caption = h("span.caption", h("b", title), h("small", detail))
    return h(
        "li",
        button(
            action,
            _faces(state, match),
            caption,
            sign,
            look="row",
            value=match.slot,
        ),
        icon_button("discard", "trash", _("Delete"), match.slot),
        key=match.slot,
    )


def _company(match: Summary, seats: list[Seat]) -> str:
    names = seat_names(seats, range(len(seats)))
    if not (any(match.scores) and shows_points(match.house.rules)):
        # People go first, since a phone cuts the line short.
        people_first = sorted(zip(names, seats, strict=True), key=lambda one: not one[1].person)
        return ", ".join(name for name, _seat in people_first)
    leaders_first = sorted(zip(names, match.scores, strict=False), key=lambda one: -one[1])
    return ", ".join(f"{name} ({score})" for name, score in leaders_first)


def _detail(state: State, match: Summary) -> str:
    when = day_and_time(match.saved_at + state.utc_offset, state.today)
    if match.date:
        return _DOT.join([when, deal_name(match.date, state.today)])
    if match.kind == "challenge":
        return _DOT.join([when, _("A challenge")])
    if match.kind == "journey":
        return _DOT.join([when, _("The journey")])
    hand = _("Hand {number}").format(number=match.hand)
    return _DOT.join([when, set_name(match.house, state.data.rule_sets), hand])
