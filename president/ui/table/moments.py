"""What deserves the middle of the table for a moment. The stylesheet sets each in motion."""

from president.engine.events import (
    Cleared,
    Event,
    Fell,
    Gave,
    HeldFirstCard,
    JackBack,
    Locked,
    Revolution,
    WentOut,
)
from president.engine.moves import Move
from president.engine.standings import Title
from president.locale import _, ngettext
from president.ui.parts.cards import spread
from president.ui.parts.faces import portrait
from president.ui.parts.icons import icon
from president.ui.parts.tree import Child, Node, h
from president.ui.table.tableau import Tableau


def is_a_moment(event: Event) -> bool:
    return isinstance(event, Revolution | JackBack | Locked | WentOut | Fell | HeldFirstCard)


def moment(at: Tableau) -> Child:
    """Show a gift, a going out or a rule taking effect, or why a pile is about to go."""
    scene, tell = at.sitting.scene, at.narrator.tell
    latest, coming = scene.latest, scene.coming
    if at.sitting.moment_is_over:
        return None
    if isinstance(latest, Gave):
        return _gift(at, latest)
    if isinstance(latest, WentOut) and latest.place == 0:
        return _crowning(at, latest)
    if is_a_moment(latest):
        return _moment(latest, h("p.banner", tell(latest)))
    return isinstance(coming, Cleared) and _moment(coming, h("p.banner", tell(coming)))


def exchange(at: Tableau) -> Node:
    """Lay out what the viewer gave and got, until they have looked."""

    def side(gift: Gave) -> Node:
        if gift.player == at.sitting.viewer:
            text = _("You gave {name}").format(name=at.narrator.names[gift.receiver])
        else:
            text = _("You got from {name}").format(name=at.narrator.names[gift.player])
        return h("div", h("h2", text), spread(Move(gift.cards)), _from_and_to(at, gift))

    sides = (side(gift) for gift in at.sitting.scene.gifts if gift.cards)
    return h("div.exchange", sides, key="exchange")


def _gift(at: Tableau, gift: Gave) -> Node:
    """Carry cards across the table: face up for the two whom they concern, and else face down."""
    cards = spread(Move(gift.cards)) if gift.cards else [h("i.back")] * gift.count
    way = {"from": at.from_the_pile(gift.player), "to": at.from_the_pile(gift.receiver)}
    crossing = h("div.crossing", cards, css={end: f"{x}px {y}px" for end, (x, y) in way.items()})
    best = ngettext("The best card", "The best cards", gift.count)
    caption = best if gift.tribute else ngettext("One in return", "Two in return", gift.count)
    return _moment(gift, crossing, h("div.banner", _from_and_to(at, gift), h("span", caption)))


def _from_and_to(at: Tableau, gift: Gave) -> Node:
    giver, receiver = (
        portrait(at.narrator.faces[player], at.sitting.scene.title_of(player))
        for player in (gift.player, gift.receiver)
    )
    return h("span.from-and-to", giver, icon("forward"), receiver)


def _crowning(at: Tableau, out: WentOut) -> Node:
    narrator, before = at.narrator, at.sitting.scene.view.last_places
    rose = bool(before) and before[-1] == out.player
    rise = _("From {last} to {first}!").format(
        last=narrator.title(len(at.sitting.scene.view.seating) - 1), first=narrator.title(0)
    )
    crowned = h(
        "div.crowned", portrait(narrator.faces[out.player], Title.PRESIDENT), data_rose=rose
    )
    return _moment(out, crowned, h("p.banner", narrator.tell(out), rose and h("small", rise)))


def _moment(event: Event, *parts: Child) -> Node:
    return h("div.moment", parts, key=event, data_kind=type(event).__name__)
