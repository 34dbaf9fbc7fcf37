"""The whole game on CPython: a visitor who can use only what the tree shows."""

import json
from pathlib import Path

from president.assembly import open_disk
from president.bots.bot import finish
from president.host.files import read_match
from president.host.save import Save
from president.host.saved import SavedMatches
from president.protocol.seats import Person, free_face, fresh_id
from president.store.data import LocalData
from president.store.files import write_file
from president.store.storage import Storage
from tests.network import FakeNetwork, FakePeers

FIXTURES = Path(__file__).parent / "fixtures"
# The menus, and the commands and the dialogs that may be a tap or two down in them.
MENUS = ("open", "more"), ("menu", None), ("open", "match")
IN_A_MENU = {
    *("lesson", "join-table", "sheet", "records", "share", "export", "end", "last-hand"),
    *("challenge-friend", "review", "calendar", "rules", "settings", "preferences", "scores"),
    *("company", "matches", "guests"),
}


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


def settings_of(**settings):
    """Make the storage of a device that has only its settings."""
    return {"v3:settings": json.dumps({"version": 3} | settings)}


def disk_with(save, **settings):
    """Make the storage of a device that has `save` in play."""
    disk = settings_of(**settings)
    data = LocalData(storage := Storage(disk))
    SavedMatches(storage, data).put("slot", save, record=False)
    data.matches.set_current("slot")
    return disk


def save_on(disk, slot=None):
    """Read a stored match, by default the one in play."""
    data = LocalData(storage := Storage(dict(disk)))
    return finish(SavedMatches(storage, data).load(slot or data.matches.current))


def as_file(save):
    return json.loads(write_file(save))


def copy_of(save):
    """Send a save through a file."""
    return read_match(as_file(save))


class SmallDisk(dict):
    """A disk with room for so many characters, which counts the writes that it is asked for."""

    def __init__(self, room, items=()):
        super().__init__(items)
        self.room, self.writes = room, 0

    def __setitem__(self, key, text):
        self.writes += 1
        used = sum(len(name + value) for name, value in self.items() if name != key)
        if used + len(key + text) > self.room:
            raise OSError("full")
        super().__setitem__(key, text)


class Interrupted(BaseException):
    pass


class DyingDisk(dict):
    """A disk whose page is closed when so many changes have been made."""

    def __init__(self, items, left):
        super().__init__(items)
        self.left = left

    def _count(self):
        self.left -= 1
        if self.left < 0:
            raise Interrupted

    def __setitem__(self, key, text):
        self._count()
        super().__setitem__(key, text)

    def pop(self, key, default=None):
        if key in self:
            self._count()
        return super().pop(key, default)


def size_of(disk):
    return sum(len(key + text) for key, text in disk.items())


class FakeDevice:
    date = "2026-12-25"

    def __init__(self, network=None):
        self.files, self.copied, self.open_tabs = [], [], set()
        self.pictures = []
        self.fake_peers = FakePeers(network or FakeNetwork())

    def peers(self):
        return self.fake_peers

    def language(self):
        return "en"

    def today(self):
        return self.date

    def address(self):
        return "https://example.org/"

    def drop_link_keys(self):
        pass

    def qr_code(self, _text):
        return [[True]]

    def copy(self, text, done):
        self.copied.append(text)
        done(True)

    def send(self, _text):
        return False

    def save_file(self, _name, text):
        self.files.append(text.encode())

    def share_picture(self, _name, picture):
        self.pictures.append(picture)

    def is_tab_open(self, name, done):
        done(name in self.open_tabs)

    def take_update(self):
        pass


def nodes(node):
    """List the elements that can be reached."""
    found, ahead = [], [node]
    while ahead:
        if "sel" in (node := ahead.pop()) and not node["data"]["attrs"].get("inert"):
            found.append(node)
            ahead += reversed(node["children"])
    return found


def attributes(node):
    return node["data"]["attrs"] | node["data"].get("props", {})


def text_of(node):
    return (
        node["text"] if "text" in node else " ".join(filter(None, map(text_of, node["children"])))
    )


class Visit:
    """One tab. After each thing that the visitor does, the table goes on until it needs them."""

    waits_for_marks = False  # Marking a hand takes far longer than playing it.

    def __init__(self, query="", disk=None, tab_storage=None, device=None, fragment=""):
        self.taps, self.told = 0, ""  # all the messages that have been up
        self.disk = {} if disk is None else disk
        self.tab_storage = {} if tab_storage is None else tab_storage
        self.device, self.name = device or FakeDevice(), fresh_id()
        assemble = finish(open_disk(self.disk))
        self.controller = assemble(self.device, self.tab_storage, self.name)
        self.app, self.state = self.controller.app, self.controller.app.state
        self.device.fake_peers.redraw = self.settle
        self.controller.arrive(query + fragment, {"lang": None, "tap": None})
        self.settle()

    def reloaded(self, query="", fragment=""):
        self.device.open_tabs.discard(self.name)
        return Visit(query, self.disk, self.tab_storage, self.device, fragment)

    def other_tab(self, query=""):
        self.device.open_tabs.add(self.name)
        return Visit(query, self.disk, device=self.device)

    def hear_of_other_tabs(self):
        """Do what the page does at a `storage` event."""
        self.state.data.matches.read_again()
        return self.settle()

    def settle(self):
        self.controller.update()
        while self.controller.work():
            pass
        jobs = self.controller.jobs
        while self.controller.may_have_work:
            if not self.waits_for_marks:
                jobs.marking.clear()
            if not jobs.think():
                if jobs.pause() is None:
                    break
                jobs.show_next()
        self.tree = self.controller.tree()
        json.dumps(self.tree)  # as the page must be able to
        self.told += self.messages
        return self

    # Looking

    @property
    def phase(self):
        return self.app.phase

    @property
    def screen(self):
        return self.app.screen.name

    @property
    def dialog(self):
        return self.app.dialog and self.app.dialog.name

    @property
    def sign(self):
        """What the sign about storage says, if it is up."""
        return " ".join("".join(self.texts("storage-sign")).split())

    @property
    def text(self):
        return " ".join(c["text"] for n in nodes(self.tree) for c in n["children"] if "text" in c)

    @property
    def messages(self):
        return " ".join(self.state.messages)

    @property
    def cards(self):
        return [attributes(node)["data-card"] for node in self.find(data_card=True)]

    @property
    def raised(self):
        return [attributes(n)["data-card"] for n in self.find(data_card=True, aria_pressed="true")]

    @property
    def people_seated(self):
        """The names of the people at the start screen's table."""
        return list(map(text_of, self.find("chair", data_person=True)))

    @property
    def save(self):
        """The match in play, as it is on the disk."""
        return save_on(self.disk)

    def careers(self):
        """Open the records, and give each person's by what they are called."""
        careers, names = self.command("records").app.screen.careers, self.state.names()
        return {names[career.person.id]: career for career in careers}

    def hands(self):
        """Count each person's hands, as a new tab would."""
        careers = Visit("lang=en", dict(self.disk)).careers()
        return {name: one.unaided.hands + one.aided.hands for name, one in careers.items()}

    def backup(self):
        return self.command("export-backup").device.files[-1]

    def find(self, look="", **wanted):
        """Find elements by a class and by attributes. True stands for any value."""
        found = nodes(self.tree)
        if look:
            found = [one for one in found if look in one["sel"].replace("#", ".").split(".")[1:]]
        for key, value in wanted.items():
            name = key.replace("_", "-")
            if value is True:
                found = [one for one in found if name in attributes(one)]
            else:
                found = [one for one in found if attributes(one).get(name) == value]
        return found

    def texts(self, look):
        return list(map(text_of, self.find(look)))

    def can(self, action):
        return any(not attributes(node).get("disabled") for node in self.find(data_action=action))

    # Doing

    def _buttons(self, action, value):
        return self.find(
            data_action=action, **({} if value is None else {"data_value": str(value)})
        )

    def press(self, action, value=None, *, saying=""):
        """Tap a button, after any menus that lead to it."""
        if (value if action == "open" else action) in IN_A_MENU:
            for way in MENUS:
                if not self._buttons(action, value) and self._buttons(*way):
                    self.press(*way)
        if action in {"resume", "discard", "export-raw"} and not self._buttons(action, value):
            self.press("open", "matches")
        found = self._buttons(action, value)
        usable = [n for n in found if saying in text_of(n) and not attributes(n).get("disabled")]
        self.taps += 1
        assert usable, f"no {action} {value} {saying} in: {self.text}"
        assert self.controller.command(action, attributes(usable[0]).get("data-value", ""))
        return self.settle()

    def command(self, action, value=""):
        """Give a command that has no button in sight, such as the browser's Back."""
        self.controller.command(action, value)
        return self.settle()

    def fill(self, name, text):
        [field, *_] = self.find(name=name)
        options = [attributes(option)["value"] for option in field["children"]]
        assert not options or str(text) in options, options
        assert self.controller.set_field(name, str(text))
        return self.settle()

    def tap(self, *cards):
        for card in cards:
            assert card in self.cards
            self.controller.command("card", f"{card} 0")
        return self.settle()

    def open_file(self, content):
        content = as_file(content) if isinstance(content, Save) else content
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.controller.open_file(content)
        return self.settle()

    def answer(self, saying):
        """Say whom a stranger is the same as, or with "Someone else" that they are nobody here."""
        return self.press("same-person", saying=saying)

    def add_person(self, name):
        """Answer the question of who, with someone new."""
        return self.fill("draft.someone_new", name).press("add-person")

    def seat(self, name, number=0):
        """Name the person in a seat at the start screen's table, or put another there."""
        if self.press("edit-seat", number).find(name="draft.new_name"):
            return self.fill("draft.new_name", name).press("seat-done")
        return self.press("pick-seat").add_person(name).press("seat-done")

    def terms(self, **fields):
        """Seat any `players` and `humans`, and fill in the dialog behind the line under Play."""
        players, humans = (
            fields.pop("players", self.state.setup.players),
            fields.pop("humans", None),
        )
        self.table_for(players, humans).press("open", "terms")
        for name, text in fields.items():
            self.fill(name, text)
        return self.press("close")

    def house_rules(self):
        return self.press("open", "terms").press("open", "house_rules")

    def table_for(self, players, humans=None):
        """Add or remove seats at the start screen's table, and give so many of them to people."""
        setup = self.state.setup
        while setup.players < players:
            number = setup.players
            self.press("add-seat").fill(f"holder.{number}", self.app.dialog.bot.bot).press(
                "seat-done"
            )
        while setup.players > players:
            self.press("edit-seat", (setup.bot_seats or setup.person_seats)[-1]).press(
                "remove-seat"
            )
        while len(setup.person_seats) < (humans or 0):
            number = setup.bot_seats[0]
            self.press("edit-seat", number).fill(f"holder.{number}", "person").press("seat-done")
        while humans and len(setup.person_seats) > humans:
            number = setup.person_seats[-1]
            self.press("edit-seat", number).fill(f"holder.{number}", self.app.dialog.bot.bot)
            self.press("seat-done")
        return self

    def at_the_seat(self, player, action):
        """Use a button in the dialog of a seat on the score sheet."""
        if self.dialog == "sheet-seat":
            self.press("close")
        return self.press("sheet-seat", player).press(action)

    def details(self):
        return self.press("review").press("review-details")

    def hold(self, player, holder):
        """Give a seat of the match to a bot's level or to its `person`, or have it taken over."""
        self.press("edit-player", player)
        if holder == "take-over":
            return self.press("take-over")
        if holder == "person" or not self.find(name="level"):
            self.press("bot-plays")
        return (self if holder == "person" else self.fill("level", holder)).press("close")

    def sit_out(self, player, action="leave"):
        return self.press("edit-player", player).press(action)

    def move(self):
        """Do what the phase calls for: the first play that taps can make, or else a pass."""
        if self.phase not in {"turn", "exchange"}:
            return self.press("continue")
        for node in self.find(data_card=True, aria_disabled="false"):
            if not self.can("play"):
                card = attributes(node)
                self.controller.command("card", f"{card['data-card']} {card['data-copy']}")
                self.settle()
        return self.press("play" if self.can("play") else "pass")

    def play_until(self, *phases):
        while self.phase not in phases:
            assert self.phase != "finished", f"the match ended before {phases}"
            self.move()
        return self

    def leave(self):
        return self.press("menu").press("new-match")

    def unfinished(self):
        """Give the lines in the list of unfinished matches."""
        if not self.state.data.matches.unfinished():
            return []
        rows = self.press("open", "matches").texts("caption")
        self.press("close")
        return rows


def at_table(save, **settings):
    return Visit(disk=disk_with(save, **settings))


def known(people, name, face=None):
    """Give the person of this name, who is added if there is none."""
    return people.named(name) or people.put(
        Person(fresh_id(), name, face or free_face(people.faces))
    )
