"""Where the two sides meet: the one module that knows both the host and the interface."""

# The start screen needs no host, so it is imported on first use.
# ruff: noqa: PLC0415

from __future__ import annotations

from collections.abc import Callable, MutableMapping
from functools import cache, partial
from typing import TYPE_CHECKING

from president.store.data import LocalData
from president.store.storage import PREFIX, Storage
from president.ui.controller import Controller
from president.ui.registry import features
from president.ui.shared.app import App
from president.ui.shared.ports import Device
from president.ui.shared.state import State

if TYPE_CHECKING:
    from president.host.files import Files
    from president.host.lobby import Lobby
    from president.store.work import Work


Assemble = Callable[[Device, MutableMapping[str, str], str], Controller]


def open_disk(disk: MutableMapping[str, str]) -> Work[Assemble]:
    """Upgrade whatever an earlier release has stored, and give `_assemble` for that storage."""
    storage = Storage(disk)
    if not all(key.startswith(PREFIX) for key in disk):
        from president.host.migration.storage import upgrade_storage

        yield from upgrade_storage(storage)
    return partial(_assemble, storage)


def _assemble(
    storage: Storage, device: Device, tab_storage: MutableMapping[str, str], tab: str
) -> Controller:
    """Put the game together on a device's `storage`, and this tab's own `tab_storage`."""
    data = LocalData(storage)

    @cache
    def lobby() -> Lobby:
        from president.host.lobby import Lobby

        return Lobby(storage, data, tab)

    def files() -> Files:
        from president.host.files import Files

        return Files(storage, data, lobby())

    return Controller(App(State(data), device, tab, lobby, files, features), tab_storage)
