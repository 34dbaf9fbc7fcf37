"""What a review opens on: one moment of the hand, and what it teaches."""

from collections import Counter

from president.engine.moves import Move
from president.engine.view import View
from president.locale import _
from president.locale.cards import card_names
from president.table.picking import held
from president.table.review import Review
from president.table.study import Study
from president.ui.features.review.words import gist
from president.ui.shared.cards import face, spread
from president.ui.shared.controls import button
from president.ui.shared.icons import icon
from president.ui.shared.narration import Narrator
from president.ui.shared.plot import accuracy_ring
from president.ui.shared.tree import Child, Node, h


def lesson(review: Review, study: Study, narrator: Narrator) -> Child:
    """Draw the gist of the hand, and its moment if it has one."""
    heading = h("header.gist", accuracy_ring(study.accuracy), h("h2", gist(study)))
    if (at := study.moment) is None:
        return heading
    view, verdict = review.own_view(at), study.verdicts[at]
    gift, better = view.to_give > 0, study.praises.get(at, verdict.better)
    if verdict.is_best:
        line = [
            h("b", icon("star"), _("You got this right.")),
            " ",
            narrator.advice(better, gift=gift),
        ]
    else:
        line = [narrator.advice(better, gift=gift, instead=verdict.played)]
    return [heading, _position(view, better.move, verdict.played), h("p.lesson", line)]


def _position(view: View, better: Move, played: Move) -> Node:
    """Lay out the pile and the player's cards, with the better move raised."""
    raised, spent = Counter(better.cards), Counter(played.cards)
    cards = (
        h(
            "span",
            face(one.card),
            data_raised=one.copy < raised[one.card],
            data_played=raised[one.card] <= one.copy < spent[one.card],
        )
        for one in held(view.ranking.sorted(view.cards))
    )
    call = _("To beat") if view.pile else _("The exchange") if view.to_give else _("Your lead")
    return h(
        "div.baize",
        h("div.to-answer", h("p", call), bool(view.pile) and spread(view.trick.pile)),
        h("div.open-cards", cards, role="img", aria_label=card_names(view.cards)),
    )


def actions(study: Study | None) -> Child:
    at = study.moment if study else None
    can_retry = study and at is not None and not study.verdicts[at].is_best
    return [
        button("review-details", _("Details"), look="status"),
        button("try-again", icon("undo"), _("Try again"), look="primary", value=at, data_focus=True)
        if can_retry
        else button("back", _("Done"), look="primary", value="done", data_focus=True),
    ]
