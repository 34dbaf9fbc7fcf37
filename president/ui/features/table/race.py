"""The race: who is nearest to winning the match, and how near."""

from president.locale import _
from president.ui.features.table.context import TableContext
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.tree import Node, h
from president.ui.shared.words import point_count


def race(at: TableContext) -> Node:
    scene, narrator = at.session.scene, at.narrator
    scores = {player: scene.score(player) for player in scene.view.seating}
    best, target = max(scores.values()), scene.view.rules.target
    leaders = [player for player, score in scores.items() if score == best]
    points = _("{score} of {target}").format(score=best, target=target) if target else str(best)
    if not best:
        goal = _("First to {points}").format(points=point_count(target or 0))
        return h("p.race", h("span", goal if target else _("The most points win")))
    if len(leaders) > 1:
        line = _("Level at the top: {points}").format(points=points)
    else:
        line = narrator.about(
            leaders[0], _("You lead: {points}"), _("{name} leads: {points}"), points=points
        )
    track = bool(target) and h("span.track", css={"share": f"{min(best / (target or 1), 1):.0%}"})
    faces = [avatar(narrator.faces[player]) for player in leaders[:2]]
    return h("p.race", faces, icon("star"), h("b", points), track, role="img", aria_label=line)
