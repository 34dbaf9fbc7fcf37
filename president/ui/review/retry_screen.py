"""A position to find the better move in. It shows only what the player knew."""

from dataclasses import replace

from president.engine.view import View
from president.locale import _
from president.locale.cards import card_name
from president.locale.faces import FACE_WORDS
from president.protocol.house import HouseRules
from president.protocol.seats import Seat
from president.protocol.snapshot import Snapshot
from president.table.picking import held, may_pass, unplayable
from president.table.retry import Retry
from president.ui.parts.cards import face, move_chips
from president.ui.parts.controls import button, title_bar
from president.ui.parts.icons import icon
from president.ui.parts.narration import Narrator
from president.ui.parts.reasons import price
from president.ui.parts.tree import Child, Node, h
from president.ui.review.better import why_better
from president.ui.review.situation import situation
from president.ui.state import State


def draw(state: State) -> Node:
    retry, puzzling = state.retry, state.puzzling
    if retry is None:
        raise LookupError("there is no move to try again")
    narrator, heading = _narrator(state, retry.view), _("Try again")
    if puzzling:
        place = {"number": puzzling.number + 1, "count": len(puzzling.marks)}
        heading = _("Puzzle {number} of {count}").format(**place)
    news = bool(retry.tries or retry.over) and f"{len(retry.tries)} {retry.over}"
    return h(
        "main.page.retry",
        title_bar(heading, back="back"),
        h(
            "div.scroller",
            situation(retry.view, narrator),
            h("section.panel.task", _task(retry, narrator), aria_live="polite", data_reveal=news),
            _cards(retry),
            tabindex=0,
            key=heading,
        ),
        h("footer.actions", _actions(state, retry)),
        data_studied=not retry.busy,
    )


def _narrator(state: State, view: View) -> Narrator:
    """Name the players. A puzzle stores no names, so there each goes by their animal."""
    if state.puzzling:
        seats = tuple(Seat(_(FACE_WORDS[face]), face) for face in state.puzzling.faces)
        house = HouseRules(view.rules)
        snapshot = Snapshot(
            serial=0, view=view, seats=seats, company=(), house=house, results=(), occasion=""
        )
    else:
        now = state.seated.snapshot
        snapshot = replace(now, seats=state.review.hand.seats) if state.review else now
    return Narrator(snapshot, view, [view.turn or 0])


def _task(retry: Retry, narrator: Narrator) -> Child:
    view, mistake, gift = retry.view, retry.mistake, bool(retry.view.to_give)
    if mistake is None:
        return h("p", _("The expert is going through the hand…"))
    if retry.over:
        found = retry.solved and retry.tries[-1].is_best
        praise = _("That is the move!") if found else _("That works too!")
        return [
            retry.solved and h("h2.find", icon("star"), praise),
            why_better(mistake, view, narrator, gift=gift),
        ]
    tried = retry.tries[-1] if retry.tries else mistake
    if tried is mistake:
        heading = _("Find the better move")
    else:
        closer = tried.cost < mistake.cost and not tried.is_mistake
        heading = _("Closer! There is a better move still.") if closer else _("Not that one")
    return [h("h2", heading), h("p", price(tried.played, tried.cost, narrator, gift=gift))]


def _cards(retry: Retry) -> Node:
    dimmed = unplayable(retry.view)
    cards = held(retry.view.cards)
    first = next((one for one in cards if one.card not in dimmed), None)
    buttons = (
        button(
            "retry-card",
            face(one.card),
            look="choice",
            value=one.text,
            data_card=one.card,
            data_copy=str(one.copy),
            data_focus=one == first and not retry.over,
            aria_label=card_name(one.card),
            aria_pressed=one in retry.selection.raised,
            aria_disabled=one.card in dimmed,
        )
        for one in cards
    )
    return h("div.choices", buttons, role="group", aria_label=_("Your cards"))


def _actions(state: State, retry: Retry) -> Child:
    if retry.over:
        puzzling = state.puzzling
        more = puzzling and puzzling.number + 1 < len(puzzling.marks)
        label = _("Next puzzle") if more else _("Done")
        return button("retry-next", label, look="primary", data_focus=True)
    view, move = retry.view, retry.selection.legal_move(retry.view)
    readings = 0 if view.to_give else len(retry.selection.readings(view))
    return [
        button("retry-show", _("Show me"), look="status"),
        move is not None
        and readings > 1
        and button(
            "retry-joker", _("Change the joker"), move_chips(move), look="status", data_again=True
        ),
        may_pass(view) and button("retry-pass", _("Pass"), look="status"),
        button(
            "retry-play",
            _("Give") if view.to_give else _("Play"),
            look="primary",
            disabled=move is None,
        ),
    ]
