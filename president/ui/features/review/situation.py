"""All that a player could go by: the others, the pile, the rules and the cards not yet seen."""

from collections import Counter
from collections.abc import Iterator

from president.bots.observing import seats_after
from president.engine.events import JackBack, Locked, Revolution
from president.engine.view import View
from president.locale import _, ngettext
from president.ui.shared.cards import spread, unseen_cards
from president.ui.shared.faces import avatar
from president.ui.shared.narration import Narrator
from president.ui.shared.rule_choice import house_rule_sentences
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import card_count


def situation(view: View, narrator: Narrator) -> Node:
    rivals = (_rival(view, player, narrator) for player in seats_after(view) if view.counts[player])
    return h(
        "section.situation",
        h("ol.opponents", rivals),
        h(
            "div.to-answer",
            bool(view.pile) and spread(view.trick.pile),
            h("p", _call(view, narrator), (h("b", text) for text in _effects(view, narrator))),
        ),
        h("figure", h("figcaption", _("Unseen cards")), _unseen(view)),
        _house_rules(view),
    )


def _rival(view: View, player: int, narrator: Narrator) -> Node:
    note = card_count(view.counts[player])
    return h(
        "li",
        avatar(narrator.faces[player]),
        h("b", narrator.names[player]),
        h("small", note, player in view.locked_out and [" · ", _("Pass")]),
    )


def _call(view: View, narrator: Narrator) -> str:
    if view.to_give:
        return ngettext("Give back a card", "Give back two cards", view.to_give)
    if view.pile_owner is None:
        return _("Your lead")
    cards = narrator.play_name(view.trick.pile)
    return _("{name} plays {cards}").format(name=narrator.names[view.pile_owner], cards=cards)


def _effects(view: View, narrator: Narrator) -> Iterator[str]:
    if view.trick.revolution:
        yield narrator.tell(Revolution(0, reversed=True, direction=view.direction))
    if view.jack_back:
        yield narrator.tell(JackBack(0, in_force=True))
    if view.locked_suits:
        yield narrator.tell(Locked(0, view.locked_suits))


def _unseen(view: View) -> Node:
    left = Counter(view.ranking.rank_of[card] for card in view.unseen())
    return unseen_cards({rank: left[rank] for rank in view.ranking.ranks})


def _house_rules(view: View) -> Child:
    """Say how the rules differ from the classic game's, since a puzzle may be from another day."""
    items = [h("li", sentence) for sentence in house_rule_sentences(view.rules)]
    return bool(items) and h("details", h("summary", _("House rules")), h("ul", items))
