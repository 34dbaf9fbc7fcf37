"""The race to the target: each player's face on a track."""

from collections import Counter

from president.locale import _
from president.ui.features.table.context import TableContext
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.tree import Node, h
from president.ui.shared.words import point_count


def race(at: TableContext) -> Node:
    scene, narrator = at.session.scene, at.narrator
    scores = {player: scene.score(player) for player in sorted(scene.view.seating)}
    target = scene.view.rules.target
    length = target or max(*scores.values(), 4) + 2  # with no target, the leader is never there
    tied, placed = Counter(min(score, length) for score in scores.values()), Counter[int]()
    ahead = sorted(
        scores, key=lambda player: (-scores[player], not at.session.status.holds(player))
    )
    runners = {}
    for player in ahead:
        score = min(scores[player], length)
        # Those who are level stand abreast, or huddle behind the starting line.
        level = tied[score]
        aside = placed[score] / (level - 1) - 0.5 if level > 1 else 0
        placed[score] += 1
        spot = {"score": score, "aside": round(aside, 2), "level": level}
        face = avatar(narrator.faces[player])
        runners[player] = h("span.runner", face, key=player, css=spot, data_at_the_start=not score)
    standing = ", ".join(f"{narrator.names[player]} ({scores[player]})" for player in scores)
    track = {"length": length, "runners": len(scores)}
    goal = _("First to {points}").format(points=point_count(target)) if target else _("Points")
    return h(
        "div.race",
        h("div.track", [runners[player] for player in scores], css=track),
        h("span.goal", str(target) if target else icon("flag")),
        role="img",
        aria_label=f"{goal}: {standing}",
    )
