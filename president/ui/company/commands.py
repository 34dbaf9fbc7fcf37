"""Asking the host to change who plays."""

from president.locale import _
from president.protocol.intent import AddBot, Ask, SeatPerson, SetBot, Wish
from president.protocol.names import shown
from president.protocol.seats import DEFAULT_LEVEL
from president.ui.app import App
from president.ui.company import dialog
from president.ui.feature import Feature
from president.ui.state import PersonWanted

COMPANY = Feature(dialogs={"company": dialog.draw})


def _pick_for(app: App, title: str, player: int | None) -> None:
    sitting = app.state.seated
    snapshot = sitting.snapshot
    others = (snapshot.seats[other].person for other in snapshot.company if other != player)
    taken = frozenset(filter(None, others))
    app.pick_person(PersonWanted(title, lambda one: sitting.ask(SeatPerson(one), player), taken))


@COMPANY.command("join")
def join(app: App, _value: str) -> None:
    _pick_for(app, _("Who joins?"), None)


@COMPANY.command("add-bot")
def add_bot(app: App, _value: str) -> None:
    snapshot = app.state.seated.snapshot
    seats = (snapshot.seats[player] for player in reversed(snapshot.company))
    level = next((seat.bot for seat in seats if seat.bot and not seat.person), DEFAULT_LEVEL)
    app.state.seated.ask(AddBot(level))


@COMPANY.command("leave")
def leave(app: App, player: str) -> None:
    app.state.seated.ask(Ask(Wish.LEAVE), int(player))


@COMPANY.command("come-back")
def come_back(app: App, player: str) -> None:
    app.state.seated.ask(Ask(Wish.COME_BACK), int(player))


@COMPANY.field("played_by")
def set_holder(app: App, name: str, holder: str) -> None:
    sitting, player = app.state.seated, int(name.removeprefix("played_by."))
    sitting.skipping = False
    if holder == dialog.TAKE_OVER:
        seat = shown(sitting.snapshot.seats[player].name)
        _pick_for(app, _("Who takes over from {name}?").format(name=seat), player)
    else:
        sitting.ask(SetBot(None if holder == dialog.IN_PERSON else holder), player)
