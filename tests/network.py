"""A network for CPython, with a clock of its own. It can drop, delay and repeat what is sent."""

import heapq
import random
from dataclasses import replace
from itertools import count

from president.protocol.contact import Address, Contact


class FakeNetwork:
    """`overhear` is given the sending channel and the text of all that is sent."""

    def __init__(self, seed=0, *, loss=0.0, repeats=0.0, delay=0.0):
        self.chance = random.Random(seed)
        self.loss, self.repeats, self.delay = loss, repeats, delay
        self.time = 1e9
        self.devices = []
        self.overhear = lambda _channel, _text: None
        self._flying, self._order = [], count()

    def carry(self, channel, text):
        self.overhear(channel, text)
        if self.chance.random() >= self.loss and channel.can_reach:
            for _ in range(1 + (self.chance.random() < self.repeats)):
                due = self.time + self.chance.random() ** 3 * self.delay
                heapq.heappush(self._flying, (due, next(self._order), channel.other, text))

    def run(self, seconds=0.2):
        """Let time pass, a tick at a time."""
        for _ in range(round(seconds / 0.2)):
            self.time += 0.2
            for fake_peers in [one for one in self.devices if one.queued is None]:
                fake_peers.connect()
                fake_peers.tick()
            while self._flying and self._flying[0][0] <= self.time:
                *_, channel, text = heapq.heappop(self._flying)
                channel.receive(text)


class FakeCamera:
    def __init__(self):
        self.state, self.in_view, self.allowed = "off", "", True

    def point(self, facing):
        self.state = "off" if not facing else "on" if self.allowed else "refused"

    def read(self):
        return self.in_view if self.state == "on" else ""


class FakePeers:
    """One page's `Peers`. The next page on the same device is given the same `fingerprint`."""

    def __init__(self, network, fingerprint=None):
        self.network, self.camera = network, FakeCamera()
        self.fingerprint = fingerprint or network.chance.randbytes(32).hex()
        self.in_range, self.can_pose = True, True
        self.returns, self.redraw = 0, lambda: None
        self.channels, self.watchers = [], {}
        self.addresses = (Address("192.168.0.2", 5000),)
        self.queued = None  # while it sleeps: what it is handed on waking
        network.devices.append(self)

    def now(self):
        return self.network.time

    def channel(self, *, late=False, earlier=None):
        self.channels.append(FakeChannel(self, late, earlier if self.can_pose else None))
        return self.channels[-1]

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

    def sleep(self):
        """Stop running, as a locked phone does. Its sockets take one more message, and die."""
        self.queued = []

    def wake_up(self, *, sockets_live=False):
        queued, self.queued = self.queued, None
        self.returns += 1
        for channel in self.channels:
            channel.is_dead |= not (sockets_live or channel.is_late)
        for channel, text in queued:
            channel.on_text(text)
            self.tick()

    def close(self):
        """Close the page, which the other ends are not told of."""
        for channel in self.channels:
            channel.close()
        self.watchers.clear()
        self.network.devices.remove(self)

    def connect(self):
        self.channels = [channel for channel in self.channels if not channel.is_closed]
        for channel in self.channels:
            if channel.wanted and not channel.other and channel.can_reach:
                others = (one for device in self.network.devices for one in device.channels)
                if other := next((one for one in others if channel.wants(one)), None):
                    channel.other, other.other = other, channel


class FakeChannel:
    """An end is found by its credentials, if the other knows its port or it knows the other's."""

    def __init__(self, fake_peers, late, earlier):
        self.fake_peers, self.other, self.wanted, self.is_closed = fake_peers, None, None, False
        self.on_text = lambda _text: None
        self.is_late, self.is_dead = late, False  # a late one has no socket until it dials
        chance = fake_peers.network.chance
        name, password = (chance.randbytes(size).hex() for size in (4, 16))
        port = chance.randrange(1024, 65536)
        addresses = () if late else tuple(replace(one, port=port) for one in fake_peers.addresses)
        self.contact = Contact(name, password, fake_peers.fingerprint, addresses)
        if earlier:
            self.contact = replace(earlier, addresses=addresses)

    @property
    def is_open(self):
        return self.other is not None and not self.is_closed

    @property
    def state(self):
        return "connected" if self.is_open else "checking" if self.wanted else "new"

    @property
    def can_reach(self):
        return self.fake_peers.in_range and self.fake_peers.queued is None and not self.is_dead

    def wants(self, other):
        if other.other or other.is_closed or not (other.wanted and other.can_reach):
            return False
        ends = (self.wanted, other.contact), (other.wanted, self.contact)
        agree = all(wanted.password == end.password for wanted, end in ends)
        return agree and any(wanted == end and end.addresses for wanted, end in ends)

    def dial(self, other, *, at_host):
        self.wanted, self.at_host, self.is_late = self.wanted or other, at_host, False

    def send(self, text):
        if self.is_open:
            self.fake_peers.network.carry(self, text)

    def receive(self, text):
        if self.is_open and self.can_reach:
            self.on_text(text)
            self.fake_peers.tick()
        elif self.is_open and self.fake_peers.queued == [] and not self.is_dead:
            self.fake_peers.queued.append((self, text))

    def close(self):
        self.is_closed = True
