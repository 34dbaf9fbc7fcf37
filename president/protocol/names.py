"""Names at the table: tidy, distinct, and in the reader's language where nobody chose one."""

from collections.abc import Iterable

from president.locale import N_, _

MAX_NAME = 24
YOU = N_("You")  # names that nobody chose are stored in English, and translated when shown
_NUMBERS = {
    f"{word} {number}": number for word in ("player", "spiller") for number in range(1, 100)
}


def tidy(name: str) -> str:
    """Drop stray spaces and control characters, and shorten what would fit nowhere."""
    words = "".join(c for c in " ".join(name.split()) if c.isprintable() or c == "\u200d").strip()
    return words if len(words) <= MAX_NAME else words[: MAX_NAME - 1] + "…"


def distinct(name: str, taken: Iterable[str]) -> str:
    """Number `name` if it is taken."""
    used = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in used:
        number += 1
        candidate = f"{name[: MAX_NAME - 3]} {number}"
    return candidate


def numbered(number: int) -> str:
    """Name a person who has chosen no name, at a table with others."""
    return f"Player {number}"


def as_stored(name: str) -> str:
    """Tidy a name, and turn "Spiller 2" into "Player 2": they are the same person."""
    number = _NUMBERS.get((name := tidy(name)).lower())
    return numbered(number) if number else name


def is_numbered(name: str) -> bool:
    return name.lower() in _NUMBERS


def is_chosen(name: str) -> bool:
    """Tell a real name from one that the game made up."""
    return name != YOU and not is_numbered(name)


def shown(name: str) -> str:
    """Give a stored name as the reader should see it."""
    if number := _NUMBERS.get(name.lower()):
        return _("Player {number}").format(number=number)
    return _(YOU) if name == YOU else tidy(name)
