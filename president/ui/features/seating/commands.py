"""Seating people and bots at the start screen's table."""

from contextlib import suppress

from president.locale import _
from president.protocol.house import as_text
from president.protocol.names import numbered, seat_names
from president.protocol.seats import SEATS
from president.store.setup import Setup
from president.ui.features.seating.seat import PERSON, CharacterPicker, SeatDialog
from president.ui.shared.app import App, Feature, stateless
from president.ui.shared.asking import PersonPicker, Question, picked
from president.ui.shared.controls import button, dialog, done_button, field, select, switch
from president.ui.shared.faces import character
from president.ui.shared.icons import icon
from president.ui.shared.members import person_button
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h
from president.ui.shared.words import bot_options


def _seats_and_help(state: State) -> Node:
    setup = state.setup
    options, names = setup.options, seat_names(setup.seats, setup.person_seats)
    aids = {
        "hint": _("Hints"),
        "undo": _("Undo"),
        "log": _("Cards played"),
        "unseen": _("Unseen cards"),
    }
    children = {"none": _("Nobody")} | {str(at): names[at] for at in setup.person_seats}
    return dialog(
        _("Seats and help"),
        (_seat(setup, number, name) for number, name in enumerate(names)),
        h("h3", _("Help at the table")),
        h("p.fine-print", _("Remembering the cards is part of the game, so you can do without.")),
        (switch(f"options.{aid}", label, on=aid in options.aids) for aid, label in aids.items()),
        field(
            _("Always has all the help"), select("options.child", children, as_text(options.child))
        ),
        footer=[done_button()],
    )


def _seat(setup: Setup, number: int, name: str) -> Node:
    seat, options = setup.seats[number], {PERSON: _("A person")}
    if setup.person_seats != [number]:
        options |= bot_options(*setup.levels)
    return h(
        "div.seat-choice",
        button("edit-seat", character(seat.face), icon("swap"), look="person", value=number)
        if seat.bot
        else person_button("edit-seat", number, seat.as_person(), name),
        select(f"holder.{number}", options, seat.bot or PERSON, numbered(number)),
    )


SEATING = Feature(
    SeatDialog, CharacterPicker, stateless("seats", _seats_and_help), Question, PersonPicker
)


@SEATING.command("add-seat")
def add_seat(app: App, _value: str) -> None:
    if (number := app.state.setup.players) < SEATS[-1]:
        app.open(SeatDialog.of(app.state, number))


@SEATING.command("edit-seat")
def edit_seat(app: App, number: str) -> None:
    if int(number) < app.state.setup.players:  # another tab may have made the table smaller
        app.open(SeatDialog.of(app.state, int(number)))


@SEATING.command("pick-solo")
def pick_solo(app: App, _value: str) -> None:
    state = app.state
    solo = state.setup.solo_player(state.people)
    is_unnamed = not (solo.name or state.setup.person_seats[1:])
    if person := picked(app, _("Who is playing"), naming=solo if is_unnamed else None):
        state.setup.solo = state.data.setup.solo = person.id
        app.save_settings()


@SEATING.field("players", "humans", "bots", "options")
def fill_in(app: App, name: str, text: str) -> None:
    with suppress(ValueError):  # an entry such as "Mixed" only describes, and changes nothing
        app.state.setup.set(name, text)
    app.save_settings()


@SEATING.field("holder")
def set_holder(app: App, name: str, holder: str) -> None:
    if (number := int(name.removeprefix("holder."))) < app.state.setup.players:
        draft = SeatDialog.of(app.state, number)
        draft.set_holder(app, name, holder)
        draft.commit(app)


@SEATING.field("keep_seats")
def keep_seats(app: App, _name: str, text: str) -> None:
    fill_in(app, "reseat", "false" if text == "true" else "true")
