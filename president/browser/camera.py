"""The camera, as the interface's `Camera`. Its picture shows in the page's `video#camera`."""

import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from president.browser.dom import find

_REST = 2  # times as long as a look took, so that a slow tablet still answers taps


class BrowserCamera:
    """Each method is explained in `ui.shared.pairing.ports.Camera`."""

    def __init__(self, spawn: Callable[[Coroutine[None, None, None]], None]) -> None:
        self.state = "off"
        self._spawn = spawn
        self._facing: str | None = None
        self._request = 0  # rises with each, since an answer may come after the wish has changed
        self._stream: Any = None
        self._reader: Any = None
        self._next_look = 0.0

    def point(self, facing: str | None) -> None:
        facing = None if document.hidden else facing
        if facing == self._facing:
            return
        _stop(self._stream)
        self._facing, self._stream = facing, None
        self._request += 1
        self.state = "asking" if facing else "off"
        if facing:
            # At once, for after one refusal Safari asks again only while a tap is being handled.
            self._spawn(self._open(_ask_for(facing), self._request))

    def read(self) -> str:
        video, started = find("video#camera"), time.monotonic()
        if self._stream and not self._stream.active:  # unplugged, or taken by another app
            self._stream, self.state = None, "refused"
        if not (self._stream and video):
            return ""
        if video.srcObject != self._stream:
            video.muted, video.srcObject = True, self._stream
        if not (self._reader and video.videoWidth) or started < self._next_look:
            return ""
        text: str = self._reader.read(video)
        self._next_look = time.monotonic() + _REST * (time.monotonic() - started)
        return text

    async def _open(self, answer: Awaitable[Any] | None, request: int) -> None:
        try:
            stream = answer and await answer
        except JsException:
            stream = None
        if request != self._request:
            _stop(stream)
            return
        self._stream, self.state = stream, "on" if stream else "refused"
        if stream and not self._reader:
            try:
                self._reader = await window.shell.qrReader()
            except JsException:
                _stop(self._stream)
                self._stream, self.state = None, "refused"


def _ask_for(facing: str) -> Awaitable[Any] | None:
    wanted = {"video": {"facingMode": facing, "width": {"ideal": 1280}}}
    devices = getattr(window.navigator, "mediaDevices", None)  # plain http has none
    return devices.getUserMedia(to_js(wanted)) if devices else None


def _stop(stream: Any) -> None:  # noqa: ANN401 - a MediaStream
    for track in stream.getTracks() if stream else ():
        track.stop()
