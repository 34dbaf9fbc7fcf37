"""Speech bubbles, which show a character's remark or a person's reaction, and how to react."""

from president import bots
from president.locale import N_, _
from president.locale.cast import CHARACTER_WORDS
from president.protocol.reactions import MOST_A_HAND, Reaction, may_react
from president.table.session import TableSession
from president.ui.features.table.context import TableContext
from president.ui.features.table.cues import Cue, remark_at
from president.ui.features.table.habits import shows_its_habit
from president.ui.shared.controls import button, dialog, tile
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h

# A bubble is drawn for so many events. The stylesheet hides it sooner, so it needs no timer.
_LASTS = 4

_REACTIONS = {
    Reaction.WELL_PLAYED: N_("Well played!"),
    Reaction.WOW: N_("Wow!"),
    Reaction.OOPS: N_("Oops!"),
    Reaction.THANKS: N_("Thank you!"),
    Reaction.GOOD_LUCK: N_("Good luck!"),
    Reaction.HA_HA: N_("Ha ha!"),
}
_WORDINGS = {
    Cue.DEALT: (N_("Good luck!"), N_("Here we go!"), N_("Have fun, everyone!")),
    Cue.TRIBUTE: (N_("Thank you!"), N_("How kind!")),
    Cue.BIG_PLAY: (N_("Wow!"), N_("So many at once!")),
    Cue.BEATEN: (N_("Well played!"), N_("You got me!")),
    Cue.REVOLUTION: (N_("All upside down!"), N_("Hold on tight!")),
    Cue.NEW_PRESIDENT: (N_("Congratulations!"), N_("Well played!"), N_("Hooray!")),
    Cue.WENT_OUT: (N_("Phew!"), N_("Made it!")),
    Cue.BAD_LUCK: (N_("Oh, bad luck!"), N_("Better luck next hand!")),
}


def bubble(at: TableContext, *players: int) -> Node | None:
    """Draw the latest that any of some players has just said. Each bubble has a key of its own."""
    session = at.session
    if not at.state.settings.reactions or session.snapshot.kind == "lesson":
        return None
    seats = session.snapshot.seats
    said = [
        (bool(seats[player].person), *found, player)
        for player in players
        if (found := (_of_a_person if seats[player].person else _of_a_character)(session, player))
    ]
    if not said:
        return None
    order = {one.player: at for at, one in enumerate(session.snapshot.reactions)}
    by_person, when, text, player = max(said, key=lambda one: (*one[:2], order.get(one[3], 0)))
    key = f"remark {player} {session.scene.view.hand_number} {when}"
    who = not at.seats_can_speak and avatar(at.narrator.faces[player])
    # A screen reader has every move to tell already, so it is interrupted only for a person.
    role, name = ("status", at.narrator.names[player]) if by_person else (None, None)
    return h("p.bubble", who, h("span", _(text)), key=key, role=role, aria_label=name)


def reaction_button(state: State) -> Node | None:
    """Draw the button beside the hand, unless Undo takes that spot. The menu has one too."""
    if not _can_be_heard(state) or "undo" in state.table.snapshot.aids:
        return None
    return button("open", icon("smile"), h("span", _("React")), look="aid", value="reactions")


def reaction_tile(state: State) -> Node | None:
    return tile("open", "smile", _("React"), "reactions") if _can_be_heard(state) else None


def reactions(state: State) -> Node:
    session = state.table
    player, sent = speaker(session), session.snapshot.reactions
    ready = player is not None and may_react(sent, player, len(session.scene.view.history))
    if sum(one.player == player for one in sent) >= MOST_A_HAND:
        note = _("You can say more in the next hand.")
    else:
        note = "" if ready else _("You can say more after the next move.")
    choices = (
        button("react", _(text), look="tile", value=reaction.value, disabled=not ready)
        for reaction, text in _REACTIONS.items()
    )
    notice = bool(note) and h("p.fine-print", note, role="status")
    return dialog(_("Say something"), notice, h("div.reactions", choices))


def speaker(session: TableSession) -> int | None:
    """Tell whom a reaction from this screen is from. On a shared one, whoever has it in hand."""
    own = session.status.own_players
    return own[0] if len(own) == 1 else session.status.viewer


def _can_be_heard(state: State) -> bool:
    """Tell whether someone here has someone at another device to say something to."""
    session = state.table
    at_seats = not session.status.shows_results
    return (
        state.settings.reactions
        and session.status.apart
        and at_seats
        and speaker(session) is not None
    )


def _of_a_person(session: TableSession, player: int) -> tuple[int, str] | None:
    shown = len(session.scene.events)
    for one in reversed(session.snapshot.reactions):
        if one.player == player and shown < one.at + _LASTS:
            return one.at, _REACTIONS[one.reaction]
    return None


def _of_a_character(session: TableSession, player: int) -> tuple[int, str] | None:
    scene, seats = session.scene, session.snapshot.seats
    characters = [one for one in scene.view.seating if not seats[one].person]
    shown = len(scene.events)
    for at in range(shown, max(shown - _LASTS, 0), -1):
        if seats[player].bot in bots.LEVELS and shows_its_habit(
            scene.view, at, player, seats[player].face
        ):
            return at, CHARACTER_WORDS[seats[player].face].on_its_habit
        remark = remark_at(scene.events[:at], characters, scene.view.hand_number)
        if remark and remark.player == player:
            ways = _WORDINGS.get(remark.cue, (CHARACTER_WORDS[seats[player].face].saying,))
            return at, ways[remark.wording % len(ways)]
    return None
