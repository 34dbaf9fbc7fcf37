"""One seat at the start screen's table: who has it, and with what face or at what level."""

from president.locale import _
from president.protocol.names import is_chosen, numbered, shown, tidy
from president.protocol.seats import DEFAULT_LEVEL, SEATS, Seat
from president.store.setup import PERSON
from president.ui.cast.characters import character_button
from president.ui.parts.controls import button, dialog, draft_input, field, segments
from president.ui.parts.icons import icon
from president.ui.parts.members import person_button
from president.ui.parts.tree import Child, Node, h
from president.ui.parts.words import level_options
from president.ui.people.dialogs import face_picker
from president.ui.state import State

LEVEL_DRAFT = "level"  # of the bot who had the seat, for when a tap on "A person" is taken back


def draw(state: State) -> Node:
    setup = state.setup
    number = min(state.chair, setup.players - 1)  # another tab may have made the table smaller
    seats, name = setup.seats(state.settings.people), f"holder.{number}"
    seat = seats[number]
    level = seat.bot or state.drafts.get(LEVEL_DRAFT) or next(iter(setup.levels), DEFAULT_LEVEL)
    kinds: dict[str, Child] = {
        PERSON: [icon("people"), _("A person")],
        level: [icon("bot"), _("A bot")],
    }
    choices: Child = [_name(state, seats, number), _faces(state, seats, number)]
    if seat.bot:
        who = character_button(number, seat.face)
        choices = [who, segments(f"{name}.level", _("Level"), level_options(level), level)]
    is_needed = setup.players <= SEATS[0] or [*setup.person_seats] == [number]
    remove = button("remove-seat", _("Remove the seat"), disabled=is_needed)
    return dialog(
        shown(seat.name if is_chosen(seat.name) else numbered(number + 1)),
        segments(name, _("Who sits here?"), kinds, setup.holders[number]),
        choices,
        footer=[remove, button("seat-done", _("Done"), look="primary")],
        key="chair",
    )


def _faces(state: State, seats: list[Seat], number: int) -> Node:
    """Let someone who is away sit down by their own face, unless another is typing a name."""
    owners = state.setup.faces_beside(number, state.settings.people)
    away = owners.keys() - {seat.face for seat in seats if not seat.bot}
    typed = tidy(state.drafts.get("new_name", "")).casefold()
    may_sit = [face for face in away if owners[face].casefold().startswith(typed)]
    return face_picker("seat-face", seats[number].face, owners, may_sit)


def _name(state: State, seats: list[Seat], number: int) -> Child:
    """Offer to swap or rename someone with a name, and else ask for one."""
    seat = seats[number]
    pick = person_button("pick-seat", number, seat)
    if is_chosen(seat.name):
        return h("div.seat-choice", pick, button("edit-person", _("Rename"), value=seat.person))
    seated = {other.person for other in seats}
    can_pick = any(is_chosen(one.name) and one.id not in seated for one in state.settings.people)
    label = _("Or type it here") if can_pick else _("What is your name?")
    entry = draft_input("new_name", state.drafts, _("Name"), "seat-done")
    return h("div.naming", can_pick and pick, field(label, entry))
