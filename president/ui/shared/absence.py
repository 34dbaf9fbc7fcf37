"""The strip that says who is out of touch, and what can be done about it."""

from president.locale import _, ngettext
from president.locale.cards import listing
from president.ui.shared.controls import button
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h


def absence(state: State) -> Child:
    if state.guest and not state.guest.connection.present:
        return out_of_touch(state)
    session = state.table
    away = [at for at in range(len(session.snapshot.seats)) if at in session.away]
    seats = [session.snapshot.seats[player] for player in away]
    if not seats:
        return None
    text = ngettext("{names} is away.", "{names} are away.", len(seats))
    choices: Child = None
    if not state.guest and len(seats) > 1:
        choices = button("open", _("What to do"), look="offer", value="guests")
    elif not state.guest:
        choices = [
            button("play-on-host", _("Play on this device"), look="offer", value=seats[0].person),
            button("hand-to-bot", _("Let a bot play"), look="offer", value=seats[0].person),
        ]
    return _strip(
        text.format(names=listing([session.status.names[player] for player in away])), choices
    )


def out_of_touch(state: State) -> Node:
    if not (state.guest and state.guest.is_lost):
        return _strip(_("Out of touch with the host. Trying again…"), None)
    if not state.installation.online:
        return _strip(
            _("This device is on no network. Join the Wi-Fi. It needs no internet."), None
        )
    text = _("Still no contact. Is the game open on the host, and on the same Wi-Fi?")
    return _strip(text, button("join-table", _("Scan a new invitation"), look="offer"))


def _strip(text: str, choices: Child) -> Node:
    said = h("p", text, role="status")
    return h("div.absence", said, choices and h("div", choices), key="absence")
