"""What ties a guest to a host, over one channel after another.

One body is under way at a time, and is sent again until the other end has heard it. So bodies come
in order whatever the channel does, and nothing piles up in front of a phone that has gone to sleep.
After a change of channel the last body may come twice, and every body is harmless the second time.

A phone that sleeps may lose all its sockets, and yet on waking be handed messages from before. So
after a pause an end trusts nothing that comes at once. If no more comes, it does as after a reload.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from president.protocol.channel import Channel, Network
from president.protocol.codes import PROTOCOL_VERSION
from president.protocol.contact import Contact
from president.protocol.frames import (
    Spares,
    ToGuest,
    ToHost,
    read_to_guest,
    read_to_host,
    write_frame,
)
from president.protocol.guests import PairingReport
from president.protocol.spares import SPARES, Pair, SpareChannels

Out = TypeVar("Out")
In = TypeVar("In")

# In seconds.
HEARTBEAT = 1.0
AWAY_AFTER = 3.5
GIVE_UP_AFTER = 12.0  # on a channel that has never spoken
RECONNECT_FOR = 30 * 60  # after that, the table must have broken up
_PAUSE = 1.5  # between two ticks, which means that the page has slept
_OLD_MESSAGES_FOR = 1.0  # after waking, as are the next two
_REVIVE_AFTER = 2.5
_SCAN_AFTER = 10.0
_SEND_AGAIN_AFTER = 2.0
_DIAL_AFTER = 6.0
_LATE_DIAL_AFTER = 150.0  # if the device never says that its network is back
_BETWEEN_ROUNDS = 2.0


class Limits(NamedTuple):
    """What one end may send. A heartbeat that brings word of a body costs nothing."""

    characters: int
    per_second: int
    burst: int


FROM_GUEST = Limits(characters=4_000, per_second=20, burst=100)
FROM_HOST = Limits(characters=250_000, per_second=200, burst=1_000)


class Connection(Generic[Out, In]):
    """`on_body` gets what the other end sends, and `on_meet` is called on each new channel.

    Nonsense, or a limit broken, cuts the connection for good and sets `error`.
    """

    def __init__(
        self,
        network: Network,
        on_body: Callable[[In], None],
        on_meet: Callable[[], None],
        *,
        at_host: bool,
    ) -> None:
        self.outbox: list[Out | Spares] = []  # what is not yet under way
        self.error: ValueError | None = None
        self.has_met = False
        self.pair: Pair | None = None  # what to store for `reconnect`
        self.fingerprint = ""  # the other end's
        self.report = PairingReport()  # of the latest pairing
        self._network = network
        self._on_body, self._on_meet = on_body, on_meet
        self._at_host = at_host
        self._limits = FROM_GUEST if at_host else FROM_HOST
        self._allowance = float(self._limits.burst)
        self._channel: Channel | None = None
        self._spoken = False  # the channel has brought something
        self._under_way: Out | Spares | None = None
        self._number = self._heard = 0
        self._heard_at = self._sent_at = self._body_sent_at = network.now()
        self._spare_channels = self._spare_channels_of([])
        self._round, self._round_at = 0, -_BETWEEN_ROUNDS
        self._asked: Spares | None = None  # the guest's round, until the host gets to it
        self._offered = True  # this end's contacts for the round have been sent
        self._returns = network.returns
        self._running_at = network.now()
        self._woke_at: float | None = None  # until the other end is known to be there still
        self._revived = False  # since then
        self._scanned: tuple[Channel, Contact] | None = None  # until it has spoken

    @property
    def silence(self) -> float:
        """The seconds since the other end was last heard, or else since the start."""
        return self._network.now() - self._heard_at

    @property
    def present(self) -> bool:
        channel = self._channel
        return (
            self._spoken and channel is not None and channel.is_open and self.silence < AWAY_AFTER
        )

    @property
    def needs_a_scan(self) -> bool:
        """Whether this end has slept or been reloaded, and has not found the other again."""
        return self._woke_at is not None and self._network.now() - self._woke_at > _SCAN_AFTER

    @property
    def has_channels(self) -> bool:
        return bool(self._channel or self._others)

    @property
    def settled(self) -> bool:
        """Whether the other end has heard all that was sent."""
        return not self.unheard

    @property
    def unheard(self) -> list[Out | Spares]:
        """What has been sent, and the other end is not yet known to have."""
        return [body for body in (self._under_way, *self.outbox) if body is not None]

    def start(self, channel: Channel, other: Contact) -> None:
        """Try a channel that codes have paired. Any other is kept until this one opens."""
        if self._scanned:
            self._scanned[0].close()
        if not self.has_met:
            self._heard_at = self._network.now()
        self._scanned, self.fingerprint = (channel, other), other.fingerprint
        self.report = PairingReport()
        channel.on_text = partial(self._receive, channel)
        channel.dial(other, at_host=self._at_host)

    def reconnect(self, pair: Pair) -> None:
        """Try the spare channel from before a reload."""
        self.pair, self.fingerprint = pair, pair.other.fingerprint
        self._woke_at, self._revived = self._network.now(), True
        self._spare_channels.revive(pair, self._network)

    def send(self, body: Out | Spares) -> None:
        self.outbox.append(body)
        self._send_next()

    def tick(self) -> None:
        """Call this several times a second."""
        self._note_any_pause()
        self.pair = self._spare_channels.pair or self.pair
        if self._scanned:
            self._report_on(*self._scanned)
        if self._woke_at is not None and not self._revived and (self._spoken or not self._channel):
            self._revive(self._woke_at)
        elif self.present and self._woke_at is None:
            self._returns = self._network.returns
            self._renew_spares()
        else:
            self._try_spares()
        found = None if self._at_host else next(filter(_is_open, self._others), None)
        if found:
            self._adopt(found)  # the guest chooses, and the host follows
            self._transmit()
        if self._network.now() - self._sent_at >= HEARTBEAT:
            self._transmit()

    def close(self) -> None:
        for channel in *self._others, *filter(None, [self._channel]):
            channel.close()
        self._spare_channels.close()
        self._channel = self._scanned = self._under_way = None
        self.outbox = []

    # Sending

    def _send_next(self) -> bool:
        if not (self._spoken and self._under_way is None and self.outbox):
            return False
        self._under_way = self.outbox.pop(0)
        self._number += 1
        self._transmit(with_body=True)
        return True

    def _transmit(self, *, with_body: bool = False) -> None:
        if not (self._channel and self._channel.is_open):
            return
        self._sent_at = self._network.now()
        body: Any = self._under_way if with_body else None
        if with_body:
            self._body_sent_at = self._sent_at
        kind = ToGuest if self._at_host else ToHost
        self._channel.send(write_frame(kind(PROTOCOL_VERSION, self._heard, self._number, body)))

    # Receiving

    def _receive(self, channel: Channel, text: str) -> None:
        self._note_any_pause()  # a page that was frozen may hear before it ticks
        if channel in self._others:
            self._adopt(channel)
        if channel is not self._channel:
            return
        try:
            frame = self._read(text)
        except ValueError as error:
            self.error = error
            self.close()
            return
        self._note_a_sign_of_life()
        if frame.heard == self._number:
            self._under_way = None
        body: Any = frame.body
        is_new = body is not None and frame.number > self._heard
        if is_new:
            self._heard = frame.number
        if self._under_way and self._heard_at - self._body_sent_at > _SEND_AGAIN_AFTER:
            self._transmit(with_body=True)
        elif not self._send_next() and body is not None:
            self._transmit()
        if is_new:
            self._take_spares(body) if isinstance(body, Spares) else self._on_body(body)

    def _note_a_sign_of_life(self) -> None:
        # After a long silence the other end has dialled the spares, whether or not this one has.
        self._spare_channels.is_stale |= self.silence > _DIAL_AFTER
        self._heard_at = self._network.now()
        if not self._spoken or self._heard_at - (self._woke_at or 0) > _OLD_MESSAGES_FOR:
            self._woke_at = None
        if not self._spoken:
            self._spoken = self.has_met = True
            self._on_meet()

    def _read(self, text: str) -> ToHost | ToGuest:
        limits, gap = self._limits, max(self.silence, 0)
        if len(text) > limits.characters:
            raise ValueError("a message is too long")
        frame = read_to_host(text) if self._at_host else read_to_guest(text)
        # After this page has been frozen, all the heartbeats of that time come at once.
        most = max(limits.burst + gap / HEARTBEAT, self._allowance)
        self._allowance = min(self._allowance + gap * limits.per_second, most)
        if frame.body or self._under_way is None or frame.heard != self._number:
            self._allowance -= 1
        if self._allowance < 0:
            raise ValueError("messages come too fast")
        return frame

    # Changing channels

    @property
    def _others(self) -> list[Channel]:
        """The channels that may take over."""
        return self._spare_channels.channels + ([self._scanned[0]] if self._scanned else [])

    def _note_any_pause(self) -> None:
        now = self._network.now()
        if now - self._running_at > _PAUSE and self.pair:
            self._woke_at, self._revived = now, False
        self._running_at = now

    def _revive(self, woke_at: float) -> None:
        if self.pair and self._network.now() - woke_at > _REVIVE_AFTER:
            self._revived = True
            self._spare_channels.revive(self.pair, self._network)

    def _report_on(self, channel: Channel, other: Contact) -> None:
        own = channel.contact.address_kinds if channel.contact else ()
        states = tuple(dict.fromkeys((*self.report.states, channel.state)))
        self.report = PairingReport(own, other.address_kinds, states)

    def _adopt(self, channel: Channel) -> None:
        if self._scanned and self._scanned[0] is channel:
            self._scanned = None
        self._spare_channels.close(but=channel)
        if self._channel:
            self._channel.close()
        self._channel, self._spoken, self._revived = channel, False, False
        self.outbox = [body for body in self.unheard if not isinstance(body, Spares)]
        self._under_way, self._number, self._heard = None, 0, 0
        self._asked, self._offered = None, True

    def _try_spares(self) -> None:
        gone = self._channel is None or self._channel.is_closed
        if gone or self.silence > _DIAL_AFTER:
            is_back = self._network.returns > self._returns or self.silence > _LATE_DIAL_AFTER
            self._spare_channels.dial(SPARES if self._at_host or is_back else 1)

    def _renew_spares(self) -> None:
        """Agree on new spares when the old ones have been dialled. The guest goes first."""
        spares, now = self._spare_channels, self._network.now()
        if self._at_host and self._revived and spares.dialled:  # and the old channel lives
            self._revived = False
            self.send(Spares(self._round, ()))
        spent = not self._at_host and (spares.dialled or spares.is_stale or not spares.channels)
        if (self._asked or spent) and abs(now - self._round_at) >= _BETWEEN_ROUNDS:
            spares.close()
            channels = SpareChannels.fresh_channels(self._network, at_host=self._at_host)
            spares = self._spare_channels = self._spare_channels_of(channels)
            if asked := self._asked:
                spares.others = asked.contacts
            self._round = asked.round if asked else self._round + 1
            self._asked, self._offered, self._round_at = None, False, now
        if not self._offered and spares.contacts:
            self._offered = True
            self.send(Spares(self._round, spares.contacts))

    def _take_spares(self, spares: Spares) -> None:
        if self._at_host:
            self._asked = spares
        elif not spares.contacts:
            self._spare_channels.is_stale = True
        elif spares.round == self._round:
            self._spare_channels.others = spares.contacts

    def _spare_channels_of(self, channels: list[Channel]) -> SpareChannels:
        return SpareChannels(channels, self._receive, at_host=self._at_host)


def _is_open(channel: Channel) -> bool:
    return channel.is_open
