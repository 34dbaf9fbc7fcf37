"""Commands of the score sheet for real cards."""

from president.locale import _
from president.protocol.seats import SEATS, Person
from president.store.sheet import ScoreSheet, store_sheet
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.sheet import company, form, screen
from president.ui.sheet.keeping import changing_sheet, load, players_to_enter
from president.ui.state import Entering, PersonWanted

SHEET = Feature(screens={"sheet": screen.draw}, dialogs={"sheet-company": company.draw})


@SHEET.command("sheet")
def open_sheet(app: App, _value: str) -> None:
    app.show("sheet")
    if not load(app.state):
        app.show("start")


@SHEET.command("sheet-pick")
def pick(app: App, number: str) -> None:
    state = app.state
    seats = form.seats(state)

    def seat(person: Person) -> None:
        # The sheet's names are drafts: they leave the start screen's table as it is.
        for at, other in enumerate(seats):
            if other.person == person.id:
                state.drafts[f"sheet.{at}"] = ""
        state.drafts[f"sheet.{number}"] = person.id

    app.pick_person(PersonWanted(_("Who sits here?"), seat))


@SHEET.field("sheet_players")
def set_players(app: App, _name: str, text: str) -> None:
    if int(text) in SEATS:
        app.state.drafts["sheet_players"] = text


@SHEET.command("start-sheet")
def start(app: App, _value: str) -> None:
    state = app.state
    if load(state) and state.sheet is None:
        people = state.settings.people
        players = list(map(people.in_seat, form.seats(state)))
        state.sheet = ScoreSheet(players, state.house.for_players(len(players)))
        app.keep_settings()
        store_sheet(state.storage, state.sheet)


@SHEET.command("sheet-tap")
def tap(app: App, number: str) -> None:
    """Give a player the next place, or take theirs back."""
    state, player = app.state, int(number)
    with changing_sheet(state) as sheet:
        places, players = state.entering.places, players_to_enter(sheet, state.entering)
        if player in places:
            places = tuple(other for other in places if other != player)
        elif player in players:
            places += (player,)
        at = sheet.find(state.entering.correcting)
        # The last name is waited for: people tap it anyway, and it must not open the next hand.
        if len(places) < len(players):
            state.entering = state.entering._replace(places=places)
            return
        state.entering = Entering()
        if at is None:
            sheet.add(places)
        else:
            sheet.correct(at, places)


@SHEET.command("sheet-correct")
def correct(app: App, hand_id: str) -> None:
    """Start entering a hand anew; the old order stands until the new one is complete."""
    state = app.state

    def begin() -> None:
        state.entering = Entering(correcting=hand_id or None)

    if hand_id and state.entering.places and state.entering.correcting != hand_id:
        app.ask(
            _("The order that you have begun to enter is dropped."), _("Correct the hand"), begin
        )
    else:
        begin()


@SHEET.command("sheet-strike")
def strike(app: App, _value: str) -> None:
    def strike_it() -> None:
        with changing_sheet(app.state) as sheet:
            if (at := sheet.find(app.state.entering.correcting)) is not None:
                del sheet.hands[at]

    app.ask(_("The hand and its points are struck from the sheet."), _("Delete"), strike_it)


@SHEET.command("sheet-join")
def join(app: App, _value: str) -> None:
    def deal_in(person: Person) -> None:
        with changing_sheet(app.state) as sheet:
            sheet.join(person)

    if sheet := app.state.sheet:
        taken = frozenset(sheet.players[player].id for player in sheet.company)
        app.pick_person(PersonWanted(_("Who joins?"), deal_in, taken))


@SHEET.command("sheet-leave")
def leave(app: App, player: str) -> None:
    with changing_sheet(app.state) as sheet:
        sheet.leave(int(player))


@SHEET.command("sheet-come-back")
def come_back(app: App, player: str) -> None:
    with changing_sheet(app.state) as sheet:
        sheet.come_back(int(player))


@SHEET.command("new-sheet")
def new_sheet(app: App, _value: str) -> None:
    def throw_away() -> None:
        store_sheet(app.state.storage, None)
        load(app.state)

    app.ask(_("This score sheet is thrown away."), _("New sheet"), throw_away)
