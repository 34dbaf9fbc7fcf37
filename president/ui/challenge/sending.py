"""The link of a challenge or an answer, and the message that goes with it."""

from president.locale import _
from president.protocol.letter import Letter
from president.ui.challenge.words import letter_in, place_in, place_with_caveats
from president.ui.parts.controls import dialog, field, text_input
from president.ui.parts.tree import Node, h
from president.ui.share.dialog import send_buttons
from president.ui.state import State


def message(letter: Letter) -> str:
    first, own = letter.accounts[0], letter.accounts[-1]
    place = place_with_caveats(letter, own)
    if letter.is_answered:
        text = _("President: you came {yours}, and I came {place}. See how we both played:")
    else:
        text = _("President: I came {place}. Try the same cards, against the same bots:")
    return text.format(place=place, yours=place_in(letter, first))


def draft_of(letter: Letter) -> str:
    """Name the draft of a signature, so that each who shares the device keeps their own."""
    own = letter.accounts[-1]
    return f"signature {own.face} {own.name}"


def signature(state: State, letter: Letter) -> str:
    return state.drafts.get(draft_of(letter), letter.accounts[-1].name)


def draw(state: State) -> Node:
    letter, shared = letter_in(state), state.shared
    if shared is None:
        raise LookupError("there is nothing to send")
    name = text_input(
        "signature",
        signature(state, letter),
        _("Your name"),
        data_enter="send-link",
        enterkeyhint="send",
    )
    return dialog(
        _("Send it back") if letter.is_answered else _("Challenge a friend"),
        not letter.is_answered
        and h("p", _("They play this hand from your seat, and then see how you played it.")),
        field(_("From"), name),
        h(
            "div.letter",
            h("p", shared.text),
            h("input", type="text", readonly=True, value=shared.link, aria_label=_("The link")),
        ),
        footer=send_buttons(shared),
    )
