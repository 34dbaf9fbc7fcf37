"""Each person gets one award, which is true and like nobody else's."""

import random
from collections import Counter

import pytest

from president import bots
from president.engine.events import Cleared, Played
from president.engine.rules import PRESETS
from president.host.snapshots import awards_of
from president.protocol.awards import Feat
from tests.sessions import new_save
from tests.visits import at_table


def a_match(seed):
    chance = random.Random(seed)
    players = chance.choice([2, 3, 4, 5, 7, 14])
    table = {"preset": chance.choice(list(PRESETS)), "players": players, "target": "none"}
    save = new_save(
        **table, humans=chance.choice([1, 2, players]), hands=chance.randint(1, 4), seed=seed
    )
    while save.winner is None:
        if (turn := save.match.turn) is None:
            save.deal()
        else:
            save.play(bots.create("easy", seed).choose(save.match.view(turn)))
    save.ended = True
    return save


def measures(match):
    """Count everything anew, from the events."""
    found = {feat: Counter() for feat in Feat}
    hands = match.record().hands
    for number, hand in enumerate(hands, 1):
        found[Feat.MOST_PRESIDENCIES][hand.places[0]] += 1
        if number > 1:
            before = hands[number - 2].places
            found[Feat.BEST_CLIMB] |= {p: before.index(p) - hand.places.index(p) for p in before}
        for event in match.rewound(number, len(hand.moves)).view(None).history:
            if isinstance(event, Cleared):
                found[Feat.MOST_TRICKS][event.player] += 1
            elif isinstance(event, Played):
                found[Feat.MOST_CARDS][event.player] += len(event.cards)
                found[Feat.BIGGEST_GROUP] |= {event.player: len(event.cards)}
    return found


@pytest.mark.parametrize("seed", range(40))
def test_awards_are_true_and_all_different(seed):
    save = a_match(seed)
    given, found = awards_of(save), measures(save.match)
    places = [hand.places for hand in save.match.record().hands]
    assert sorted(one.player for one in given) == [
        at for at, s in enumerate(save.seats) if s.person
    ]
    for player, feat, number, other in given:
        if feat is Feat.PRESIDENT:
            assert places[number - 1][0] == player
        elif feat is Feat.NEVER_LAST:
            assert (number, player in [order[-1] for order in places]) == (len(places), False)
        elif feat is Feat.AHEAD_OF:
            assert places[number - 1].index(player) < places[number - 1].index(other)
        elif feat is Feat.TO_THE_END:
            assert places[number - 1][-1] == player
        else:
            assert found[feat][player] == number == max(found[feat].values())
    lines = at_table(save).texts("award")
    assert len(set(lines)) == len(given)


def test_nobody_is_praised_for_what_a_bot_did_or_for_what_is_no_longer_known():
    save = a_match(3)
    save.notes = [notes._replace(tallies=()) for notes in save.notes]
    by_cards = {Feat.MOST_CARDS, Feat.MOST_TRICKS, Feat.BIGGEST_GROUP}
    assert by_cards.isdisjoint(one.feat for one in awards_of(save))
    save.notes = [notes._replace(stood_in=frozenset([0])) for notes in save.notes]
    assert 0 not in [one.player for one in awards_of(save)]
