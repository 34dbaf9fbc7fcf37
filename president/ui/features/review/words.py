"""What the coach says."""

from president.bots.review import Verdict
from president.engine.moves import Move
from president.engine.view import View
from president.locale import _
from president.table.review import Review
from president.table.study import Study
from president.ui.shared.cards import move_chips
from president.ui.shared.narration import Narrator
from president.ui.shared.reasons import tenths
from president.ui.shared.tree import Child, Node, h

_TELLING_DEAL = 0.1  # of the way from first place to last


def cause_names(review: Review, narrator: Narrator) -> dict[str, str]:
    """Name the parts of a `Split`, by their classes in the stylesheet."""
    own = narrator.about(review.player, _("Your play"), _("Own play"))
    return {"deal": _("The deal"), "own": own, "others": _("The others’ play")}


def mistake_name(verdict: Verdict) -> str:
    if not verdict.is_mistake:
        return _("Missed win")
    return _("Big mistake") if verdict.is_big_mistake else _("Mistake")


def gist(study: Study) -> str:
    """Say in a line what made the hand end as it did."""
    deal, own_play, _others = study.split
    bad_cards = deal <= -_TELLING_DEAL * study.last_place
    went_badly = study.places[-1] > study.average
    if study.accuracy is None:
        return _("No choice in this hand made much difference.")
    if not study.is_well_played:
        if not study.places[-1]:
            return _("First place, though there were safer ways to it.")
        if bad_cards and deal < own_play:
            return _("The cards were bad, and that mattered more than the play.")
        return _("There was more to be had from these cards.")
    if bad_cards:
        return (
            _("Well played. The cards were bad.")
            if went_badly
            else _("Well played, and with bad cards too!")
        )
    return _("Well played. The luck was with the others.") if went_badly else _("Well played!")


def why_better(mistake: Verdict, view: View, narrator: Narrator, *, gift: bool) -> Node:
    better, seats = mistake.better, len(view.seating)
    best = round(mistake.best_place, 1)  # so that the two differ by the cost as it is told
    return h(
        "div.better",
        h("p", h("b", narrator.advice(better, gift=gift))),
        h(
            "figure",
            h("figcaption", _("The place to expect. A longer bar is better.")),
            h(
                "dl.prospects",
                _prospect("find", better.move, best, seats),
                _prospect("mistake", mistake.played, best + round(mistake.cost, 1), seats),
            ),
        ),
        key="better",
    )


def experts_advice(verdict: Verdict, narrator: Narrator, *, gift: bool) -> str:
    move = narrator.move_name(verdict.better.move, gift=gift)
    return _("The expert would {move}.").format(move=move)


def move_sign(move: Move) -> Child:
    return move_chips(move) if move.cards else _("Pass")


def _prospect(look: str, move: Move, place: float, seats: int) -> Node:
    bar = h("i", css={"share": f"{1 - place / seats:.2f}"})
    return h(f"div.{look}", h("dt", move_sign(move)), h("dd", bar, h("b", tenths(place + 1))))
