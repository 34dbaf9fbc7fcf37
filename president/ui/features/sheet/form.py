"""Who plays on a score sheet, and by what rules: on a new one, and between its hands."""

from president.locale import _
from president.protocol.house import shows_points
from president.protocol.seats import SEATS, Person, Seat, free_face, fresh_id
from president.store.sheet import ScoreSheet
from president.ui.shared.chairs import chair, empty_chair, round_table
from president.ui.shared.controls import (
    button,
    dialog,
    done_button,
    tile,
)
from president.ui.shared.helping import help_fields
from president.ui.shared.rule_choice import rules_button
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import deck_note, point_count


def first_draft(state: State) -> ScoreSheet:
    """Begin with the start screen's people. Nobody plays alone, so one gets a table's worth."""
    setup, players = state.setup, state.setup.persons
    for _seat in range(0 if players[1:] else setup.players - 1):
        face = free_face([*state.people.faces, *(person.face for person in players)])
        players.append(Person(fresh_id(), None, face))
    house = setup.house.as_chosen().for_players(len(players))
    return ScoreSheet(players, list(range(len(players))), house, begun=False)


def draw(state: State, draft: ScoreSheet) -> Node:
    start = button("start-sheet", _("Start the sheet"), look="primary", data_focus=True)
    return h(
        "div.new-sheet",
        h("p", _("You deal and play, and the sheet keeps track of titles, seats and points.")),
        _table(state, draft, start),
    )


def company(state: State, sheet: ScoreSheet) -> Node:
    away = [_chair(sheet, at) for at in range(len(sheet.players)) if at not in sheet.company]
    return dialog(
        _("Players and rules"),
        _table(state, sheet, None),
        h("p.form-note", deck_note(sheet.house, len(sheet.company)), role="status"),
        bool(away) and [h("h3", _("Sitting out")), h("div.bench", away)],
        footer=[done_button()],
    )


def seat(state: State, sheet: ScoreSheet, player: int) -> Node:
    """Draw the dialog of one seat."""
    person, count = sheet.players[player], len(sheet.company)
    if player in sheet.company:
        label = _("Sit out") if sheet.begun else _("Remove the seat")
        way = count > SEATS[0] and tile("sheet-leave", "home", label, player)
    else:
        way = count < SEATS[-1] and tile("sheet-come-back", "plus", _("Come back"), player)
    return dialog(
        sheet.names[player],
        h(
            "div.tiles",
            tile(
                "sheet-name", "pencil", _("Rename") if person.name else _("Choose a name"), player
            ),
            not sheet.begun and tile("sheet-pick", "swap", _("Someone else"), player),
            way,
        ),
        help_fields(state, person.help),
        footer=[done_button()],
    )


def _table(state: State, sheet: ScoreSheet, start: Child) -> Node:
    chairs = [_chair(sheet, player) for player in sheet.company]
    more = [empty_chair("sheet-join")] * (len(chairs) < SEATS[-1])
    return round_table(chairs + more, start, rules_button(state))


def _chair(sheet: ScoreSheet, player: int) -> Node:
    counted = sheet.hands and shows_points(sheet.house.rules)
    note = point_count(sheet.scores[player]) if counted else ""
    return chair("sheet-seat", player, Seat.of(sheet.players[player]), sheet.names[player], note)
