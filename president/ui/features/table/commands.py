"""Commands at the table."""

from collections.abc import Callable

from president.locale import _
from president.protocol.house import as_text
from president.protocol.intent import Do, React, Verb
from president.protocol.reactions import Reaction
from president.table.picking import Held
from president.table.session import TableSession
from president.ui.features.table import bubbles, log, menu
from president.ui.features.table.podium import picture_of
from president.ui.shared.app import App, Feature, stateless
from president.ui.shared.asking import confirmed

TABLE = Feature(
    stateless("menu", menu.draw, gives_way=lambda state: state.table.status.shows_results),
    stateless("match", menu.about_the_match, gives_way=lambda _state: True),
    stateless("preferences", menu.settings),
    menu.ScoresDialog,
    stateless("log", log.draw),
    stateless("reactions", bubbles.reactions),
)


@TABLE.command("card")
def tap(app: App, card: str) -> None:
    app.state.table.tap(Held.read(card))


@TABLE.command("pick-up")
def pick_up(app: App, card: str) -> None:
    if (session := app.state.session) and Held.read(card) not in session.selection.raised:
        session.tap(Held.read(card))


@TABLE.command("throw")
def throw(app: App, card: str) -> None:
    """Play the raised cards, if the one that was dragged is among them."""
    session = app.state.session
    # A foul gets its warning read first.
    if session and Held.read(card) in session.selection.raised and not session.choice.would_foul:
        session.play()


@TABLE.command("other-reading")
def read_otherwise(app: App, _value: str) -> None:
    session = app.state.table
    session.selection.read_otherwise(session.scene.view)
    session.choice.hint = None


@TABLE.command("sort")
def sort(app: App, _value: str) -> None:
    app.state.settings.set("by_suit", as_text(not app.state.settings.by_suit))
    app.save_settings()


def _at_the_table(act: Callable[[TableSession], None]) -> Callable[[App, str], None]:
    return lambda app, _value: act(app.state.table)


TABLE.handlers |= {
    "play": _at_the_table(TableSession.play),
    "pass": _at_the_table(TableSession.pass_turn),
    "pass-ahead": _at_the_table(TableSession.pass_ahead),
    "stay-out": _at_the_table(TableSession.stay_out),
    "hurry": _at_the_table(TableSession.hurry),
    "repeat": lambda _app, _value: None,  # the page's voice does it
    "skip": _at_the_table(TableSession.skip),
    "undo": _at_the_table(TableSession.undo),
}


@TABLE.command("auto-pass")
def pass_from_now_on(app: App, _value: str) -> None:
    app.state.settings.auto_pass = True
    app.save_settings()
    app.state.table.refresh()


@TABLE.command("hint")
def hint(app: App, _value: str) -> None:
    app.state.table.choice.ask_for_hint()


@TABLE.command("menu")
def open_menu(app: App, _value: str) -> None:
    app.open("menu")


@TABLE.command("end")
def end(app: App, _value: str) -> None:
    text = _("The match ends with the standings as they are. A hand in play does not count.")
    if confirmed(app, text, _("End the match")):
        app.dialogs.clear()
        app.state.table.end()


@TABLE.command("last-hand")
def agree_on_the_last_hand(app: App, answer: str) -> None:
    app.dialogs.clear()
    app.state.table.ask(Do(Verb.LAST_HAND if answer == "yes" else Verb.PLAY_ON))


@TABLE.command("share-picture")
def share_picture(app: App, _value: str) -> None:
    app.device.share_picture(f"president-{app.state.today}.png", picture_of(app.state))


@TABLE.command("react")
def react(app: App, reaction: str) -> None:
    if app.dialog and app.dialog.name == "reactions":
        session = app.state.table
        session.ask(React(Reaction(reaction)), bubbles.speaker(session))
        app.dialogs.clear()  # the menu too, if that was the way in
