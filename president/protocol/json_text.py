"""JSON as text: writing it, and parsing what comes from outside without harm to the page."""

import json
from itertools import accumulate
from typing import Any, TypeVar

from president.engine.checks import check_version, expect
from president.engine.shapes import from_json, to_json

T = TypeVar("T")

MAX_DEPTH = 20
_STEPS = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_OTHER_BYTES = bytes(set(range(256)) - set(b'[{]}"'))


class TooDeepError(ValueError):
    """JSON that is nested more than `MAX_DEPTH` deep."""


def write_json(data: object) -> str:
    """Write JSON in plain ASCII, without spaces."""
    return json.dumps(data, separators=(",", ":"))


def parse_json(text: str) -> object:
    """Parse JSON, or raise a ValueError that says where it goes wrong."""
    # Look before parsing: in the page, a parser that runs out of stack takes Python with it.
    if _depth(text) > MAX_DEPTH:
        raise TooDeepError("it is nested too deeply")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON at line {error.lineno}, column {error.colno}") from None
    except ValueError:
        raise ValueError("a number is too long") from None


def _depth(text: str) -> int:
    """Measure how deep the brackets go, outside strings. A regular expression is far slower."""
    unescaped = text.encode(errors="replace").replace(rb"\\", b"").replace(rb"\"", b"")
    marks = unescaped.translate(None, _OTHER_BYTES).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    return max(accumulate(map(_STEPS.__getitem__, brackets)), default=0)


def with_version(value: object, version: int) -> dict[str, Any]:
    """Make a JSON-ready copy of a dataclass, which says what version of its format it is in."""
    return {"version": version, **to_json(value)}


def read_versioned(kind: type[T], data: object, version: int, *, oldest: int | None = None) -> T:
    """Read what `with_version` made, or an `oldest` version that only lacks fields with defaults.

    Anything else is a ValueError that names the cause.
    """
    fields = expect(data, dict, "the data").copy()
    check_version(fields, version)
    if fields.pop("version") < (oldest or version):
        raise ValueError(f"the format version must be {version}")
    return from_json(kind, fields, "the data")
