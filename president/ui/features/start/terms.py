"""What a new match is to be like: in a line on the table, and in the dialog behind it."""

from president.locale import _
from president.store.setup import Setup
from president.ui.shared.controls import button, dialog, done_button, field, select, switch
from president.ui.shared.preferences import shared_passing
from president.ui.shared.rule_choice import (
    last_title_field,
    length_field,
    rules_button,
    rules_field,
)
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import day_name, deck_note, level_options


def summary(state: State) -> Node:
    if date := state.setup.daily:
        note = _("The deal of {date}: one hand, the same for everyone.").format(date=day_name(date))
        return h("p.terms", note)
    return rules_button(state)


def draw(state: State) -> Node:
    setup = state.setup
    people, levels = len(setup.person_seats), set(setup.levels)
    level = next(iter(levels)) if len(levels) == 1 else ""
    mixed = {} if level else {"": _("Mixed") if levels else _("No bots")}
    fields = h(
        "div.fields",
        field(_("Bots"), select("bots", level_options(*levels) | mixed, level)),
        rules_field(state),
        length_field(state),
        h(
            "div.field-buttons",
            button("open", _("House rules"), value="house_rules"),
        ),
    )
    sharing = people > 1 and _for_a_shared_device(state)
    return dialog(
        _("The match"),
        fields,
        last_title_field(state),
        notes(state.next_table),
        sharing,
        footer=[done_button()],
    )


def _for_a_shared_device(state: State) -> Child:
    setup = state.setup
    return [
        switch("keep_seats", _("Keep your seats"), on=not setup.rules.reseat),
        shared_passing(state.settings),
        switch("open_cards", _("Open cards"), on=setup.options.open_cards),
        h("p.fine-print", _("No hiding between turns. Good for teaching a child.")),
    ]


def notes(setup: Setup) -> Node:
    note = deck_note(setup.house, setup.players)
    if not note and setup.players < 4:
        note = _("The game is best with four players or more.")
    elif not note and setup.seed is not None:
        note = _("Everyone with this link gets the same deals.")
    return h("p.form-note", note, role="status", data_blocking=not setup.can_start)
