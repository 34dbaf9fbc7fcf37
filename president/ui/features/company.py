"""Who plays: any seat can change hands at any time, and between hands so can the company."""

from president.locale import _
from president.protocol.house import shows_points
from president.protocol.intent import AddBot, Do, SeatPerson, SetBot, Verb
from president.protocol.names import numbered
from president.protocol.seats import DEFAULT_LEVEL, SEATS
from president.table.session import TableSession
from president.ui.shared.app import App, Feature, stateless
from president.ui.shared.asking import confirm_takeover, picked
from president.ui.shared.controls import dialog, done_button, select, tile
from president.ui.shared.faces import character_line
from president.ui.shared.members import leave_button, member, return_button
from president.ui.shared.rule_choice import rules_tile
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import bot_options, deck_note

IN_PERSON, TAKE_OVER = "person", "take-over"  # in a seat's list, beside the bots' levels


def _draw(state: State) -> Node:
    session = state.table
    snapshot = session.snapshot
    company = snapshot.company
    sitting_out = [player for player in range(len(snapshot.seats)) if player not in company]
    room = len(company) < SEATS[-1]
    if session.between_hands:
        changes: Child = [
            h(
                "div.tiles",
                room and tile("join", "people", _("Someone joins")),
                room and tile("add-bot", "bot", _("Add a bot")),
                rules_tile(state),
            ),
            h("p.form-note", deck_note(snapshot.house, len(company)), role="status"),
        ]
        absent = bool(sitting_out) and [
            h("h3", _("Sitting out")),
            (_absent(session, p, room=room) for p in sitting_out),
        ]
    else:
        changes = h(
            "p.fine-print",
            _("Between hands, players can also join and leave, and the rules can change."),
        )
        absent = False
    rows = (_present(session, player) for player in company)
    return dialog(_("Players and rules"), changes, rows, absent, footer=[done_button()])


def _member(session: TableSession, player: int, *controls: Child) -> Node:
    seat = session.snapshot.seats[player]
    score = session.scene.score(player) if shows_points(session.snapshot.house.rules) else None
    return member(player, session.status.names[player], seat.face, score, *controls)


def _present(session: TableSession, player: int) -> Node:
    snapshot = session.snapshot
    seat, name = snapshot.seats[player], session.status.names[player]
    options = bot_options(*filter(None, [seat.bot]))
    if seat.person:
        options = {IN_PERSON: _("Plays in person")} | options
    elif seat.bot and not session.between_hands:
        options = {seat.bot: options[seat.bot]}
    if seat.bot:
        options[TAKE_OVER] = _("Someone takes over…")
    others = [snapshot.seats[other] for other in snapshot.company if other != player]
    can_leave = len(others) >= SEATS[0] and any(other.person for other in others)
    label = _("Who plays for {name}").format(name=name)
    holder = select(f"played_by.{player}", options, seat.bot or IN_PERSON, label)
    leaving = session.between_hands and leave_button("leave", player, name, allowed=can_leave)
    line = not seat.person and h("p.fine-print.habit", character_line(seat.face))
    return _member(session, player, holder, leaving, line)


def _absent(session: TableSession, player: int, *, room: bool) -> Node:
    name = session.status.names[player]
    return _member(session, player, return_button("come-back", player, name, allowed=room))


COMPANY = Feature(stateless("company", _draw))


@COMPANY.command("join")
def join(app: App, _value: str) -> None:
    session = app.state.table
    playing = [session.snapshot.seats[player].person for player in session.snapshot.company]
    if person := picked(app, _("Who joins?"), playing):
        session.ask(SeatPerson(person))


@COMPANY.command("add-bot")
def add_bot(app: App, _value: str) -> None:
    snapshot = app.state.table.snapshot
    seats = (snapshot.seats[player] for player in reversed(snapshot.company))
    level = next((seat.bot for seat in seats if seat.bot and not seat.person), DEFAULT_LEVEL)
    app.state.table.ask(AddBot(level))


@COMPANY.command("leave")
def leave(app: App, player: str) -> None:
    app.state.table.ask(Do(Verb.LEAVE), int(player))


@COMPANY.command("come-back")
def come_back(app: App, player: str) -> None:
    app.state.table.ask(Do(Verb.COME_BACK), int(player))


@COMPANY.field("played_by")
def set_holder(app: App, name: str, holder: str) -> None:
    session, player = app.state.table, int(name.removeprefix("played_by."))
    session.skipping = False
    if holder == TAKE_OVER:
        _take_over(app, player)
    else:
        session.ask(SetBot(None if holder == IN_PERSON else holder), player)


def _take_over(app: App, player: int) -> None:
    """Give a seat to someone who has no other. If it is a person's, they lose it, so ask first."""
    session = app.state.table
    seats, owner = session.snapshot.seats, session.status.names[player]
    others = [seat.person for other, seat in enumerate(seats) if other != player]
    if not (person := picked(app, _("Who takes over from {name}?").format(name=owner), others)):
        return
    names = app.state.names()[person.id], seats[player].name or numbered(player)
    if seats[player].person in {None, person.id} or confirm_takeover(
        app, *names, session.scene.score(player)
    ):
        session.ask(SeatPerson(person), player)
