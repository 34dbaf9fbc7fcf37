"""The viewer's side of the table: the prompt and the cards, with the buttons beside them."""

from itertools import groupby

from president.engine.cards import JOKER, Card
from president.engine.events import Gave
from president.locale import _
from president.locale.cards import card_name
from president.table.picking import Held, held
from president.table.sitting import Phase, Sitting
from president.ui.cast.bubbles import reaction_button
from president.ui.parts.cards import face, standing_for
from president.ui.parts.controls import button
from president.ui.parts.icons import icon
from president.ui.parts.tree import Child, Node, h
from president.ui.state import State
from president.ui.table.buttons import aids, moves
from president.ui.table.prompt import must_pass, prompt
from president.ui.table.tableau import Tableau

_LONG_PROMPT = 100  # letters


def near_side(at: Tableau, own_seat: Child) -> Node:
    sitting = at.sitting
    (text, tone), offer = prompt(sitting, at.narrator), _offer(at.state)
    long = len(text) > _LONG_PROMPT // (1 + bool(offer))
    line = h("p#prompt", text, tabindex=-1, data_tap="hurry")  # it lies on the felt
    return h(
        "section.near",
        h("div.prompt", line, offer, data_tone=tone, data_long=long),
        _cards(at),
        own_seat,
        h("div.aids", aids(sitting), reaction_button(at.state)),
        h("div.moves", moves(sitting, at.narrator)),
        aria_label=_("Your cards"),
    )


def far_side(at: Tableau, own_seat: Child) -> Node:
    """Draw the bottom of a screen that shows no hand: one more seat, and what is going on."""
    line = h("p#prompt", prompt(at.sitting, at.narrator)[0], tabindex=-1)
    return h("section.far", h("div.prompt", line), own_seat, data_tap="hurry")


def _offer(state: State) -> Child:
    """Put beside the prompt the one extra choice that is of use just now."""
    sitting = state.seated
    if must_pass(sitting) and not sitting.snapshot.step and not sitting.auto_pass:
        return button("auto-pass", _("Pass for me when I must"), look="offer")
    if sitting.phase is Phase.TURN and len(sitting.selection.readings(sitting.scene.view)) > 1:
        return button("other-reading", _("Change the joker"), look="offer", data_again=True)
    if sitting.scene.view.rules.runs != "off" and sitting.scene.cards:
        label = _("Sort by rank") if state.settings.by_suit else _("Sort by suit")
        return button("sort", icon("sort"), label, look="offer", data_again=True)
    return None


def _groups(at: Tableau) -> list[list[Held]]:
    """Sort the cards into those that are kept together: each rank, or else each suit."""
    scene = at.sitting.scene
    cards, rules = held(scene.cards), scene.view.rules
    if not at.state.settings.by_suit or rules.runs == "off":
        return [list(group) for _rank, group in groupby(cards, lambda c: rules.rank_of[c.card])]

    def suit(one: Held) -> int:
        # Black and red by turns. A card that is in no run, such as a joker, goes last.
        in_a_run = rules.rank_of[one.card] in rules.ranking().ordinary
        return "cdsh".index(one.card.suit) if in_a_run else 4

    return [list(group) for _suit, group in groupby(sorted(cards, key=suit), suit)]


def _cards(at: Tableau) -> Node:
    sitting, scene, fan = at.sitting, at.sitting.scene, at.layout.fan
    groups = _groups(at)
    cards, spots = [card for group in groups for card in group], fan.spots([*map(len, groups)])
    dimmed, fresh, readings = sitting.choice.dimmed, held(scene.fresh), _joker_readings(sitting)
    arriving = _arriving(sitting)
    first = next((c for c in cards if c.card not in dimmed), None)
    buttons = (
        h(
            "button.held",
            face(card.card),
            card in fresh and h("span.fresh", _("New")),
            card in readings and standing_for(readings[card]),
            key=card.text,
            css={"spot": at.layout.pixels(x, y), "tilt": f"{tilt}deg"},
            type="button",
            data_card=card.card,
            data_fresh=card in fresh,
            data_arriving=card in fresh and card.card in arriving,
            data_copy=str(card.copy),
            data_focus=card == first and sitting.choosing,
            aria_label=_spoken(card.card, readings.get(card), fresh=card in fresh),
            aria_pressed=card in sitting.selection.raised,
            aria_disabled=card.card in dimmed,
        )
        for card, (x, y, tilt) in zip(cards, spots, strict=True)
    )
    return h(
        "div#hand",
        buttons,
        key=f"hand {sitting.viewer} {scene.view.hand_number}",
        css={"card": at.layout.pixels(fan.card)},
        data_beaten=sitting.had_to_pass,
    )


def _arriving(sitting: Sitting) -> tuple[Card, ...]:
    """Give the cards that are crossing the table to the viewer."""
    gift = sitting.scene.latest
    if isinstance(gift, Gave) and gift.receiver == sitting.viewer and not sitting.moment_is_over:
        return gift.cards
    return ()


def _joker_readings(sitting: Sitting) -> dict[Held, Card]:
    """Pair each raised joker with the card that it stands for in a run."""
    jokers = [one for one in sitting.selection.raised if one.card == JOKER]
    move = sitting.choice.move if jokers else None
    return dict(zip(sorted(jokers), move.stands_for, strict=False)) if move else {}


def _spoken(card: Card, stands_for: Card | None, *, fresh: bool) -> str:
    if stands_for:
        return _("a joker as the {card}").format(card=card_name(stands_for))
    return ", ".join([card_name(card), _("New")]) if fresh else card_name(card)
