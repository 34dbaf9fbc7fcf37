"""Where the page starts."""

import asyncio
import gc
import json
from collections.abc import Iterator
from functools import partial
from itertools import chain
from time import monotonic

from pyscript import document, window

from president import locale
from president.assembly import Assemble, open_disk
from president.browser.device import Browser
from president.browser.disk import Disk
from president.browser.listeners import Listeners
from president.browser.page import Page
from president.engine.shapes import from_json
from president.protocol import club
from president.protocol.seats import fresh_id
from president.ui.controller import Controller
from president.ui.registry import features, first_features

_BREATH = 0.02  # seconds between two imports, for a tap to be answered in
_STRETCH = 0.03  # seconds of an upgrade of storage before the page gets a turn


async def main() -> None:
    """Take over from the loader, with whatever was done on the start screen in the meantime."""
    await _take_the_sites_own()
    page = Page(partial(_assemble, await _open_the_disk()), _take_over)
    early = json.loads(window.shell.early.notes())
    page.controller.arrive(window.location.search + window.location.hash, early)
    if not page.controller.app.opening:
        page.refresh()
    gc.freeze()
    gc.enable()
    page.spawn(_get_ready(page))


async def _take_the_sites_own() -> None:
    """Take in what is not in the package: the club, its bots, and the visitor's language."""
    club.use(from_json(club.Club, json.loads(document.getElementById("club").text), "the club"))
    if club.current().bots:
        from president.browser import sources  # noqa: PLC0415 - few sites have one

        sources.install((await window.shell.download("assets/own-bots.json.xz")).to_bytes())
    if not locale.is_installed(code := window.shell.early.language()):
        locale.install(code, (await window.shell.language(code)).to_bytes())


async def _open_the_disk() -> Assemble:
    """Open it, with the loader's bar for an upgrade of years of play."""
    work, began = open_disk(Disk("localStorage")), monotonic()
    try:
        while True:
            share = next(work)
            # A hidden tab may be frozen, and would then wake to half an upgrade that is outdated.
            if monotonic() - began > _STRETCH and not document.hidden:
                window.shell.showWork(share)
                await asyncio.sleep(0)
                began = monotonic()
    except StopIteration as stop:
        assemble: Assemble = stop.value
        return assemble


def _take_over(page: Page) -> None:
    """Answer taps from the first draw on. The loader's picture has no match behind it."""
    window.shell.early.end()
    Listeners(page)


def _assemble(assemble: Assemble, device: Browser) -> Controller:
    name = f"{window.shell.prefix}tab:{fresh_id()}"
    device.hold_tab_name(name)
    return assemble(device, Disk("sessionStorage"), name)


async def _get_ready(page: Page) -> None:
    """Import the rest, a piece at a time, while the start screen is being read."""
    await asyncio.sleep(_BREATH)
    from president.engine import match  # noqa: F401, PLC0415

    await asyncio.sleep(_BREATH)
    _ = page.controller.app.lobby
    for _feature in first_features():
        await asyncio.sleep(_BREATH)
    from president.browser import effects  # noqa: F401, PLC0415

    await asyncio.sleep(_BREATH)
    page.prepare_sound()
    await asyncio.sleep(_BREATH)
    page.find_voices()
    gc.freeze()  # the modules are here for good, so a collection need not stop to look at them
    page.offline.start()
    from president.ui.features.review.loading import load_the_coach  # noqa: PLC0415

    for _piece in chain(load_the_coach(), _load_pairing(), features()):
        await asyncio.sleep(_BREATH)
        if page.app.screen.name != "start":
            break  # no first card needs these, and a table needs its frames
    gc.freeze()


def _load_pairing() -> Iterator[None]:
    from president.protocol import connection  # noqa: F401, PLC0415

    yield
    from president.host.guests import server  # noqa: F401, PLC0415

    yield
    from president.browser import peers  # noqa: F401, PLC0415

    yield
