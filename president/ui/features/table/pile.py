"""The pile: the play to beat, on top of those that it has beaten."""

from president.engine.events import Played
from president.engine.trick import rank_of_group
from president.locale import _
from president.locale.cards import suit_names
from president.table.scene import Scene
from president.ui.features.table.context import TableContext
from president.ui.shared.cards import spread, suit_sign
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.tree import Child, Node, h

_PLAYS_IN_SIGHT = 3


def pile(at: TableContext) -> Node:
    scene = at.session.scene
    # A wide play leaves room for only one under it.
    across = len(scene.plays[-1].cards) if scene.plays else 0
    plays = scene.plays[-(_PLAYS_IN_SIGHT - (across > 2)) :]
    layers = (
        h(
            "div.play",
            spread(play.move),
            key=f"{len(scene.plays) - depth} {play.cards}",
            css={"depth": depth, "askew": _askew(play)},
            aria_hidden=depth > 0 or None,
        )
        for depth, play in zip(range(len(plays) - 1, -1, -1), plays, strict=True)
    )
    label = bool(plays) and _label(at, plays[-1])
    cards = h("div.pile", layers, css={"beaten": len(plays) - 1})
    return h("div.pile-area", cards, h("div.pile-foot", label, _in_force(scene)))


def _askew(play: Played) -> int:
    """Give the degrees by which a play lies askew: by chance, but the same at every draw."""
    return (sum(map(ord, "".join(play.cards))) + 3 * play.player) % 9 - 2


def _label(at: TableContext, top: Played) -> Node:
    narrator = at.narrator
    who = avatar(narrator.faces[top.player]), h("b", narrator.names[top.player])
    # A run's whole name is too long to stand under the pile, and the cards say it anyway.
    is_group = rank_of_group(at.session.scene.view.rules, top.move)
    what = narrator.play_name(top.move) if is_group else _("a run")
    return h("p.pile-label", who, h("i", "· "), h("span", what))


def _in_force(scene: Scene) -> Child:
    """Show on the pile whatever now changes what may be played."""
    turned = scene.reversed and h("p.upside-down", _("Low is high"))
    locked = bool(scene.lock) and h(
        "p.lock",
        icon("lock"),
        (h("span", suit_sign(suit), data_suit=suit) for suit in scene.lock),
        role="img",
        aria_label=_("Locked to {suits}").format(suits=suit_names(scene.lock or "c")),
    )
    return bool(turned or locked) and h("div.in-force", turned, locked)
