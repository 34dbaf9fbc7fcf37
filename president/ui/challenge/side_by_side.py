"""Two attempts at one hand, move by move."""

from itertools import zip_longest

from president.locale import _
from president.locale.cards import card_names
from president.protocol.letter import ANYONE, Account, Letter, Turn
from president.ui.challenge.words import caveats, letter_in, place_in, sender_name
from president.ui.parts.cards import chips, move_chips
from president.ui.parts.controls import button, dialog
from president.ui.parts.faces import avatar
from president.ui.parts.icons import icon
from president.ui.parts.tree import Child, Node, h
from president.ui.parts.words import capital, title_name
from president.ui.state import State


def draw_dialog(state: State) -> Node:
    return dialog(_("Side by side"), side_by_side(letter_in(state)), footer=[send_back_button()])


def send_back_button() -> Node:
    return button("send-challenge", _("Send it back"), look="primary", data_focus=True)


def side_by_side(letter: Letter) -> Child:
    first, second = letter.accounts
    pairs = list(zip_longest(first.turns, second.turns))
    parting = next((at for at, pair in enumerate(pairs) if not _alike(*pair)), None)
    rows = (
        [
            at == parting and _divider(_("Here you went different ways")),
            h("tr", map(_cell, pair)),
        ]
        for at, pair in enumerate(pairs)
    )
    # Whoever has no name is "you" only on the device that they played on.
    names = sender_name(first.name), sender_name(second.name)
    if letter.written_here:
        names = names[0], second.name or _("You")
    elif letter.answers.keys() - {ANYONE}:
        names = first.name or _("You"), names[1]
    heads = (_head(letter, one, name) for one, name in zip(letter.accounts, names, strict=True))
    dealt = h("td", chips(letter.cards, card_names(letter.cards)), colspan=2)
    return [
        h(
            "table.attempts",
            h("thead", h("tr", heads)),
            h(
                "tbody",
                _divider(_("You both had")),
                h("tr", dealt),
                parting != 0 and _divider(_("You both played")),
                rows,
            ),
        ),
        h("p.fine-print.key", icon("star"), _("won the trick")),
    ]


def _alike(one: Turn | None, other: Turn | None) -> bool:
    return one is not None and other is not None and one.move == other.move


def _divider(text: str) -> Node:
    return h("tr.divider", h("td", text, colspan=2))


def _head(letter: Letter, account: Account, name: str) -> Node:
    title = title_name(account.place, len(letter.opponents) + 1, letter.house)
    return h(
        "th",
        avatar(account.face),
        h("b", h("bdi", name)),
        h("span", f"{capital(place_in(letter, account))} · {capital(title)}"),
        h("small", ", ".join(caveats(account))),
        scope="col",
        data_ahead=account.place < max(other.place for other in letter.accounts),
    )


def _cell(turn: Turn | None) -> Node:
    if turn is None:
        return h("td")
    return h(
        "td",
        h(
            "span.turn",
            turn.gift and h("small", _("Gave")),
            move_chips(turn.move) if turn.move.cards else h("small", _("Passed")),
            turn.won_the_trick
            and h("span.won", icon("star"), role="img", aria_label=_("won the trick")),
        ),
    )
