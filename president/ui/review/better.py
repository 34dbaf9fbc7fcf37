"""Why another move was better: the reason, and where each of the two moves leads."""

from president.bots.review import Verdict
from president.engine.moves import Move
from president.engine.view import View
from president.locale import _
from president.ui.parts.cards import move_chips
from president.ui.parts.narration import Narrator
from president.ui.parts.reasons import tenths
from president.ui.parts.tree import Child, Node, h


def why_better(mistake: Verdict, view: View, narrator: Narrator, *, gift: bool) -> Node:
    better, seats = mistake.better, len(view.seating)
    best = round(mistake.best_place, 1)  # so that the two differ by the cost as it is told
    advice = experts_advice(mistake, narrator, gift=gift)
    return h(
        "div.better",
        h("p", h("b", advice), " ", narrator.reason(better)),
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
