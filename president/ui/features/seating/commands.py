"""Seating people and bots at the start screen's table."""

from contextlib import suppress
from dataclasses import replace

from president.locale import _
from president.protocol.seats import SEATS
from president.ui.features.seating.seat import CharacterPicker, SeatDialog
from president.ui.shared.app import App, Feature
from president.ui.shared.asking import PersonPicker, Question, picked

SEATING = Feature(SeatDialog, CharacterPicker, Question, PersonPicker)


@SEATING.command("add-seat")
def add_seat(app: App, _value: str) -> None:
    setup = app.state.setup
    if setup.players < SEATS[-1]:
        app.open(SeatDialog.of(app.state, setup.players))
    elif setup.bot_seats:  # at a full table, only in place of a bot
        app.open(replace(SeatDialog.of(app.state, setup.bot_seats[0]), is_a_bot=False))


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


@SEATING.field("bots", "open_cards")
def fill_in(app: App, name: str, text: str) -> None:
    with suppress(ValueError):  # an entry such as "Mixed" only describes, and changes nothing
        app.state.setup.set(name, text)
    app.save_settings()


@SEATING.field("keep_seats")
def keep_seats(app: App, _name: str, text: str) -> None:
    fill_in(app, "reseat", "false" if text == "true" else "true")
