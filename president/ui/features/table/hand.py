"""The viewer's side of the table: the prompt, the cards or their cover, and the buttons."""

from itertools import groupby

from president.engine.cards import JOKER, Card
from president.engine.events import Gave
from president.locale import _
from president.locale.cards import card_name
from president.table.picking import Held, held
from president.table.session import TableSession
from president.table.status import Phase
from president.ui.features.table.bubbles import reaction_button
from president.ui.features.table.buttons import aids, moves
from president.ui.features.table.context import TableContext
from president.ui.features.table.prompt import must_pass, prompt
from president.ui.shared.cards import face, standing_for
from president.ui.shared.controls import button
from president.ui.shared.faces import avatar, colour_of
from president.ui.shared.icons import icon
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h

_LONG_PROMPT = 100  # letters


def near_side(at: TableContext, own_seat: Child) -> Node:
    session = at.session
    (text, tone), offer = prompt(session, at.narrator), _offer(at.state)
    long = len(text) > _LONG_PROMPT // (1 + bool(offer))
    line = h("p#prompt", text, tabindex=-1, data_tap="hurry", data_guard="many")  # as on the felt
    return h(
        "section.near",
        h("div.prompt", line, offer, data_tone=tone, data_long=long),
        _cards(at),
        own_seat,
        h("div.aids", aids(session), reaction_button(at.state)),
        h("div.moves", moves(session, at.narrator)),
        aria_label=_("Your cards"),
    )


def far_side(at: TableContext, own_seat: Child) -> Node:
    """Draw the bottom of a screen that shows no hand: one more seat, and what is going on."""
    line = h("p#prompt", prompt(at.session, at.narrator)[0], tabindex=-1)
    return h("section.far", h("div.prompt", line), own_seat, data_tap="hurry", data_guard="many")


def _offer(state: State) -> Child:
    """Put beside the prompt the one extra choice that is of use just now."""
    session = state.table
    if session.phase is Phase.TURN and len(session.selection.readings(session.scene.view)) > 1:
        return button("other-reading", _("Change the joker"), look="offer", data_guard="again")
    if session.can_stay_out:
        return _stay_out()
    if must_pass(session) and not (
        session.snapshot.step or session.auto_pass or session.status.shared
    ):
        return button("auto-pass", _("Pass for me when I must"), look="offer")
    if session.scene.view.rules.runs != "off" and session.scene.cards:
        label = _("Sort by rank") if state.settings.by_suit else _("Sort by suit")
        return button("sort", icon("sort"), label, look="offer", data_guard="again")
    return None


def _stay_out() -> Node:
    return button("stay-out", _("Pass this trick"), look="offer", data_guard="long")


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
        css={"card": at.layout.pixels(fan.card)},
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


def cover(at: TableContext, own_seat: Child) -> Node:
    session, narrator = at.session, at.narrator
    since = session.status.unseen_by_due
    if "log" not in session.snapshot.aids:
        since = since[-len(session.scene.view.seating) * 2 :]
    # A child who cannot read goes by the face, which a list of the players may have out of sight.
    face = not own_seat and avatar(narrator.faces[session.status.nearest])
    return h(
        "section.cover",
        h(
            "div.cover-call",
            h("h2", face, _("{name} is next").format(name=narrator.names[session.status.nearest])),
            h(
                "div.actions",
                button("continue", _("Show my cards"), look="primary", data_focus=True),
                button(
                    "pass",
                    _("Pass"),
                    look="pass",
                    disabled=not session.status.can_pass,
                    data_guard="long",
                ),
            ),
            session.can_stay_out and _stay_out(),
            key=f"call {session.status.nearest}",  # or the last person's Pass would keep the focus
        ),
        own_seat,
        bool(since)
        and h(
            "div.since",
            h("h3", _("Since you last looked")),
            h("div", h("ol", (h("li", line) for line in narrator.summary(since))), tabindex=0),
        ),
        data_colour=colour_of(narrator.faces[session.status.nearest]),
    )
