"""Dataclasses and named tuples to JSON and back, checked against their annotations.

Nothing is guessed on the way in: `1` is not `true`, `zz` is not a card, and no field is skipped.
A class can add checks of its own in a method `validate`. Each annotation is made into a reader and
a writer once, since a hand's whole history passes through them at every move.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache, partial
from itertools import repeat
from operator import attrgetter
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from president.engine.cards import Card, read_card
from president.engine.checks import NewerFormatError, check_keys, entry, expect, known_word
from president.engine.moves import Move
from president.engine.rules import Rules

# Annotations and JSON are of any type.
# ruff: noqa: ANN401

T = TypeVar("T")
_Writer = Callable[[Any], Any]
_Reader = Callable[[object, str], Any]  # given the data, and what to call it in an error

TAG = "event"  # the key that says which of several dataclasses an object is


class Notation(NamedTuple):
    """In `Annotated`: how to read and write a value that is not written field by field."""

    read: Callable[[Any], Any]
    write: _Writer = lambda value: value


class Key(NamedTuple):
    """In `Annotated`: the key of a field that is stored under another name than its own."""

    name: str


def one_of(known: Collection[str], what: str) -> Notation:
    """Allow only the `known` words. Any other means a later release."""
    return Notation(lambda word: known_word(expect(word, str, f"a {what}"), known, what))


_NOTATIONS: dict[object, Notation] = {
    Card: Notation(lambda name: read_card(expect(name, str, "a card")), str),
    Move: Notation(lambda text: Move.read(expect(text, str, "a move")), str),
    Rules: Notation(Rules.from_stored, Rules.differences),
}


def to_json(value: object) -> Any:
    """Make a JSON-ready copy of a dataclass or a named tuple."""
    kind: Any = type(value)
    return _codec(kind).write(value)


def from_json(kind: type[T], data: object, what: str) -> T:
    """Read what `to_json` made of a `kind`. Anything else is a ValueError that names `what`."""
    annotation: Any = kind
    read: T = _codec(annotation).read(data, what)
    return read


class _Codec(NamedTuple):
    read: _Reader
    write: _Writer


@cache
def _codec(annotation: Any) -> _Codec:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        notation = next((part for part in parts if isinstance(part, Notation)), None)
        return _by_notation(notation) if notation else _codec(parts[0])
    if origin in {Union, UnionType}:
        return _either(parts)
    if origin in {dict, Mapping}:
        return _mapping(_codec(parts[1]))
    if origin is not None:
        return _collection(origin, _codec(parts[0]))
    return _by_notation(_NOTATIONS[annotation]) if annotation in _NOTATIONS else _plain(annotation)


def _plain(kind: Any) -> _Codec:
    if is_dataclass(kind) or issubclass(kind, tuple):
        return _object(kind, {})
    if issubclass(kind, Enum):
        return _Codec(partial(_read_member, kind), attrgetter("value"))
    return _Codec(
        lambda data, what: data if type(data) is kind else expect(data, kind, what),
        lambda value: value,
    )


def _by_notation(notation: Notation) -> _Codec:
    return _Codec(lambda data, _what: notation.read(data), notation.write)


def _read_member(kind: type[Enum], data: object, what: str) -> Enum:
    word = expect(data, str, what)
    try:
        return kind(word)
    except ValueError:
        raise NewerFormatError(f"{word!r:.40} as {what} is from a newer release") from None


def _either(options: tuple[Any, ...]) -> _Codec:
    kinds = [option for option in options if option is not NoneType]
    read, write = _tagged(kinds) if len(kinds) > 1 else _codec(kinds[0])
    if NoneType not in options:
        return _Codec(read, write)
    return _Codec(
        lambda data, what: None if data is None else read(data, what),
        lambda value: None if value is None else write(value),
    )


def _tagged(kinds: list[type]) -> _Codec:
    codecs = {kind.__name__: _object(kind, {TAG: kind.__name__}) for kind in kinds}

    def read(data: object, what: str) -> object:
        untagged = expect(data, dict, what).copy()
        name = entry(untagged, TAG, str)
        if name not in codecs:
            raise NewerFormatError(f"{name!r:.40} is from a newer release")
        del untagged[TAG]
        return codecs[name].read(untagged, what)

    return _Codec(read, lambda value: codecs[type(value).__name__].write(value))


def _collection(kind: Any, item: _Codec) -> _Codec:
    def read(data: object, what: str) -> object:
        items = data if isinstance(data, tuple) else expect(data, list, what)
        return kind(map(item.read, items, repeat(f"each of {what}")))

    in_order: Any = sorted if kind in {set, frozenset} else list
    return _Codec(read, lambda items: in_order(map(item.write, items)))


def _mapping(item: _Codec) -> _Codec:
    def read(data: object, what: str) -> object:
        each = f"each of {what}"
        return {key: item.read(value, each) for key, value in expect(data, dict, what).items()}

    return _Codec(read, lambda items: {key: item.write(value) for key, value in items.items()})


def _object(kind: Any, tag: dict[str, str]) -> _Codec:
    hints, has_default = get_type_hints(kind, include_extras=True), _fields_of(kind)
    parts = {_key(name, hints[name]): (name, *_codec(hints[name])) for name in has_default}
    readers = {key: (name, read, f"'{key}'") for key, (name, read, _write) in parts.items()}
    needed = [key for key, (name, *_rest) in parts.items() if not has_default[name]]
    validate = getattr(kind, "validate", None)

    def read(data: object, what: str) -> object:
        given, values = expect(data, dict, what), {}
        if given.keys() != parts.keys():
            check_keys(given, parts)
            for key in needed:
                if key not in given:
                    raise ValueError(f"'{key}' is missing")
        for key, item in given.items():
            name, read_item, quoted = readers[key]
            values[name] = read_item(item, quoted)
        value = kind(**values)
        if validate:
            validate(value)
        return value

    def write(value: object) -> object:
        return tag | {key: write(getattr(value, name)) for key, (name, _, write) in parts.items()}

    return _Codec(read, write)


def _fields_of(kind: Any) -> dict[str, bool]:
    """Tell which fields have a default. One that `__init__` does not take is not written."""
    if not is_dataclass(kind):
        return {name: name in kind._field_defaults for name in kind._fields}
    taken = (field for field in fields(kind) if field.init)
    return {one.name: not (one.default is MISSING is one.default_factory) for one in taken}


def _key(name: str, hint: Any) -> str:
    return next((part.name for part in get_args(hint) if isinstance(part, Key)), name)
