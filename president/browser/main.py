"""Where the page starts."""

import asyncio
import gc
import json

from pyscript import window

from president.assembly import assemble
from president.browser.device import Browser
from president.browser.disk import Disk
from president.browser.listeners import Listeners
from president.browser.page import Page
from president.protocol.seats import fresh_id
from president.ui.controller import Controller
from president.ui.registry import first_features

_BREATH = 0.02  # seconds between two imports, for a tap to be answered in


def main() -> None:
    """Take over from the loader, with whatever was done on the start screen in the meantime."""
    page = Page(_assemble, _take_over)
    early = json.loads(window.shell.early.notes())
    page.controller.arrive(window.location.search + window.location.hash, early)
    if not page.controller.app.opening:
        page.refresh()
    page.spawn(_get_ready(page))


def _take_over(page: Page) -> None:
    """Answer taps from the first draw on. The loader's picture has no match behind it."""
    window.shell.early.end()
    Listeners(page)


def _assemble(device: Browser) -> Controller:
    name = f"{window.shell.prefix}tab:{fresh_id()}"
    device.hold_tab_name(name)
    return assemble(device, Disk("localStorage"), Disk("sessionStorage"), name)


async def _get_ready(page: Page) -> None:
    """Import the rest, a piece at a time, while the start screen is being read."""
    await asyncio.sleep(_BREATH)
    from president.engine import match  # noqa: F401, PLC0415

    await asyncio.sleep(_BREATH)
    _ = page.controller.app.lobby
    for _feature in first_features():
        await asyncio.sleep(_BREATH)
    page.find_voices()
    gc.freeze()  # the modules are here for good, so a collection need not stop to look at them
    page.offline.start()
