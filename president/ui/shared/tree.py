"""The page as a tree, in the shape that snabbdom draws. Text can only ever become a text node."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from president.protocol.text import set_off

Node: TypeAlias = dict[str, Any]
Child: TypeAlias = "Node | str | bool | Iterable[Child] | None"

_SVG_TAGS = frozenset({"svg", "path"})
_LIVE = frozenset({"checked", "selected", "value"})  # once touched, these ignore their attribute


def h(
    selector: str,
    *children: Child,
    key: object = None,
    css: Mapping[str, object] | None = None,
    **attributes: object,
) -> Node:
    """Make an element, as in `h("p.note", "Hello", aria_hidden=True)`.

    Children and attributes that are None or False are left out. `css` sets custom properties.
    Siblings with a `key` keep their DOM node, and so their focus and animations, across draws.
    """
    attrs: dict[str, object] = {}
    data: dict[str, object] = {"attrs": attrs}
    live = {}
    for name, value in attributes.items():
        if value is None:
            continue
        if name in _LIVE:
            live[name] = value
        elif name.startswith("aria_") and isinstance(value, bool):
            attrs[name.replace("_", "-")] = "true" if value else "false"
        elif value is not False:
            attrs[name.rstrip("_").replace("_", "-")] = value
    if live:
        data["props"] = live
    if css:
        data["style"] = {f"--{name}": str(value) for name, value in css.items()}
    if selector.partition(".")[0] in _SVG_TAGS:
        data["ns"] = "http://www.w3.org/2000/svg"
    node: Node = {"sel": selector, "data": data, "children": _flat(children, [])}
    if key is not None:
        node["key"] = str(key)
    return node


def _flat(children: Iterable[Child], nodes: list[Node]) -> list[Node]:
    for child in children:
        if isinstance(child, dict):
            nodes.append(child)
        elif isinstance(child, str):
            nodes.append({"text": set_off(child)})
        elif child is not None and not isinstance(child, bool):
            _flat(child, nodes)
    return nodes
