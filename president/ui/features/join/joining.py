"""A guest's way in, and what their device does between taps until it leaves."""

from dataclasses import dataclass

from president.locale import N_, _
from president.protocol.codes import CodeError, Fault, id_of, read_invitation, write_invitation
from president.protocol.connection import AWAY_AFTER, GIVE_UP_AFTER
from president.protocol.seats import Person, tidy
from president.store.visits import LastHost
from president.table.guest import Ending, GuestSession
from president.ui.features.join import screens
from president.ui.shared.app import App, on_command, on_field
from president.ui.shared.pairing.codes import Pairing, PairingScreen, explain
from president.ui.shared.state import State
from president.ui.shared.tree import Node

_SCREENS = {"join", "table", "review", "retry"}
# In seconds.
_RECONNECT_FOR = 30 * 60  # after that, the table must have broken up
_KEEP_EVERY = 60  # between two writes of the way back to the host
_ENDINGS = {
    Ending.SENT_OFF: N_("The host has taken this device off the table."),
    Ending.NONSENSE: N_("The host sent something that makes no sense, so you have left the table."),
    Ending.NO_CHANNEL: N_("This browser cannot connect to other devices. Try another browser."),
}


@dataclass
class JoinScreen(PairingScreen):
    """The screen of a guest who is on the way in, or is in and has no cards yet."""

    name = "join"

    answering: str = ""  # the invitation, which a reload answers again
    pasted: str = ""
    own_name: str = ""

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

    @on_command("name-self")
    def set_name(self, app: App, _value: str) -> None:
        correct(app, self.own_name, None)
        self.own_name = ""

    @on_command("face-self")
    def set_face(self, app: App, face: str) -> None:
        correct(app, "", face)


def correct(app: App, name: str, face: str | None) -> None:
    """Give whoever holds the device another name or face, here and on the host."""
    state, name = app.state, tidy(name)
    if (guest := state.guest) is None:
        return
    own = state.people.find(guest.person.id) or guest.person
    if (known := state.people.named(name)) and known.id != own.id:
        text = _("This device knows another {name}. If they have it now, tap Someone else plays.")
        state.answer(text.format(name=known.name))
        name = ""
    guest.correct(state.people.put(Person(own.id, name or own.name, face or own.face)))
    app.save_settings()


def scan(app: App) -> None:
    """Look for an invitation. A guest that is out of touch goes on trying meanwhile."""
    _show_joining(app, JoinScreen(), "environment")


def accept(app: App, code: str) -> None:
    state = app.state
    app.device.drop_link_keys()  # an invitation is of no use a second time
    try:
        invitation = read_invitation(code)
    except CodeError as error:
        explain(state, error.fault)
        return
    own = state.server and state.server.invitation
    if own and id_of(own) == id_of(invitation):
        explain(state, Fault.WRONG_KIND)
        return
    explain(state, None)
    # A camera that is on stays so until the reply is made, since it lets the browser say more.
    pairing = app.screen.pairing if isinstance(app.screen, JoinScreen) else None
    _show_joining(
        app, JoinScreen(write_invitation("", invitation)), pairing.facing if pairing else None
    )
    _new_guest(app).answer(invitation)


def come_back(app: App, screen: JoinScreen) -> None:
    """Try to reach the host again after a reload."""
    document = app.state.data.visits.last_host
    if (last := document.load()) and app.device.peers().now() - last.at < _RECONNECT_FOR:
        _new_guest(app).connection.reconnect(last.pair)
        _show_joining(app, screen, None)
    else:
        document.save(None)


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
    screen.pairing = Pairing(facing, peers.now())
    app.show(screen)
    peers.watch("joining", _Clock(app).tick)


class _Clock:
    def __init__(self, app: App) -> None:
        self._app, self._state, self._peers = app, app.state, app.device.peers()
        self._last_host = app.state.data.visits.last_host
        self._drawn: object = None
        self._kept: LastHost | None = None

    def tick(self) -> bool:
        app, state = self._app, self._state
        state.data.catch_up()
        if state.guest:
            state.guest.tick()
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

    def _pair(self, screen: JoinScreen, pairing: Pairing) -> None:
        guest = self._state.guest
        if not (answering := bool(guest and guest.is_answering)):
            screen.answering = ""
        if guest and guest.table and guest.connection.present:
            screen.pairing = None
            self._peers.camera.point(None)
            return
        if (code := pairing.newly_read(self._peers.camera)) and not answering:
            accept(self._app, code)
            return
        if guest and guest.reply:
            pairing.facing = None
        pairing.show(guest.reply if guest else "", self._app.device)
        pairing.overdue = self._peers.now() - pairing.since > GIVE_UP_AFTER

    def _follow(self, guest: GuestSession) -> None:
        state = self._state
        if state.session is not guest.session:
            self._app.show("table" if guest.session else "join", guest.session)
        if state.session and guest.table:
            state.session.away = guest.table.away
        pair, now = guest.connection.pair, int(self._peers.now())
        stale = self._kept is None or self._kept.pair != pair or now - self._kept.at > _KEEP_EVERY
        # A phone's camera opens each invitation in a new tab, and leaving an old one forgets it.
        if (
            pair
            and guest.connection.present
            and (stale or (self._last_host.is_outdated and not self._last_host.load()))
        ):
            self._kept = LastHost(pair, now)
            self._last_host.save(self._kept)

    def _tell_why(self, ending: Ending) -> None:
        if ending is Ending.OTHER_RELEASE:
            explain(self._state, Fault.OTHER_RELEASE)
        else:
            self._state.tell(_(_ENDINGS[ending]))

    def _leave(self) -> None:
        state, peers = self._state, self._peers
        guest, state.guest = state.guest, None
        peers.camera.point(None)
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
