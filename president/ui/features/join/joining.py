"""A guest's way in, and what their device does between taps until it leaves."""

from dataclasses import dataclass

from president.locale import N_, _
from president.protocol.codes import CodeError, Fault, id_of, read_invitation, write_invitation
from president.protocol.connection import AWAY_AFTER, GIVE_UP_AFTER, RECONNECT_FOR
from president.protocol.names import same_name
from president.protocol.pasted import kind_of_code
from president.protocol.seats import Person
from president.protocol.text import tidy
from president.store.visits import LastHost
from president.table.guest import Ending, GuestSession
from president.ui.features.join import screens
from president.ui.shared.app import App, on_command, on_field
from president.ui.shared.asking import confirmed
from president.ui.shared.pairing.advice import copy_report, report_text
from president.ui.shared.pairing.codes import Pairing, PairingScreen, explain
from president.ui.shared.state import State
from president.ui.shared.tree import Node

_SCREENS = {"join", "table", "review", "retry", "records", "puzzle"}
_KEEP_EVERY = 60  # seconds between two writes of the way back to the host
_ENDINGS = {
    Ending.SENT_OFF: N_("The host has taken this device off the table."),
    Ending.NONSENSE: N_("The host sent something that makes no sense, so you have left the table."),
    Ending.OTHER_TAB: N_("This table is open in another tab. Go on there."),
    Ending.NO_CHANNEL: N_("This browser cannot connect to other devices. Try another browser."),
}


@dataclass
class JoinScreen(PairingScreen):
    """The screen of a guest who is on the way in, or is in and has no cards yet."""

    name = "join"

    answering: str = ""  # the invitation, which a reload answers again
    pasted: str = ""
    own_name: str = ""
    was_called: str | None = None  # before that was typed

    def draw(self, state: State) -> Node:
        return screens.draw(state, self.pairing, self.pasted, self.own_name)

    def phase(self, _state: State) -> str:
        return "joining" if self.pairing else "waiting"

    def restore(self, app: App) -> None:
        if self.answering:
            accept(app, self.answering)
        else:
            come_back(app, self)

    def back(self, app: App) -> None:
        """Go back by one step: from a new scan to a table that is still being tried."""
        guest = app.state.guest
        if not (guest and guest.table):
            app.show("start")
        elif self.pairing:
            self.pairing = None
            app.device.peers().camera.point(None)
            if guest.session:
                app.show("table", guest.session)
        else:
            app.run("leave-table")

    @on_field("invitation")
    def paste(self, _app: App, _name: str, text: str) -> None:
        self.pasted = text

    @on_command("accept-invitation")
    def use_pasted(self, app: App, link: str) -> None:
        code, self.pasted = link or self.pasted.strip(), ""
        if code:
            accept(app, code)

    @on_field("draft")
    def type_name(self, app: App, _name: str, text: str) -> None:
        """Let a name count as it is typed. Emptying the field brings the old one back."""
        if guest := app.state.guest:
            self.was_called = self.was_called if self.own_name else guest.person.name
            self.own_name, name = text, tidy(text)
            if app.state.people.named(name) in {None, guest.person}:
                _introduce(app, guest, guest.person._replace(name=name or self.was_called))

    @on_command("name-self")
    def set_name(self, app: App, _value: str) -> None:
        """Answer "Who are you?" with the typed name, or else finish correcting it."""
        table, name = app.state.guest and app.state.guest.table, tidy(self.own_name)
        offered = (one for one, _seat in (table.offers if table else None) or ())
        if namesake := next((one for one in offered if same_name(one.name, name)), None):
            claim(app, namesake)
        elif correct(app, name, None) and table and table.offers is not None and name:
            claim(app, None)
        self.own_name = ""

    @on_command("copy-report")
    def report(self, app: App, _value: str) -> None:
        if (guest := app.state.guest) and self.pairing:
            camera = "was on" if self.pairing.had_the_camera else "not asked for"
            text = report_text(app.state.installation, guest.connection.report, "guest", camera)
            copy_report(app, text)

    @on_command("face-self")
    def set_face(self, app: App, face: str) -> None:
        correct(app, "", face)


def correct(app: App, name: str, face: str | None) -> bool:
    """Give whoever holds the device another name or face. False if the name is another's."""
    state, name = app.state, tidy(name)
    if (guest := state.guest) is None:
        return False
    own, known = state.people.find(guest.person.id) or guest.person, state.people.named(name)
    if is_anothers := bool(known and known.id != own.id):
        text = _("This device knows another {name}. If they have it now, tap Someone else plays.")
        state.tell(text.format(name=known and known.name))
        name = ""
    _introduce(app, guest, own._replace(name=name or own.name, face=face or own.face))
    return not is_anothers


def claim(app: App, person: Person | None) -> None:
    """Say who of the host's people holds the device. None is someone new.

    If that is plainly not its owner, who has another name, the owner's records stay the owner's.
    """
    people, guest = app.state.people, app.state.guest
    if guest is None:
        return
    own, known = guest.person, person and people.find(person.id)
    if person and own.name and person.name and not same_name(own.name, person.name):
        hand_to(app, guest, known or people.named(person.name) or people.add(person))
    elif known and known.id != own.id:  # met at an earlier table, under the host's id
        people.merge(known, own)
        app.save_settings()
    guest.claim(person.id if person else "")


def hand_to(app: App, guest: GuestSession, person: Person) -> None:
    guest.hand_over(person)
    app.state.data.setup.guest = person.id
    app.save_settings()


def _introduce(app: App, guest: GuestSession, person: Person) -> None:
    guest.correct(app.state.people.put(person))
    app.save_settings()


def scan(app: App) -> None:
    """Look for an invitation. A guest that is out of touch goes on trying meanwhile."""
    _show_joining(app, JoinScreen(), "environment")


def accept(app: App, code: str) -> None:
    """Reply to an invitation. It may be an old one, so any way to the same host is kept."""
    state, guest = app.state, app.state.guest
    if kind_of_code(code) == "c":  # a game on the Home Screen has no other place to paste a link
        app.run("challenge", code)
        return
    app.device.drop_link_keys()  # an invitation is of no use a second time
    try:
        invitation = read_invitation(code)
    except CodeError as error:
        explain(state, error.fault)
        return
    own = state.server and state.server.invitation
    explain(state, Fault.WRONG_KIND if own and id_of(own) == id_of(invitation) else None)
    if own and id_of(own) == id_of(invitation):
        return
    if guest and guest.connection.fingerprint != invitation.fingerprint:
        text = _("That invitation is to another table. To come back here, you need a new one.")
        if guest.table and not confirmed(app, text, _("Leave the table")):
            return
        guest = None
    if guest and guest.connection.present:
        state.tell(_("You are at that table already."))
        return
    # A camera that is on stays so until the reply is made, since it lets the browser say more.
    pairing = app.screen.pairing if isinstance(app.screen, JoinScreen) else None
    facing = pairing.facing if pairing else None
    _show_joining(app, JoinScreen(write_invitation("", invitation)), facing)
    if guest is None:
        guest, last = _new_guest(app), _last_host(app)
        if last and last.pair.other.fingerprint == invitation.fingerprint:
            guest.connection.reconnect(last.pair)
    guest.answer(invitation)


def come_back(app: App, screen: JoinScreen) -> None:
    """Try to reach the host again after a reload."""
    if last := _last_host(app):
        _new_guest(app).connection.reconnect(last.pair)
        _show_joining(app, screen, None)
    else:
        app.state.data.visits.last_host.save(None)


def _last_host(app: App) -> LastHost | None:
    last = app.state.data.visits.last_host.load()
    return last if last and app.device.peers().now() - last.at < RECONNECT_FOR else None


def _new_guest(app: App) -> GuestSession:
    state, setup = app.state, app.state.data.setup
    if state.guest:
        state.guest.connection.close()
    person = state.people.put(state.people.find(setup.guest) or setup.persons[0])
    app.save_settings()
    state.guest = GuestSession(app.device.peers(), person, state.settings, state.data.visits.note)
    return state.guest


def _show_joining(app: App, screen: JoinScreen, facing: str | None) -> None:
    peers = app.device.peers()
    app.leave_match()
    peers.camera.point(facing)
    screen.pairing = Pairing(facing, peers.now(), had_the_camera=peers.camera.state == "on")
    app.state.has_seen_the_podium = False
    app.show(screen)
    peers.watch("joining", _Clock(app).tick)


class _Clock:
    def __init__(self, app: App) -> None:
        self._app, self._state, self._peers = app, app.state, app.device.peers()
        self._last_host = app.state.data.visits.last_host
        self._drawn: object = None
        self._kept: LastHost | None = None
        self._asked = ""  # the borrower who has been shown the host's faces

    def tick(self) -> bool:
        app, state = self._app, self._state
        state.data.catch_up()
        if state.guest:
            state.guest.tick()
            self._mind_the_silence(state.guest)
        if state.guest and state.guest.ending:
            self._tell_why(state.guest.ending)
            app.show("start")
        if app.screen.name not in _SCREENS or not (state.guest or app.screen.name == "join"):
            self._leave()
            return False
        if isinstance(app.screen, JoinScreen) and app.screen.pairing:
            self._pair(app.screen, app.screen.pairing)
        if state.guest and app.phase != "joining":
            self._follow(state.guest)
        if (facts := app.outside_facts) != self._drawn:
            self._drawn = facts
            self._peers.redraw()
        return True

    def _mind_the_silence(self, guest: GuestSession) -> None:
        """Find out whether another tab has the seat, or only a scan can bring it back."""
        state = self._state
        if guest.connection.present or guest.table is None:
            state.has_asked_for_a_scan = False
            return
        last = self._last_host.load()
        if last and last.tab != self._app.tab and self._kept and last.at >= self._kept.at:
            guest.end(Ending.OTHER_TAB)
        elif guest.connection.needs_a_scan and not state.has_asked_for_a_scan:
            state.has_asked_for_a_scan = True
            if self._app.phase not in {"finished", "joining"}:
                scan(self._app)

    def _pair(self, screen: JoinScreen, pairing: Pairing) -> None:
        guest = self._state.guest
        if not (answering := bool(guest and guest.is_answering)):
            screen.answering = ""
        if guest and guest.table and guest.connection.present:
            screen.pairing = None
            self._peers.camera.point(None)
            return
        if (code := pairing.newly_read(self._peers.camera)) and not answering:
            self._app.run("accept-invitation", code)
            return
        if guest and guest.reply:
            pairing.facing = None
        pairing.show(guest.reply if guest else "", self._app.device)
        pairing.overdue = self._peers.now() - pairing.since > GIVE_UP_AFTER

    def _follow(self, guest: GuestSession) -> None:
        state, connection = self._state, guest.connection
        if state.session is not guest.session:
            self._app.show("table" if guest.session else "join", guest.session)
        self._keep_the_help(guest)
        if state.session and (table := guest.table):
            state.session.away = table.away
            is_a_borrower = guest.introduction.instead_of and table.offers is not None
            if is_a_borrower and self._asked != guest.person.id:
                self._asked = guest.person.id
                self._app.open("own-seat")
        if not (connection.pair and connection.present):
            return
        last, kept = LastHost(connection.pair, int(self._peers.now()), self._app.tab), self._kept
        stale = kept is None or kept.pair != last.pair or last.at - kept.at > _KEEP_EVERY
        # A phone's camera opens each invitation in a new tab, and leaving an old one forgets it.
        if stale or (self._last_host.is_outdated and not self._last_host.load()):
            self._kept = last
            self._last_host.save(last)

    def _keep_the_help(self, guest: GuestSession) -> None:
        """Let the person have their help on this device too, when they play by themselves."""
        own = self._state.people.find(guest.person.id)
        if own and guest.table and guest.table.offers is None and not guest.connection.unheard:
            chosen = guest.help._replace(head_start=own.help.head_start)
            if chosen != own.help:
                self._state.people.put(own._replace(help=chosen))
                self._app.save_settings()

    def _tell_why(self, ending: Ending) -> None:
        if ending is Ending.OTHER_RELEASE:
            explain(self._state, Fault.OTHER_RELEASE)
        else:
            self._state.tell(_(_ENDINGS[ending]))

    def _leave(self) -> None:
        state, peers = self._state, self._peers
        guest, state.guest = state.guest, None
        peers.camera.point(None)
        last, host = self._last_host.load(), guest and guest.connection.fingerprint
        is_anothers = guest and guest.ending is Ending.OTHER_TAB
        if last and last.pair.other.fingerprint == host and not is_anothers:
            self._last_host.save(None)
        peers.redraw()
        if guest is None:
            return
        guest.leave()
        until = peers.now() + AWAY_AFTER

        def until_heard() -> bool:
            guest.tick()
            if done := guest.connection.settled or peers.now() > until:
                guest.connection.close()
            return not done

        peers.watch(f"leaving {id(guest)}", until_heard)
