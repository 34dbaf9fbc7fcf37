"""The viewer's side of the table: the prompt, the cards and the buttons."""

from itertools import groupby

from president.engine.cards import JOKER, Card
from president.engine.events import Gave
from president.locale import _
from president.locale.cards import card_name
from president.table.picking import Held, held
from president.table.session import TableSession
from president.table.status import Phase
from president.ui.features.table.bubbles import reaction_button
from president.ui.features.table.buttons import aids, moves, stay_out_button
from president.ui.features.table.context import TableContext
from president.ui.features.table.prompt import must_pass, on_a_tap, prompt
from president.ui.shared.cards import face, standing_for
from president.ui.shared.controls import button, pointer
from president.ui.shared.icons import icon
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h

_A_LONG_PROMPT = 70  # characters


def near_side(at: TableContext, own_seat: Child) -> Node:
    session = at.session
    (text, tone), offer = prompt(session, at.narrator), _offer(at.state)
    line = h(
        "p#prompt",
        at.state.speaks and bool(text) and icon("voice"),
        text,
        tabindex=-1,
        data_long=len(text) > _A_LONG_PROMPT,
        **on_a_tap(at.state),
    )
    return h(
        "section.near",
        h("div.prompt", line, offer, data_tone=tone),
        _cards(at),
        own_seat,
        h("div.aids", aids(session), reaction_button(at.state)),
        h("div.moves", moves(session, at.narrator)),
        aria_label=_("Your cards"),
    )


def far_side(at: TableContext, own_seat: Child) -> Node:
    """Draw the bottom of a screen that shows no hand: one more seat, and what is going on."""
    line = h("p#prompt", prompt(at.session, at.narrator)[0], tabindex=-1, **on_a_tap(at.state))
    return h("section.far", h("div.prompt", line), own_seat)


def _offer(state: State) -> Child:
    """Put beside the prompt the one extra choice that is of use just now."""
    session = state.table
    if session.phase is Phase.TURN and len(session.selection.readings(session.scene.view)) > 1:
        return button("other-reading", _("Change the joker"), look="offer", data_guard="again")
    if session.can_stay_out:
        return stay_out_button()
    if must_pass(session) and not (
        session.snapshot.step or session.auto_pass or session.status.shared
    ):
        return button("auto-pass", _("Pass for me when I must"), look="offer")
    if session.scene.view.rules.runs != "off" and session.scene.cards:
        label = _("Sort by rank") if state.settings.by_suit else _("Sort by suit")
        return button("sort", icon("sort"), label, look="offer", data_guard="again")
    return None


def _groups(at: TableContext) -> list[list[Held]]:
    """Sort the cards into those that are kept together: each rank, or else each suit."""
    scene = at.session.scene
    cards, rules = held(scene.cards), scene.view.rules
    if not at.state.settings.by_suit or rules.runs == "off":
        return [list(group) for _rank, group in groupby(cards, lambda c: rules.rank_of[c.card])]

    def suit(one: Held) -> int:
        # Black and red by turns. A card that is in no run, such as a joker, goes last.
        in_a_run = rules.rank_of[one.card] in rules.ranking().ordinary
        return "cdsh".index(one.card.suit) if in_a_run else 4

    return [list(group) for _suit, group in groupby(sorted(cards, key=suit), suit)]


def _cards(at: TableContext) -> Node:
    session, scene, fan = at.session, at.session.scene, at.layout.fan
    groups = _groups(at)
    cards, spots = [card for group in groups for card in group], fan.spots([*map(len, groups)])
    dimmed, fresh, readings = session.choice.dimmed, held(scene.fresh), _joker_readings(session)
    arriving = _arriving(session)
    first = next((c for c in cards if c.card not in dimmed), None)
    is_taught = (
        bool(session.snapshot.step and session.status.choosing) and session.choice.move is None
    )
    buttons = (
        h(
            "button.held",
            face(card.card),
            card in fresh and h("span.fresh", icon("star")),
            card in readings and standing_for(readings[card]),
            card == first and is_taught and pointer(),
            key=card.text,
            css={"spot": f"{x}px {y}px", "tilt": f"{tilt}deg"},
            type="button",
            data_card=card.card,
            data_fresh=card in fresh,
            data_arriving=card in fresh and card.card in arriving,
            data_copy=str(card.copy),
            data_focus=card == first and session.status.choosing and not session.choice.hint,
            aria_label=_spoken(card.card, readings.get(card), fresh=card in fresh),
            aria_pressed=card in session.selection.raised,
            aria_disabled=card.card in dimmed,
        )
        for card, (x, y, tilt) in zip(cards, spots, strict=True)
    )
    return h(
        "div#hand",
        buttons,
        key=f"hand {session.status.viewer} {scene.view.hand_number}",
        data_beaten=session.had_to_pass,
    )


def _arriving(session: TableSession) -> tuple[Card, ...]:
    """Give the cards that are crossing the table to the viewer."""
    gift = session.scene.latest
    if (
        isinstance(gift, Gave)
        and gift.receiver == session.status.viewer
        and not session.moment_is_over
    ):
        return gift.cards
    return ()


def _joker_readings(session: TableSession) -> dict[Held, Card]:
    """Pair each raised joker with the card that it stands for in a run."""
    jokers = [one for one in session.selection.raised if one.card == JOKER]
    move = session.choice.move if jokers else None
    return dict(zip(sorted(jokers), move.stands_for, strict=False)) if move else {}


def _spoken(card: Card, stands_for: Card | None, *, fresh: bool) -> str:
    if stands_for:
        return _("a joker as the {card}").format(card=card_name(stands_for))
    return ", ".join([card_name(card), _("New")]) if fresh else card_name(card)
