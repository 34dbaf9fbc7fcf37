"""A feature: its screens and dialogs, and what its buttons and fields do."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from president.ui.app import App
from president.ui.parts.tree import Node
from president.ui.state import State

Draw = Callable[[State], Node]
Command = Callable[[App, str], None]  # given the button's `data-value`
Field = Callable[[App, str, str], None]  # given the field's whole name, and its text

_Handler = TypeVar("_Handler", Command, Field)


class Feature:
    """Each folder's `commands.py` makes one, and `features.py` lists them."""

    def __init__(
        self, screens: Mapping[str, Draw] | None = None, dialogs: Mapping[str, Draw] | None = None
    ) -> None:
        self.screens = screens or {}
        self.dialogs = dialogs or {}
        self.commands: dict[str, Command] = {}
        self.fields: dict[str, Field] = {}
        self.closers: dict[str, Command] = dict.fromkeys(self.dialogs, lambda _app, _value: None)

    def command(self, action: str) -> Callable[[Command], Command]:
        """Register what a button with this `data-action` does."""
        return _registering(self.commands, action)

    def field(self, *names: str) -> Callable[[Field], Field]:
        """Register what changing a field does. `holder` also covers `holder.1` and so on."""
        return _registering(self.fields, *names)

    def closing(self, dialog: str) -> Callable[[Command], Command]:
        """Register what is done as a dialog is dismissed, such as keeping the text typed in it."""
        return _registering(self.closers, dialog)


def _registering(table: dict[str, _Handler], *names: str) -> Callable[[_Handler], _Handler]:
    def register(handler: _Handler) -> _Handler:
        table.update(dict.fromkeys(names, handler))
        return handler

    return register
