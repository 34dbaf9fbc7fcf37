"""The felt: the table itself, the other players and the pile."""

from president.locale import _
from president.ui.features.table.context import TableContext
from president.ui.features.table.pile import pile
from president.ui.features.table.seats import awaited, seat
from president.ui.shared.tree import Child, Node, h

_ARROWS = "M-66-112A93 93 0 0 1 66-112m-3-15 3 15-15-3M66 112A93 93 0 0 1-66 112m3 15-3-15 15 3"


def felt(at: TableContext, news: Child) -> Node:
    scene, seating = at.session.scene, at.layout.seating
    return h(
        "section.felt",
        # Its key changes with a revolution, and the stylesheet turns a new one over as it comes.
        h("div.table-top", key=scene.revolution, data_turning=scene.has_revolted),
        _seats(at),
        h("div.centre", _direction(scene.direction), pile(at), news, key="centre"),
        data_seating=seating.way,
        data_corners=seating.fills_the_corners,
        data_tap="hurry",
        data_guard="many",
        aria_label=_("The table"),
    )


def _seats(at: TableContext) -> Child:
    status, seating = at.session.status, at.layout.seating
    players = status.others
    if at.role == "hand":
        players = [player for player in players if player == awaited(at.session)]
    if seating.way == "list":
        everyone = (seat(at, player) for player in (*players, status.nearest))
        return h("div.seats.list", everyone, key="list", tabindex=0)
    top_end = max(len(players) - seating.right, seating.left)
    sides = {
        "left": players[: seating.left],
        "top": players[seating.left : top_end],
        "right": players[top_end:],
    }
    return [
        h(f"div.seats.{side}", (seat(at, player) for player in some), key=side)
        for side, some in sides.items()
    ]


def _direction(direction: int) -> Node:
    return h(
        "svg.direction",
        h("path", d=_ARROWS, transform="rotate(90)"),
        viewBox="-145 -100 290 200",
        role="img",
        aria_label=_("Play goes clockwise") if direction == 1 else _("Play goes anticlockwise"),
        data_direction=direction,
    )
