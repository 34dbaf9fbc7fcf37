"""What stands where the hand would be, until the next person has the device."""

from president.locale import _
from president.ui.features.table.buttons import pass_button, stay_out_button
from president.ui.features.table.context import TableContext
from president.ui.features.table.prompt import on_a_tap
from president.ui.shared.controls import button
from president.ui.shared.faces import colour_of, portrait
from president.ui.shared.icons import icon
from president.ui.shared.tree import Node, h
from president.ui.shared.words import card_count


def cover(at: TableContext) -> Node:
    session, narrator, player = at.session, at.narrator, at.session.status.nearest
    since = session.status.unseen_by_due
    if "log" not in session.snapshot.aids:
        since = since[-len(session.scene.view.seating) * 2 :]
    # A child who cannot read goes by the face, and taps it.
    face = portrait(narrator.faces[player], session.scene.title_of(player))
    show = button(
        "continue",
        face,
        h("span", icon("eye"), _("Show my cards")),
        look="primary",
        data_focus=True,
    )
    return h(
        "section.cover",
        show,
        h(
            "div.cover-call",
            h("h2", _("{name} is next").format(name=narrator.names[player]), **on_a_tap(at.state)),
            h("small", card_count(session.scene.counts[player])),
            h(
                "div.actions",
                pass_button(disabled=not session.status.can_pass, data_guard="long"),
                session.can_stay_out and stay_out_button(),
            ),
        ),
        bool(since)
        and h(
            "div.since",
            h("h3", _("Since you last looked")),
            h("div", h("ol", (h("li", line) for line in narrator.summary(since))), tabindex=0),
        ),
        key=f"cover {player}",  # or the last person's Pass would keep the focus
        data_colour=colour_of(narrator.faces[player]),
    )
