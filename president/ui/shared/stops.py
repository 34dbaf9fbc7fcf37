"""The words for a stop on the journey."""

from collections.abc import Collection

from president.locale import _
from president.locale.rules import RULE_WORDS
from president.protocol.cast import NAME_OF
from president.protocol.journey import Aim, Stop
from president.ui.shared.faces import character_line
from president.ui.shared.icons import icon
from president.ui.shared.tree import Node, h
from president.ui.shared.words import star_count

_STARS = range(3)


def idea(stop: Stop) -> str:
    """Say in a line what is new."""
    if stop.rules:
        rule, value = list(stop.rules.items())[-1]
        return _(RULE_WORDS[rule].sentences[value])
    if stop.position:
        return _("You begin in last place, and must give away your best card.")
    face = stop.opponents[0].face
    return f"{NAME_OF[face]}: {character_line(face)}"


def aim_line(stop: Stop, aim: Aim) -> str:
    if aim.kind == "ahead":
        what = _("Finish ahead of {name}").format(name=NAME_OF[stop.opponents[0].face])
    else:
        what = {1: _("Finish first"), 2: _("Finish first or second")}.get(
            aim.places, _("Keep out of last place")
        )
    return (_("{aim} in a hand") if aim.hands == 1 else _("{aim} in both hands")).format(aim=what)


def aims(stop: Stop, won: Collection[int]) -> Node:
    """List the goal and the two further aims, each with its star."""

    def row(at: int, aim: Aim) -> Node:
        spoken = _("Won") if at in won else _("Not won")
        star = h("span.star", icon("star"), role="img", aria_label=spoken, data_won=at in won)
        return h("li", star, h("span" if at else "b", aim_line(stop, aim)))

    return h("ol.aims", (row(at, aim) for at, aim in enumerate(stop.aims)))


def stars(count: int) -> Node:
    each = (h("span.star", icon("star"), data_won=at < count) for at in _STARS)
    return h("span.stars", each, role="img", aria_label=star_count(count))
