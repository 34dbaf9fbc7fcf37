"""Players' faces, and the bots' characters."""

from collections.abc import Sequence
from functools import cache

from president.engine.standings import Title
from president.locale import _
from president.locale.cast import CHARACTER_WORDS
from president.protocol.cast import NAME_OF
from president.protocol.seats import FACES, Seat
from president.ui.shared.tree import Child, Node, h

_OF_TIN = " of tin"


def faces_of(seats: Sequence[Seat]) -> list[str]:
    """Give the faces to draw. A bot with a person's animal is made of tin, to be told apart.

    It cannot change its face, since the daily deal and a challenge name their characters.
    """
    worn = {seat.face for seat in seats if seat.person}
    return [seat.face + _OF_TIN * (not seat.person and seat.face in worn) for seat in seats]


def colour_of(face: str) -> int | str:
    return "tin" if face.endswith(_OF_TIN) else FACES.index(face)


@cache
def avatar(face: str) -> Node:
    """Draw a face. It is a picture only: a name always stands beside it."""
    animal = face.removesuffix(_OF_TIN)
    picture = h("img", src=f"art/faces/{animal}.svg", alt="", draggable="false")
    return h("span.avatar", picture, data_colour=colour_of(face), aria_hidden=True)


@cache
def portrait(face: str, title: Title | None) -> Node:
    """Draw a face that wears its title."""
    return h("span.portrait", avatar(face), hat(title), key="portrait", data_title=title)


def hat(title: Title | None) -> Node | None:
    """Draw what is worn for a title. A citizen goes bare-headed."""
    if title is None or title is Title.CITIZEN:
        return None
    return h("img.hat", key=title, src=f"art/hats/{title}.svg", alt="", draggable="false")


def character_line(face: str) -> str:
    """Say how the character with this face plays."""
    return _(CHARACTER_WORDS[face].line)


def character(face: str) -> Child:
    """Draw a face, with its name and its line."""
    return [
        avatar(face),
        h("span.caption", h("b", NAME_OF[face]), h("small", character_line(face))),
    ]
