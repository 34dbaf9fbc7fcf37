"""What ties a guest to a host, over one channel after another.

One body is under way at a time, and is sent again until the other end has heard it. So bodies come
in order whatever the channel does, and nothing piles up in front of a phone that has gone to sleep.
After a change of channel the last body may come twice, and every body is harmless the second time.
"""

from collections.abc import Callable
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
from president.protocol.spares import SPARES, Pair, SpareChannels

Out = TypeVar("Out")
In = TypeVar("In")

# In seconds.
HEARTBEAT = 1.0
AWAY_AFTER = 3.5
GIVE_UP_AFTER = 12.0  # on a channel that has never spoken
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
    def has_channels(self) -> bool:
        return self._channel is not None or bool(self._spare_channels.channels)

    @property
    def settled(self) -> bool:
        """Whether the other end has heard all that was sent."""
        return self._under_way is None and not self.outbox

    @property
    def pair(self) -> Pair | None:
        """What to store for `reconnect`."""
        return self._spare_channels.pair

    def start(self, channel: Channel, other: Contact) -> None:
        """Begin, or begin again, on a channel that codes have paired."""
        self._adopt(channel)
        self._heard_at = self._network.now()
        channel.dial(other, at_host=self._at_host)

    def reconnect(self, pair: Pair) -> None:
        """Try the spare channel from before a reload."""
        self._spare_channels = self._spare_channels_of([self._network.channel(earlier=pair.own)])
        self._spare_channels.others = (pair.other,)
        self._spare_channels.dial(1)

    def send(self, body: Out | Spares) -> None:
        self.outbox.append(body)
        self._send_next()

    def tick(self) -> None:
        """Call this several times a second."""
        if self.present:
            self._returns = self._network.returns
            self._renew_spares()
        else:
            self._try_spares()
        if not self._at_host and (
            found := next(filter(_is_open, self._spare_channels.channels), None)
        ):
            self._adopt(found)  # the guest chooses, and the host follows
            self._transmit()
        if self._network.now() - self._sent_at >= HEARTBEAT:
            self._transmit()

    def close(self) -> None:
        self._spare_channels.close()
        if self._channel:
            self._channel.close()
        self._channel, self._under_way, self.outbox = None, None, []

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
        if channel in self._spare_channels.channels:
            self._adopt(channel)
        if channel is not self._channel:
            return
        try:
            frame = self._read(text)
        except ValueError as error:
            self.error = error
            self.close()
            return
        # A page that was frozen may hear before it ticks, and so never dial. The other end has.
        self._spare_channels.is_stale |= self.silence > _DIAL_AFTER
        self._heard_at = self._network.now()
        if not self._spoken:
            self._spoken = self.has_met = True
            self._on_meet()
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

    def _adopt(self, channel: Channel) -> None:
        self._spare_channels.close(but=channel)
        if self._channel:
            self._channel.close()
        self._channel, self._spoken = channel, False
        channel.on_text = lambda text: self._receive(channel, text)
        waiting = [self._under_way, *self.outbox]
        self.outbox = [body for body in waiting if body and not isinstance(body, Spares)]
        self._under_way, self._number, self._heard = None, 0, 0
        self._asked, self._offered = None, True

    def _try_spares(self) -> None:
        gone = self._channel is None or self._channel.is_closed
        if gone or self.silence > _DIAL_AFTER:
            is_back = self._network.returns > self._returns or self.silence > _LATE_DIAL_AFTER
            self._spare_channels.dial(SPARES if self._at_host or is_back else 1)

    def _renew_spares(self) -> None:
        """Agree on new spares when the old ones have been dialled. The guest goes first."""
        spare_channels, now = self._spare_channels, self._network.now()
        spent = not self._at_host and (
            spare_channels.dialled or spare_channels.is_stale or not spare_channels.channels
        )
        if (self._asked or spent) and abs(now - self._round_at) >= _BETWEEN_ROUNDS:
            spare_channels.close()
            channels = SpareChannels.fresh_channels(self._network, at_host=self._at_host)
            spare_channels = self._spare_channels = self._spare_channels_of(channels)
            if asked := self._asked:
                spare_channels.others = asked.contacts
            self._round = asked.round if asked else self._round + 1
            self._asked, self._offered, self._round_at = None, False, now
        if not self._offered and spare_channels.contacts:
            self._offered = True
            self.send(Spares(self._round, spare_channels.contacts))

    def _take_spares(self, spares: Spares) -> None:
        if self._at_host:
            self._asked = spares
        elif spares.round == self._round:
            self._spare_channels.others = spares.contacts

    def _spare_channels_of(self, channels: list[Channel]) -> SpareChannels:
        return SpareChannels(channels, self._receive, at_host=self._at_host)


def _is_open(channel: Channel) -> bool:
    return channel.is_open
