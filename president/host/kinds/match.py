"""A match: hand after hand, for as long as the evening lasts, and practice at one of its deals."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from president.host.kinds.kind import MatchKind
from president.host.notes import Notes
from president.host.save import Save
from president.protocol.seats import Seat, fresh_id
from president.store.setup import Setup

Arrange = Callable[[Sequence[Seat]], list[Seat]]  # makes room for guests


class WholeMatch(MatchKind):
    """A match, which is over at its final standings, reached by a win or by agreement."""

    changeable = can_be_sent = True

    def is_over(self, save: Save) -> bool:
        return save.ended


def begin(setup: Setup) -> Save:
    """Seat the start screen's table."""
    save = Save.begin(setup.seats, setup.house, setup.seed, head_starts=setup.head_starts)
    save.options = setup.options
    return save


def rematch(save: Save, arrange: Arrange = list) -> Save:
    """Begin again with those who are at the table now."""
    company = save.match.company
    seats = arrange(_in_person(save, company))
    head_starts = [seat.help.head_start for seat in seats]
    for at, player in enumerate(company):
        if seats[at].person == save.seats[player].person:
            head_starts[at] = save.head_starts.get(player, 0)
    again = Save.begin(seats, save.house.with_room_for(len(seats)), head_starts=head_starts)
    again.options = save.options
    return again


def as_setup(save: Save, *, same_deals: bool) -> Setup:
    """Fill in the form for this table. For the same deals, what decides them is as it began."""
    company, rules, first = save.match.company, save.match.rules, save.match.hand_record(1).terms
    if same_deals:
        company = first.company
        rules = rules.changed(decks=first.rules.decks, jokers=first.rules.jokers)
    setup = Setup(_in_person(save, company), save.house._replace(rules=rules))
    setup.seed = save.match.seed if same_deals else None
    setup.linked_head_starts = tuple(save.head_starts.get(player, 0) for player in company)
    return setup


def _in_person(save: Save, company: Sequence[int]) -> list[Seat]:
    """List some players' seats, with no bot standing in for anyone."""
    seats = (save.seats[player]._replace(formerly=None) for player in company)
    return [seat._replace(bot=None) if seat.person else seat for seat in seats]


class Practice(MatchKind):
    """One hand, which counts for nothing."""

    kept = recorded = False


def practise(save: Save, number: int) -> Save:
    """Deal hand `number` again, to the players who had it and under the rules that it had."""
    match = save.match.rewound(number, 0)
    seats = save.seats[: len(match.players)]
    return replace(
        save,
        match=match,
        seats=seats,
        deck_added=False,
        id=fresh_id(),
        kind="practice",
        date=None,
        begun_on=None,
        notes=[*save.notes[: number - 1], Notes.of(seats, match.company)],
        noticed=set(),
        looked={},
        made_for=set(),
        last_hand=False,
        ended=False,
    )
