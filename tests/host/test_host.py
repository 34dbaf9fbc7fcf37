"""What the host lets a screen do, and what it lets it see."""

import random

import pytest

from president import Move, Rules
from president.engine.rules import PRESETS
from president.host.host import Host, Screen
from president.host.kinds import lesson
from president.host.kinds.match import practise
from president.protocol.house import HouseRules
from president.protocol.intent import (
    AddBot,
    AskReview,
    ChangeRules,
    Do,
    Intent,
    Play,
    SeatPerson,
    SetBot,
    Verb,
)
from president.protocol.seats import Person
from president.protocol.snapshot import FinishedHand
from president.table.review import Review
from president.table.status import Phase
from tests.positions import after_a_hand, position
from tests.sessions import act, act_until, new_save, run, save_of, sit
from tests.visits import as_file, copy_of

EVA = Person("eva", "Eva", "owl")
HANDS = "5c 9c Kc / 6d Td Ad / 2h 3h 4h"


class Table:
    """A host with its own screen, and a guest who is player 1."""

    def __init__(self, save):
        self.host, self.at_home, self.at_guest = Host(save, id), [], []
        self.home, self.guest = (
            Screen(self.at_home.append),
            Screen(self.at_guest.append, "person-1"),
        )
        self.host.connect(self.guest)
        self.host.connect(self.home)

    def refuses(self, screen, player, action, age=0):
        before = as_file(self.host.save), len(self.at_home)
        done = self.host.receive(screen, Intent(self.host.save.serial - age, player, action))
        assert done or (as_file(self.host.save), len(self.at_home)) == before
        return not done


def play(text):
    return Play(Move.read(text))


def test_each_screen_is_sent_its_own_seats_and_no_others():
    table = Table(save_of(position(HANDS), people=(0, 1)))
    for sent, player in (table.at_home, 0), (table.at_guest, 1):
        assert [snapshot.view.player for snapshot in sent[-1].snapshots] == [None, player]


def test_a_stale_or_repeated_intent_changes_nothing():
    table = Table(save_of(position("Ac Ad Ah / 2c 3c", eight_clears=True), people=(0, 1)))
    intent = Intent(0, 0, play("Ac"))
    assert table.host.receive(table.home, intent)
    assert not table.refuses(table.guest, 1, play("pass"))
    assert not table.host.receive(table.home, intent)
    assert table.refuses(table.home, 0, play("Ad"), age=1)
    assert table.refuses(table.home, 0, play("Ad"), age=-1)
    assert not table.refuses(table.home, 0, play("Ad"))


@pytest.mark.parametrize(
    ("who", "player", "action"),
    [
        ("guest", 0, play("5c")),
        ("guest", 1, play("6d")),
        ("guest", 0, SetBot("easy")),
        ("guest", None, Do(Verb.END)),
        ("guest", 2, SeatPerson(EVA)),
        ("guest", 1, Do(Verb.HINTED)),
        ("home", 1, Do(Verb.NOTICED)),
        ("home", 2, play("2h")),
        ("home", 0, play("6d")),
        ("home", 0, Play(Move.read("5c"), automatic=True)),
        ("home", 99, SetBot("easy")),
        ("home", -1, SetBot("easy")),
        ("home", None, play("5c")),
        ("home", 0, SetBot("oracle")),
        ("home", 2, SetBot(None)),
        ("home", 2, SetBot("easy")),
        ("home", 0, SeatPerson(EVA)),
        ("home", 0, Do(Verb.UNDO)),
        ("home", 0, Do(Verb.LEAVE)),
        ("home", None, Do(Verb.CONTINUE)),
        ("home", None, AddBot("easy")),
        ("home", None, SeatPerson(EVA)),
        ("home", None, ChangeRules(HouseRules(Rules(jokers=True)))),
        ("home", None, AskReview(1)),
    ],
    ids=lambda value: str(value)[:40],
)
def test_in_a_hand_this_is_not_that_screens_to_do(who, player, action):
    table = Table(save_of(position(HANDS), people=(0, 1)))
    assert table.refuses(getattr(table, who), player, action)


def test_a_screen_that_is_not_connected_can_do_nothing():
    table = Table(save_of(position(HANDS), people=(0, 1)))
    assert table.refuses(Screen(print), 0, play("5c"))


def test_only_a_finished_hand_is_handed_over():
    match = after_a_hand([0, 1, 2])
    match.deal()
    table = Table(save_of(match, people=(0, 1)))
    assert [table.refuses(table.guest, None, AskReview(n)) for n in (0, 2, 1)] == [
        True,
        True,
        False,
    ]
    assert isinstance(table.at_guest[-1], FinishedHand)
    assert (table.at_guest[-1].number, table.at_guest[-1].own_moves) == (1, (1,))


def test_the_lesson_takes_only_its_own_moves_and_no_change_of_seats():
    table = Table(lesson.begin(Person("learner", None, "fox")))
    assert table.refuses(table.home, 0, play("Jd"))
    assert table.refuses(table.home, 0, SetBot("easy"))
    assert not table.refuses(table.home, 0, play("4c"))


# People who come and go


def between_hands(**table):
    return act_until(sit(new_save(bots="greedy", **table)), Phase.RESULTS)


def test_an_eighth_player_brings_the_second_deck_and_takes_it_away_again():
    session = between_hands(players=7)
    session.ask(SeatPerson(EVA))
    assert (session.snapshot.house.rules.decks, session.snapshot.house.deck_added) == (2, True)
    act_until(act(session), Phase.RESULTS).ask(Do(Verb.LEAVE), 3)
    assert sum(act(session).scene.events[0].counts) == 52


def test_someone_who_joins_again_gets_their_own_seat_and_score_back():
    session = between_hands(humans=2, scoring="places", target="none")
    seat, score = session.snapshot.seats[1], session.scene.score(1)
    session.ask(Do(Verb.LEAVE), 1)
    act_until(act(session), Phase.RESULTS).ask(SeatPerson(Person(seat.person, "B", "owl")))
    assert (session.snapshot.company, session.scene.score(1)) == ((0, 2, 3, 1), score)


def test_the_last_person_cannot_leave_and_nobody_sits_twice():
    session = between_hands()
    you = Person(session.snapshot.seats[0].person, "You", "owl")
    for action, player in (Do(Verb.LEAVE), 0), (SeatPerson(you), None), (SeatPerson(you), 1):
        serial = session.snapshot.serial
        session.ask(action, player)
        assert session.snapshot.serial == serial


def test_a_newcomer_takes_over_a_bot_in_mid_hand_and_cannot_undo_its_moves():
    session = act(sit(save_of(position("2c 9c Kc / 3d Td Ad / 4h 5h 6h"), open_cards=True)))
    session.ask(SeatPerson(EVA), 1)
    assert (act(session).viewer, session.scene.cards) == (1, ("Td", "Ad"))
    assert (session.save.match.players[1], session.save.notes[0].stood_in) == ("Eva", {1})
    session.undo()
    session.undo()
    assert (session.save.match.move_count, session.viewer) == (0, 0)


@pytest.mark.parametrize("seed", range(8))
def test_an_evening_of_random_changes_can_be_stored_reviewed_and_practised(seed):
    chance = random.Random(seed)
    save = new_save(humans=2, bots="greedy", target="none", open_cards="true", seed=seed)
    session = sit(save)
    while save.match.hand_number < 5 or session.phase is not Phase.RESULTS:
        for _ in range(6 if session.between_hands else chance.random() < 0.1):
            player = chance.randrange(len(save.seats))
            person = Person(name := chance.choice("ABCDEF"), name, "owl")
            house = save.house.with_preset(chance.choice(list(PRESETS)))
            changes = [
                *((Do(wish), player) for wish in (Verb.LEAVE, Verb.COME_BACK, Verb.UNDO)),
                *((SetBot(level), player) for level in (None, "random")),
                *((SeatPerson(person), seat) for seat in (None, player)),
                *((action, None) for action in (AddBot("greedy"), ChangeRules(house))),
            ]
            session.ask(*chance.choice(changes))
        if session.between_hands or chance.random() < 0.05:
            assert as_file(copy_of(save)) == as_file(save)
        if run(session).phase is not Phase.RESULTS or save.match.hand_number < 5:
            act(session)

    assert len({hand.terms for hand in save.match.record().hands}) > 2
    assert (
        list(session.snapshot.results[-1].scores)
        == save.match.scores[: len(session.snapshot.results[-1].scores)]
    )
    for number in range(1, 6):
        session.ask_for_review(number)
        review, hand = Review(session.opened), save.match.hand_record(number)
        review.go_to(len(hand.moves))
        assert (review.view.out, review.view.rules) == (hand.places, hand.terms.rules)
        assert practise(save, number).match.hand_record(number).deal == hand.deal
