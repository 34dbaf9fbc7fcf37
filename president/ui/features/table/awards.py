"""The end of a match for each person: their award, and what might make the next one more even."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from president import bots
from president.engine.rules import HEAD_STARTS
from president.locale import N_, _
from president.protocol.awards import Award, Feat
from president.table.fairness import fairer_head_start, fairer_level
from president.ui.shared.controls import button
from president.ui.shared.faces import avatar
from president.ui.shared.helping import head_start_name
from president.ui.shared.icons import icon
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import level_name

_FEATS = {
    Feat.MOST_PRESIDENCIES: N_("Most often {title}: {number} times"),
    Feat.BEST_CLIMB: N_("The best climb: up {number} in one hand"),
    Feat.BIGGEST_GROUP: N_("The biggest play: {number} cards at once"),
    Feat.MOST_TRICKS: N_("The most tricks won: {number}"),
    Feat.MOST_CARDS: N_("The most cards played: {number}"),
    Feat.PRESIDENT: N_("Was {title} in hand {number}"),
    Feat.NEVER_LAST: N_("Never last, in {number} hands"),
    Feat.AHEAD_OF: N_("Was out before {other} in hand {number}"),
    Feat.TO_THE_END: N_("Kept going to the very end of hand {number}"),
}


def award_line(award: Award, narrator: Narrator) -> str:
    other = narrator.names[award.other or 0]
    return _(_FEATS[award.feat]).format(title=narrator.title(0), number=award.number, other=other)


class Suggestion(NamedTuple):
    """A head start for a player, or a level for the bots that they play alone against."""

    player: int
    now: int | str
    fairer: int | str

    def key(self, state: State) -> str:
        """Name it by its direction alone, so that it is not made again with another amount."""
        scale: list[int | str] = [*HEAD_STARTS, *bots.LEVELS]
        way = "up" if scale.index(self.fairer) > scale.index(self.now) else "down"
        return f"{state.table.snapshot.seats[self.player].person} {self.now} {way}"


def suggestions(state: State) -> Iterator[Suggestion]:
    """Give what the match calls for. It is the host's to say, and only once it is over."""
    snapshot = state.table.snapshot
    if state.guest or snapshot.kind != "match" or not snapshot.over:
        return
    seats, results = [snapshot.seats[at] for at in snapshot.company], snapshot.results
    people = [at for at in snapshot.company if snapshot.seats[at].person]
    levels = {seat.bot for seat in seats if not seat.person}
    for player in people:
        if snapshot.seats[player].bot or snapshot.seats[player].formerly is not None:
            continue
        cards = snapshot.help_of(player).head_start
        if (fairer := fairer_head_start(results, player, cards)) != cards:
            yield Suggestion(player, cards, fairer)
        # A head start goes before the bots get stronger.
        level = levels.pop() if len(people) == len(levels) == 1 and fairer >= cards else None
        if level and (other := fairer_level(results, player, level)) != level:
            yield Suggestion(player, level, other)


def offer(state: State, narrator: Narrator, shown: Iterable[Suggestion]) -> Child:
    def way(one: Suggestion) -> Node:
        if isinstance(one.fairer, str):
            sign, label = icon("bot"), _("Bots: {level}").format(level=level_name(one.fairer))
        else:
            sign = avatar(narrator.faces[one.player])
            second, third = (
                _("A head start for you: {cards}"),
                _("A head start for {name}: {cards}"),
            )
            label = narrator.about(one.player, second, third, cards=head_start_name(one.fairer))
            if not one.fairer:
                second, third = _("No head start for you"), _("No head start for {name}")
                label = narrator.about(one.player, second, third)
        return button("even-out", sign, h("span", label), look="status", value=one.key(state))

    ways = list(map(way, shown))
    return bool(ways) and h("div.suggestions", h("p", _("For a closer match next time:")), ways)
