"""A network for CPython, with a clock of its own. It can drop, delay and repeat what is sent."""

import heapq
import random
from itertools import count

from president.protocol.contact import Address, Contact


class Air:
    """`overhear` is given the sending line and the text of all that is sent."""

    def __init__(self, seed=0, *, loss=0.0, repeats=0.0, delay=0.0):
        self.chance = random.Random(seed)
        self.loss, self.repeats, self.delay = loss, repeats, delay
        self.time = 1e9
        self.radios = []
        self.overhear = lambda _line, _text: None
        self._flying, self._order = [], count()

    def carry(self, line, text):
        self.overhear(line, text)
        if self.chance.random() >= self.loss and line.radio.in_range:
            for _ in range(1 + (self.chance.random() < self.repeats)):
                due = self.time + self.chance.random() ** 3 * self.delay
                heapq.heappush(self._flying, (due, next(self._order), line.other, text))

    def run(self, seconds=0.2):
        """Let time pass, a tick at a time."""
        for _ in range(round(seconds / 0.2)):
            self.time += 0.2
            for radio in list(self.radios):
                radio.connect()
                radio.tick()
            while self._flying and self._flying[0][0] <= self.time:
                *_, line, text = heapq.heappop(self._flying)
                if line.is_open and line.radio.in_range:
                    line.on_text(text)
                    line.radio.tick()


class FakeCamera:
    def __init__(self):
        self.state, self.in_view, self.allowed = "off", "", True

    def point(self, facing):
        self.state = "off" if not facing else "on" if self.allowed else "refused"

    def read(self):
        return self.in_view if self.state == "on" else ""


class Radio:
    """One page's `Peers`. The next page on the same device is given the same `fingerprint`."""

    def __init__(self, air, fingerprint=None):
        self.air, self.camera = air, FakeCamera()
        self.fingerprint = fingerprint or air.chance.randbytes(32).hex()
        self.in_range, self.can_pose = True, True
        self.returns, self.redraw = 0, lambda: None
        self.lines, self.watchers = [], {}
        air.radios.append(self)

    def now(self):
        return self.air.time

    def line(self, *, late=False, earlier=None):
        self.lines.append(FakeLine(self, late, earlier if self.can_pose else None))
        return self.lines[-1]

    def watch(self, name, tick):
        self.watchers[name] = tick

    def wake(self):
        pass

    def work(self, step):
        while step():
            pass

    def tick(self):
        for name, tick in list(self.watchers.items()):
            if not tick() and self.watchers.get(name) is tick:
                del self.watchers[name]

    def close(self):
        """Close the page, which the other ends are not told of."""
        for line in self.lines:
            line.close()
        self.watchers.clear()
        self.air.radios.remove(self)

    def connect(self):
        self.lines = [line for line in self.lines if not line.is_closed]
        for line in self.lines:
            if line.wanted and not line.other and self.in_range:
                others = (one for radio in self.air.radios if radio.in_range for one in radio.lines)
                if other := next((one for one in others if line.wants(one)), None):
                    line.other, other.other = other, line


class FakeLine:
    def __init__(self, radio, late, earlier):
        self.radio, self.other, self.wanted, self.is_closed = radio, None, None, False
        self.on_text = lambda _text: None
        name, password = (radio.air.chance.randbytes(size).hex() for size in (4, 16))
        addresses = () if late else (Address("192.168.0.2", 5000),)
        self.contact = earlier or Contact(name, password, radio.fingerprint, addresses)

    @property
    def is_open(self):
        return self.other is not None and not self.is_closed

    def wants(self, other):
        free = not (other.other or other.is_closed)
        return free and (self.wanted, other.wanted) == (other.contact, self.contact)

    def dial(self, other, *, at_host):
        self.wanted, self.at_host = other, at_host

    def send(self, text):
        if self.is_open:
            self.radio.air.carry(self, text)

    def close(self):
        self.is_closed = True
