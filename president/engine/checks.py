"""Checks for what comes from outside. Each failure is a ValueError that names the cause."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

T = TypeVar("T")

_KINDS: dict[type, str] = {
    bool: "true or false",
    dict: "an object",
    int: "a whole number",
    list: "a list",
    str: "text",
}


class NewerFormatError(ValueError):
    """Data written by a later release than this one."""


def expect(value: object, kind: type[T], what: str) -> T:
    """Return `value` if it is of type `kind`. True and false are not whole numbers here."""
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        wanted = _KINDS.get(kind, f"a {kind.__name__}")
        raise ValueError(f"{what} must be {wanted}, not {value!r:.40}")
    return value


def expect_texts(value: object, what: str) -> tuple[str, ...]:
    """Return the items of `value` if it is a list, or the like, of text."""
    if not isinstance(value, str | bytes) and isinstance(value, Iterable):
        items = tuple(value)
        if all(isinstance(item, str) for item in items):
            return items
    raise ValueError(f"{what} must be a list of text, not {value!r:.40}")


def entry(data: Mapping[str, Any], key: str, kind: type[T]) -> T:
    """Return `data[key]` if it is there and of type `kind`."""
    if key not in data:
        raise ValueError(f"'{key}' is missing")
    return expect(data[key], kind, f"'{key}'")


def entries(data: Mapping[str, Any], key: str, kind: type[T]) -> list[T]:
    """Return `data[key]` if it is a list with every item of type `kind`."""
    items = entry(data, key, list)
    if not set(map(type, items)) <= {kind}:
        raise ValueError(f"each of '{key}' must be {_KINDS[kind]}")
    return items


def check_keys(data: Mapping[str, Any], known: Collection[str]) -> None:
    """Refuse a field that this release does not know, since rewriting the data would drop it."""
    for key in data:
        if key not in known:
            raise NewerFormatError(f"the field {key!r:.40} is from a newer release")


def known_word(word: str, known: Collection[str], what: str) -> str:
    """Return `word` if it is one of `known`. A later release may well have more."""
    if word not in known:
        raise NewerFormatError(f"the {what} {word!r:.40} is from a newer release")
    return word


def check_needs(what: str, needs: Mapping[str, bool]) -> None:
    """Refuse `what` for the first of its needs that is not met. Each is named by its key."""
    for need, is_met in needs.items():
        if not is_met:
            raise ValueError(f"{what} needs {need}")


def check_version(data: Mapping[str, Any], newest: int) -> None:
    """Refuse a format version that this release cannot read."""
    version = entry(data, "version", int)
    if version > newest:
        raise NewerFormatError("the format version is from a newer release")
    if version < 1:
        raise ValueError("the format version must be 1 or more")
