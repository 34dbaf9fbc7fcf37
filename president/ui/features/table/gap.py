"""The hand as it is just after a play: the cards have gone, and the rest have not closed up."""

from president.ui.shared.tree import Node

_HAND = "div#hand"


def with_a_gap(page: Node, before: Node) -> Node | None:
    """Give `page` with its remaining cards where they were `before`, or None if none has gone."""
    hand, was = _hand_in(page), _hand_in(before)
    if not (hand and was and hand["key"] == was["key"]):
        return None
    left = {card["key"] for card in hand["children"]}
    staying = [card for card in was["children"] if card["key"] in left]
    if len(staying) == len(was["children"]):
        return None
    return _with_hand(page, was | {"children": staying})


def _hand_in(node: Node) -> Node | None:
    if node.get("sel") == _HAND:
        return node
    # It comes near the end of the page.
    return next(filter(None, map(_hand_in, reversed(node.get("children", ())))), None)


def _with_hand(node: Node, hand: Node) -> Node:
    if node.get("sel") == _HAND:
        return hand
    if not node.get("children"):
        return node
    return node | {"children": [_with_hand(child, hand) for child in node["children"]]}
