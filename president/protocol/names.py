"""Names: telling them apart, and what to call someone who has none."""

from collections.abc import Container, Iterable, Sequence

from president.locale import _
from president.protocol.seats import Seat
from president.protocol.text import MAX_NAME, as_read, tidy


def same_name(one: str | None, other: str | None) -> bool:
    """Tell whether two people have the same name. Having none is no likeness."""
    return bool(one and other and as_read(one) == as_read(other))


def distinct(name: str, taken: Iterable[str | None]) -> str:
    """Number `name` if it is taken."""
    used = {as_read(other) for other in taken if other}
    candidate, number = name, 1
    while as_read(candidate) in used:
        number += 1
        candidate = f"{tidy(name, MAX_NAME - 3)} {number}"
    return candidate


def numbered(player: int) -> str:
    """Call a player by their seat."""
    return _("Player {number}").format(number=player + 1)


def seat_names(seats: Sequence[Seat], here: Container[int] = ()) -> list[str]:
    """Give what each player is called on a screen that holds the seats `here`.

    Someone with no name is "You" if they are here and the only person, and else goes by their seat.
    """
    alone = sum(seat.person is not None for seat in seats) == 1
    return [
        seat.name
        or distinct(_("You") if alone and at in here else numbered(at), (s.name for s in seats))
        for at, seat in enumerate(seats)
    ]
