"""What a guest's device does between taps: from reading an invitation until it leaves."""

from president.engine.checks import NewerFormatError
from president.locale import N_, _
from president.protocol.codes import CodeError, Fault, id_of, read_invitation, write_invitation
from president.protocol.frames import Placing
from president.protocol.names import YOU
from president.protocol.seats import Person
from president.protocol.tether import AWAY_AFTER, GIVE_UP_AFTER
from president.store.guest_book import GuestBook, WayBack, keep_way_back, way_back
from president.store.storage import VISIT_KEY
from president.table.visit import Ending, Visit
from president.ui.app import App
from president.ui.pairing.progress import Pairing
from president.ui.pairing.reading import explain, newly_read, show_code
from president.ui.review.opening import ask_for, show_the_answer
from president.ui.state import State

_SCREENS = {"join", "table", "review", "retry"}
_ANSWERING = "join"  # the draft with the invitation, which a reload answers again
_KEEP_EVERY = 60  # seconds between two writes of the way back to the host
_ENDINGS = {
    Ending.SENT_OFF: N_("The host has taken this device off the table."),
    Ending.NONSENSE: N_("The host sent something that makes no sense, so you have left the table."),
    Ending.NO_LINE: N_("This browser cannot connect to other devices. Try another browser."),
}


def own_person(state: State) -> Person:
    """Give the person who usually plays on this device."""
    setup, people = state.settings.setup, state.settings.people
    return people.find(setup.picks[setup.first_person_seat]) or people.called(YOU)


def scan(app: App) -> None:
    """Look for an invitation. A visit that is out of touch goes on trying meanwhile."""
    _show_joining(app, "environment")


def stop_scanning(app: App) -> None:
    """Go back to a table that is out of touch, and still being tried."""
    app.state.pairing = None
    app.device.peers().camera.point(None)
    if app.state.visit and (sitting := app.state.visit.sitting):
        app.show("table")
        app.state.sitting = sitting


def accept(app: App, code: str) -> None:
    state = app.state
    try:
        invitation = read_invitation(code)
    except CodeError as error:
        explain(state, error.fault)
        return
    own = state.reception and state.reception.invitation
    if own and id_of(own) == id_of(invitation):
        explain(state, Fault.WRONG_KIND)
        return
    explain(state, None)
    # A camera that is on stays so until the reply is made, since it lets the browser say more.
    _show_joining(app, state.pairing.facing if state.screen == "join" and state.pairing else None)
    _new_visit(app).answer(invitation)
    state.drafts[_ANSWERING] = write_invitation("", invitation)


def come_back(app: App) -> None:
    """Try to reach the host again after a reload."""
    state = app.state
    try:
        pair = way_back(state.storage, app.device.peers().now())
    except NewerFormatError:
        text = _("The way back to your last table is from a newer release. It is kept as it is.")
        state.tell(text)
        return
    if pair:
        _show_joining(app, None)
        _new_visit(app).tether.revive(pair)
    else:
        keep_way_back(state.storage, None)


def _new_visit(app: App) -> Visit:
    state, book = app.state, GuestBook(app.state.storage)

    def record(placing: Placing) -> None:
        book.note(placing, state.settings.people, visit.person.id)

    if state.visit:
        state.visit.tether.close()
    visit = Visit(app.device.peers(), own_person(state), state.settings, record)
    app.keep_settings()
    state.visit = visit
    return visit


def _show_joining(app: App, facing: str | None) -> None:
    state, peers = app.state, app.device.peers()
    if (state.sitting or state.lost_slot) and not state.visit:
        app.lobby.get_up()
        state.lost_slot = None
    app.show("join")
    state.pairing = Pairing(facing, peers.now())
    peers.watch("visiting", _Watch(app).tick)


class _Watch:
    def __init__(self, app: App) -> None:
        self._app, self._state, self._peers = app, app.state, app.device.peers()
        self._drawn: object = None
        self._kept: WayBack | None = None

    def tick(self) -> bool:
        state = self._state
        state.catch_up_with_settings()
        if state.visit:
            state.visit.tick()
        if state.visit and state.visit.ending:
            self._tell_why(state.visit.ending)
            self._app.show("start")
        if state.screen not in _SCREENS or not (state.visit or state.screen == "join"):
            self._leave()
            return False
        if state.pairing:
            self._pair(state.pairing)
        if state.visit and not state.pairing:
            self._follow(state.visit)
        if (facts := state.outside_facts) != self._drawn:
            self._drawn = facts
            self._peers.redraw()
        return True

    def _pair(self, pairing: Pairing) -> None:
        state, visit = self._state, self._state.visit
        if not (answering := bool(visit and visit.is_answering)):
            state.drafts.pop(_ANSWERING, None)
        if visit and visit.table and visit.tether.present:
            state.pairing = None
            self._peers.camera.point(None)
            return
        if (code := newly_read(pairing, self._peers.camera)) and not answering:
            accept(self._app, code)
            return
        if visit and visit.reply:
            pairing.facing = None
        show_code(pairing, visit.reply if visit else "", self._app.device)
        pairing.overdue = self._peers.now() - pairing.since > GIVE_UP_AFTER

    def _follow(self, visit: Visit) -> None:
        state = self._state
        if state.sitting is not visit.sitting:
            self._app.show("table" if visit.sitting else "join")
            state.sitting = visit.sitting
            if state.wanted_review:
                ask_for(state, state.wanted_review)
        if state.sitting and visit.table:
            state.sitting.away = visit.table.away
            if state.sitting.opened:
                show_the_answer(state)
        pair, now = visit.tether.pair, int(self._peers.now())
        stale = self._kept is None or self._kept.pair != pair or now - self._kept.at > _KEEP_EVERY
        # A phone's camera opens each invitation in a new tab, and leaving an old one forgets it.
        if pair and visit.tether.present and (stale or not state.storage.text(VISIT_KEY)):
            self._kept = WayBack(pair, now)
            keep_way_back(state.storage, self._kept)

    def _tell_why(self, ending: Ending) -> None:
        if ending is Ending.OTHER_RELEASE:
            explain(self._state, Fault.OTHER_RELEASE)
        else:
            self._state.tell(_(_ENDINGS[ending]))

    def _leave(self) -> None:
        state, peers = self._state, self._peers
        visit, state.visit, state.pairing = state.visit, None, None
        state.wanted_review = None
        state.drafts.pop(_ANSWERING, None)
        peers.camera.point(None)
        keep_way_back(state.storage, None)
        peers.redraw()
        if visit is None:
            return
        visit.leave()
        until = peers.now() + AWAY_AFTER

        def until_heard() -> bool:
            visit.tick()
            if done := visit.tether.settled or peers.now() > until:
                visit.tether.close()
            return not done

        peers.watch(f"leaving {id(visit)}", until_heard)
