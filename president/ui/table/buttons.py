"""The buttons beside the hand: the aids, and the moves."""

from president.engine.trick import rank_of_group
from president.locale import _
from president.locale.cards import group_name
from president.table.sitting import Phase, Sitting
from president.ui.parts.controls import button
from president.ui.parts.icons import icon
from president.ui.parts.narration import Narrator
from president.ui.parts.tree import Child, Node, h
from president.ui.parts.words import capital, card_count
from president.ui.table.prompt import must_pass


def aids(sitting: Sitting) -> Child:
    def aid(action: str, sign: str, label: str, *, enabled: bool, value: object = None) -> Node:
        text = h("span", label)
        return button(action, icon(sign), text, look="aid", value=value, disabled=not enabled)

    allowed = sitting.snapshot.aids
    return [
        "undo" in allowed and aid("undo", "undo", _("Undo"), enabled=sitting.can_undo),
        "hint" in allowed and aid("hint", "bulb", _("Hint"), enabled=sitting.choosing),
        ("log" in allowed or "unseen" in allowed)
        and aid("open", "list", _("Played"), enabled=True, value="log"),
    ]


def moves(sitting: Sitting, narrator: Narrator) -> Child:
    if sitting.phase is Phase.NOTICE:
        return button("continue", _("Continue"), look="primary", data_focus=True)
    if sitting.can_skip:
        return button("skip", _("Skip to the result"), look="primary", data_focus=True)
    ready = sitting.choice.move is not None
    play = button("play", _play_label(sitting, narrator), look="primary", disabled=not ready)
    return [_pass_ahead(sitting) if sitting.can_pass_ahead else _pass(sitting), play]


def _pass(sitting: Sitting) -> Node:
    suggested = sitting.choice.hint or sitting.snapshot.step
    is_best = must_pass(sitting) or bool(suggested and not suggested.move.cards)
    return button(
        "pass",
        _("Pass"),
        look="pass",
        disabled=not sitting.can_pass,
        data_suggested=is_best and sitting.choosing,
        data_focus=sitting.can_pass,
        data_needless=sitting.phase is Phase.EXCHANGE,
    )


def _pass_ahead(sitting: Sitting) -> Node:
    """Draw it in Pass's spot, so that a tap just as the turn arrives is still a pass."""
    passing = sitting.is_passing_ahead
    label = _("Stay in after all") if passing else _("Pass this trick")
    return button("pass-ahead", label, look="pass", data_on=passing)


def _play_label(sitting: Sitting, narrator: Narrator) -> str:
    """Say the move that the raised cards make."""
    move, rules = sitting.choice.move, sitting.scene.view.rules
    if 0 < len(sitting.selection.raised) < sitting.scene.view.to_give:
        return _("Choose one more")
    if move is None:
        return _("Choose cards") if sitting.choosing else _("Wait")
    if sitting.phase is Phase.EXCHANGE:
        ranks, count = {rules.rank_of[card] for card in move.cards}, len(move.cards)
        gift = group_name(ranks.pop(), count) if len(ranks) == 1 else card_count(count)
        return capital(_("give {cards}").format(cards=gift))
    if sitting.choice.would_foul:
        return _("Play anyway")
    cards = narrator.play_name(move) if rank_of_group(rules, move) else _("a run")
    return capital(_("play {cards}").format(cards=cards))
