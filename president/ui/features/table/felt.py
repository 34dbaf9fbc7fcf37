"""The felt: the table itself, the other players and the pile."""

from president.locale import _
from president.ui.features.table.bubbles import bubble
from president.ui.features.table.context import TableContext
from president.ui.features.table.layout import Box, Ring
from president.ui.features.table.pile import pile
from president.ui.features.table.seats import awaited, seat
from president.ui.shared.icons import icon
from president.ui.shared.tree import Child, Node, h


def felt(at: TableContext, news: Child) -> Node:
    ring = at.layout.ring
    scrolls = None if ring else 0
    return h(
        "section.felt",
        ring and _table_top(at, ring),
        h("div.seats", _seats(at, ring), key="ring" if ring else "list", tabindex=scrolls),
        h("div.centre", pile(at), news, key="centre", css=ring and _centre(at, ring)),
        at.role == "hand" and _remarks(at),
        data_tap="hurry",
        data_guard="many",
        aria_label=_("The table"),
    )


def _seats(at: TableContext, ring: Ring | None) -> Child:
    if ring is None:
        return [
            seat(at, player) for player in (*at.session.status.others, at.session.status.nearest)
        ]
    players = at.session.status.others
    if at.role == "hand":
        players = [player for player in players if player == awaited(at.session)]
    return [seat(at, player, spot) for player, spot in zip(players, ring.spots, strict=False)]


def _remarks(at: TableContext) -> Node:
    """Show what people say whose seats are out of sight, on a phone that is only a hand."""
    session = at.session
    unseen = (player for player in session.status.others if player != awaited(session))
    people = (player for player in unseen if session.snapshot.seats[player].person)
    said = (bubble(at.state, player, at.narrator.names[player]) for player in people)
    return h("div.remarks-aside", said, key="remarks")


def _table_top(at: TableContext, ring: Ring) -> Node:
    scene = at.session.scene
    clockwise = scene.direction == 1
    arrows = "M-66-112A93 93 0 0 1 66-112m-3-15 3 15-15-3M66 112A93 93 0 0 1-66 112m3 15-3-15 15 3"
    direction = h(
        "svg.direction",
        h("path", d=arrows, transform="rotate(90)"),
        viewBox="-145 -100 290 200",
        role="img",
        aria_label=_("Play goes clockwise") if clockwise else _("Play goes anticlockwise"),
        data_direction=scene.direction,
    )
    bend = {"across": at.layout.pixels(ring.bend[0]), "down": at.layout.pixels(ring.bend[1])}
    # Its key changes with a revolution, and the stylesheet turns a new one over as it comes.
    top = h(
        "div.table-top",
        key=scene.revolution,
        css=_placed(at, ring.rim) | bend,
        data_turning=scene.has_revolted,
    )
    return h(
        "div", top, h("div.arrows", direction, icon("crown"), css=_placed(at, ring.pile)), key="top"
    )


def _centre(at: TableContext, ring: Ring) -> dict[str, str]:
    card, under = map(at.layout.pixels, (ring.card, at.under_the_pile))
    return _placed(at, ring.pile) | {"card": card, "under": under}


def _placed(at: TableContext, box: Box) -> dict[str, str]:
    sizes = {"x": box.left, "y": box.top, "w": box.right - box.left, "h": box.bottom - box.top}
    return {name: at.layout.pixels(size) for name, size in sizes.items()}
