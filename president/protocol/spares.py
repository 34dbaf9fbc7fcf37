"""Lines that are agreed on ahead, so that two devices can meet again without a scan.

Of the two, the first listens at both ends, so that either end can find the other after a reload.
The guest's end of the second is made late, for when the phone has let go of the Wi-Fi meanwhile.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from president.protocol.contact import Contact
from president.protocol.line import Line, Network

SPARES = 2


@dataclass(frozen=True, slots=True)
class Pair:
    """Both ends of the first spare. It is stored, to last through a reload."""

    own: Contact
    other: Contact


class Reserve:
    """One round of spare lines. `on_text` is told which of them spoke."""

    def __init__(
        self, lines: list[Line], on_text: Callable[[Line, str], None], *, at_host: bool
    ) -> None:
        self.lines = lines
        self.others: tuple[Contact, ...] = ()
        self.dialled = 0
        self.is_stale = False  # the other end has probably dialled them
        self._at_host = at_host
        for line in lines:
            line.on_text = lambda text, line=line: on_text(line, text)  # type: ignore[misc]

    @staticmethod
    def fresh_lines(network: Network, *, at_host: bool) -> list[Line]:
        return [network.line(), network.line(late=not at_host)]

    @property
    def contacts(self) -> tuple[Contact, ...]:
        """This end's contacts, or none while some are not ready."""
        ready = tuple(line.contact for line in self.lines if line.contact)
        return ready if len(ready) == len(self.lines) else ()

    @property
    def pair(self) -> Pair | None:
        return Pair(self.contacts[0], self.others[0]) if self.contacts and self.others else None

    def dial(self, count: int) -> None:
        """See to it that the first `count` are being tried."""
        for line, other in list(zip(self.lines, self.others, strict=False))[self.dialled : count]:
            line.dial(other, at_host=self._at_host)
            self.dialled += 1

    def close(self, but: Line | None = None) -> None:
        for line in self.lines:
            if line is not but:
                line.close()
        self.lines, self.others = [], ()
