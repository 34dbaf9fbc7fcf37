"""The end of a match: the podium, and the same as a picture to share."""

from collections.abc import Sequence

from president.engine.standings import Title
from president.locale import _
from president.locale.names import FACE_WORDS
from president.protocol import club
from president.protocol.seats import Seat
from president.ui.features.table.kinds import kind_of
from president.ui.features.table.story import story
from president.ui.shared.faces import portrait
from president.ui.shared.narration import Narrator
from president.ui.shared.ports import Picture, Step
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h
from president.ui.shared.words import day_name, point_count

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


def as_played(name: str, seat: Seat) -> str:
    """Name who has played a seat to the end, which may be a bot for someone who left."""
    return _("Bot for {name}").format(name=name) if seat.person and seat.bot else name


def picture_of(state: State, you: int | None = None) -> Picture:
    """Sum the match up for `you`, or else for sharing: then a nameless "You" goes by its animal."""
    session, narrator = state.table, Narrator.at(state.table)
    kind, results = kind_of(session), session.snapshot.results
    order, scores = kind.standings(session), results[-1].scores
    counted = kind.shows_points(session)
    seats = session.snapshot.seats
    names = [
        _(FACE_WORDS[seat.face]) if name == _("You") and not seat.name and player != you else name
        for player, (seat, name) in enumerate(zip(seats, narrator.names, strict=True))
    ]
    on_steps = [as_played(name, seat) for name, seat in zip(names, seats, strict=True)]
    steps = [
        Step(on_steps[p], narrator.faces[p], point_count(scores[p]) if counted else "")
        for p in order
    ]
    headline = (
        _("The match is over") if session.status.winner is None else _("{name} wins the match!")
    )
    lines = story(results, names, narrator.title(0), order[0] if counted else None, you)
    footer = f"{club.current().name} · {day_name(state.today)}"
    return Picture(headline.format(name=steps[0].name), steps, lines, footer)
