"""Reading `club.toml`. A mistake in it is named with its line, and with what is allowed."""

import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from charset_normalizer import from_bytes

from president import bots
from president.cli.site import SiteError
from president.engine.checks import expect
from president.engine.rules import CHOICES, LIMITS, PRESETS
from president.engine.standings import Title
from president.locale import LANGUAGES, language_of
from president.protocol.club import Club
from president.protocol.house import HouseRules, as_text
from president.protocol.text import MAX_NAME, tidy

_MOST_BYTES = 20_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_KEYS = "name", "language", "bots", "rules", "titles", "rule_sets"
_LONGEST_NAME = 40

Keys = tuple[str, ...]  # the way to a value, from the top


class _MistakeError(Exception):
    def __init__(self, keys: Keys, cause: str) -> None:
        super().__init__(f"{'.'.join(keys)}: {cause}")
        self.keys = keys


def read_club(path: Path) -> Club:
    """Read a club file, or raise a SiteError."""
    lines = _text_of(path).splitlines()
    try:
        return _club(tomllib.loads("\n".join([*lines, ""])))
    except tomllib.TOMLDecodeError as error:
        example = 'Each line is like name = "Our game", with straight quotes'
        raise SiteError(f"{path}: {error}. {example}.") from error
    except _MistakeError as error:
        raise SiteError(f"{path}, line {_line_of(error.keys, lines)}: {error}") from error


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise SiteError(f"cannot read {path}: {error.strerror}") from error
    if len(content) > _MOST_BYTES:
        raise SiteError(f"{path} is over {_MOST_BYTES:,} bytes, which no club file needs")
    if (text := from_bytes(content, threshold=1, cp_isolation=_ENCODINGS).best()) is None:
        raise SiteError(f"{path} is not text: save it as UTF-8")
    return str(text).removeprefix("\ufeff")


def _line_of(keys: Keys, lines: list[str]) -> int:
    """Find the line after the longest beginning of the file that lacks a value."""
    line = 1
    for count in range(1, len(lines) + 1):
        with suppress(tomllib.TOMLDecodeError):  # it ends inside a value
            found = tomllib.loads("\n".join(lines[:count]))
            with suppress(KeyError):
                for key in keys:
                    found = found[key]
                break
            line = count + 1
    return line


@contextmanager
def _at(*keys: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise _MistakeError(keys, str(error)) from error


def _table(value: object, keys: Keys, allowed: Collection[str] | None) -> Mapping[str, object]:
    if not isinstance(value, dict):
        raise _MistakeError(keys, f"it must be a section, begun with [{'.'.join(keys)}]")
    for key in value:
        if allowed is not None and key not in allowed:
            raise _MistakeError((*keys, key), f"the key must be one of {', '.join(allowed)}")
    return value


def _club(data: object) -> Club:
    given, club = _table(data, (), _KEYS), Club()
    with _at("name"):
        club = club._replace(name=_words(given.get("name", club.name), _LONGEST_NAME))
    if "language" in given:
        with _at("language"):
            tag = as_text(expect(given["language"], str, "it"))
            club = club._replace(language=_one_of(language_of(tag) or tag, LANGUAGES))
    with _at("bots"):
        names = expect(given.get("bots", []), list, "it")
        if not all(isinstance(name, str) and bots.is_own(name) for name in names):
            raise ValueError('each must be a module and a factory, as in ["mine:Bold"]')
    titles = {}
    for title, word in _table(given.get("titles", {}), ("titles",), list(Title)).items():
        with _at("titles", title):
            titles[title] = _words(word, MAX_NAME)
    rule_sets = {}
    for name, rules in _table(given.get("rule_sets", {}), ("rule_sets",), None).items():
        with _at("rule_sets", name):
            rule_sets[_words(name, MAX_NAME)] = _house(rules, ("rule_sets", name), titles)
    rules = _table(given.get("rules", {}), ("rules",), None)
    return club._replace(
        house=_house(rules, ("rules",), titles),
        has_a_length=not rules.keys().isdisjoint(LIMITS),
        rule_sets=rule_sets,
        bots=tuple(dict.fromkeys(names)),
    )


def _house(data: object, keys: Keys, titles: Mapping[str, str]) -> HouseRules:
    given = dict(_table(data, keys, ["preset", *LIMITS, *CHOICES]))
    with _at(*keys, "preset"):
        preset = _one_of(str(given.pop("preset", "classic")).lower(), PRESETS)
    house = HouseRules(titles=titles).with_preset(preset)
    # A number of hands is the whole length, unless there is a target too.
    if "hands" in given:
        house = house.with_rule("target", "none")
    for name, value in given.items():
        with _at(*keys, name):
            text = str(value).lower()
            allowed = [text] if name in LIMITS else list(map(as_text, CHOICES[name]))
            house = house.with_rule(name, _one_of(text, allowed))
    return house


def _one_of(text: str, allowed: Collection[str]) -> str:
    if text not in allowed:
        raise ValueError(f"it must be one of {', '.join(allowed)}, not {text!r:.40}")
    return text


def _words(value: object, most: int) -> str:
    words = tidy(expect(value, str, "it"), most + 1)
    if not words or words != tidy(words, most):
        raise ValueError(f"it must have 1 to {most} letters")
    return words
