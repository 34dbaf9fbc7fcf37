"""What a challenge link opens: the challenge itself, or an answer with both attempts."""

from president.locale import _
from president.protocol.letter import ANYONE, Letter
from president.ui.cast.characters import character
from president.ui.challenge.side_by_side import send_back_button, side_by_side
from president.ui.challenge.words import (
    letter_in,
    place_with_caveats,
    sender_name,
)
from president.ui.parts.controls import button, title_bar
from president.ui.parts.faces import avatar
from president.ui.parts.members import lone_player_button
from president.ui.parts.tree import Child, Node, h
from president.ui.parts.words import level_name
from president.ui.rules.choice import set_name
from president.ui.rules.manual import house_rule_sentences
from president.ui.state import State


def draw(state: State) -> Node:
    letter = letter_in(state)
    title = _("Side by side") if letter.is_answered else _("A challenge")
    body, buttons = _answer(letter) if letter.is_answered else _challenge(state, letter)
    return h(
        "main.page.challenge",
        title_bar(title),
        h("section.panel", body, tabindex=0, aria_label=title),
        h("div.actions", buttons),
    )


def _answer(letter: Letter) -> tuple[Child, Child]:
    done = button("new-match", _("Done"), look="primary", value="done", data_focus=True)
    return side_by_side(letter), (send_back_button() if letter.written_here else done)


def _challenge(state: State, letter: Letter) -> tuple[Child, Child]:
    [sender], seat = letter.accounts, state.setup.lone_player(state.settings.people)
    answer = letter.answers.get(seat.person or "", letter.answers.get(ANYONE))
    begun = seat.person in letter.under_way
    place = place_with_caveats(letter, sender)
    dare = _("Can you do better?") if sender.place else _("Can you do as well?")
    result = _("{name} came {place} with these cards.")
    body: Child = [
        h(
            "header.who",
            avatar(sender.face),
            h("h2", _("{name} challenges you").format(name=sender_name(sender.name))),
        ),
        h("p", f"{result.format(name=sender_name(sender.name), place=place)} {dare}"),
        h("h3", _("Who is playing")),
        lone_player_button(state.setup, seat),
        answer is not None
        and not begun
        and h("p.fine-print", _("You have seen these cards before.")),
        h("h3", _("You play against")),
        h(
            "ul.characters",
            (
                h("li.who", character(bot.face), h("small", level_name(bot.level)))
                for bot in letter.opponents
            ),
        ),
        h("h3", _("Rules: {name}").format(name=set_name(letter.house, state.settings))),
        h("ul.steps", (h("li", line) for line in house_rule_sentences(letter.house.rules))),
    ]
    label = _("Continue") if begun else _("Play again") if answer else _("Play")
    if answer:
        both = button("challenge", _("Side by side"), look="primary", value=answer, data_focus=True)
        return body, [button("take-challenge", label), both]
    return body, button("take-challenge", label, look="primary", data_focus=True)
