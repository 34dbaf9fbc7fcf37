"""Where one tab is, kept so that a reload loses nothing that was half done."""

from __future__ import annotations

from collections.abc import MutableMapping
from contextlib import suppress
from typing import Annotated, NamedTuple

from president.engine.shapes import Notation, from_json, to_json
from president.protocol.json_text import parse_json, write_json
from president.store.setup import Setup
from president.ui.shared.app import App, Screen

_KEY = "place"


class _Open(NamedTuple):
    name: str
    fields: Annotated[object, Notation(lambda data: data)]


class Position(NamedTuple):
    """What a tab has open, and what it has made of the link that it was opened by."""

    screens: tuple[_Open, ...] = ()
    dialogs: tuple[_Open, ...] = ()
    link: str = ""
    table: Setup | None = None  # the link's
    has_guests: bool = False

    @classmethod
    def of(cls, app: App, link: str) -> Position:
        state = app.state
        screens, dialogs = (
            tuple(_Open(one.name, to_json(one)) for one in some)
            for some in (app.screens, app.dialogs)
        )
        table = None if state.setup is state.data.setup else state.setup
        return cls(screens, dialogs, link, table, state.has_guests)

    def open_screens(self, app: App) -> tuple[list[Screen], list[Screen]]:
        """Make the screens and dialogs again: all of them, or none if another release kept them."""
        try:
            screens, dialogs = (
                [from_json(app.kind_of_screen(name), fields, name) for name, fields in some]
                for some in (self.screens, self.dialogs)
            )
        except (KeyError, ValueError):
            return [], []
        return screens, dialogs


class PositionStore:
    """The tab's own storage, which lasts only as long as the tab."""

    def __init__(self, tab_storage: MutableMapping[str, str]) -> None:
        self._tab_storage = tab_storage
        self._text = tab_storage.get(_KEY)

    def load(self) -> Position:
        with suppress(ValueError):
            if self._text:
                return from_json(Position, parse_json(self._text), "the position")
        return Position()

    def save(self, position: Position) -> None:
        if (text := write_json(to_json(position))) != self._text:
            self._text = text
            with suppress(OSError):
                self._tab_storage[_KEY] = text
