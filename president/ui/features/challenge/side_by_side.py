"""Two attempts at one hand, move by move."""

from itertools import zip_longest

from president.locale import _
from president.locale.cards import card_names
from president.protocol.preview import ANYONE, AttemptSummary, ChallengePreview, Turn
from president.ui.shared.cards import chips, move_chips
from president.ui.shared.controls import button
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital, place_name, sender_name, title_name


def send_back_button(preview: ChallengePreview) -> Node:
    return button(
        "send-challenge", _("Send it back"), look="primary", value=preview.code, data_focus=True
    )


def side_by_side(preview: ChallengePreview) -> Child:
    first, second = preview.attempts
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
    if preview.written_here:
        names = names[0], second.name or _("You")
    elif preview.answers.keys() - {ANYONE}:
        names = first.name or _("You"), names[1]
    heads = (_head(preview, one, name) for one, name in zip(preview.attempts, names, strict=True))
    dealt = h("td", chips(preview.cards, card_names(preview.cards)), colspan=2)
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


def _head(preview: ChallengePreview, attempt: AttemptSummary, name: str) -> Node:
    title = title_name(attempt.place, len(preview.opponents) + 1, preview.house)
    return h(
        "th",
        avatar(attempt.face),
        h("b", h("bdi", name)),
        h("span", f"{capital(place_in(preview, attempt))} · {capital(title)}"),
        h("small", ", ".join(caveats(attempt))),
        scope="col",
        data_ahead=attempt.place < max(other.place for other in preview.attempts),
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


def place_in(preview: ChallengePreview, attempt: AttemptSummary) -> str:
    return place_name(attempt.place, len(preview.opponents) + 1)


def place_with_caveats(preview: ChallengePreview, attempt: AttemptSummary) -> str:
    return place_in(preview, attempt) + "".join(f" ({caveat})" for caveat in caveats(attempt))


def caveats(attempt: AttemptSummary) -> list[str]:
    """List whatever made an attempt easier."""
    return [_("with help")] * attempt.aided + [_("not the first try")] * attempt.again
