"""A person's accuracy over their latest hands, and the way to their puzzles."""

from collections.abc import Sequence

from president.locale import _, ngettext
from president.store.marks import Mark
from president.ui.shared.controls import button
from president.ui.shared.icons import icon
from president.ui.shared.plot import accuracy_ring, dot, lines, stroke
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import percent

_SHOWN = 30  # hands
_LATELY = 10  # hands, that an average is taken over
_FEWEST = 3  # earlier hands to compare with


def progress(kept: Sequence[Mark], person: str) -> Child:
    """Draw the coach's part of a person's records, which is nothing until a hand is marked."""
    if not kept:
        return None
    count = sum(mark.puzzle is not None for mark in kept)
    earlier = [mark.accuracy for mark in kept if not (mark.weighted or mark.aided)]
    kept = [mark for mark in kept if mark.weighted]
    own = [mark.accuracy for mark in kept if not mark.aided]
    older = _("On the coach’s earlier, kinder scale you had {percent}.")
    label = ngettext("Solve a puzzle", "Solve {count} puzzles", count).format(count=count)
    return h(
        "div.progress",
        bool(kept)
        and h("div.gist", accuracy_ring(_mean(own[-_LATELY:]) if own else None), _trend(kept)),
        bool(earlier) and h("p.fine-print", older.format(percent=percent(_mean(earlier)))),
        h("p.fine-print", " ".join(filter(None, (_change(own), _about_help(kept))))),
        count > 0 and button("puzzles", icon("bulb"), label, value=person),
    )


def _about_help(kept: Sequence[Mark]) -> str:
    hollow = any(mark.aided for mark in kept[-_SHOWN:])
    return _("Hands with a hint or an undo are hollow dots, and count in no average.") * hollow


def _change(own: Sequence[int]) -> str:
    lately, before = own[-_LATELY:], own[-2 * _LATELY : -_LATELY]
    if not lately:
        return ""
    text = ngettext(
        "In the latest hand without help.", "In the latest {count} hands without help.", len(lately)
    )
    text = text.format(count=len(lately))
    if len(before) < _FEWEST or _mean(lately) == _mean(before):
        return text
    change = _("Up from {percent}.") if _mean(lately) > _mean(before) else _("Down from {percent}.")
    return f"{text} {change.format(percent=percent(_mean(before)))}"


def _trend(kept: Sequence[Mark]) -> Node:
    """Draw a dot for each hand, and a line for the running average of those without help."""
    shown = kept[-_SHOWN:]
    floor = min(50, *(mark.accuracy for mark in shown))
    own = [mark.accuracy for mark in kept[:-_SHOWN] if not mark.aided]
    dots, line = [], []
    for number, mark in enumerate(shown):
        x = (number + 0.5) / len(shown)
        dots.append(dot("aided" if mark.aided else "hand-mark", (x, _depth(mark.accuracy, floor))))
        if not mark.aided:
            own.append(mark.accuracy)
            line.append((x, _depth(max(_mean(own[-_LATELY:]), floor), floor)))
    return h(
        "div.plot",
        h("small.best", percent(100)),
        h("small.worst", percent(floor)),
        lines({"others": stroke(line) if line else ""}),
        dots,
        role="img",
        aria_label=", ".join(percent(mark.accuracy) for mark in shown),
    )


def _depth(accuracy: int, floor: int) -> float:
    return (100 - accuracy) / (100 - floor)


def _mean(accuracies: Sequence[int]) -> int:
    return round(sum(accuracies) / len(accuracies))
