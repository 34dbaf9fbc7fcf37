"""What a challenge link opens: the challenge itself, or an answer with both attempts."""

from president.locale import _
from president.protocol.preview import ANYONE, ChallengePreview
from president.ui.features.challenge.side_by_side import (
    place_with_caveats,
    send_back_button,
    side_by_side,
)
from president.ui.shared.controls import button, title_bar
from president.ui.shared.faces import avatar, character
from president.ui.shared.helping import head_start_name
from president.ui.shared.members import solo_player_button
from president.ui.shared.rule_choice import house_rule_sentences, set_name
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import level_name, sender_name


def draw(state: State, preview: ChallengePreview) -> Node:
    title = _("Side by side") if preview.is_answered else _("A challenge")
    body, buttons = _answer(preview) if preview.is_answered else _challenge(state, preview)
    return h(
        "main.page.challenge",
        title_bar(title),
        h("section.panel", body, tabindex=0, aria_label=title),
        h("div.actions", buttons),
    )


def _answer(preview: ChallengePreview) -> tuple[Child, Child]:
    done = button("new-match", _("Done"), look="primary", value="done", data_focus=True)
    return side_by_side(preview), (send_back_button(preview) if preview.written_here else done)


def _challenge(state: State, preview: ChallengePreview) -> tuple[Child, Child]:
    [sender], person = preview.attempts, state.setup.solo_player(state.people)
    answer = preview.answers.get(person.id, preview.answers.get(ANYONE))
    begun = person.id in preview.under_way
    place = place_with_caveats(preview, sender)
    dare = _("Can you do better?") if sender.place else _("Can you do as well?")
    result = _("{name} came {place} with these cards.")
    body: Child = [
        h(
            "header.who",
            avatar(sender.face),
            h("h2", _("{name} challenges you").format(name=sender_name(sender.name))),
        ),
        h("p", f"{result.format(name=sender_name(sender.name), place=place)} {dare}"),
        preview.head_start > 0
        and h(
            "p",
            _("You both have a head start: {cards}.").format(
                cards=head_start_name(preview.head_start)
            ),
        ),
        h("h3", _("Who is playing")),
        solo_player_button(state),
        answer is not None
        and not begun
        and h("p.fine-print", _("You have seen these cards before.")),
        h("h3", _("You play against")),
        h(
            "ul.characters",
            (
                h("li.who", character(bot.face), h("small", level_name(bot.level)))
                for bot in preview.opponents
            ),
        ),
        h("h3", _("Rules: {name}").format(name=set_name(preview.house, state.data.rule_sets))),
        h("ul.steps", (h("li", line) for line in house_rule_sentences(preview.house.rules))),
    ]
    label = _("Continue") if begun else _("Play again") if answer else _("Play")
    if answer:
        both = button("challenge", _("Side by side"), look="primary", value=answer, data_focus=True)
        return body, [button("take-challenge", label, value=preview.code), both]
    return body, button(
        "take-challenge", label, value=preview.code, look="primary", data_focus=True
    )
