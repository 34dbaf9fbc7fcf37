"""Who sits in each seat, and what help the table allows."""

from president.locale import _
from president.protocol.house import as_text
from president.protocol.names import shown
from president.protocol.seats import Seat
from president.store.setup import PERSON, Setup
from president.ui.cast.characters import character_button
from president.ui.parts.controls import dialog, done_button, field, select, switch
from president.ui.parts.members import person_button
from president.ui.parts.tree import Node, h
from president.ui.parts.words import bot_options
from president.ui.state import State


def draw(state: State) -> Node:
    setup = state.setup
    manners, seats = setup.manners, setup.seats(state.settings.people)
    aids = {
        "hint": _("Hints"),
        "undo": _("Undo"),
        "log": _("Cards played"),
        "unseen": _("Unseen cards"),
    }
    children = {"none": _("Nobody")} | {str(at): shown(seats[at].name) for at in setup.person_seats}
    return dialog(
        _("Seats and help"),
        (_seat(setup, number, seat) for number, seat in enumerate(seats)),
        h("h3", _("Help at the table")),
        h("p.fine-print", _("Remembering the cards is part of the game, so you can do without.")),
        (switch(f"manners.{aid}", label, on=aid in manners.aids) for aid, label in aids.items()),
        field(
            _("Always has all the help"), select("manners.child", children, as_text(manners.child))
        ),
        footer=[done_button()],
    )


def _seat(setup: Setup, number: int, seat: Seat) -> Node:
    label = _("Player {number}").format(number=number + 1)
    options = {PERSON: _("A person")} | bot_options(*setup.levels)
    return h(
        "div.seat-choice",
        character_button(number, seat.face)
        if seat.bot
        else person_button("pick-seat", number, seat),
        select(f"holder.{number}", options, setup.holders[number], label),
    )
