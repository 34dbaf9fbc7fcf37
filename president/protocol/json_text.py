"""JSON as text: writing it, and parsing what comes from outside without harm to the page."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from president.engine.checks import check_version, expect
from president.engine.shapes import from_json, to_json

T = TypeVar("T")

MAX_DEPTH = 20
_SQUARE = bytes.maketrans(b"{}", b"[]")
_OTHER_BYTES = bytes(set(range(256)) - set(b'[{]}"'))


class TooDeepError(ValueError):
    """JSON that is nested more than `MAX_DEPTH` deep."""


def write_json(data: object) -> str:
    """Write JSON in plain ASCII, without spaces."""
    return json.dumps(data, separators=(",", ":"))


def parse_json(text: str) -> object:
    """Parse JSON, or raise a ValueError that says where it goes wrong."""
    with parsing(text):
        return json.loads(text)


@contextmanager
def parsing(text: str) -> Iterator[None]:
    """Let a block parse `text` if that is safe, and put its errors plainly."""
    # Look before parsing: in the page, a parser that runs out of stack takes Python with it.
    if _is_too_deep(text):
        raise TooDeepError("it is nested too deeply")
    try:
        yield
    except json.JSONDecodeError as error:
        raise ValueError(f"not JSON at line {error.lineno}, column {error.colno}") from None
    except ValueError:
        raise ValueError("a number is too long") from None


def _is_too_deep(text: str) -> bool:
    """Look at the brackets outside strings. A regular expression or a loop is far slower."""
    unescaped = text.encode(errors="replace").replace(rb"\\", b"").replace(rb"\"", b"")
    marks = unescaped.translate(_SQUARE, _OTHER_BYTES).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])
    for _level in range(MAX_DEPTH):
        if not (brackets := brackets.replace(b"[]", b"")):
            return False
    return b"[]" in brackets or brackets.count(b"[") > MAX_DEPTH  # those are never closed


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
