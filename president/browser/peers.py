"""WebRTC data channels, as the interface's `Peers`. No server of any kind is asked."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, when, window
from pyscript.ffi import create_proxy, to_js

from president.browser.camera import BrowserCamera
from president.browser.certificate import lasting_certificate
from president.browser.dom import Event, Timer
from president.protocol.channel import SteadyClock
from president.protocol.contact import Contact, read_offer, with_credentials_of, write_answer

# In seconds.
_TICK = 0.2
_WORK, _UNSEEN_WORK = 0.006, 0.5  # at a time. A hidden page's timers ring once a second.
_GATHERING = 2.0  # at most; an address that takes longer is of no use
_RETRY_AFTER = 3.0  # Firefox gives a connection up for good after 5 s with no address left to try
_MOST_RETRIES = 400  # of every address. Each is kept by the browser, so there must be an end.
_MOST_UNSENT = 500_000  # bytes


class WebRtc:
    """Each method is explained in `ui.shared.pairing.ports.Peers`."""

    def __init__(
        self,
        spawn: Callable[[Coroutine[None, None, None]], None],
        guarded: Callable[[Callable[..., object]], Callable[..., None]],
        redraw: Callable[[], None],
    ) -> None:
        self.returns = 0
        self._clock = SteadyClock()
        self.camera = BrowserCamera(spawn)
        self._redraw = redraw
        self.spawn, self.guarded = spawn, guarded
        self.certificate = asyncio.ensure_future(lasting_certificate())
        self._watchers: dict[str, Callable[[], bool]] = {}
        self._timer = Timer(guarded(self._ring))
        when("online", window)(self._on_return)
        when("visibilitychange", document)(self._on_return)

    def watch(self, name: str, tick: Callable[[], bool]) -> None:
        self._watchers[name] = tick
        self.wake()

    def wake(self) -> None:
        self._timer.set(0)

    def work(self, step: Callable[[], bool]) -> None:
        until = time.monotonic() + (_UNSEEN_WORK if document.hidden else _WORK)
        while step():
            if time.monotonic() > until:
                self.wake()
                return

    def redraw(self) -> None:
        self._redraw()

    def tick(self) -> None:
        for name, tick in list(self._watchers.items()):
            if not tick() and self._watchers.get(name) is tick:
                del self._watchers[name]

    def now(self) -> float:
        return self._clock.now()

    def channel(self, *, late: bool = False, earlier: Contact | None = None) -> PeerChannel:
        return PeerChannel(self, late=late, earlier=earlier)

    def _ring(self) -> None:
        if self._watchers:
            self._timer.set(_TICK)
        self.tick()

    def _on_return(self, _event: Event) -> None:
        self.returns += window.navigator.onLine and not document.hidden


class PeerChannel:
    """Each method is explained in `protocol.channel.Channel`."""

    def __init__(self, peers: WebRtc, *, late: bool, earlier: Contact | None) -> None:
        self.contact: Contact | None = None
        self.on_text: Callable[[str], None] = lambda _text: None
        self._peers = peers
        self._connection: Any = None
        self._channel: Any = None
        self._listener: Any = None
        self._closed = False
        self._dialled: asyncio.Future[tuple[Contact, bool]] = asyncio.Future()
        peers.spawn(self._live(late=late, earlier=earlier))

    @property
    def state(self) -> str:
        if self._channel is None:
            return "closed" if self._closed else "starting"
        return f"{self._connection.iceConnectionState}/{self._connection.connectionState}"

    @property
    def is_open(self) -> bool:
        return self._channel is not None and self._channel.readyState == "open"

    @property
    def is_closed(self) -> bool:
        # A connection that has "failed" is not closed: it comes back when the other end does.
        return self._closed or (self._channel is not None and self._channel.readyState == "closed")

    def dial(self, other: Contact, *, at_host: bool) -> None:
        if not self._dialled.done():
            self._dialled.set_result((other, at_host))

    def send(self, text: str) -> None:
        if self.is_open and self._channel.bufferedAmount < _MOST_UNSENT:
            with suppress(JsException):
                self._channel.send(text)

    def close(self) -> None:
        self._closed = True
        self._dialled.cancel()
        if self._channel is not None:
            self._channel.onmessage = None
            self._connection.close()
            self._listener.destroy()
            self._channel = None

    async def _live(self, *, late: bool, earlier: Contact | None) -> None:
        try:
            offer = await self._offer()
            if late:
                self.contact = read_offer(offer)
                await self._dialled
            await self._gather(with_credentials_of(earlier, offer) if earlier else offer)
            other, at_host = await self._dialled
            answer = {"type": "answer", "sdp": write_answer(other, at_host=at_host)}
            await self._connection.setRemoteDescription(to_js(answer))
            await self._retry(other)
        except (JsException, ValueError, asyncio.CancelledError):
            self.close()

    async def _offer(self) -> str:
        certificate = await asyncio.shield(self._peers.certificate)
        if self._closed or certificate is None:
            raise ValueError("no channel can be made")
        options = to_js({"iceServers": []})
        options.certificates = window.Array.of(certificate)
        self._connection = window.RTCPeerConnection.new(options)
        self._channel = self._connection.createDataChannel(
            "table", to_js({"negotiated": True, "id": 0})
        )
        self._listener = create_proxy(self._peers.guarded(self._on_message))
        self._channel.onmessage = self._listener
        return str((await self._connection.createOffer()).sdp)

    async def _gather(self, offer: str) -> None:
        connection, until = self._connection, time.monotonic() + _GATHERING
        await connection.setLocalDescription(to_js({"type": "offer", "sdp": offer}))
        while connection.iceGatheringState != "complete" and time.monotonic() < until:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        if not self._closed:
            self.contact = read_offer(connection.localDescription.sdp)

    async def _retry(self, other: Contact) -> None:
        """Try the other end's addresses afresh whenever there is no way through."""
        attempt = 0
        while attempt < _MOST_RETRIES * len(other.addresses) and not self.is_closed:
            if self._connection.iceConnectionState not in {"connected", "completed"}:
                for address in other.addresses:
                    attempt += 1
                    candidate = {"candidate": address.as_candidate(attempt), "sdpMid": "0"}
                    with suppress(JsException):
                        await self._connection.addIceCandidate(to_js(candidate))
            await asyncio.sleep(_RETRY_AFTER)

    def _on_message(self, event: Event) -> None:
        # Anything but text is nonsense, and so is an empty text.
        self.on_text(event.data if isinstance(event.data, str) else "")
        self._peers.tick()
