"""Who the characters are, and the list to pick one from."""

from president.locale import _
from president.locale.cast import CHARACTER_WORDS
from president.protocol.cast import NAME_OF, is_taken
from president.ui.parts.controls import button, dialog
from president.ui.parts.faces import avatar
from president.ui.parts.icons import icon
from president.ui.parts.tree import Child, Node, h
from president.ui.state import State


def character_line(face: str) -> str:
    """Say how the character with this face plays."""
    return _(CHARACTER_WORDS[face].line)


def character(face: str) -> Child:
    """Draw a face, with its name and its line."""
    return [
        avatar(face),
        h("span.caption", h("b", NAME_OF[face]), h("small", character_line(face))),
    ]


def character_button(number: int, face: str) -> Node:
    """Show who has a seat, as a button that picks another character."""
    return button("pick-character", character(face), icon("swap"), look="person", value=number)


def picker(state: State) -> Node:
    seats = state.setup.seats(state.settings.people)
    people = [seat for seat in seats if not seat.bot]
    chosen = {seat.face for at, seat in enumerate(seats) if at == state.chair}
    choices = (
        button(
            "seat-character", character(face), look="row", value=face, aria_pressed=face in chosen
        )
        for face in NAME_OF
        if not is_taken(face, people)
    )
    return dialog(_("Who sits here?"), h("div.characters", choices))
