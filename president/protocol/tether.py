"""What ties a guest to a host, over one line after another.

One body is under way at a time, and is sent again until the other end has heard it. So bodies come
in order whatever the line does, and nothing piles up in front of a phone that has gone to sleep.
After a change of line the last body may come twice, and every body is harmless the second time.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from president.protocol.contact import Contact
from president.protocol.frames import (
    Spares,
    ToGuest,
    ToHost,
    read_to_guest,
    read_to_host,
    write_frame,
)
from president.protocol.line import Line, Network
from president.protocol.spares import SPARES, Pair, Reserve
from president.protocol.version import PROTOCOL_VERSION

Out = TypeVar("Out")
In = TypeVar("In")

# In seconds.
HEARTBEAT = 1.0
AWAY_AFTER = 3.5
GIVE_UP_AFTER = 12.0  # on a line that has never spoken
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


class Tether(Generic[Out, In]):
    """`on_body` gets what the other end sends, and `on_meet` is called on each new line.

    Nonsense, or a limit broken, cuts the tether for good and sets `breach`.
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
        self.breach: ValueError | None = None
        self.has_met = False
        self._network = network
        self._on_body, self._on_meet = on_body, on_meet
        self._at_host = at_host
        self._limits = FROM_GUEST if at_host else FROM_HOST
        self._allowance = float(self._limits.burst)
        self._line: Line | None = None
        self._spoken = False  # the line has brought something
        self._under_way: Out | Spares | None = None
        self._number = self._heard = 0
        self._heard_at = self._sent_at = self._body_sent_at = network.now()
        self._reserve = self._reserve_of([])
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
        line = self._line
        return self._spoken and line is not None and line.is_open and self.silence < AWAY_AFTER

    @property
    def has_lines(self) -> bool:
        return self._line is not None or bool(self._reserve.lines)

    @property
    def settled(self) -> bool:
        """Whether the other end has heard all that was sent."""
        return self._under_way is None and not self.outbox

    @property
    def pair(self) -> Pair | None:
        """What to store for `revive`."""
        return self._reserve.pair

    def start(self, line: Line, other: Contact) -> None:
        """Begin, or begin again, on a line that codes have paired."""
        self._adopt(line)
        self._heard_at = self._network.now()
        line.dial(other, at_host=self._at_host)

    def revive(self, pair: Pair) -> None:
        """Try the spare line from before a reload."""
        self._reserve = self._reserve_of([self._network.line(earlier=pair.own)])
        self._reserve.others = (pair.other,)
        self._reserve.dial(1)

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
        if not self._at_host and (found := next(filter(_is_open, self._reserve.lines), None)):
            self._adopt(found)  # the guest chooses, and the host follows
            self._transmit()
        if self._network.now() - self._sent_at >= HEARTBEAT:
            self._transmit()

    def close(self) -> None:
        self._reserve.close()
        if self._line:
            self._line.close()
        self._line, self._under_way, self.outbox = None, None, []

    # Sending

    def _send_next(self) -> bool:
        if not (self._spoken and self._under_way is None and self.outbox):
            return False
        self._under_way = self.outbox.pop(0)
        self._number += 1
        self._transmit(with_body=True)
        return True

    def _transmit(self, *, with_body: bool = False) -> None:
        if not (self._line and self._line.is_open):
            return
        self._sent_at = self._network.now()
        body: Any = self._under_way if with_body else None
        if with_body:
            self._body_sent_at = self._sent_at
        kind = ToGuest if self._at_host else ToHost
        self._line.send(write_frame(kind(PROTOCOL_VERSION, self._heard, self._number, body)))

    # Receiving

    def _receive(self, line: Line, text: str) -> None:
        if line in self._reserve.lines:
            self._adopt(line)
        if line is not self._line:
            return
        try:
            frame = self._read(text)
        except ValueError as error:
            self.breach = error
            self.close()
            return
        # A page that was frozen may hear before it ticks, and so never dial. The other end has.
        self._reserve.is_stale |= self.silence > _DIAL_AFTER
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

    # Changing lines

    def _adopt(self, line: Line) -> None:
        self._reserve.close(but=line)
        if self._line:
            self._line.close()
        self._line, self._spoken = line, False
        line.on_text = lambda text: self._receive(line, text)
        waiting = [self._under_way, *self.outbox]
        self.outbox = [body for body in waiting if body and not isinstance(body, Spares)]
        self._under_way, self._number, self._heard = None, 0, 0
        self._asked, self._offered = None, True

    def _try_spares(self) -> None:
        gone = self._line is None or self._line.is_closed
        if gone or self.silence > _DIAL_AFTER:
            is_back = self._network.returns > self._returns or self.silence > _LATE_DIAL_AFTER
            self._reserve.dial(SPARES if self._at_host or is_back else 1)

    def _renew_spares(self) -> None:
        """Agree on new spares when the old ones have been dialled. The guest goes first."""
        reserve, now = self._reserve, self._network.now()
        spent = not self._at_host and (reserve.dialled or reserve.is_stale or not reserve.lines)
        if (self._asked or spent) and abs(now - self._round_at) >= _BETWEEN_ROUNDS:
            reserve.close()
            lines = Reserve.fresh_lines(self._network, at_host=self._at_host)
            reserve = self._reserve = self._reserve_of(lines)
            if asked := self._asked:
                reserve.others = asked.contacts
            self._round = asked.round if asked else self._round + 1
            self._asked, self._offered, self._round_at = None, False, now
        if not self._offered and reserve.contacts:
            self._offered = True
            self.send(Spares(self._round, reserve.contacts))

    def _take_spares(self, spares: Spares) -> None:
        if self._at_host:
            self._asked = spares
        elif spares.round == self._round:
            self._reserve.others = spares.contacts

    def _reserve_of(self, lines: list[Line]) -> Reserve:
        return Reserve(lines, self._receive, at_host=self._at_host)


def _is_open(line: Line) -> bool:
    return line.is_open
