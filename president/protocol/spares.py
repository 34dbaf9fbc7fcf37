"""Channels that are agreed on ahead, so that two devices can meet again without a scan.

Of the two, the first listens at both ends, so that either end can find the other after a reload.
The guest's end of the second is made late, for when the phone has let go of the Wi-Fi meanwhile.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from president.protocol.channel import Channel, Network
from president.protocol.contact import Contact

SPARES = 2


@dataclass(frozen=True, slots=True)
class Pair:
    """Both ends of the first spare. It is stored, to last through a reload."""

    own: Contact
    other: Contact


class SpareChannels:
    """One round of spare channels. `on_text` is told which of them spoke."""

    def __init__(
        self, channels: list[Channel], on_text: Callable[[Channel, str], None], *, at_host: bool
    ) -> None:
        self.channels = channels
        self.others: tuple[Contact, ...] = ()
        self.dialled = 0
        self.is_stale = False  # the other end has probably dialled them
        self._on_text, self._at_host = on_text, at_host
        for channel in channels:
            channel.on_text = partial(on_text, channel)

    @staticmethod
    def fresh_channels(network: Network, *, at_host: bool) -> list[Channel]:
        return [network.channel(), network.channel(late=not at_host)]

    @property
    def contacts(self) -> tuple[Contact, ...]:
        """This end's contacts, or none while some are not ready."""
        ready = tuple(channel.contact for channel in self.channels if channel.contact)
        return ready if len(ready) == len(self.channels) else ()

    @property
    def pair(self) -> Pair | None:
        return Pair(self.contacts[0], self.others[0]) if self.contacts and self.others else None

    def dial(self, count: int) -> None:
        """See to it that the first `count` are being tried."""
        pairs = list(zip(self.channels, self.others, strict=False))
        for channel, other in pairs[self.dialled : count]:
            channel.dial(other, at_host=self._at_host)
            self.dialled += 1

    def revive(self, pair: Pair, network: Network) -> None:
        """Put a new end in place of the first, whose socket is gone, and have it pose as that."""
        for dead in self.channels[:1]:
            dead.close()
        self.channels[:1] = [first := network.channel(earlier=pair.own)]
        self.others = (pair.other, *self.others[1:])
        first.on_text = partial(self._on_text, first)
        self.dialled = 0
        self.dial(1)

    def close(self, but: Channel | None = None) -> None:
        for channel in self.channels:
            if channel is not but:
                channel.close()
        self.channels, self.others = [], ()
