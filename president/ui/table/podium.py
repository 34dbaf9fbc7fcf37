"""The end of a match: the podium, and the same as a picture to share."""

from collections.abc import Sequence

from president.engine.standings import Title
from president.locale import _
from president.locale.faces import FACE_WORDS
from president.protocol.names import YOU
from president.ui.occasions.known import occasion_of
from president.ui.parts.dates import day_name
from president.ui.parts.faces import portrait
from president.ui.parts.narration import Narrator
from president.ui.parts.tree import Node, h
from president.ui.parts.words import point_count
from president.ui.ports import Picture, Step
from president.ui.state import State
from president.ui.table.story import story

STEPS = 3
_CONFETTI = 18


def podium(steps: Sequence[Step]) -> Node:
    """Draw it for the eye alone: the standings beside it say the same."""
    columns = (
        h(
            "div.podium-step",
            portrait(step.face, None if place else Title.PRESIDENT),
            h("b", step.name),
            h("span.block", h("span", str(place + 1))),
        )
        for place, step in enumerate(steps[:STEPS])
    )
    confetti = (h("i", css={"n": number, "x": number * 37 % 100}) for number in range(_CONFETTI))
    return h("div.podium", columns, h("span.confetti", confetti), aria_hidden=True)


def picture_of(state: State, you: int | None = None) -> Picture:
    """Sum the match up for `you`, or else for sharing: then a nameless "You" goes by its animal."""
    sitting, narrator = state.seated, Narrator.at(state.seated)
    occasion, results = occasion_of(sitting), sitting.snapshot.results
    order, scores = occasion.standings(sitting), results[-1].scores
    counted = occasion.shows_points(sitting)
    names = [
        _(FACE_WORDS[seat.face]) if seat.name == YOU and player != you else narrator.names[player]
        for player, seat in enumerate(sitting.snapshot.seats)
    ]
    steps = [
        Step(names[p], narrator.faces[p], point_count(scores[p]) if counted else "") for p in order
    ]
    headline = _("The match is over") if sitting.winner is None else _("{name} wins the match!")
    lines = story(results, names, narrator.title(0), order[0] if counted else None, you)
    footer = f"President · {day_name(state.today)}"
    return Picture(headline.format(name=steps[0].name), steps, lines, footer)
