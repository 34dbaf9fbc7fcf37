"""The table."""

from president.engine.events import Dealt
from president.locale import _
from president.table.sitting import Phase
from president.ui.occasions.known import occasion_of
from president.ui.parts.controls import button, icon_button
from president.ui.parts.tree import Child, Node, h
from president.ui.rules.choice import set_name
from president.ui.state import State
from president.ui.table.absence import absence
from president.ui.table.cover import cover
from president.ui.table.exchange import exchange
from president.ui.table.felt import felt
from president.ui.table.hand import far_side, near_side
from president.ui.table.layout import CROWD, Layout
from president.ui.table.moments import moment
from president.ui.table.race import race
from president.ui.table.results import results
from president.ui.table.seats import seat
from president.ui.table.tableau import Tableau
from president.ui.table.unseen import unseen

_FLAT = 420  # a lower window has no height for a strip under the bar, however narrow it is


def draw(state: State) -> Node:
    strip = absence(state)
    at = Tableau.of(state, absent=bool(strip))
    sitting = at.sitting
    if sitting.shows_results:
        return _table(at, strip, results(state, at.narrator))
    near = cover if sitting.phase is Phase.COVER else far_side if at.role == "table" else near_side
    news = moment(at), exchange(at)
    return _table(
        at, strip, at.counting and unseen(sitting), felt(at, news), near(at, _own_seat(at))
    )


def draw_for_anyone(state: State) -> Node:
    """Draw the table for whoever next opens the game: with no hand, if several people play."""
    at = Tableau.of(state, absent=False)
    if at.sitting.shows_results or not (at.sitting.shared or at.sitting.apart):
        return draw(state)
    return _table(at, felt(at, None), h("section.far", _own_seat(at)))


def _own_seat(at: Tableau) -> Child:
    return at.layout.ring and h("div.own-seat", seat(at, at.sitting.nearest))


def _table(at: Tableau, *parts: Child) -> Node:
    state, sitting, layout, over = at.state, at.sitting, at.layout, at.sitting.shows_results
    window = state.viewport
    shape = window.shape if over else layout.shape
    return h(
        "main.table",
        _bar(at),
        parts,
        css=_measures(layout),
        data_shape=shape,
        data_flat="low" in {shape, window.device} or window.height < _FLAT,
        data_results=over,
        data_ring=bool(layout.ring) and not over,
        data_role=at.role,
        data_crowd=len(at.sitting.others) >= CROWD,
        data_your_turn=sitting.choosing,
        data_dealing=sitting.phase is Phase.WAITING and isinstance(sitting.scene.latest, Dealt),
        data_reversed=sitting.scene.reversed,
        data_hurried=sitting.pace in {"hurried", "instant"},
    )


def _measures(layout: Layout) -> dict[str, str]:
    lengths = {"hand": layout.fan.height}
    if ring := layout.ring:
        measures = layout.measures
        lengths |= {"near": layout.near, "prompt": measures.prompt, "plate-height": measures.plate}
        lengths |= {"face": ring.seat.face, "seat": ring.seat.width}
        lengths["under-hand"] = measures.under_hand
        lengths["left"], lengths["right"] = measures.beside
    return {name: layout.pixels(size) for name, size in lengths.items()}


def _bar(at: Tableau) -> Node:
    state, occasion = at.state, occasion_of(at.sitting)
    rules = h("span", set_name(state.house, state.settings))
    return h(
        "header.bar",
        icon_button("menu", "menu", _("Menu")),
        h("h1", occasion.heading(state)),
        occasion.has_a_race(at.sitting) and race(at),
        occasion.in_bar(state) or button("open", rules, look="house-rules", value="differences"),
        icon_button("open", "help", _("Rules"), "rules"),
    )
