"""A position to find the better move in. It shows only what the player knew."""

from president.locale import _
from president.locale.cards import card_name
from president.protocol.snapshot import Snapshot
from president.table.picking import held, may_pass, unplayable
from president.table.retry import Retry
from president.ui.features.review.situation import situation
from president.ui.shared.cards import face, move_chips
from president.ui.shared.controls import button, title_bar
from president.ui.shared.icons import icon
from president.ui.shared.narration import Narrator
from president.ui.shared.reasons import price
from president.ui.shared.tree import Child, Node, h


def draw(retry: Retry, snapshot: Snapshot, heading: str, *, more: bool = False) -> Node:
    """Draw it with the seats of `snapshot`. `more` says that another puzzle follows."""
    narrator = Narrator(snapshot, retry.view, [retry.view.turn or 0])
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
        h("footer.actions", _actions(retry, more=more)),
        data_studied=not retry.busy,
    )


def _task(retry: Retry, narrator: Narrator) -> Child:
    mistake, gift = retry.mistake, bool(retry.view.to_give)
    if mistake is None:
        return h("p", _("The expert is going through the hand…"))
    if retry.over:
        found = retry.solved and retry.tries[-1].is_best
        praise = _("That is the move!") if found else _("That works too!")
        return [
            retry.solved and h("h2.find", icon("star"), praise),
            h("div.better", h("p", narrator.advice(mistake.better, gift=gift)), key="better"),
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


def _actions(retry: Retry, *, more: bool) -> Child:
    if retry.over:
        label = _("Next puzzle") if more else _("Done")
        return button("retry-next", label, look="primary", data_focus=True)
    view, move = retry.view, retry.selection.legal_move(retry.view)
    readings = 0 if view.to_give else len(retry.selection.readings(view))
    return [
        button("retry-show", _("Show me"), look="status"),
        move is not None
        and readings > 1
        and button(
            "retry-joker",
            _("Change the joker"),
            move_chips(move),
            look="status",
            data_guard="again",
        ),
        may_pass(view) and button("retry-pass", _("Pass"), look="status"),
        button(
            "retry-play",
            _("Give") if view.to_give else _("Play"),
            look="primary",
            disabled=move is None,
        ),
    ]
