"""What stands where the hand would be, until the next person has the device."""

from president.locale import _
from president.ui.parts.controls import button
from president.ui.parts.faces import avatar, colour_of
from president.ui.parts.tree import Child, Node, h
from president.ui.table.tableau import Tableau


def cover(at: Tableau, own_seat: Child) -> Node:
    sitting, narrator = at.sitting, at.narrator
    since = sitting.unseen_by_due
    if "log" not in sitting.snapshot.aids:
        since = since[-len(sitting.scene.view.seating) * 2 :]
    # A child who cannot read goes by the face, which a list of the players may have out of sight.
    face = not own_seat and avatar(narrator.faces[sitting.nearest])
    return h(
        "section.cover",
        h(
            "div.cover-call",
            h("h2", face, _("{name} is next").format(name=narrator.names[sitting.nearest])),
            h(
                "div.actions",
                button("continue", _("Show my cards"), look="primary", data_focus=True),
                button("pass", _("Pass"), look="pass", disabled=not sitting.can_pass),
            ),
            key=f"call {sitting.nearest}",  # or the last person's Pass would keep the focus
        ),
        own_seat,
        bool(since)
        and h(
            "div.since",
            h("h3", _("Since you last looked")),
            h("div", h("ol", (h("li", line) for line in narrator.summary(since))), tabindex=0),
        ),
        data_colour=colour_of(narrator.faces[sitting.nearest]),
    )
