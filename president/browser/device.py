"""The browser's services, as the interface's `Device`.

Safari allows the clipboard and the share sheet only while a tap is being handled, so each is
called at once, and only its answer is waited for.
"""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from president.browser.offline import Offline
from president.locale import language_of

if TYPE_CHECKING:
    from president.ui.shared.pairing.ports import Peers
    from president.ui.shared.ports import Picture

# Waits for a promise, and then calls back with its value, or with None if it failed.
Later = Callable[[Awaitable[Any], Callable[[Any], None]], None]

_DOWNLOAD_MS = 30_000  # Safari asks before it reads the file


class Browser:
    """Each method is explained in `ui.shared.ports.Device`."""

    def __init__(self, offline: Offline, later: Later, make_peers: Callable[[], Peers]) -> None:
        self._offline = offline
        self._later = later
        self._peers = cache(make_peers)
        self._language = next(filter(None, map(language_of, window.navigator.languages)), "en")

    def language(self) -> str:
        return self._language

    def today(self) -> str:
        now = window.Date.new()
        return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"

    def address(self) -> str:
        return f"{window.location.origin}{window.location.pathname}"

    def drop_link_keys(self) -> None:
        window.history.replaceState(window.history.state, "", window.location.pathname)

    def qr_code(self, text: str) -> list[list[bool]]:
        rows: list[list[bool]] = json.loads(window.shell.qr(text))
        return rows

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        if not hasattr(window.navigator, "clipboard"):  # plain http has none
            done(False)
            return
        copied = window.navigator.clipboard.writeText(text).then(
            create_once_callable(lambda _: True)
        )
        self._later(copied, lambda worked: done(bool(worked)))

    def send(self, text: str) -> bool:
        if can_share := hasattr(window.navigator, "share"):
            # Closing the sheet counts as a failure, and needs no answer.
            self._later(window.navigator.share(to_js({"text": text})), lambda _: None)
        return can_share

    def save_file(self, name: str, text: str) -> None:
        file = window.File.new(to_js([text]), name, to_js({"type": "application/json"}))
        # A Home Screen app cannot download a file.
        if not (self._offline.standalone and self._share_file(file)):
            _download(file)

    def share_picture(self, name: str, picture: Picture) -> None:
        from president.browser.painting import paint  # noqa: PLC0415 - not for the start screen

        file = window.File.new(window.Array.of(paint(picture)), name, to_js({"type": "image/png"}))
        if not self._share_file(file):
            _download(file)

    def fetch_weights(self, done: Callable[[bytes], None]) -> None:
        # The loader reports any trouble, and keeps trying.
        self._later(window.shell.download("weights.bin"), lambda data: done(data.to_bytes()))

    def fetch_language(self, code: str, done: Callable[[bytes], None]) -> None:
        self._later(window.shell.language(code), lambda data: done(data.to_bytes()))

    def hold_tab_name(self, name: str) -> None:
        """Take a Web Lock for as long as this tab is open, so that others can tell that it is."""
        if hasattr(window.navigator, "locks"):
            for_ever = create_once_callable(lambda _lock: window.Promise.race(window.Array.new()))
            window.navigator.locks.request(name, for_ever).catch(lambda _refusal: None)

    def is_tab_open(self, name: str, done: Callable[[bool], None]) -> None:
        def answer(locks: Any) -> None:  # noqa: ANN401 - a LockManagerSnapshot
            done(locks is not None and any(lock.name == name for lock in locks.held))

        if hasattr(window.navigator, "locks"):
            self._later(window.navigator.locks.query(), answer)
        else:
            done(False)

    def peers(self) -> Peers:
        return self._peers()

    def take_update(self) -> None:
        self._offline.take_update()

    def _share_file(self, file: object) -> bool:
        """Offer a file through the share sheet, if that takes it."""
        files = window.Object.new()
        files.files = window.Array.of(file)
        try:
            if hasattr(window.navigator, "canShare") and window.navigator.canShare(files):
                self._later(window.navigator.share(files), lambda _: None)
                return True
        except JsException:
            pass
        return False


def _download(file: Any) -> None:  # noqa: ANN401 - a File
    link, url = document.createElement("a"), window.URL.createObjectURL(file)
    link.href, link.download = url, file.name
    link.click()
    window.setTimeout(create_once_callable(lambda: window.URL.revokeObjectURL(url)), _DOWNLOAD_MS)
