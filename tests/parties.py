"""Several whole games on CPython, at one table."""

import json

from tests.network import FakeNetwork, FakePeers
from tests.visits import FakeDevice, Visit


class Party:
    """The host has its invitation up."""

    def __init__(self, query="seed=53", seed=0, disk=None, *, inviting=True):
        self.network, self.tabs = FakeNetwork(seed), []
        self.host = self.open(query, disk)
        if inviting:
            self.host.press("invite")
        self.wait()

    def reload(self, tab, *, can_pose=True, fragment=""):
        tab.device.fake_peers.close()
        tab.device.fake_peers = FakePeers(self.network, tab.device.fake_peers.fingerprint)
        tab.device.fake_peers.can_pose = can_pose
        self.tabs[self.tabs.index(tab)] = again = tab.reloaded(fragment=fragment)
        if tab is self.host:
            self.host = again
        return again

    def reply_of(self, guest):
        if self.host.dialog != "invite":
            self.host.command("invite")
            self.wait()
        guest.controller.follow_fragment("#" + code_on(self.host).partition("#")[2])
        guest.settle()
        self.wait()
        return code_on(guest)

    def admit(self, name="", guest=None, *, by_camera=False):
        guest = guest or self.open()
        reply = self.reply_of(guest)
        if by_camera:
            self.host.device.fake_peers.camera.in_view = reply
        else:
            self.host.fill("reply", reply).press("admit")
        self.wait(3)
        if name:
            guest.fill("draft.own_name", name).command("name-self")
            self.wait()
        return guest

    def open(self, query="", disk=None):
        self.tabs.append(Visit(query, disk, device=FakeDevice(self.network)))
        return self.tabs[-1]

    def wait(self, seconds=1):
        """Let time pass. As in the page, a screen is drawn only when the game asks for that."""
        for _ in range(5 * seconds):
            self.network.run()
        for tab in self.tabs:
            if any(other is not tab and other.disk is tab.disk for other in self.tabs):
                tab.settle()  # the browser tells it of their writes
        for tab in self.awake:
            tab.app.set_language()  # the tabs share one Python, and so one language
            assert tab.tree == json.loads(json.dumps(tab.controller.tree())), "it is out of date"

    @property
    def awake(self):
        return [tab for tab in self.tabs if tab.device.fake_peers.queued is None]

    def start(self):
        self.host.press("close").press("start")
        self.wait()

    def play_until(self, done):
        for _ in range(500):
            if done():
                return
            for tab in self.tabs:
                if tab.phase in {"turn", "exchange", "notice", "pass-device"}:
                    tab.move()
            self.wait()
        raise AssertionError([tab.text for tab in self.tabs])

    def play_the_hand(self):
        self.play_until(lambda: all(t.phase == "results" for t in self.tabs if t.state.session))


def code_on(tab):
    return tab.find(data_code=True)[0]["data"]["attrs"]["data-code"]


def line_of(guest):
    return next(line for line in guest.device.fake_peers.channels if line.is_open)


def started(party=None):
    """Begin a match with one guest, and give the party and her."""
    party = party or Party()
    kari = party.admit("Kari")
    party.start()
    return party, kari


def holds_its_seat(party, tab):
    player = tab.state.session.status.viewer
    return sorted(tab.cards) == sorted(party.host.save.match.view(player).cards) != []


def hands_of(tab, name):
    return Visit("lang=en", dict(tab.disk)).hands().get(name, 0)


def second_tab(party, tab, query="lang=en"):
    device = FakeDevice(party.network)
    device.fake_peers.fingerprint = tab.device.fake_peers.fingerprint
    device.open_tabs.add(tab.name)
    party.tabs.append(Visit(query, tab.disk, device=device))
    return party.tabs[-1]
