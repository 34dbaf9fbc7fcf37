"""The table."""

from president.engine.events import Dealt
from president.locale import _
from president.table.status import Phase
from president.ui.features.table.context import TableContext
from president.ui.features.table.exchange import exchange
from president.ui.features.table.felt import felt
from president.ui.features.table.hand import cover, far_side, near_side
from president.ui.features.table.kinds import kind_of
from president.ui.features.table.layout import CROWD, Layout
from president.ui.features.table.moments import moment
from president.ui.features.table.race import race
from president.ui.features.table.results import results
from president.ui.features.table.seats import seat
from president.ui.shared.absence import absence
from president.ui.shared.cards import unseen_cards
from president.ui.shared.controls import button, icon_button
from president.ui.shared.rule_choice import set_name
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h

_FLAT = 420  # a lower window has no height for a strip under the bar, however narrow it is


def draw(state: State) -> Node:
    strip = absence(state)
    at = TableContext.of(state, absent=bool(strip))
    session = at.session
    if session.status.shows_results:
        return _table(at, strip, results(state, at.narrator))
    side = far_side if at.role == "table" else near_side
    near = cover if session.phase is Phase.COVER else side
    news = moment(at), exchange(at)
    unseen = at.counting and unseen_cards(session.scene.unseen_by_rank())
    return _table(at, strip, unseen, felt(at, news), near(at, _own_seat(at)))


def draw_for_anyone(state: State) -> Node:
    """Draw the table for whoever next opens the game: with no hand, if several people play."""
    at = TableContext.of(state, absent=False)
    if at.session.status.shows_results or not (at.session.status.shared or at.session.status.apart):
        return draw(state)
    return _table(at, felt(at, None), h("section.far", _own_seat(at)))


def _own_seat(at: TableContext) -> Child:
    return at.layout.ring and h("div.own-seat", seat(at, at.session.status.nearest))


def _table(at: TableContext, *parts: Child) -> Node:
    state, session, layout, over = at.state, at.session, at.layout, at.session.status.shows_results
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
        data_crowd=len(at.session.status.others) >= CROWD,
        data_your_turn=session.status.choosing,
        data_apart=session.status.apart,
        data_dealing=session.phase is Phase.WAITING and isinstance(session.scene.latest, Dealt),
        data_reversed=session.scene.reversed,
        data_hurried=session.pace in {"hurried", "instant"},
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


def _bar(at: TableContext) -> Node:
    state, kind = at.state, kind_of(at.session)
    rules = h("span", set_name(state.house, state.data.rule_sets))
    return h(
        "header.bar",
        icon_button("menu", "menu", _("Menu")),
        h("h1", kind.heading(state)),
        kind.has_a_race(at.session) and race(at),
        kind.in_bar(state) or button("open", rules, look="house-rules", value="differences"),
        icon_button("open", "help", _("Rules"), "rules"),
    )
