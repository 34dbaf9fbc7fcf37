"""The words for each reason that a hint can give, and for what another move would cost."""

from collections.abc import Sequence
from typing import Protocol

from president.bots.costs import TRIFLE
from president.bots.hints import Hint, Why
from president.engine.moves import Move
from president.locale import N_, _
from president.locale.cards import group_name, the_cards
from president.ui.shared.words import capital, card_count

# Cards are weak or strong here, since in a revolution the low ones are the best.
REASONS = {
    Why.ONLY_MOVE: N_("It is your only move."),
    Why.GOES_OUT: N_("It is all you have left, so you go out."),
    Why.CERTAIN_WIN: N_("From here, nobody can stop you going out."),
    Why.CLEARS: N_("This clears the pile, so you lead again."),
    Why.UNBEATABLE: N_("Nobody can beat this, so you lead again."),
    Why.REVOLUTION: N_("This starts a revolution."),
    Why.BLOCKS: N_("{name} has too few cards to answer this."),
    Why.PRESSES: N_("{name} is nearly out, so do not play your weakest."),
    Why.KEEPS_GROUP: N_("It keeps your {group} together."),
    Why.SAVES_HIGH: N_("It saves {group} for later."),
    Why.AVOIDS_FOUL: N_("You must not go out on a forbidden card."),
    Why.SHEDS_LOWEST: N_("It gets rid of your weakest."),
    Why.CHEAPEST: N_("It is the weakest play that will do."),
    Why.WHOLE_GROUP: N_("It gets rid of {group} at once."),
    Why.GIVES_LOWEST: N_("You have nothing lower."),
    Why.GIVES_LONE: N_("It breaks up none of your groups."),
    Why.SHEDS_RUN: N_("It gets rid of {cards} at once."),
    Why.LOCKS: N_("This locks the suits, so fewer cards can answer."),
    Why.JACK_BACK: N_("This turns the ranking for the rest of the trick."),
    Why.LOW_WINS: N_("These cards are strong only while the jack is in force."),
    Why.KEEPS_RUN: N_("It keeps your run whole."),
    Why.SAVES_WILD: N_("It saves your wild sixes for later."),
    Why.FEW_HIGHER: N_(
        "It may win the trick, as the others have at most {cards} of a stronger rank."
    ),
    Why.SHEDS_LONE: N_("It gets rid of a lone card, and saves your best."),
    Why.SAVES_GROUP: N_("It saves {group} for a later trick."),
    Why.JUDGEMENT: N_("The expert likes this best."),
}
# Each from so many places.
_COSTS = (
    (0.6, N_("{doing} is much worse.")),
    (0.3, N_("{doing} is worse.")),
    (TRIFLE, N_("{doing} is a little worse.")),
)


class Naming(Protocol):
    """What these sentences need of a narrator."""

    names: Sequence[str]

    def play_name(self, move: Move) -> str: ...

    def move_name(self, move: Move, *, gift: bool) -> str: ...


def in_words(hint: Hint, narrator: Naming, *, gift: bool, instead: Move | None) -> str:
    """Say in a sentence which move to make, perhaps `instead` of which, and why."""
    move = capital(narrator.move_name(hint.move, gift=gift))
    reason = _in_a_sentence(_(REASONS[hint.reason])).format(
        name=narrator.names[hint.player or 0],
        group=group_name(hint.rank or "2", max(hint.count, 1)),
        cards=card_count(hint.count),
    )
    if instead is None:
        return _("{move}: {reason}").format(move=move, reason=reason)
    other = _in_a_sentence(_doing(instead, narrator, gift=gift))
    return _("{move} instead of {other}: {reason}").format(move=move, other=other, reason=reason)


def _in_a_sentence(words: str) -> str:
    return words[:1].lower() + words[1:]


def _doing(move: Move, narrator: Naming, *, gift: bool) -> str:
    if gift:
        return _("Giving {cards}").format(cards=the_cards(move.cards))
    return (
        _("Playing {cards}").format(cards=narrator.play_name(move)) if move.cards else _("Passing")
    )


def price(move: Move, cost: float, narrator: Naming, *, gift: bool) -> str:
    sentences = (words for least, words in _COSTS if cost >= least)
    sentence = next(sentences, N_("{doing} is about as good."))
    return _(sentence).format(doing=_doing(move, narrator, gift=gift))


def place_count(places: float) -> str:
    number = tenths(places)
    return _("a whole place") if number == tenths(1) else _("{number} places").format(number=number)


def tenths(number: float) -> str:
    """Write a number that is not negative, with the language's decimal sign."""
    whole, tenth = divmod(round(10 * number), 10)
    return _("{whole}.{tenth}").format(whole=whole, tenth=tenth)
