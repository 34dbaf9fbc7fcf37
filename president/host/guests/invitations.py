"""The host's invitations. Each is a channel of its own, and so admits one guest."""

from president.protocol.channel import Channel, Network
from president.protocol.codes import CodeError, Fault, id_of, read_reply
from president.protocol.contact import Contact

_MOST_OPEN = 3  # a guest may have scanned one just before it was replaced


class Invitations:
    """The invitations that can still be answered. Only the latest is shown."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._open: list[Channel] = []
        self._shown: Channel | None = None
        self._used: set[bytes] = set()

    @property
    def shown(self) -> Contact | None:
        return self._shown.contact if self._shown else None

    @property
    def impossible(self) -> bool:
        """Whether the browser could not make a channel, or has no network to offer."""
        channel = self._shown
        return bool(
            channel and (channel.is_closed or (channel.contact and not channel.contact.addresses))
        )

    def renew(self) -> None:
        self._shown = self._network.channel()
        self._open.append(self._shown)
        if len(self._open) > _MOST_OPEN:
            self._open.pop(0).close()

    def redeem(self, code: str) -> tuple[Channel, Contact]:
        """Give the channel that a reply is for, and the guest's contact, or raise a CodeError."""
        reply = read_reply(code)
        for channel in self._open:
            if channel.contact and id_of(channel.contact) == reply.answers:
                self._open.remove(channel)
                self._used.add(reply.answers)
                if channel is self._shown:
                    self.renew()
                return channel, reply.contact
        raise CodeError(Fault.USED if reply.answers in self._used else Fault.OTHER_INVITATION)
