"""Changing the help of someone who is in a match."""

from president.protocol.help import Help
from president.protocol.intent import SetHelp
from president.ui.shared.app import App


def give_help(app: App, player: int, chosen: Help) -> None:
    """Give someone at the table their help, and remember it."""
    state, session = app.state, app.state.table
    before, person = session.snapshot.help_of(player), session.snapshot.seats[player].person
    if session.snapshot.kind == "lesson":
        person = state.people.put(state.setup.solo_player(state.people)).id
    if known := state.people.find(person):
        # A link's head start is for its match alone.
        own = known.help if chosen.head_start == before.head_start else chosen
        state.people.put(known._replace(help=chosen._replace(head_start=own.head_start)))
        app.save_settings()
    session.ask(SetHelp(chosen), player)
