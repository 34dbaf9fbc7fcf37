"""How a person has done against each other player."""

from collections.abc import Mapping

from president.locale import _
from president.protocol.cast import NAME_OF
from president.store.careers import Career, Score
from president.store.people import People
from president.ui.shared.faces import avatar, character_line
from president.ui.shared.tree import Child, Node, h


def rivals(career: Career, people: People, names: Mapping[str, str]) -> Child:
    """List people before characters, and the most often met first."""
    others = [
        _row(person.face, names[person.id], "", score)
        for other, score in _most_met(career.against_people)
        if (person := people.find(other))
    ]
    others += [
        _row(face, NAME_OF[face], character_line(face), score)
        for face, score in _most_met(career.against_characters)
    ]
    heading = h("header", h("h3", _("Against the others")), h("small", _("Hands ahead – behind")))
    return bool(others) and h("section.rivals", heading, h("ul", others))


def _most_met(scores: dict[str, Score]) -> list[tuple[str, Score]]:
    return sorted(scores.items(), key=lambda item: -item[1].hands)


def _row(face: str, name: str, line: str, score: Score) -> Node:
    spoken = _("{ahead} ahead, {behind} behind").format(ahead=score.ahead, behind=score.behind)
    return h(
        "li.who",
        avatar(face),
        h("span.caption", h("b", name), bool(line) and h("small", line)),
        h(
            "span.balance",
            f"{score.ahead}–{score.behind}",
            css={"ahead": f"{score.ahead / score.hands:.0%}"},
            role="img",
            aria_label=spoken,
        ),
    )
