"""The graph of a player's chances, which is also the way through the hand."""

from itertools import pairwise

from president.locale import _
from president.table.review import DEAL, Review
from president.table.study import Study
from president.ui.features.review.words import cause_names
from president.ui.shared.controls import button, icon_button
from president.ui.shared.icons import icon
from president.ui.shared.narration import Narrator
from president.ui.shared.plot import Point, dot, lines, stroke
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital, percent


def graph(review: Review, narrator: Narrator) -> Node:
    study, moves = review.study, len(review.hand.moves)
    last = len(review.hand.seating) - 1
    outlook = _outlook(study, max(review.at, 0), narrator) if study else ""
    move = _("Move {number}").format(number=max(review.at, 0) + 1)
    # It lies unseen over the plot, for dragging, the arrow keys and screen readers.
    slider = h(
        "input",
        key="slider",
        type="range",
        name="review",
        min=0,
        max=moves,
        value=str(max(review.at, 0)),
        aria_label=_("Move"),
        aria_valuetext=f"{move}. {outlook}",
        data_taps="review-tap",
    )
    legend = (h(f"span.{cause}", name) for cause, name in cause_names(review, narrator).items())
    return h(
        "section.panel.stepper",
        h("header", h("p.reading", outlook), h("p.strands", legend, aria_hidden=True)),
        icon_button("review-step", "back", _("Previous move"), -1, data_guard="again"),
        h(
            "div.graph",
            _deal(review),
            h(
                "div.plot",
                h("small.best", capital(narrator.title(0))),
                h("small.worst", capital(narrator.title(last))),
                _curve(review, study) if study else None,
                slider,
            ),
        ),
        icon_button(
            "review-step", "forward", _("Next move"), 1, data_guard="again", data_focus=True
        ),
        aria_label=_("Chances through the hand"),
    )


def _outlook(study: Study, at: int, narrator: Narrator) -> str:
    """Give the chance of the best title that can still be had."""
    open_places = [(narrator.title(place), c) for place, c in enumerate(study.chances[at]) if c]
    title = open_places[0][0]
    if len(open_places) == 1:
        return capital(title)
    chance = sum(chance for other, chance in open_places if other == title)
    shown = percent(min(max(round(100 * chance), 1), 99))
    return _("{percent} chance to be {title}").format(percent=shown, title=title)


def _deal(review: Review) -> Node:
    """Draw the step from an average hand to the one that was dealt, as the way to the summary."""
    study = review.study
    step: list[Point] = [(0, 0.5), (1, study.places[0] / study.last_place)] if study else []
    return button(
        "review-go",
        bool(step) and lines({"deal": stroke(step)}),
        look="dealt",
        value=DEAL,
        aria_label=_("The whole hand"),
        title=_("The whole hand"),
        aria_pressed=review.at == DEAL,
    )


def _curve(review: Review, study: Study) -> Child:
    moves = len(review.hand.moves)
    points: list[Point] = [
        (at / moves, place / study.last_place) for at, place in enumerate(study.places)
    ]
    own = (stroke(step) for at, step in enumerate(pairwise(points)) if at in study.verdicts)
    return [
        lines(
            {
                "under": stroke([(0, 1), *points, (1, 1)]),
                "others": stroke(points),
                "own": "".join(own),
            }
        ),
        review.at != DEAL and dot("cursor", points[review.at]),
        (dot("find", points[at], icon("star")) for at in study.finds),
        (dot("mistake", points[at], icon("close")) for at in study.mistakes + study.missed_wins),
    ]
