"""The buttons beside the hand: the aids, and the moves."""

from typing import Any

from president.engine.trick import rank_of_group
from president.locale import _
from president.locale.cards import group_name
from president.table.session import TableSession
from president.table.status import Phase
from president.ui.features.table.prompt import must_pass
from president.ui.shared.controls import button, go_on_button, pointer
from president.ui.shared.icons import icon
from president.ui.shared.narration import Narrator
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital, card_count


def aids(session: TableSession) -> Child:
    def aid(action: str, sign: str, label: str, *, enabled: bool, value: object = None) -> Node:
        text = h("span", label)
        return button(action, icon(sign), text, look="aid", value=value, disabled=not enabled)

    allowed = session.snapshot.aids
    return [
        "undo" in allowed and aid("undo", "undo", _("Undo"), enabled=session.status.can_undo),
        "hint" in allowed and aid("hint", "bulb", _("Hint"), enabled=session.status.choosing),
        ("log" in allowed or "unseen" in allowed)
        and aid("open", "list", _("Played"), enabled=True, value="log"),
    ]


def moves(session: TableSession, narrator: Narrator) -> Child:
    is_taught = session.snapshot.kind == "lesson"
    if session.phase is Phase.NOTICE:
        return go_on_button("continue", _("Continue"), is_taught and pointer())
    if session.can_skip:
        return go_on_button("skip", _("Skip to the result"), data_guard="late")
    label, ready = _play_label(session, narrator), session.choice.move is not None
    play = button(
        "play",
        icon("lay"),
        h("span", label),
        is_taught and ready and pointer(),
        look="primary",
        disabled=not ready,
        data_focus=bool(session.choice.hint),
        data_due=session.status.choosing and not must_pass(session),
    )
    return [_pass_ahead(session) if session.can_pass_ahead else _pass(session), play]


def pass_button(*more: Child, **attributes: Any) -> Node:  # noqa: ANN401 - a button's
    return button("pass", icon("pass"), h("span", _("Pass")), more, look="pass", **attributes)


def stay_out_button() -> Node:
    return button("stay-out", _("Pass this trick"), look="offer", data_guard="long")


def _pass(session: TableSession) -> Node:
    suggested = session.choice.hint or session.snapshot.step
    is_best = must_pass(session) or bool(suggested and not suggested.move.cards)
    return pass_button(
        bool(session.snapshot.step) and is_best and session.status.choosing and pointer(),
        disabled=not session.status.can_pass,
        data_suggested=is_best and session.status.choosing,
        data_focus=is_best if session.choice.hint else session.status.can_pass,
        data_needless=session.phase is Phase.EXCHANGE,
    )


def _pass_ahead(session: TableSession) -> Node:
    """Draw it in Pass's spot, so that a tap just as the turn arrives is still a pass."""
    passing = session.is_passing_ahead
    label = _("Stay in after all") if passing else _("Pass this trick")
    return button("pass-ahead", label, look="pass", data_on=passing, data_guard=passing and "late")


def _play_label(session: TableSession, narrator: Narrator) -> str:
    """Say the move that the raised cards make."""
    move, rules = session.choice.move, session.scene.view.rules
    if 0 < len(session.selection.raised) < session.scene.view.to_give:
        return _("Choose one more")
    if move is None:
        return _("Choose cards") if session.status.choosing else _("Wait")
    if session.phase is Phase.EXCHANGE:
        ranks, count = {rules.rank_of[card] for card in move.cards}, len(move.cards)
        gift = group_name(ranks.pop(), count) if len(ranks) == 1 else card_count(count)
        return capital(_("give {cards}").format(cards=gift))
    if session.choice.would_foul:
        return _("Play anyway")
    cards = narrator.play_name(move) if rank_of_group(rules, move) else _("a run")
    return capital(_("play {cards}").format(cards=cards))
