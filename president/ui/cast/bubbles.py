"""Speech bubbles, which show a character's remark or a person's reaction, and how to react."""

from president.locale import N_, _
from president.locale.cast import CHARACTER_WORDS
from president.protocol.reactions import MOST_A_HAND, Reaction, may_react
from president.table.sitting import Sitting
from president.ui.cast.cues import Cue, remark_at
from president.ui.parts.controls import button, dialog, tile
from president.ui.parts.icons import icon
from president.ui.parts.tree import Node, h
from president.ui.state import State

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


def bubble(state: State, player: int, name: str) -> Node | None:
    """Draw what a player has just said, if anything. Each bubble has a key of its own."""
    sitting = state.seated
    if not state.settings.reactions or sitting.snapshot.occasion == "lesson":
        return None
    by_person = sitting.snapshot.seats[player].person is not None
    said = (_of_a_person if by_person else _of_a_character)(sitting, player)
    if said is None:
        return None
    at, text = said
    key = f"remark {sitting.scene.view.hand_number} {at}"
    # A screen reader has every move to tell already, so it is interrupted only for a person.
    role = "status" if by_person else None
    return h("p.bubble", _(text), key=key, role=role, data_name=name)


def reaction_button(state: State) -> Node | None:
    """Draw the button beside the hand, unless Undo takes that spot. The menu has one too."""
    if not _can_be_heard(state) or "undo" in state.seated.snapshot.aids:
        return None
    return button("open", icon("smile"), h("span", _("React")), look="aid", value="reactions")


def reaction_tile(state: State) -> Node | None:
    return tile("open", "smile", _("React"), "reactions") if _can_be_heard(state) else None


def reactions(state: State) -> Node:
    sitting = state.seated
    player, sent = speaker(sitting), sitting.snapshot.reactions
    ready = player is not None and may_react(sent, player, len(sitting.scene.view.history))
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


def speaker(sitting: Sitting) -> int | None:
    """Tell whom a reaction from this screen is from. On a shared one, whoever has it in hand."""
    own = sitting.own_players
    return own[0] if len(own) == 1 else sitting.viewer


def _can_be_heard(state: State) -> bool:
    """Tell whether someone here has someone at another device to say something to."""
    sitting = state.seated
    at_seats = not sitting.shows_results
    return state.settings.reactions and sitting.apart and at_seats and speaker(sitting) is not None


def _of_a_person(sitting: Sitting, player: int) -> tuple[int, str] | None:
    shown = len(sitting.scene.events)
    for one in reversed(sitting.snapshot.reactions):
        if one.player == player and shown < one.at + _LASTS:
            return one.at, _REACTIONS[one.reaction]
    return None


def _of_a_character(sitting: Sitting, player: int) -> tuple[int, str] | None:
    scene, seats = sitting.scene, sitting.snapshot.seats
    characters = [one for one in scene.view.seating if not seats[one].person]
    shown = len(scene.events)
    for at in range(shown, max(shown - _LASTS, 0), -1):
        remark = remark_at(scene.events[:at], characters, scene.view.hand_number)
        if remark and remark.player == player:
            ways = _WORDINGS.get(remark.cue, (CHARACTER_WORDS[seats[player].face].saying,))
            return at, ways[remark.wording % len(ways)]
    return None
