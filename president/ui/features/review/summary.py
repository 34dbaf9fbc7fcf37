"""A hand as a whole: its accuracy, what made it end as it did, and the moves worth a look."""

from president.locale import _
from president.table.review import DEAL, Review
from president.table.study import Study
from president.ui.features.review.words import cause_names, gist, mistake_name, move_sign
from president.ui.shared.controls import button
from president.ui.shared.icons import icon
from president.ui.shared.narration import Narrator
from president.ui.shared.plot import accuracy_ring
from president.ui.shared.reasons import tenths
from president.ui.shared.tree import Node, h

_MOST_MISTAKES, _MOST_FINDS = 3, 2  # that get a button. The graph shows them all.


def summary(review: Review, study: Study, narrator: Narrator) -> Node:
    names = cause_names(review, narrator)
    reach = max(study.average, *map(abs, study.split))
    causes = (
        _cause(cause, name, places, reach)
        for (cause, name), places in zip(names.items(), _rounded(study), strict=True)
    )
    return h(
        "div.summary",
        h("div.gist", accuracy_ring(study.accuracy), h("h2", gist(study))),
        h("figure", h("figcaption", _("Places won and lost")), h("dl.causes", causes)),
        review.at == DEAL and h("p.fine-print", _("Tap the graph to go through the hand.")),
    )


def highlights(review: Review, study: Study) -> Node:
    """Draw a button for each of the worst mistakes and the best finds."""

    def highlight(at: int) -> Node:
        verdict, here = study.verdicts[at], at == review.at
        if at in study.praises:
            look, sign, name = "find", "star", _("Good find")
        else:
            look, sign, name = "mistake", "close", mistake_name(verdict)
        label = [icon(sign), h("span", name), h("small", move_sign(verdict.played))]
        return button("review-go", label, look=f"plain.{look}", value=at, aria_pressed=here)

    chosen = sorted(study.mistakes[:_MOST_MISTAKES] + study.missed_wins + study.finds[:_MOST_FINDS])
    return h("div.moments", map(highlight, chosen), key="moments")


def _rounded(study: Study) -> tuple[float, float, float]:
    """Round the split so that what is shown still adds up."""
    deal, own = round(study.split.deal, 1), round(study.split.own_play, 1)
    return deal, own, round(sum(study.split) - deal - own, 1)


def _cause(cause: str, name: str, places: float, reach: float) -> Node:
    sign = "+" if places > 0 else "−" if places < 0 else ""
    bar = h("i", css={"share": f"{min(abs(places) / reach, 1):.2f}"}, data_lost=places < 0)
    return h(f"div.{cause}", h("dt", name), h("dd", bar, h("b", sign + tenths(abs(places)))))
