"""What happens at a table, in sentences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from president.engine.events import (
    Cleared,
    Dealt,
    Event,
    Fell,
    Gave,
    HandEnded,
    HeldFirstCard,
    JackBack,
    Locked,
    Passed,
    Played,
    PutAside,
    Revolution,
    Skipped,
    WentOut,
)
from president.engine.moves import Move
from president.engine.trick import rank_of_group
from president.engine.view import View
from president.locale import N_, _, ngettext
from president.locale.cards import card_name, group_name, listing, run_name, suit_names, the_cards
from president.locale.rules import RULE_WORDS
from president.protocol.names import seat_names
from president.protocol.snapshot import Snapshot
from president.table.session import TableSession
from president.ui.shared.faces import faces_of
from president.ui.shared.words import card_count, title_name

if TYPE_CHECKING:
    from president.bots.hints import Hint

_CLEARINGS = {
    "club_three": N_("The three of clubs clears the pile"),
    "twos_clear": N_("A two clears the pile"),
    "spade_three": N_("The three of spades beats the joker"),
    "eight_clears": N_("Eights clear the pile"),
    "four_clears": N_("Four of a kind clear the pile"),
}
_SENTENCES: dict[type, tuple[str, str]] = {
    Played: (N_("You play {cards}"), N_("{name} plays {cards}")),
    Passed: (N_("You pass"), N_("{name} passes")),
    Skipped: (N_("You are skipped"), N_("{name} is skipped")),
    Cleared: (N_("You win the trick"), N_("{name} wins the trick")),
    PutAside: (N_("You put {cards} aside"), N_("{name} puts {cards} aside")),
    HeldFirstCard: (N_("You have the {card}, and lead"), N_("{name} has the {card}, and leads")),
    WentOut: (N_("You are out, as {title}!"), N_("{name} is out, as {title}!")),
    Fell: (N_("You fall from power, to {title}!"), N_("{name} falls from power, to {title}!")),
}


class Narrator:
    """The words for what happens in the hand in `view`. A person alone at a screen is "you"."""

    def __init__(self, snapshot: Snapshot, view: View, own_players: Sequence[int]) -> None:
        self.names: Sequence[str] = seat_names(snapshot.seats, own_players)
        self._house = snapshot.house._replace(rules=view.rules)
        self._seats = len(view.seating)
        self.faces: Sequence[str] = faces_of(snapshot.seats)
        self.you = own_players[0] if len(own_players) == 1 else None

    @classmethod
    def at(cls, session: TableSession) -> Narrator:
        """Make the narrator of the hand that a session shows."""
        return cls(session.snapshot, session.scene.view, session.status.own_players)

    def title(self, place: int) -> str:
        return title_name(place, self._seats, self._house)

    def rise(self) -> str:
        line = _("From {last} to {first}!")
        return line.format(last=self.title(self._seats - 1), first=self.title(0))

    def about(self, player: int, second: str, third: str, **words: object) -> str:
        """Pick the sentence for "you" or for a name, and fill it in."""
        return (second if player == self.you else third).format(name=self.names[player], **words)

    def play_name(self, move: Move) -> str:
        """Say "two nines", or "a run of hearts from five to seven"."""
        rank = rank_of_group(self._house.rules, move)
        return group_name(rank, len(move.cards)) if rank else run_name(move.run)

    def tell(self, event: Event) -> str:
        """Put an event in a sentence."""
        match event:
            case Dealt():
                return self.about(event.dealer, _("You deal"), _("{name} deals"))
            case Gave():
                return self._gift(event)
            case Cleared(rule=str(rule)):
                return _(_CLEARINGS.get(rule, RULE_WORDS[rule].name))
            case Revolution() | JackBack() | Locked():
                return _effect(event)
            case HandEnded():
                return _("The hand is over")
        return self.about(event.player, *_sentences(event), **self._details(event))

    def summary(self, events: Iterable[Event]) -> Iterator[str]:
        """Tell several events, with each row of the others' passes as one."""
        rows = groupby(events, lambda event: isinstance(event, Passed) and event.player != self.you)
        for are_passes, row in rows:
            told = list(row)
            names = [self.names[event.player] for event in told if isinstance(event, Passed)]
            if are_passes and len(names) > 1:
                yield _("{names} pass").format(names=listing(names))
            else:
                yield from map(self.tell, told)

    def move_name(self, move: Move, *, gift: bool) -> str:
        if gift:
            return _("give {cards}").format(cards=the_cards(move.cards))
        return _("play {cards}").format(cards=self.play_name(move)) if move.cards else _("pass")

    def advice(self, hint: Hint, *, gift: bool, instead: Move | None = None) -> str:
        """Put a hint in a sentence, set against the move `instead` or any that it has itself."""
        # The reasons bring the bots' searches with them, which drawing a table need not wait for.
        from president.ui.shared.reasons import in_words  # noqa: PLC0415

        if instead is None and hint.instead:
            instead = hint.instead.move
        return in_words(hint, self, gift=gift, instead=instead)

    def _gift(self, gift: Gave) -> str:
        cards = ngettext("one card", "two cards", gift.count)
        words = {"cards": cards, "other": self.names[gift.receiver]}
        if gift.receiver == self.you:
            return _("{name} gives you {cards}").format(name=self.names[gift.player], **words)
        return self.about(
            gift.player, _("You give {other} {cards}"), _("{name} gives {other} {cards}"), **words
        )

    def _details(self, event: Event) -> dict[str, str]:
        match event:
            case Played():
                return {"cards": self.play_name(event.move)}
            case PutAside():
                return {"cards": card_count(len(event.cards))}
            case HeldFirstCard():
                return {"card": card_name(event.card)}
            case WentOut() | Fell():
                return {"title": self.title(event.place)}
        return {}


def _sentences(event: Event) -> tuple[str, str]:
    """Give what is said of a player's event: to them, and about them."""
    if isinstance(event, WentOut) and event.foul:
        return (
            _("You go out on a forbidden card, and become {title}"),
            _("{name} goes out on a forbidden card, and becomes {title}"),
        )
    to_you, about = _SENTENCES[type(event)]
    return _(to_you), _(about)


def _effect(event: Revolution | JackBack | Locked) -> str:
    if isinstance(event, Locked):
        return _("Locked to {suits}").format(suits=suit_names(event.suits))
    if isinstance(event, JackBack):
        turned, back = _("The jack turns the ranking"), _("The jack turns the ranking back")
        return turned if event.in_force else back
    return _("Revolution! Low is high") if event.reversed else _("Revolution! High is high again")
