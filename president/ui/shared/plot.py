"""Lines and dots on a plot. A point is two shares of it, from its top left corner."""

from collections.abc import Iterable, Mapping

from president.locale import _
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import percent

Point = tuple[float, float]


def stroke(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{100 * x:.1f},{100 * y:.1f}" for x, y in points)


def lines(strokes: Mapping[str, str]) -> Node:
    """Draw strokes by their class, stretched over whatever holds them."""
    paths = (h(f"path.{look}", d=outline) for look, outline in strokes.items() if outline)
    return h(
        "svg.lines", paths, viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden=True
    )


def dot(look: str, point: Point, sign: Child = None) -> Node:
    x, y = point
    return h(f"i.dot.{look}", sign, css={"x": f"{x:.1%}", "y": f"{y:.1%}"}, aria_hidden=True)


def accuracy_ring(accuracy: int | None) -> Child:
    if accuracy is None:
        return None
    ring = h("b", percent(accuracy), css={"share": f"{accuracy}%"})
    return h("p.accuracy", ring, h("small", _("Accuracy")))
