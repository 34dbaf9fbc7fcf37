"""Who plays on a score sheet, and by what rules: on a new one, and between its hands."""

from president.locale import _
from president.protocol.house import shows_points
from president.protocol.seats import SEATS, Person, free_face, fresh_id
from president.store.people import People
from president.store.sheet import ScoreSheet
from president.ui.shared.controls import (
    button,
    dialog,
    done_button,
    field,
    icon_button,
    select,
    tile,
)
from president.ui.shared.members import leave_button, member, person_button, return_button
from president.ui.shared.rule_choice import length_field, rules_field, rules_tile
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h
from president.ui.shared.words import deck_note


def first_draft(state: State) -> ScoreSheet:
    """Begin with the start screen's people. Nobody plays alone, so one gets a table's worth."""
    setup = state.setup
    draft = ScoreSheet(setup.persons, [], setup.house.as_chosen())
    resize(draft, len(draft.players) if draft.players[1:] else setup.players, state.people)
    return draft


def resize(draft: ScoreSheet, count: int, people: People) -> None:
    """Take the last players away, or add some with no name."""
    del draft.players[count:]
    while len(draft.players) < count:
        face = free_face([*people.faces, *(person.face for person in draft.players)])
        draft.players.append(Person(fresh_id(), None, face))
    draft.company, draft.house = list(range(count)), draft.house.for_players(count)


def draw(state: State, draft: ScoreSheet) -> Node:
    players = list(zip(draft.players, draft.names, strict=True))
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
                (person_button("sheet-pick", at, *one) for at, one in enumerate(players)),
                data_many=True,
            ),
        ),
        h("footer", button("start-sheet", _("Start the sheet"), look="primary", data_focus=True)),
    )


def company(state: State, sheet: ScoreSheet) -> Node:
    count, scores = len(sheet.company), sheet.scores

    def row(player: int) -> Node:
        name, face = sheet.names[player], sheet.players[player].face
        if player in sheet.company:
            control = leave_button("sheet-leave", player, name, allowed=count > SEATS[0])
        else:
            control = return_button("sheet-come-back", player, name, allowed=count < SEATS[-1])
        score = scores[player] if shows_points(sheet.house.rules) else None
        rename = icon_button("sheet-name", "pencil", _("Rename {name}").format(name=name), player)
        return member(player, name, face, score, rename, control)

    sitting_out = [
        row(player) for player in range(len(sheet.players)) if player not in sheet.company
    ]
    joining = count < SEATS[-1] and tile("sheet-join", "people", _("Someone joins"))
    return dialog(
        _("Players and rules"),
        h("div.tiles", joining, rules_tile(state)),
        h("p.form-note", deck_note(sheet.house, count), role="status"),
        map(row, sheet.company),
        bool(sitting_out) and [h("h3", _("Sitting out")), sitting_out],
        footer=[done_button()],
    )
