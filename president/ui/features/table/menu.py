"""The menu at the table, and its score sheet. A game on one device waits for either."""

from dataclasses import dataclass

from president.locale import _
from president.protocol.names import numbered
from president.ui.features.table.bubbles import reaction_tile
from president.ui.features.table.kinds import kind_of
from president.ui.shared.controls import button, dialog, done_button, tile
from president.ui.shared.faces import faces_of
from president.ui.shared.icons import icon
from president.ui.shared.paging import PagedScreen
from president.ui.shared.preferences import preferences
from president.ui.shared.scores import score_table
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h


def draw(state: State) -> Node:
    session, kind = state.table, kind_of(state.table)
    way_out, way_on = tile("new-match", "home", _("Start screen")), _("Back to the game")
    if state.return_slot:  # two ways "back" would be hard to tell apart
        way_out, way_on = tile("new-match", "back", _("Back to the match")), _("Continue")
    rest, at_results = kind.about_the_match(state), session.status.shows_results
    own_seat = tile("edit-player", "people", _("Your seat"), session.status.nearest)
    return dialog(
        _("More") if at_results else _("Menu") if session.status.apart else _("Paused"),
        h(
            "div.tiles",
            tile("leave-table", "home", _("Leave the table")) if state.guest else way_out,
            kind.in_menu(state) or own_seat,
            tile("open", "sliders", _("Settings"), "preferences"),
            reaction_tile(state),
            rest if at_results else bool(rest) and tile("open", "more", _("More"), "match"),
            state.installation.update_waiting and tile("update", "download", _("New version")),
        ),
        footer=[button("close", way_on, look="primary", value="resume")],
    )


def about_the_match(state: State) -> Node:
    return dialog(_("More"), h("div.tiles", kind_of(state.table).about_the_match(state)))


def settings(state: State) -> Node:
    return dialog(_("Settings"), preferences(state), footer=[done_button()])


@dataclass
class ScoresDialog(PagedScreen):
    """The score sheet of the match."""

    name = "scores"

    def draw(self, state: State) -> Node:
        return _scores(state, self.list_page)


def _scores(state: State, page: int) -> Node:
    session = state.table

    def review(number: int) -> Node:
        label = _("Review of hand {number}").format(number=number)
        return button("review", str(number), icon("cards"), value=number, aria_label=label)

    if not (results := session.snapshot.results[: session.status.hands_shown]):
        return dialog(_("Score sheet"), h("p", _("No hand has been finished yet.")))
    # A seat's points stay with it when it is taken over, so its column has both names.
    names = [
        name if seat.formerly is None else f"{seat.formerly or numbered(player)} → {name}"
        for player, (seat, name) in enumerate(
            zip(session.snapshot.seats, session.status.names, strict=True)
        )
    ]
    faces = faces_of(session.snapshot.seats)
    return dialog(_("Score sheet"), score_table(names, faces, results, state.house, review, page))
