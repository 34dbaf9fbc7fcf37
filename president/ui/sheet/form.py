"""A new score sheet: who plays, and by what rules."""

from president.locale import _
from president.protocol.names import YOU, numbered
from president.protocol.seats import SEATS, Seat
from president.ui.parts.controls import button, field, select
from president.ui.parts.members import person_button
from president.ui.parts.tree import Node, h
from president.ui.rules.choice import length_field, rules_field
from president.ui.state import State


def seats(state: State) -> list[Seat]:
    """List who a new sheet would have: the people at the start screen's table, and those picked."""
    players = _before_any_pick(state)
    for at in range(len(players)):
        if person := state.settings.people.find(state.drafts.get(f"sheet.{at}")):
            players = [players[at] if one.person == person.id else one for one in players]
            players[at] = Seat.of(person)
    return players


def _before_any_pick(state: State) -> list[Seat]:
    """Leave out the bots. Nobody plays real cards alone, so one person gets a table's worth."""
    people, setup = state.settings.people, state.setup
    players = [seat for seat in setup.seats(people) if not seat.bot and seat.name != YOU]
    size = int(state.drafts.get("sheet_players", len(players) if players[1:] else setup.players))
    del players[size:]
    names = {seat.name for seat in players}
    free = [name for name in map(numbered, range(size, 0, -1)) if name not in names]
    for name in reversed(free[: size - len(players)]):
        players.append(Seat.of(people.unnamed(name, players)).unlike(players))
    return players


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
