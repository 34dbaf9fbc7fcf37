"""The table."""

from collections.abc import Sequence

from president.engine.events import Dealt
from president.locale import _
from president.table.status import Phase
from president.ui.features.table.awards import Suggestion
from president.ui.features.table.bubbles import bubble
from president.ui.features.table.context import TableContext
from president.ui.features.table.cover import cover
from president.ui.features.table.exchange import exchange
from president.ui.features.table.felt import felt
from president.ui.features.table.hand import far_side, near_side
from president.ui.features.table.kinds import kind_of
from president.ui.features.table.layout import STRIP, Layout
from president.ui.features.table.moments import moment
from president.ui.features.table.race import race
from president.ui.features.table.results import results
from president.ui.features.table.seats import seat
from president.ui.shared.absence import absence
from president.ui.shared.cards import unseen_cards
from president.ui.shared.controls import button, icon_button
from president.ui.shared.icons import icon
from president.ui.shared.narration import Narrator
from president.ui.shared.rule_choice import set_name
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h

_QUICK = {"hurried", "instant"}


def draw(state: State, suggested: Sequence[Suggestion] = ()) -> Node:
    session, away = state.table, absence(state)
    if session.status.shows_results:
        outcome = results(state, Narrator.at(session), suggested)
        return h("main.outcome", away, outcome, data_hurried=session.pace in _QUICK)
    counting = state.settings.show_unseen and "unseen" in session.snapshot.aids
    at = TableContext.of(state, strips=bool(away) + counting)
    if session.phase is Phase.COVER:
        near = cover(at)
    else:
        near = (far_side if at.role == "table" else near_side)(at, _own_seat(at))
    unseen = counting and unseen_cards(session.scene.unseen_by_rank())
    return _table(at, away, unseen, felt(at, [moment(at), exchange(at)]), near)


def draw_for_anyone(state: State) -> Node:
    """Draw the table for whoever next opens the game: with no hand, if several people play."""
    at = TableContext.of(state)
    if at.session.status.shows_results or not (at.session.status.shared or at.session.status.apart):
        return draw(state)
    return _table(at, felt(at, None), h("section.far", _own_seat(at)))


def _own_seat(at: TableContext) -> Child:
    is_listed = at.layout.seating.way == "list"
    return not is_listed and h("div.own-seat", seat(at, at.session.status.nearest))


def _table(at: TableContext, *parts: Child) -> Node:
    session = at.session
    return h(
        "main.table",
        _bar(at),
        parts,
        css=_lengths(at.layout),
        data_tap=session.phase is Phase.WAITING and "hurry",
        data_guard="many",
        data_shape=at.layout.shape,
        data_role=at.role,
        data_crowd=at.is_a_crowd,
        data_your_turn=session.status.choosing,
        data_apart=session.status.apart,
        data_dealing=session.phase is Phase.WAITING and isinstance(session.scene.latest, Dealt),
        data_reversed=session.scene.reversed,
        data_hurried=session.pace in _QUICK,
    )


def _lengths(layout: Layout) -> dict[str, str]:
    measures, seating, fan = layout.measures, layout.seating, layout.fan
    zoomed = {"text": 16, "bar": measures.bar, "prompt": measures.prompt, "under": measures.under}
    zoomed |= {
        "face": seating.face,
        "seat": seating.width,
        "strip": STRIP,
        "flank": seating.width * seating.abreast + 1,
    }
    lengths = {name: length * layout.zoom for name, length in zoomed.items()}
    lengths |= {"hand": fan.height, "room": fan.room, "held": fan.card}
    return {name: f"{length:.0f}px" for name, length in lengths.items()}


def _bar(at: TableContext) -> Node:
    state, session, kind = at.state, at.session, kind_of(at.session)
    name = set_name(state.house, state.data.rule_sets)
    label = _("Rules: {name}").format(name=name)
    rules = button(
        "open", icon("book"), h("span", name), look="status.rules", value="rules", aria_label=label
    )
    return h(
        "header.bar",
        icon_button("menu", "menu", _("Menu")),
        h(
            "div.heading",
            h("h1", kind.heading(state)),
            race(at) if kind.has_a_race(session) else h("p.race", kind.under_the_heading(session)),
            not at.seats_can_speak and bubble(at, *session.scene.view.seating),
        ),
        kind.in_bar(state) or rules,
    )
