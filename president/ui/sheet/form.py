"""A new score sheet: who plays, and by what rules."""

from president.locale import _
from president.protocol.names import YOU, numbered
from president.protocol.seats import SEATS, Seat
from president.ui.parts.controls import button, field, select
from president.ui.parts.members import person_button
from president.ui.parts.tree import Node, h
from president.ui.rules.choice import length_field, rules_field
from president.ui.state import State

_A_COMPANY = 3  # with fewer people, the bots stand in for others who would hold real cards


def seats(state: State) -> list[Seat]:
    """List who a new sheet would have. It starts from the people at the start screen's table."""
    people = state.settings.people
    table = state.setup.seats(people)
    taken = {at: seat for at, seat in enumerate(table) if not seat.bot and seat.name != YOU}
    is_company = len(taken) >= _A_COMPANY
    size = int(state.drafts.get("sheet_players", len(taken if is_company else table)))
    if is_company or size < len(table):
        taken = dict(enumerate(taken.values()))
    for at in range(size):
        if person := people.find(state.drafts.get(f"sheet.{at}")):
            taken = {other: seat for other, seat in taken.items() if seat.person != person.id}
            taken[at] = Seat.of(person)
    for at in (at for at in range(size) if at not in taken):
        names = {seat.name for other, seat in taken.items() if other < size}
        name = next(
            name for name in map(numbered, (at + 1, *range(1, size + 1))) if name not in names
        )
        taken[at] = Seat.of(people.unnamed(name, taken.values())).unlike(taken.values())
    return [taken[at] for at in range(size)]


def draw(state: State) -> Node:
    players = seats(state)
    counts = {str(n): str(n) for n in SEATS}
    return h(
        "form.panel",
        h("p", _("You deal and play, and the sheet keeps track of titles, seats and points.")),
        h(
            "div.fields",
            field(_("Players"), select("sheet_players", counts, str(len(players)))),
            length_field(state),
            rules_field(state),
            h("div.field-buttons", button("open", _("House rules"), value="house_rules")),
            h(
                "div.names.whole",
                (person_button("sheet-pick", *one) for one in enumerate(players)),
                data_many=True,
            ),
        ),
        h("footer", button("start-sheet", _("Start the sheet"), look="primary", data_focus=True)),
    )
