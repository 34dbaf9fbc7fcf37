"""What deserves the middle of the table for a moment. The stylesheet sets each in motion."""

from president.engine.events import (
    Cleared,
    Event,
    Fell,
    Gave,
    HandEnded,
    HeldFirstCard,
    JackBack,
    Locked,
    PutAside,
    Revolution,
    WentOut,
)
from president.engine.moves import Move
from president.engine.standings import Title
from president.locale import _
from president.protocol.results import is_a_rise
from president.table.scene import Scene
from president.table.status import Phase
from president.ui.features.table.context import TableContext
from president.ui.features.table.exchange import crossing
from president.ui.shared.cards import spread
from president.ui.shared.faces import avatar, portrait
from president.ui.shared.narration import Narrator
from president.ui.shared.tree import Child, Node, h


def is_a_moment(event: Event) -> bool:
    return isinstance(
        event, Revolution | JackBack | Locked | WentOut | Fell | HeldFirstCard | PutAside
    )


def is_capping(scene: Scene) -> bool:
    """Tell whether the hand is about to end, with no greater news than who is last."""
    latest = scene.latest
    plain = isinstance(latest, WentOut) and latest.place > 0 and not latest.foul
    return isinstance(scene.coming, HandEnded) and (plain or not is_a_moment(latest))


def moment(at: TableContext) -> Child:
    """Show a gift, a going out or a rule taking effect, or why a pile is about to go."""
    scene, tell = at.session.scene, at.narrator.tell
    latest, coming = scene.latest, scene.coming
    if at.session.moment_is_over:
        return None
    if isinstance(latest, Gave):
        # Once the viewer is asked about their own exchange, another would only confuse.
        is_asked = at.session.phase in {Phase.EXCHANGE, Phase.NOTICE}
        return bool(latest.cards or not is_asked) and _moment(latest, crossing(at, latest))
    if isinstance(latest, PutAside):
        return _putting_aside(at, latest)
    if isinstance(latest, WentOut) and latest.place == 0:
        return _crowning(at, latest)
    if isinstance(coming, HandEnded) and is_capping(scene):
        return _capping(at, coming)
    told = latest if is_a_moment(latest) else coming if isinstance(coming, Cleared) else None
    return told is not None and _moment(told, h("p.banner", tell(told)))


def _putting_aside(at: TableContext, aside: PutAside) -> Node:
    """Show the cards come from their player, and leave the table."""
    origin = {"from": at.from_the_pile(aside.player)}
    who = avatar(at.narrator.faces[aside.player])
    told = h("p.banner", who, at.narrator.tell(aside), h("small", _("Head start")))
    return _moment(aside, h("div.put-aside", spread(Move(aside.cards)), css=origin), told)


def _crowning(at: TableContext, out: WentOut) -> Node:
    narrator, before = at.narrator, at.session.scene.view.last_places
    rose = is_a_rise(before, out.player)
    rise = rose and h("small", narrator.rise())
    face = portrait(narrator.faces[out.player], Title.PRESIDENT)
    # Whoever is asked to beat the last play must see it. The crown still lands at the seat.
    crowned = not at.session.status.choosing and h("div.crowned", face, data_rose=rose)
    return _moment(out, crowned, h("p.banner", narrator.tell(out), rise))


def last_place(narrator: Narrator, end: HandEnded) -> str:
    sentences = _("You are last, as {title}"), _("{name} is last, as {title}")
    return narrator.about(end.places[-1], *sentences, title=narrator.title(len(end.places) - 1))


def _capping(at: TableContext, end: HandEnded) -> Node:
    capped = h("div.capped", portrait(at.narrator.faces[end.places[-1]], Title.SCUM))
    return _moment(end, capped, h("p.banner", last_place(at.narrator, end)))


def _moment(event: Event, *parts: Child) -> Node:
    return h("div.moment", parts, key=event, data_kind=type(event).__name__)
