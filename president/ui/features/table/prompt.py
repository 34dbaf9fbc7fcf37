"""The one line that says what to do now."""

from itertools import takewhile
from typing import Any

from president.engine.events import Cleared, Passed
from president.engine.moves import PASS, Reason
from president.engine.view import View
from president.locale import N_, _, ngettext
from president.locale.cards import suit_names, the_cards
from president.table.picking import why_not
from president.table.scene import Scene
from president.table.session import TableSession
from president.table.status import Phase
from president.ui.features.table.moments import is_a_moment, is_capping
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State
from president.ui.shared.words import card_count, own_title

_REFUSALS = {
    Reason.TOO_LOW: N_("Too low: that does not beat {pile}."),
    Reason.WRONG_COUNT: N_("You must play exactly {cards}."),
    Reason.MIXED_RANKS: N_("The cards must be of one rank."),
    Reason.TWO_ALONE: N_("A two is played alone."),
    Reason.NOT_A_RUN: N_("A run is three or more cards of one suit in a row."),
    Reason.NEEDS_RUN: N_("Only a higher run of {cards} beats a run."),
    Reason.NEEDS_GROUP: N_("A run beats only another run."),
    Reason.SUIT_LOCKED: N_("The pile is locked to {suits}."),
    Reason.NOT_LOWEST: N_("At this table you must give back your lowest."),
}


def prompt(session: TableSession, narrator: Narrator) -> tuple[str, str]:
    """Give the line and its tone: `calm`, `act` or `warn`."""
    if session.phase is Phase.NOTICE:
        return _about_the_exchange(session), "act"
    if not session.status.choosing:
        return _while_waiting(session, narrator), "calm"
    if step := session.snapshot.step:
        return _(step.advice), "act"
    if warning := _warning(session, narrator):
        return warning, "warn"
    if hint := session.choice.hint:
        return narrator.advice(hint, gift=session.phase is Phase.EXCHANGE), "act"
    return _instruction(session, narrator), "act"


def public_prompt(session: TableSession, narrator: Narrator) -> str:
    """Say what to do in words that tell a listener nothing about the viewer's cards."""
    view = session.scene.view
    if session.choice.hint:
        return _("Follow the hint on the screen.")
    if view.to_give:
        return ngettext("Give back a card", "Give back two cards", view.to_give)
    return _to_beat(view, narrator) if view.pile else _("Your lead: choose a card or a group.")


def must_pass(session: TableSession) -> bool:
    return session.phase is Phase.TURN and session.scene.view.legal_moves == (PASS,)


def _about_the_exchange(session: TableSession) -> str:
    scene = session.scene
    given = next((g for g in scene.gifts if g.tribute and g.player == session.status.viewer), None)
    if not (given and (title := scene.title_of(given.player))):
        return _("Look at the exchange, then continue.")
    line = ngettext(
        "As {title} you had to give your best card.",
        "As {title} you had to give your two best cards.",
        given.count,
    )
    return line.format(title=own_title(title, session.snapshot.house))


def _while_waiting(session: TableSession, narrator: Narrator) -> str:
    scene, viewer = session.scene, session.status.viewer
    if viewer is not None and session.snapshot.seats[viewer].bot:
        return _("A bot is playing for you. Take the seat back from the menu.")
    turn = None if scene.coming else scene.turn
    if turn is not None and session.snapshot.seats[turn].person and not session.status.holds(turn):
        return _("Waiting for {name}").format(name=narrator.names[turn])
    if session.is_passing_ahead:
        return _("You pass for the rest of this trick.")
    if session.had_to_pass and not is_a_moment(scene.latest):  # which may be hiding the pile
        return _("You cannot beat this, so you pass.")
    return _news(scene, narrator)


def _news(scene: Scene, narrator: Narrator) -> str:
    if scene.is_reseating:
        return _("Everyone sits by rank. {deal}.").format(deal=narrator.tell(scene.latest))
    if is_a_moment(scene.latest) and not is_capping(scene):
        return ""
    # A run of passes is told as one.
    passes = [*takewhile(lambda event: isinstance(event, Passed), reversed(scene.events))]
    return [*narrator.summary(passes[::-1] or [scene.latest])][-1]


def _warning(session: TableSession, narrator: Narrator) -> str | None:
    view, selection = session.scene.view, session.selection
    if session.choice.refused:
        reason = why_not(view, session.choice.refused)
        if reason is Reason.WRONG_COUNT:
            too_few = _("Too few of these: you need {cards} of one rank.")
            return too_few.format(cards=card_count(len(view.pile)))
        return _explained(reason, view, narrator)
    if session.choice.would_foul:
        return _("Careful! Going out on this gives you the worst place.")
    if selection.raised and not view.to_give and (why := view.refusal(selection.move)):
        return _explained(why, view, narrator)
    return None


def _explained(reason: Reason, view: View, narrator: Narrator) -> str:
    sentence = _(_REFUSALS[reason])
    if reason is Reason.TOO_LOW and view.reversed:
        by_jack = _("After a jack low is high: that does not beat {pile}.")
        sentence = (
            by_jack
            if view.jack_back
            else _("In a revolution low is high: that does not beat {pile}.")
        )
    elif reason is Reason.WRONG_COUNT and view.rules.bigger_beats and not view.trick.is_run:
        sentence = _("You must play at least {cards}.")
    return sentence.format(
        pile=narrator.play_name(view.trick.pile) if view.pile else "",
        cards=card_count(len(view.pile) or 1),
        suits=suit_names(view.locked_suits) if view.locked_suits else "",
    )


def _instruction(session: TableSession, narrator: Narrator) -> str:
    view = session.scene.view
    if view.to_give:
        return _what_to_give(session, narrator)
    if not view.pile:
        return _how_to_lead(session)
    if must_pass(session):
        cards = narrator.play_name(view.trick.pile)
        return _("You cannot beat {cards}. Tap Pass.").format(cards=cards)
    return _to_beat(view, narrator)


def _to_beat(view: View, narrator: Narrator) -> str:
    cards = narrator.play_name(view.trick.pile)
    if view.rules.equal == "no":
        return _("Your turn: beat {cards}, or pass.").format(cards=cards)
    return _("Your turn: match or beat {cards}, or pass.").format(cards=cards)


def _what_to_give(session: TableSession, narrator: Narrator) -> str:
    view = session.scene.view
    gift = next(g for g in session.scene.gifts if g.receiver == view.player)
    if view.rules.returns == "lowest":
        line = _("{name} gave you {cards}. Give back your lowest.")
    else:
        line = ngettext(
            "{name} gave you {cards}. Choose a card to give back.",
            "{name} gave you {cards}. Choose two cards to give back.",
            view.to_give,
        )
    return line.format(name=narrator.names[gift.player], cards=the_cards(gift.cards))


def _how_to_lead(session: TableSession) -> str:
    if len(session.selection.raised) > 1:
        return _("Play them, or tap a card to leave it out.")
    if session.scene.view.rules.runs != "off":
        return _("Your lead: choose a group, or tap both ends of a run.")
    latest = session.scene.latest
    if isinstance(latest, Cleared) and latest.player == session.status.viewer:
        return _("You won the trick. Lead a card or a group.")
    return _("Your lead: choose a card or a group.")


def on_a_tap(state: State) -> dict[str, Any]:
    """Give the attributes of a prompt: a tap repeats it if it is spoken, or else hurries on."""
    return {"data_tap": "repeat" if state.speaks else "hurry", "data_guard": "many"}
