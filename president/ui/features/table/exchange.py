"""The exchange: cards that cross the table, and the viewer's side of it laid out."""

from president.engine.events import Gave
from president.engine.moves import Move
from president.locale import _, ngettext
from president.table.status import Phase
from president.ui.features.table.context import TableContext
from president.ui.shared.cards import face, spread
from president.ui.shared.faces import portrait
from president.ui.shared.icons import icon
from president.ui.shared.tree import Child, Node, h


def crossing(at: TableContext, gift: Gave) -> Child:
    """Carry cards across the table: face up for the two whom they concern, and else face down."""
    cards = spread(Move(gift.cards)) if gift.cards else [h("i.back")] * gift.count
    way = {"from": at.from_the_pile(gift.player), "to": at.from_the_pile(gift.receiver)}
    best = ngettext("The best card", "The best cards", gift.count)
    caption = best if gift.tribute else ngettext("One in return", "Two in return", gift.count)
    return [
        h("div.crossing", cards, css=way),
        h("div.banner", _from_and_to(at, gift.player, gift.receiver), h("span", caption)),
    ]


def exchange(at: TableContext) -> Child:
    """Lay out what the viewer gave and got, while they choose and until they have looked."""
    session = at.session
    if session.phase not in {Phase.EXCHANGE, Phase.NOTICE}:
        return None
    gifts = [gift for gift in session.scene.gifts if gift.cards]
    sides = [_given(at, gift) for gift in gifts]
    if session.phase is Phase.EXCHANGE:
        sides.append(_to_give(at, gifts[0]))
    css = {"each": gifts[0].count}
    return h("div.exchange", sides, key=session.phase, css=css)


def _given(at: TableContext, gift: Gave) -> Node:
    if gift.player == at.session.status.viewer:
        heading = _heading(at, _("To {name}"), gift.receiver)
    else:
        heading = _heading(at, _("From {name}"), gift.player)
    faces = _from_and_to(at, gift.player, gift.receiver)
    return h("div", heading, spread(Move(gift.cards)), faces)


def _to_give(at: TableContext, tribute: Gave) -> Node:
    """Draw a place for each card that goes back, and fill those that have been chosen."""
    chosen = [face(one.card) for one in at.session.selection.raised]
    blanks = [h("span.blank", icon("help"))] * (tribute.count - len(chosen))
    cards = h("div.spread", (h("span.slot", card) for card in chosen + blanks), aria_hidden=True)
    faces = _from_and_to(at, tribute.receiver, tribute.player)
    return h("div", _heading(at, _("To {name}"), tribute.player), cards, faces)


def _heading(at: TableContext, text: str, player: int) -> Node:
    """Set the name apart, so that a long one is shortened and not broken."""
    before, after = text.split("{name}")
    name = h("span", at.narrator.names[player])
    return h("h2", before, name, after)


def _from_and_to(at: TableContext, *players: int) -> Node:
    giver, receiver = (
        portrait(at.narrator.faces[player], at.session.scene.title_of(player)) for player in players
    )
    return h("span.from-and-to", giver, icon("arrow"), receiver)
