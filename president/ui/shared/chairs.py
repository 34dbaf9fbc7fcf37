"""The table at which seats are set: on the start screen, in a match, and for the score sheet."""

from collections.abc import Sequence
from functools import cache

from president.locale import _
from president.protocol.seats import Seat
from president.ui.shared.controls import button
from president.ui.shared.faces import portrait
from president.ui.shared.helping import help_signs
from president.ui.shared.icons import icon
from president.ui.shared.rim import all_round
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import level_name

_WIDE, _UPRIGHT = 2.2, 0.85  # a table's width to its height, by the room that it has
_A_CROWD = 9


def round_table(chairs: Sequence[Node], *middle: Child) -> Node:
    round_it = (
        h("li", one, key=one["key"], css=spot)  # so that New player keeps the focus
        for one, spot in zip(chairs, _spots(len(chairs)), strict=True)
    )
    table = h(
        "div.set-table",
        h("div.table-top"),
        h("div.middle", middle),
        h("ul.chairs", round_it, aria_label=_("Who is playing")),
    )
    return h("section.round-table", table, data_crowd=len(chairs) >= _A_CROWD)


def chair(
    action: str, value: int, seat: Seat, name: str, note: str = "", *, on_a_phone: bool = False
) -> Node:
    """Draw a seat as a button. Under a bot's name stands its level, unless there is a `note`."""
    note = note or (level_name(seat.bot) if seat.bot else "")
    spoken = seat.bot and h("span.visually-hidden", role="img", aria_label=_("bot"))
    called = h("b", h("span", name), seat.bot and icon("bot"))
    phone = on_a_phone and h(
        "span.on-a-phone", icon("phone"), role="img", aria_label=_("on a phone")
    )
    return button(
        action,
        portrait(seat.face, None),
        h("span.plate", called, spoken, bool(note) and h("small", note)),
        phone,
        help_signs(seat.help),
        look="chair",
        value=value,
        data_person=bool(seat.person),
        data_phone=on_a_phone,
    )


def empty_chair(action: str) -> Node:
    parts = h("span.empty-seat", icon("plus")), h("span.plate", h("b", _("New player")))
    return button(action, parts, look="chair")


@cache
def _spots(count: int) -> list[dict[str, str]]:
    """Place the seats both ways, since the loader draws this before anything is measured."""
    both = zip(all_round(count, _WIDE), all_round(count, _UPRIGHT), strict=True)
    names = "wide-x", "wide-y", "upright-x", "upright-y"
    return [
        {name: f"{share:.1%}" for name, share in zip(names, (*wide, *upright), strict=True)}
        for wide, upright in both
    ]
