"""The seats of a match under way. Any can change hands, and between hands so can the company."""

from dataclasses import dataclass

from president.locale import _
from president.protocol.cast import bot_among
from president.protocol.house import shows_points
from president.protocol.intent import Action, AddBot, Do, SeatPerson, SetBot, Verb
from president.protocol.names import numbered
from president.protocol.seats import DEFAULT_LEVEL, SEATS
from president.table.session import TableSession
from president.ui.shared.app import App, Feature, Screen, on_command, on_field, stateless
from president.ui.shared.asking import confirm_takeover, picked
from president.ui.shared.chairs import chair, empty_chair, round_table
from president.ui.shared.controls import button, dialog, done_button, segments, tile
from president.ui.shared.faces import character
from president.ui.shared.giving_help import give_help
from president.ui.shared.helping import help_fields, with_field
from president.ui.shared.icons import icon
from president.ui.shared.rule_choice import rules_button
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import deck_note, level_options, point_count


def _draw(state: State) -> Node:
    session = state.table
    snapshot, between_hands = session.snapshot, session.between_hands
    company = snapshot.company
    away = [at for at in range(len(snapshot.seats)) if at not in company and between_hands]
    chairs = [_chair(state, player) for player in company]
    if between_hands and (len(company) < SEATS[-1] or _bots(session)):
        chairs.append(empty_chair("join"))
    middle: Child = h(
        "p", _("Between hands, players can join and leave, and the rules can change.")
    )
    if between_hands:
        room = len(company) < SEATS[-1]
        middle = [
            rules_button(state),
            room and button("add-bot", icon("bot"), _("Add a bot"), look="status"),
        ]
    return dialog(
        _("Players and rules"),
        round_table(chairs, middle),
        h("p.form-note", between_hands and deck_note(snapshot.house, len(company)), role="status"),
        bool(away)
        and [h("h3", _("Sitting out")), h("div.bench", (_chair(state, player) for player in away))],
        footer=[done_button()],
    )


def _chair(state: State, player: int) -> Node:
    session = state.table
    seat = session.snapshot.seats[player]._replace(help=session.snapshot.help_of(player))
    counted = shows_points(session.snapshot.house.rules) and not seat.bot
    note = point_count(session.scene.score(player)) if counted else ""
    name, on_a_phone = session.status.names[player], seat.person in state.on_phones
    return chair("edit-player", player, seat, name, note, on_a_phone=on_a_phone)


def _bots(session: TableSession) -> list[int]:
    """List the bots that have a seat of their own in the next hand."""
    return [at for at in session.snapshot.company if not session.snapshot.seats[at].person]


@dataclass
class PlayerDialog(Screen):
    """One player's seat. Each change is made at once."""

    name = "player"
    player: int

    def draw(self, state: State) -> Node:
        session, player = state.table, self.player
        seat = session.snapshot.seats[player]
        is_in = player in session.snapshot.company
        can_change = session.snapshot.kind == "match" and not session.snapshot.over
        has_levels = can_change and is_in and (seat.person or session.between_hands)
        level = seat.bot or ""
        return dialog(
            session.status.names[player],
            help_fields(state, session.snapshot.help_of(player))
            if seat.person
            else h("p.who", character(seat.face)),
            can_change
            and h("div.tiles", self._who_plays(session) if is_in else None, self._company(session)),
            bool(has_levels and level)
            and segments("level", _("Level"), level_options(level), level),
            footer=[done_button()],
        )

    def _who_plays(self, session: TableSession) -> Child:
        seat = session.snapshot.seats[self.player]
        if not seat.bot:
            return tile(
                "bot-plays",
                "bot",
                _("Let a bot play"),
                bot_among(session.snapshot.seats, self.player).bot,
            )
        return [
            bool(seat.person) and tile("bot-plays", "undo", _("Plays in person"), ""),
            tile("take-over", "people", _("Someone takes over…")),
        ]

    def _company(self, session: TableSession) -> Child:
        snapshot = session.snapshot
        others = [snapshot.seats[at] for at in snapshot.company if at != self.player]
        if not session.between_hands:
            return None
        if self.player not in snapshot.company:
            return len(others) < SEATS[-1] and tile(
                "come-back", "plus", _("Come back"), self.player
            )
        can_leave = len(others) >= SEATS[0] and any(other.person for other in others)
        return can_leave and tile("leave", "home", _("Sit out"), self.player)

    @on_field("help")
    def set_help(self, app: App, name: str, text: str) -> None:
        give_help(
            app, self.player, with_field(app.state.table.snapshot.help_of(self.player), name, text)
        )

    @on_field("level")
    def set_level(self, app: App, _name: str, level: str) -> None:
        app.state.table.ask(SetBot(level), self.player)

    @on_command("bot-plays")
    def let_a_bot_play(self, app: App, level: str) -> None:
        app.state.table.skipping = False
        app.state.table.ask(SetBot(level or None), self.player)

    @on_command("take-over")
    def take_over(self, app: App, _value: str) -> None:
        """Give the seat to someone who has no other. A person would lose it, so then ask first."""
        session, player = app.state.table, self.player
        seats, owner = session.snapshot.seats, session.status.names[player]
        others = [seat.person for other, seat in enumerate(seats) if other != player]
        if person := picked(app, _("Who takes over from {name}?").format(name=owner), others):
            names = app.state.names()[person.id], seats[player].name or numbered(player)
            is_free = seats[player].person in {None, person.id}
            if is_free or confirm_takeover(app, *names, session.scene.score(player)):
                session.skipping = False
                session.ask(SeatPerson(person), player)
                app.close()


COMPANY = Feature(stateless("company", _draw), PlayerDialog)


@COMPANY.command("edit-player")
def edit_player(app: App, player: str) -> None:
    app.open(PlayerDialog(int(player)))


@COMPANY.command("join")
def join(app: App, _value: str) -> None:
    """Deal a person in, in place of a bot while there is one."""
    session = app.state.table
    playing = [session.snapshot.seats[player].person for player in session.snapshot.company]
    if person := picked(app, _("Who joins?"), playing):
        changes: list[tuple[Action, int | None]] = [(SeatPerson(person), None)]
        changes += [(Do(Verb.LEAVE), bot) for bot in _bots(session)[-1:]]
        for change in changes[::-1] if len(playing) == SEATS[-1] else changes:
            session.ask(*change)


@COMPANY.command("add-bot")
def add_bot(app: App, _value: str) -> None:
    session = app.state.table
    levels = (session.snapshot.seats[player].bot for player in reversed(_bots(session)))
    session.ask(AddBot(next(filter(None, levels), DEFAULT_LEVEL)))


@COMPANY.command("leave", "come-back")
def sit_out_or_come_back(app: App, player: str) -> None:
    verb = Verb.LEAVE if app.request.name == "leave" else Verb.COME_BACK
    app.state.table.ask(Do(verb), int(player))
    if isinstance(app.dialog, PlayerDialog):
        app.close()
