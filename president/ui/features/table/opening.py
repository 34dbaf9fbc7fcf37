"""The ways to a table: beginning a match, and going on with one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from president.engine.checks import NewerFormatError
from president.locale import _
from president.protocol import club
from president.protocol.intent import Do, SetBot, Verb
from president.protocol.seats import DEFAULT_LEVEL, Person, Seat
from president.store.work import Work
from president.table.session import TableSession
from president.table.status import Phase
from president.ui.features.table import screen
from president.ui.features.table.awards import Suggestion, suggestions
from president.ui.shared.app import App, Feature, Screen, on_command
from president.ui.shared.controls import button, dialog
from president.ui.shared.giving_help import give_help
from president.ui.shared.helping import no_voice
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h
from president.ui.shared.words import level_name

if TYPE_CHECKING:
    from president.ui.shared.pairing.ports import GuestServer


@dataclass
class TableScreen(Screen):
    """The table. What goes on at it is in the state's session, which its dialogs share."""

    name = "table"
    is_main = True

    slot: str | None = None  # where its match is stored, unless this device is a guest
    has_missed_a_voice: bool = field(default=False, init=False, compare=False)
    # The keys of the suggestions that its podium offers.
    suggested: tuple[str, ...] | None = field(default=None, init=False, compare=False)

    def draw(self, state: State) -> Node:
        return screen.draw(state, self._suggestions(state) if self.suggested else ())

    def page(self, state: State) -> object:
        return self.name, state.table.status.shows_results and self.phase(state)

    def back(self, app: App) -> None:
        app.open("menu")

    def restore(self, app: App) -> None:
        matches = app.state.data.matches
        if self.slot is None:
            app.run("return-to-table")
        elif slot := self.slot if matches.holds(self.slot) else matches.current:
            resume(app, slot)

    def catch_up(self, app: App) -> None:
        state, session = app.state, app.state.table
        if self.slot and not app.lobby.has_the_match:  # two tabs must never both write it
            app.run("give-way", self.slot)
            return
        state.has_seen_the_podium = session.phase is Phase.FINISHED
        in_sight = app.screen is self and not app.dialog
        if state.server and self.slot:
            _mind_the_guests(app, state.server, session, in_sight=in_sight)
        if state.wants_a_voice and not self.has_missed_a_voice and (advice := no_voice(state)):
            self.has_missed_a_voice = True
            state.tell(advice)
        self._note_suggestions(app)
        if in_sight and self.slot and _missing_bots(session):
            app.open(MissingBotDialog())
        snapshot = session.snapshot
        if snapshot.kind == "lesson" and snapshot.over and not state.settings.has_had_the_lesson:
            state.settings.has_had_the_lesson = True
            app.save_settings()
        if state.hidden or not (in_sight or (app.dialog and app.dialog.name == "log")):
            session.lower_cover()

    def _note_suggestions(self, app: App) -> None:
        """Make each suggestion after one match only, unless it is taken."""
        state = app.state
        if self.suggested is None and state.table.phase is Phase.FINISHED:
            keys = [one.key(state) for one in suggestions(state)]
            for key in keys:
                state.settings.suggested.setdefault(key, self.slot or "")
            self.suggested = tuple(
                key for key in keys if state.settings.suggested[key] == self.slot
            )
            if keys:
                app.save_settings()

    def _suggestions(self, state: State) -> list[Suggestion]:
        return [one for one in suggestions(state) if one.key(state) in (self.suggested or ())]

    @on_command("even-out")
    def take_a_suggestion(self, app: App, key: str) -> None:
        state, session = app.state, app.state.table
        for one in self._suggestions(state):
            if one.key(state) == key:
                # The other ways to help the same person would now be too much.
                others = (other for other in self._suggestions(state) if other.player != one.player)
                self.suggested = tuple(other.key(state) for other in others)
                state.settings.suggested.pop(key, None)
                if isinstance(one.fairer, str):
                    state.data.setup.set("bots", one.fairer)
                    for player in session.snapshot.company:
                        if player != one.player:
                            session.ask(SetBot(one.fairer), player)
                else:
                    chosen = session.snapshot.help_of(one.player)
                    give_help(app, one.player, chosen._replace(head_start=one.fairer))
                app.save_settings()
                state.tell(_("That holds from the next match."))
                return

    @on_command("continue")
    def go_on(self, app: App, _value: str) -> None:
        app.state.table.proceed()


def _mind_the_guests(
    app: App, server: GuestServer, session: TableSession, *, in_sight: bool
) -> None:
    """Bring the host's own screen and its server into step."""
    session.away = server.away
    persons = [session.snapshot.seats[player].person for player in session.status.own_players]
    session.cover_always(on=session.status.apart and any(map(server.has_had, persons)))
    watching = in_sight and session.status.snapshots.playing and session.phase is not Phase.FINISHED
    server.host_is_deciding = bool(watching) or any(one.name == "company" for one in app.dialogs)


def _missing_bots(session: TableSession) -> list[str]:
    levels = () if session.snapshot.over else (seat.bot or "" for seat in session.snapshot.seats)
    return sorted(set(filter(club.lacks, levels)))


class MissingBotDialog(Screen):
    """What a match or a challenge asks first, if it names a bot that this site lacks."""

    name = "missing-bot"

    def draw(self, state: State) -> Node:
        text = _("This site does not have the bot {bot}, which plays in this match.")
        answer = _("Let {level} stand in").format(level=level_name(DEFAULT_LEVEL))
        return dialog(
            _("A bot is missing"),
            (h("p", text.format(bot=bot)) for bot in _missing_bots(state.table)),
            footer=[button("stand-in", answer, look="primary", data_focus=True)],
        )

    @on_command("stand-in")
    def accept(self, app: App, _value: str) -> None:
        app.state.table.ask(Do(Verb.STAND_IN))
        app.close()

    def back(self, app: App) -> None:
        app.run("new-match")


OPENING = Feature(TableScreen, MissingBotDialog)


@OPENING.command("show-table")
def show_table(app: App, _value: str = "", *, from_the_deal: bool = False) -> None:
    """Show the match that the lobby has just begun or opened."""
    state, lobby = app.state, app.lobby
    if state.server or lobby.expects_guests:
        app.run("host-guests")  # first, or this screen would be sent their cards
    state.setup, state.return_slot = state.data.setup, lobby.return_slot
    app.device.drop_link_keys()
    session = TableSession(lobby.connect, state.settings, from_the_deal=from_the_deal)
    app.show(TableScreen(lobby.slot), session)


@OPENING.command("deal")
def show_the_deal(app: App, _value: str = "") -> None:
    """Show a match that the lobby has just begun, from its first card."""
    show_table(app, from_the_deal=True)


@OPENING.command("start")
def start(app: App, _value: str) -> None:
    state, table = app.state, app.state.next_table
    if state.session or not table.can_start:
        return
    if table.daily:
        begin_daily(app, table.daily)
        return
    own, guests = state.data.setup, state.on_phones
    app.lobby.begin_match(table)
    # A link's table is for one match only, but who sat at it is worth remembering.
    own.standby[:0] = (Seat.of(person) for person in state.setup.persons)
    own.phones = tuple(person.id for person in table.persons if person.id in guests) or own.phones
    if own.seed == table.seed:
        own.seed, own.linked_head_starts = None, ()
    app.save_settings()
    show_the_deal(app)


@OPENING.command("rematch")
def rematch(app: App, _value: str) -> None:
    if app.state.table.snapshot.over and app.state.player_count in app.state.house.rules.seats:
        app.lobby.begin_rematch()
        show_the_deal(app)


@OPENING.command("lesson")
def begin_lesson(app: App, _value: str) -> None:
    app.lobby.begin_lesson(app.state.setup.solo_player(app.state.people))
    show_the_deal(app)


@OPENING.command("practise")
def begin_practice(app: App, hand: str) -> None:
    app.lobby.begin_practice(int(hand))
    show_the_deal(app)


@OPENING.command("daily")
def begin_daily(app: App, date: str) -> None:
    today = app.device.today()
    _take_up_deal(app, lambda person: app.lobby.begin_daily(date or today, person, today))


@OPENING.command("take-challenge")
def begin_challenge(app: App, code: str) -> None:
    _take_up_deal(app, partial(app.lobby.begin_challenge, code))


@OPENING.command("travel")
def begin_stop(app: App, stop: str) -> None:
    _take_up_deal(app, partial(app.lobby.begin_stop, stop))


@OPENING.command("review-day")
def review_a_day(app: App, match: str) -> None:
    try:
        app.lobby.open_day(match)
    except ValueError as error:
        app.state.tell(
            _("The cards of that hand are gone or damaged. ({cause})").format(cause=error)
        )
    else:
        show_table(app)
        app.run("review", "1")


def _take_up_deal(app: App, begin: Callable[[Person], bool]) -> None:
    """Go to a hand for one. `begin` tells whether it was newly dealt."""
    state = app.state
    try:
        is_new = begin(state.setup.solo_player(state.people))
    except NewerFormatError:
        state.tell(
            _("The deal that you had begun is from a newer release. Tap again for a new one.")
        )
    except ValueError:
        state.tell(_("The deal that you had begun is damaged. Tap again for a new one."))
    else:
        show_table(app, from_the_deal=is_new)


@OPENING.command("resume")
def resume(app: App, slot: str) -> None:
    """Go on with a stored match, unless a tab that is still open has it."""

    def unless_taken(taken: bool) -> None:
        app.opening = False
        app.run("give-way", slot) if taken else reopen(app, slot)

    matches = app.state.data.matches
    if matches.is_free_for(slot, app.tab):
        unless_taken(False)
    else:
        app.opening = True
        app.device.is_tab_open(matches.owner(slot) or "", unless_taken)


@OPENING.command("reopen")
def reopen(app: App, slot: str) -> None:
    """Go on with a stored match, or say why not."""
    app.begin(_reopen(app, slot))


def _reopen(app: App, slot: str) -> Work[None]:
    try:
        yield from app.lobby.reopen(slot)
    except ValueError as error:
        app.show("start")
        if isinstance(error, NewerFormatError):
            text = _("That match is from a newer release of the game. It is kept as it is.")
        elif app.state.data.matches.holds(slot):
            text = _("That match is damaged and cannot be opened. It is kept aside. ({cause})")
        else:
            text = _("That match is no longer on this device.")
        app.state.tell(text.format(cause=error))
    else:
        show_table(app)
