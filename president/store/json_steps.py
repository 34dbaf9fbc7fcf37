"""Parsing JSON in steps. For years of records, one call of the parser would hold the page."""

import json
import re
from itertools import cycle

from president.store.work import Work

_LEVELS = 2  # a file's own fields, and the items of its lists
_CLOSERS = {"[": "]", "{": "}"}
_NOT_SPACE = re.compile(r"[^ \t\n\r]|\Z")
_DECODER = json.JSONDecoder()


def loads(text: str) -> Work[object]:
    """Do as `json.loads` does."""
    value, end = yield from _value(text, _skip(text, 0), _LEVELS)
    if _skip(text, end) < len(text):
        raise json.JSONDecodeError("more follows the value", text, _skip(text, end))
    return value


def _value(text: str, at: int, levels: int) -> Work[tuple[object, int]]:
    """Read the value that starts `at`, and tell where it ends."""
    closer = _CLOSERS.get(text[at : at + 1])
    if not (closer and levels) or text.startswith(closer, first := _skip(text, at + 1)):
        yield at / (len(text) + 1)
        return _DECODER.raw_decode(text, at)
    items, at = [], first
    for sign in cycle(":," if closer == "}" else ","):
        if sign == ":" and not text.startswith('"', at):
            break
        item, at = yield from _value(text, at, levels - 1)
        items.append(item)
        at = _skip(text, at)
        if sign == "," and text.startswith(closer, at):
            pairs = zip(items[::2], items[1::2], strict=True)
            return dict(pairs) if closer == "}" else items, at + 1
        if not text.startswith(sign, at):
            break
        at = _skip(text, at + 1)
    raise json.JSONDecodeError("this is out of place", text, at)


def _skip(text: str, at: int) -> int:
    return next(_NOT_SPACE.finditer(text, at)).start()
