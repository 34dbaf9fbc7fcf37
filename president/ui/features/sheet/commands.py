"""The score sheet for real cards: setting one up, and entering hands."""

from dataclasses import dataclass

from president.locale import _
from president.protocol.seats import SEATS
from president.store.sheet import ScoreSheet
from president.ui.features.sheet import form, screen
from president.ui.shared.app import App, Feature, Screen, on_command, on_field, stateless
from president.ui.shared.asking import confirmed, picked
from president.ui.shared.controls import button, title_bar
from president.ui.shared.helping import with_field
from president.ui.shared.paging import PagedScreen
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h


@dataclass
class SheetScreen(PagedScreen):
    """The stored sheet with the order that is being tapped in, or else the draft of a new sheet."""

    name = "sheet"

    draft: ScoreSheet | None = None
    places: tuple[int, ...] = ()
    correcting: str | None = None  # the id of the hand that they are to replace
    toggled: frozenset[int] = frozenset()  # who is to be put into that hand, or taken out of it

    def enter(self, app: App) -> None:
        state = app.state
        stored = state.data.sheet.load()
        is_begun = stored and stored.begun
        self.draft = None if is_begun else self.draft or stored or form.first_draft(state)
        state.sheet = self.draft or stored

    def _players(self, sheet: ScoreSheet) -> list[int]:
        """List who is in the hand that is being entered."""
        known = self.toggled.intersection(range(len(sheet.players)))
        return sorted(known.symmetric_difference(sheet.players_in(self.correcting)))

    def catch_up(self, app: App) -> None:
        """Drop from a half-entered order only what is gone: its hand, or a player."""
        if app.state.data.sheet.is_outdated:
            self.enter(app)
        sheet = _sheet(app.state)
        sheet.follow(app.state.people)
        if self.draft or (self.correcting and sheet.find(self.correcting) is None):
            self.places, self.correcting = (), None
        if not self.correcting or len(self._players(sheet)) not in SEATS:
            self.toggled = frozenset()
        players = self._players(sheet)
        staying = tuple(player for player in self.places if player in players)
        self.places = staying[: len(players) - 1]

    def draw(self, state: State) -> Node:
        new = not self.draft and button("new-sheet", _("New sheet"), look="status")
        body = (
            form.draw(state, self.draft)
            if self.draft
            else screen.draw(
                _sheet(state),
                self._players(_sheet(state)),
                self.places,
                self.correcting,
                self.list_page,
            )
        )
        return h("main.page.sheet", title_bar(_("With real cards"), new), h("div.columns", body))

    def page(self, _state: State) -> object:
        return self.name, self.draft is None

    @on_command("keep-sheet")
    def keep(self, app: App, _value: str = "") -> None:
        if not self.draft:
            app.state.data.sheet.save(app.state.sheet)

    # A new sheet

    @on_command("sheet-seat")
    def edit_seat(self, app: App, number: str) -> None:
        app.open(SheetSeatDialog(int(number)))

    @on_command("sheet-pick")
    def pick(self, app: App, number: str) -> None:
        if self.draft and (person := picked(app, _("Who sits here?"))):
            was = self.draft.players[int(number)]
            self.draft.players = [was if one.id == person.id else one for one in self.draft.players]
            self.draft.players[int(number)] = person
            app.close()

    @on_command("start-sheet")
    def start(self, app: App, _value: str) -> None:
        self.draft, _sheet(app.state).begun = None, True
        self.keep(app)

    @on_command("new-sheet")
    def throw_away(self, app: App, _value: str) -> None:
        if confirmed(app, _("This score sheet is thrown away."), _("New sheet")):
            app.state.data.sheet.save(_sheet(app.state).successor())
            self.enter(app)

    # Entering hands

    @on_command("sheet-tap")
    def tap(self, app: App, number: str) -> None:
        """Give a player the next place, or take theirs back."""
        sheet, player = _sheet(app.state), int(number)
        players = self._players(sheet)
        if player in self.places:
            self.places = tuple(other for other in self.places if other != player)
        elif player in players:
            self.places += (player,)
        # The last name is waited for: people tap it anyway, and it must not open the next hand.
        if len(self.places) == len(players):
            at = sheet.find(self.correcting)
            if at is None:
                sheet.add(self.places)
                self.list_page = 0
            else:
                sheet.correct(at, self.places)
            self.places, self.correcting = (), None
            self.keep(app)

    @on_command("sheet-correct")
    def correct(self, app: App, hand_id: str) -> None:
        """Start entering a hand anew; the old order stands until the new one is complete."""
        text = _("The order that you have begun to enter is dropped.")
        drops = hand_id and self.places and self.correcting != hand_id
        if not drops or confirmed(app, text, _("Correct the hand")):
            self.places, self.correcting, self.toggled = (), hand_id or None, frozenset()

    @on_field("in_hand")
    def set_in_hand(self, app: App, name: str, text: str) -> None:
        player, players = int(name.partition(".")[2]), self._players(_sheet(app.state))
        count = len(players) + (1 if text == "true" else -1)
        if (player in players) == (text == "true"):
            return
        if count in SEATS:
            self.toggled ^= {player}
        else:
            text = _("A hand needs {fewest} to {most} players.")
            app.state.tell(text.format(fewest=SEATS[0], most=SEATS[-1]))

    @on_command("sheet-name")
    def name_player(self, app: App, number: str) -> None:
        """Say who a player with no name is, or change another's name."""
        sheet, player = _sheet(app.state), int(number)
        was, others = sheet.players[player], (*sheet.players[:player], *sheet.players[player + 1 :])
        if was.name and app.state.people.find(was.id):
            app.run("edit-person", was.id)
        elif person := picked(app, sheet.names[player], (one.id for one in others), naming=was):
            sheet.players[player] = person
            app.close()
            self.keep(app)

    @on_command("sheet-strike")
    def strike(self, app: App, _value: str) -> None:
        sheet, text = _sheet(app.state), _("The hand and its points are struck from the sheet.")
        if (at := sheet.find(self.correcting)) is not None and confirmed(app, text, _("Delete")):
            del sheet.hands[at]
            self.keep(app)

    @on_command("sheet-join")
    def join(self, app: App, _value: str) -> None:
        sheet = _sheet(app.state)
        if person := picked(app, _("Who joins?"), [sheet.players[one].id for one in sheet.company]):
            sheet.join(person)
            self.keep(app)

    @on_command("sheet-leave")
    def leave(self, app: App, player: str) -> None:
        _sheet(app.state).leave(int(player))
        app.close()
        self.keep(app)

    @on_command("sheet-come-back")
    def come_back(self, app: App, player: str) -> None:
        _sheet(app.state).come_back(int(player))
        app.close()
        self.keep(app)


@dataclass
class SheetSeatDialog(Screen):
    """One player's seat on the sheet."""

    name = "sheet-seat"
    player: int

    def catch_up(self, app: App) -> None:
        if self.player >= len(_sheet(app.state).players):  # another tab has begun a new one
            app.dialogs.remove(self)

    def draw(self, state: State) -> Node:
        return form.seat(state, _sheet(state), self.player)

    @on_field("help")
    def set_help(self, app: App, name: str, text: str) -> None:
        person = _sheet(app.state).players[self.player]
        app.state.people.put(person._replace(help=with_field(person.help, name, text)))
        app.save_settings()


def _sheet(state: State) -> ScoreSheet:
    if state.sheet is None:
        raise LookupError("there is no score sheet")
    return state.sheet


SHEET = Feature(
    SheetScreen,
    SheetSeatDialog,
    stateless("sheet-company", lambda state: form.company(state, _sheet(state))),
)


@SHEET.command("sheet")
def open_sheet(app: App, _value: str) -> None:
    app.show(SheetScreen())
