"""The menu at the table, and its score sheet. A game on one device waits for either."""

from president.locale import _
from president.protocol.names import shown
from president.ui.cast.bubbles import reaction_tile
from president.ui.occasions.known import occasion_of
from president.ui.parts.controls import button, dialog, tile
from president.ui.parts.faces import faces_of
from president.ui.parts.icons import icon
from president.ui.parts.scores import score_table
from president.ui.parts.tree import Node, h
from president.ui.settings.dialog import preferences
from president.ui.state import State


def draw(state: State) -> Node:
    way_out, way_on = tile("new-match", "home", _("Start screen")), _("Back to the game")
    if state.way_back:  # two ways "back" would be hard to tell apart
        way_out, way_on = tile("new-match", "back", _("Back to the match")), _("Continue")
    return dialog(
        _("Menu") if state.seated.apart else _("Paused"),
        h(
            "div.tiles",
            tile("leave-table", "home", _("Leave the table")) if state.visit else way_out,
            tile("open", "book", _("Rules"), "rules"),
            occasion_of(state.seated).in_menu(state),
            reaction_tile(state),
            state.installation.update_waiting and tile("update", "download", _("New version")),
        ),
        h("h3", _("Settings")),
        preferences(state),
        footer=[button("close", way_on, look="primary", value="resume")],
    )


def scores(state: State) -> Node:
    sitting = state.seated

    def review(number: int) -> Node:
        label = _("Review of hand {number}").format(number=number)
        return button("review", str(number), icon("cards"), value=number, aria_label=label)

    if not (results := sitting.snapshot.results[: sitting.hands_shown]):
        return dialog(_("Score sheet"), h("p", _("No hand has been finished yet.")))
    # A seat's points stay with it when it is taken over, so its column has both names.
    names = [
        f"{shown(seat.formerly)} → {shown(seat.name)}" if seat.formerly else shown(seat.name)
        for seat in sitting.snapshot.seats
    ]
    faces = faces_of(sitting.snapshot.seats)
    return dialog(_("Score sheet"), score_table(names, faces, results, state.house, review))
