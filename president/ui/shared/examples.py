"""A small example in cards for each rule."""

from itertools import groupby

from president.engine.cards import Card
from president.locale import N_, _
from president.locale.cards import card_names
from president.ui.shared.cards import chips
from president.ui.shared.tree import Node, h

# Cards, with the signs and words of `_WORDS` between them.
EXAMPLES = {
    "strict_pass": "5h passed < 9c waits",
    "revolution": "7c 7d 7h 7s < 4c 4d 4h 4s",
    "decks": "9h 9h 9s",
    "exchange": "As > 7d",
    "twos_high": "Kh < As < 2d",
    "jokers": "9h 9s < Td X",
    "wild_sixes": "Kh Ks < Ad 6c",
    "club_three": "Ah As < 3c clears",
    "twos_clear": "Ah As < 2d clears",
    "spade_three": "X < 3s clears",
    "first_card": "3d leads",
    "equal": "7h < 7d",
    "bigger_beats": "Ah < 3d 3h",
    "runs": "5h 6h 7h < 8s 9s Ts",
    "suit_lock": "5h < 8h < Qh",
    "jack_back": "Jh < 9d < 4s",
    "four_clears": "9c 9d 9h 9s clears",
    "eight_clears": "5h < 8d clears",
    "clean_finish": "As last",
    "strict_finish": "Ah last X last",
    "returns": "As > 2c",
    "downfall": "8d first 9c Kh last",
    "opener": "4c leads",
    "scoring": "first +3 < second +2 < last +0",
    "reseat": "first < second < last",
}
_WORDS = {
    "passed": N_("you pass"),
    "waits": N_("you must wait"),
    "clears": N_("clears"),
    "leads": N_("leads"),
    "first": N_("first place"),
    "second": N_("second place"),
    "last": N_("last place"),
}
_SIGNS = {"<": "→", ">": "⇄"}  # then; is swapped for


def example(rule: str) -> Node:
    """Draw a rule's example, if it has one yet."""
    parts = []
    for are_cards, words in groupby(EXAMPLES.get(rule, "").split(), _is_card):
        if are_cards:
            cards = list(map(Card, words))
            parts.append(chips(cards, card_names(cards)))
        else:
            parts += [h("span", _(_WORDS[w]) if w in _WORDS else _SIGNS.get(w, w)) for w in words]
    return h("span.example", parts)


def _is_card(word: str) -> bool:
    return word[0].isupper() or word[0].isdigit()
