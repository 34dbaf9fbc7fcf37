"""The certificate by which other devices know this one again. Its key never leaves the browser."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_once_callable
from pyscript import window
from pyscript.ffi import to_js

_DAY_MS = 24 * 60 * 60 * 1000
_PATIENCE = 3.0  # seconds, for a database that neither opens nor says why
_STORE = "certificate"


async def lasting_certificate() -> Any:  # noqa: ANN401 - an RTCCertificate
    """Give the stored certificate, or else a new one. None if the browser has no WebRTC."""
    if not hasattr(window, "RTCPeerConnection"):
        return None
    database = None
    with suppress(JsException, TimeoutError, OSError):
        database = await _open()
        stored = await _answer(database.transaction(_STORE).objectStore(_STORE).get(_STORE))
        if stored and getattr(stored, "expires", 0) > window.Date.now() + 2 * _DAY_MS:
            return stored
    kind = {"name": "ECDSA", "namedCurve": "P-256", "expires": 365 * _DAY_MS}
    try:
        certificate = await window.RTCPeerConnection.generateCertificate(to_js(kind))
    except JsException:
        return None
    if database:
        with suppress(JsException):  # it then lasts until the page is closed
            database.transaction(_STORE, "readwrite").objectStore(_STORE).put(certificate, _STORE)
    return certificate


async def _open() -> Any:  # noqa: ANN401 - an IDBDatabase
    request = window.indexedDB.open(f"{window.shell.prefix}peers")
    request.onupgradeneeded = create_once_callable(
        lambda _event: request.result.createObjectStore(_STORE)
    )
    return await _answer(request)


async def _answer(request: Any) -> Any:  # noqa: ANN401 - an IDBRequest, and its result
    done = asyncio.Event()
    request.onsuccess = request.onerror = create_once_callable(lambda _event: done.set())
    await asyncio.wait_for(done.wait(), _PATIENCE)
    if request.error:
        raise OSError("the database refused")
    return request.result
