"""Whole matches on several devices, over links that drop, delay, repeat and reconnect.

Run a long series with `python -m tests.simulation 1000`, which uses every core.
"""

import json
import math
import re
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from president.bots.bot import finish
from president.engine.events import Fell, Gave, HeldFirstCard, Played
from president.engine.rules import PRESETS
from president.host.lobby import Lobby
from president.protocol.codes import read_invitation, write_invitation
from president.protocol.frames import read_to_guest
from president.protocol.intent import AskReview
from president.protocol.seats import Person
from president.protocol.snapshot import FinishedHand
from president.store.data import LocalData
from president.store.storage import Storage
from president.table.guest import GuestSession
from president.table.session import TableSession
from president.table.status import Phase
from tests.network import FakeNetwork, FakePeers

_CARD = re.compile(r"[^=\w]([2-9TJQKA][cdsh]|X)\b")
_HARMLESS = re.compile(r'"rules":\{[^{}]*\}|"pile_stands_for":\[[^][]*\]|\) \([^()]*\)"')
_HEARTBEAT = re.compile(r'\{"version":\d+,"heard":\d+,"number":\d+,"body":null\}')
_MISHAPS = 0.004  # the chance of each kind, at each tick
_LOOKING_AWAY = 0.01  # the chance that a screen stops looking, likewise
_CURIOSITY = 0.03  # the chance that a guest asks for a hand with all cards open, likewise
_LONGEST = 20_000  # ticks


def cards_in(text):
    """Find every card that JSON names, but in the rules and in what a joker stands for."""
    return set(_CARD.findall(_HARMLESS.sub("", text)))


def take_a_turn(session, chance, chosen):
    """Do what the screen calls for, and note each move under the moment that it was made in."""
    while session.phase is Phase.WAITING and session.scene.coming:
        session.advance()
    view = session.scene.view
    if session.status.choosing:
        move = chance.choice(view.legal_moves[:3])
        chosen.setdefault((view.hand_number, len(view.history)), set()).add(move.cards)
        session.selection.show(move)
        session.play() if move.cards else session.pass_turn()
    elif session.pause() is not None:
        session.advance()
    elif not session.ready:
        session.proceed()


class Tablet:
    def __init__(self, network):
        self.network, self.disk, self.fake_peers = network, {}, None
        self.open()

    def open(self):
        if self.fake_peers:
            self.fake_peers.close()
        self.fake_peers, storage = (
            FakePeers(self.network, self.fake_peers and self.fake_peers.fingerprint),
            Storage(self.disk),
        )
        self.data = data = LocalData(storage)
        self.lobby = Lobby(storage, data, "tab")
        if data.matches.current:
            finish(self.lobby.reopen(data.matches.current))
        self.server = self.lobby.open_server(self.fake_peers)
        self.fake_peers.watch("hosting", lambda: self.server.tick(data.setup) or True)
        if data.matches.current:
            self.sit_down()

    def sit_down(self):
        self.session = TableSession(self.lobby.connect, self.data.settings, from_the_deal=False)

    @property
    def save(self):
        return self.lobby._hosting.save  # noqa: SLF001 - the truth that screens are held to


class Phone:
    def __init__(self, network, number):
        self.network, self.data, self.fake_peers = network, LocalData(Storage({})), None
        self.data.settings.auto_pass = network.chance.random() < 0.5
        self.person = self.data.people.put(Person(f"{number:016x}", f"Guest {number}", "fox"))
        self.visit, self.pair, self.back_at = None, None, 0

    def open(self):
        if self.fake_peers:
            self.fake_peers.close()
        self.fake_peers = FakePeers(self.network, self.fake_peers and self.fake_peers.fingerprint)
        self.fake_peers.phone = self
        self.visit = GuestSession(
            self.fake_peers, self.person, self.data.settings, self.data.visits.note
        )
        self.fake_peers.watch("visiting", lambda: self.visit.tick() or True)

    def scan(self, tablet):
        self.open()
        tablet.server.invite()
        self.visit.answer(read_invitation(write_invitation("", tablet.server.invitation)))
        tablet.server.admit(self.visit.reply)

    def reload(self):
        pair = self.visit.connection.pair
        self.open()
        if pair:
            self.visit.connection.reconnect(pair)


class Evening:
    """One match, which a seed decides: its table, its moves and its mishaps."""

    def __init__(self, seed):
        self.network = network = FakeNetwork(seed, loss=0.05, repeats=0.05, delay=1.0)
        self.chance, self.counts, self.chosen = network.chance, Counter(), {}
        self.tablet = tablet = Tablet(network)
        self.phones = [Phone(network, number + 1) for number in range(self.chance.randint(1, 3))]
        for phone in self.phones:
            phone.scan(tablet)
        while not all(phone.visit.table for phone in self.phones):
            network.run()
        network.overhear = self._overhear
        setup = tablet.data.setup
        players = self.chance.choice([3, 4, 4, 5, 5, 6, 9])
        fields = {"players": players, "humans": self.chance.randint(1, 2), "bots": "easy"}
        fields |= {"preset": self.chance.choice(list(PRESETS)), "hands": 2, "seed": seed}
        for name, value in fields.items():
            setup.set(name, str(value))
        tablet.server.only_table = self.chance.random() < 0.3
        self.looks_again_at, self.asleep = {}, {}  # by device
        setup.seats = tablet.server.seats_for(setup)
        setup.house = setup.house.with_room_for(setup.players)
        tablet.lobby.begin_match(setup)
        tablet.sit_down()

    def play(self):
        for _ in range(_LONGEST):
            screens = {self.tablet: self.tablet.session}
            screens |= {phone: phone.visit.session for phone in self.phones}
            if self.tablet.save.ended:
                self.looks_again_at.clear()
            if all(screen and screen.status.phase is Phase.FINISHED for screen in screens.values()):
                break
            for device, screen in screens.items():
                if screen and device.fake_peers.queued is None and self._is_looking(device, screen):
                    take_a_turn(screen, self.chance, self.chosen)
            self._ask_for_a_hand()
            self._make_trouble()
            self.network.run()
        else:
            raise AssertionError("the match never ended")
        self.network.loss = 0
        while not all(
            one.visit.connection.present and one.fake_peers.in_range for one in self.phones
        ):
            self._mend()
            self.network.run()
        self.network.run(10)
        self._check_the_end()
        return self.counts

    def _is_looking(self, device, screen):
        """Let a screen stop: for a while if it has cards to play, and else until the match ends."""
        if self.chance.random() < _LOOKING_AWAY and not self.tablet.save.ended:
            away = self.chance.uniform(1, 20) if screen.status.own_players else math.inf
            self.looks_again_at[device] = self.network.time + away
            self.counts["stopped looking" if screen.status.own_players else "stopped for good"] += 1
        return self.network.time >= self.looks_again_at.get(device, 0)

    def _ask_for_a_hand(self):
        """Ask as the coach does, but for any hand: a finished one, the one in play or the next."""
        session = self.chance.choice(self.phones).visit.session
        if session and self.chance.random() < _CURIOSITY:
            match = self.tablet.save.match
            number = self.chance.randint(0, match.hand_number + 1)
            session.ask(AskReview(number))
            in_play = number == match.hand_number and match.turn is not None
            self.counts["hands in play asked for"] += in_play

    def _make_trouble(self):
        phone, roll = self.chance.choice(self.phones), self.chance.random() / _MISHAPS
        if roll < 1 and phone.fake_peers.in_range:
            phone.fake_peers.in_range, phone.back_at = (
                False,
                self.network.time + self.chance.uniform(1, 30),
            )
            self.counts["out of range"] += 1
        elif 1 <= roll < 2:
            phone.reload()
            self.counts["guest reloads"] += 1
        elif 2 <= roll < 2.5:
            self.tablet.open()
            self.counts["host reloads"] += 1
        elif 3 <= roll < 4:
            for line in phone.fake_peers.channels:
                if line.is_open:
                    line.close()
            self.counts["channels broken"] += 1
        elif 4 <= roll < 5:
            sleeper = self.chance.choice([self.tablet, phone]).fake_peers
            sleeper.sleep()
            self.asleep.setdefault(sleeper, self.network.time + self.chance.uniform(2, 40))
            self.counts["sleeps"] += 1
        self._mend()

    def _mend(self):
        for sleeper, until in list(self.asleep.items()):
            if self.network.time > until:
                del self.asleep[sleeper]
                sleeper.wake_up() if sleeper in self.network.devices else None
        if self.asleep:
            return
        for phone in self.phones:
            phone.fake_peers.in_range |= self.network.time > phone.back_at
            assert phone.visit.ending is None
            if phone.visit.is_lost and self.network.time > phone.back_at + 5:
                phone.scan(self.tablet)
                self.counts["scans again"] += 1

    def _overhear(self, line, text):
        self.counts["messages"] += 1
        if not line.at_host or _HEARTBEAT.fullmatch(text) or not (named := cards_in(text)):
            return
        save, person = self.tablet.save, line.other.fake_peers.phone.person.id
        player = [seat.person for seat in save.seats].index(person)
        body = json.loads(text)["body"]
        if body["event"] == FinishedHand.__name__:
            self._check_opened(read_to_guest(text).body, player)
            return
        number = body["snapshot"]["view"]["hand_number"]
        record = save.match.hand_record(number)
        in_play = number == save.match.hand_number
        match = save.match if in_play else save.match.rewound(number, len(record.moves))
        allowed = set(record.deal[player].split())
        for event in match.view(player).history:
            if isinstance(event, Played) or (
                isinstance(event, Gave | Fell)
                and player in {event.player, getattr(event, "receiver", None)}
            ):
                allowed.update(event.cards)
            elif isinstance(event, HeldFirstCard):
                allowed.add(event.card)
        assert named <= allowed, f"{named - allowed} went to player {player}"

    def _check_opened(self, hand, player):
        record = self.tablet.save.match.hand_record(hand.number)
        assert record.places, f"the hand in play went to player {player}"
        assert [sorted(cards) for cards in hand.deal] == [sorted(c.split()) for c in record.deal]
        assert (tuple(map(str, hand.moves)), hand.own_moves) == (tuple(record.moves), (player,))
        self.counts["finished hands sent"] += 1

    def _check_the_end(self):
        save = self.tablet.save
        assert self.tablet.session.snapshot.view == save.match.view(
            self.tablet.session.status.viewer
        )
        persons = [seat.person for seat in save.seats]
        for phone in self.phones:
            player, snapshot = persons.index(phone.person.id), phone.visit.session.snapshot
            assert (snapshot.serial, snapshot.view) == (save.serial, save.match.view(player))
            [log] = phone.data.records.all()
            places = [hand.places.index(player) for hand in save.match.record().hands]
            assert [entry.places.index(phone.person.id) for entry in log.entries] == places
        # A move made twice would stand at a moment in which nobody chose it.
        for number, hand in enumerate(save.match.record().hands, 1):
            history = save.match.rewound(number, len(hand.moves)).view(None).history
            for moment, event in enumerate(history):
                if isinstance(event, Played) and persons[event.player]:
                    assert set(event.cards) in map(set, self.chosen[number, moment])
                    self.counts["plays"] += 1


def play_one(seed):
    try:
        return Evening(seed).play() + Counter(matches=1)
    except Exception as error:
        error.add_note(f"seed {seed}")
        raise


if __name__ == "__main__":
    total, matches = Counter(), int(sys.argv[1])
    with ProcessPoolExecutor() as pool:
        for counts in pool.map(play_one, range(matches)):
            total += counts
            if total["matches"] % 50 == 0 or total["matches"] == matches:
                print(dict(total), flush=True)
