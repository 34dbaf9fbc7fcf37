"""One harness plays random matches, with players and rules changing, and checks what must hold."""

import json
import random
from collections import Counter
from dataclasses import dataclass, fields

import pytest

from president import IllegalMoveError, Match, Move, Rules, View
from president.engine import hand
from president.engine.events import Dealt, Fell, Gave, HeldFirstCard, Played, PutAside
from president.engine.rules import CHOICES, HEAD_STARTS
from president.engine.standings import points

HANDS = 4


@pytest.mark.parametrize("seed", range(60))
def test_random_matches(seed):
    play_and_check(seed)


def leak_gifts(monkeypatch, *, tribute):
    honest = Gave.seen_by
    monkeypatch.setattr(
        Gave, "seen_by", lambda gift, to: gift if gift.tribute == tribute else honest(gift, to)
    )


def leak_the_deal(monkeypatch):
    """Have the deal tell, in no card's name, how many spades its dealer got."""

    @dataclass(frozen=True)
    class Telltale(Dealt):
        spades: int

    def begin(self, rules, deal, lineup, head_starts):
        honest(self, rules, deal, lineup, head_starts)
        spades = sum(card.suit == "s" for card in deal[lineup.dealer])
        self.history[0] = Telltale(
            *(getattr(self.history[0], f.name) for f in fields(Dealt)), spades
        )

    honest = hand.Hand.__init__
    monkeypatch.setattr(hand.Hand, "__init__", begin)


@pytest.mark.parametrize(
    "plant",
    [
        leak_the_deal,
        lambda monkeypatch: leak_gifts(monkeypatch, tribute=True),
        lambda monkeypatch: leak_gifts(monkeypatch, tribute=False),
    ],
    ids=["deal", "tribute", "card given back"],
)
def test_the_harness_finds_a_planted_leak(monkeypatch, plant):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="hidden"):
        [play_and_check(seed, [check_hidden_cards_change_no_view]) for seed in range(5)]


def play_and_check(seed, checks=None):
    chance = random.Random(seed)
    checks = checks or [
        check_hidden_cards_change_no_view,
        check_accepted_exactly_when_listed,
        check_record_replays,
    ]
    rules = any_rules(chance)
    match = Match([f"P{n}" for n in range(chance.choice(rules.seats))], rules, seed)
    while match.winner is None and match.hand_number < HANDS:
        if chance.random() < 0.5:
            change_the_table(match, chance)
        for player in chance.sample(match.company, chance.randrange(3)):
            match.set_head_start(player, chance.choice(HEAD_STARTS))
        match.deal()
        seats, scores = len(match.seating), match.scores
        dealt = every_card(match)
        assert dealt <= Counter(match.rules.deck)
        assert dealt.total() == match.rules.cards_dealt(seats)
        just_gave = True
        while match.turn is not None:
            assert match.move_count <= dealt.total() * seats, "every hand ends"
            if just_gave or chance.random() < 0.03:
                check_no_card_is_lost(match, dealt)
                for check in checks:
                    check(match, chance)
            just_gave = isinstance(match.play(chance.choice(match.legal_moves()))[0], Gave)
        check_no_card_is_lost(match, dealt)
        assert sorted(match.places) == sorted(match.seating)
        for place, player in enumerate(match.places):
            scores[player] += points(place, seats, match.rules)
        assert match.scores == scores
        if check_record_replays in checks:
            check_record_replays(match, chance)


def any_rules(chance):
    values = {name: chance.choice(choices) for name, choices in CHOICES.items()}
    return Rules(target=chance.choice([None, 9]), hands=chance.choice([None, 3]), **values)


def change_the_table(match, chance):
    if chance.random() < 0.5:
        match.change_rules(any_rules(chance))
    changes = chance.randrange(4)
    while changes > 0 or len(match.company) not in match.rules.seats:
        away = [player for player in range(len(match.players)) if player not in match.company]
        if len(match.company) >= chance.choice(match.rules.seats):
            match.leave(chance.choice(match.company))
        else:
            match.join(chance.choice([*away, f"P{len(match.players)}"]))
        changes -= 1
    copy = Match.from_record(match.to_record())
    assert (copy.to_record(), copy.scores) == (match.to_record(), match.scores)


def views(match):
    return [match.view(player) for player in range(len(match.players))]


def events(match, kind):
    return [event for event in match.view(None).history if isinstance(event, kind)]


def every_card(match):
    played = [card for event in events(match, Played | PutAside) for card in event.cards]
    return Counter(played + [card for view in views(match) for card in view.cards])


def check_no_card_is_lost(match, dealt):
    put_aside = sum(event.count for event in events(match, Fell))
    assert every_card(match) <= dealt
    assert every_card(match).total() + put_aside == dealt.total()


def check_accepted_exactly_when_listed(match, chance):
    view = match.view(match.turn)
    rank_of, distinct = view.ranking.rank_of, view.rules.distinct_cards
    if view.to_give and view.rules.returns == "lowest":
        distinct = view.cards

    def choice(move):
        return (*sorted(c if c in distinct else rank_of[c] for c in move.cards), move.stands_for)

    listed = {choice(move) for move in view.legal_moves}
    assert len(listed) == len(view.legal_moves), "one move for each choice"
    assert list(view.legal_moves) == view.choices()
    for move in chance.sample(view.legal_moves, min(len(listed), 20)):
        assert view.ruling(move) == Move.read(str(move)) == move

    for move in Move(), chance.choice(view.legal_moves), *attempts(view, chance):
        read = view.ruling(move)
        if isinstance(read, Move):
            assert choice(read) in listed
            assert Counter(move.cards) <= Counter(view.cards)
            match.rewound(match.hand_number, match.move_count).play(move)
        else:
            assert choice(move) not in listed or not Counter(move.cards) <= Counter(view.cards)
            with pytest.raises(IllegalMoveError, match=read):
                match.play(move)
            assert match.view(match.turn) == view


def attempts(view, chance):
    """Make moves that are near to legal: from one rank, from one suit, and from anywhere."""
    wild = [card for card in view.cards if card.rank in "X6"]
    groups = [[*group, *wild] for group in view.ranking.groups(view.cards).values()]
    for source in *groups, view.cards, view.rules.deck:
        yield Move.of(chance.sample(source, chance.randint(1, min(len(source), 4))))
    for suit in "cdhs":
        cards = [card for card in view.cards if card.suit == suit]
        start = chance.randint(0, len(cards))
        jokers = ["X"] * chance.randint(0, view.cards.count("X"))
        yield Move.of(cards[start : start + chance.randint(2, 3)] + jokers)


def check_record_replays(match, _chance):
    record = json.loads(json.dumps(match.to_record()))
    copy = Match.from_record(record)
    assert (copy.to_record(), views(copy)) == (record, views(match))
    assert (copy.places, copy.winner) == (match.places, match.winner)
    view = match.view(match.turn)
    assert View.from_dict(json.loads(json.dumps(view.to_dict()))) == view


def check_hidden_cards_change_no_view(match, chance):
    """Swap cards that a player cannot know, in the deal and in others' gifts, and play it again."""
    player = chance.choice([*match.seating, None])
    seen = match.view(player)
    for _ in range(3):
        if other := with_other_hidden_cards(match, player, chance):
            assert other.view(player) == seen, "hidden cards changed a view"


def with_other_hidden_cards(match, player, chance):
    """Rename unplayed cards of the other players at random. None if that changes the play."""
    record = match.to_record()
    last = record["hands"][-1]
    # What the player knows is worked out here, and not asked of the events under test.
    gifts = [e for view in views(match) for e in view.history if isinstance(e, Gave) and e.cards]
    known = {
        card for gift in gifts if player in {gift.player, gift.receiver} for card in gift.cards
    }
    known |= {card for event in events(match, Played | PutAside) for card in event.cards}
    known |= {*([] if player is None else last["deal"][player].split()), match.rules.first_card}
    hidden = sorted(set(" ".join(last["deal"]).split()) - known - {"X"})

    # Within a rank, a tribute mostly stays the highest card. Other shuffles are refused below.
    renamed = {}
    for rank in {card[0] for card in hidden}:
        cards = [card for card in hidden if card[0] == rank]
        renamed |= zip(cards, chance.sample(cards, len(cards)), strict=True)
    for key in "deal", "moves":
        last[key] = [" ".join(renamed.get(c, c) for c in text.split()) for text in last[key]]
    record["seed"] += 1
    try:
        other = Match.from_record(record)
    except ValueError:
        return None
    same_cards = player is None or other.view(player).cards == match.view(player).cards
    same_gifts = own_gifts(other, player) == own_gifts(match, player)
    assert events(other, HeldFirstCard) == events(match, HeldFirstCard)
    same_aside = events(other, PutAside) == events(match, PutAside)
    return other if same_cards and same_gifts and same_aside else None


def own_gifts(match, player):
    history = match.view(player).history
    return [e for e in history if isinstance(e, Gave) and player in {e.player, e.receiver}]
