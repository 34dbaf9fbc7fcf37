"""Snapshots and Intents through the frames between devices."""

import json
import random

import pytest

from president import Move, Rules
from president.engine.checks import NewerFormatError
from president.host.host import Host, Screen
from president.protocol import intent as intents
from president.protocol.house import HouseRules
from president.protocol.intent import AskReview, Do, Intent, Verb
from president.protocol.seats import Person
from president.store.settings import Settings
from president.table.session import TableSession
from president.table.status import Phase
from tests.sessions import make_a_move, new_save, until
from tests.wires import read_intent, read_message, write_intent, write_message

ACTIONS = [
    *map(Do, Verb),
    intents.Play(Move.read("5h X=6h 7h")),
    intents.Play(Move(), automatic=True),
    intents.SetBot(None),
    intents.SeatPerson(Person("id", "<b>Åse</b>", "owl")),
    intents.AddBot("hard"),
    intents.ChangeRules(HouseRules(Rules.preset("tournament"), "tournament", {"scum": "x"})),
    AskReview(2),
]


def an_update():
    sent = []
    Host(until(Phase.RESULTS, turns=3, bots="greedy"), id).connect(Screen(sent.append))
    return json.loads(write_message(sent[0]))


@pytest.mark.parametrize("action", ACTIONS, ids=lambda value: str(value)[:40])
def test_an_intent_comes_back_the_same(action):
    assert read_intent(write_intent(Intent(3, 1, action))) == Intent(3, 1, action)


def test_a_screen_needs_nothing_but_the_text():
    host = Host(new_save(preset="tournament", hands=2, bots="greedy", seed=987654321), id)

    def link(deliver):
        def through_text(message):
            text = write_message(message)
            assert "987654321" not in text
            assert write_message(read_message(text)) == text
            deliver(read_message(text))

        host.connect(screen := Screen(through_text))
        return lambda intent: host.receive(screen, read_intent(write_intent(intent)))

    session = TableSession(link, Settings(), from_the_deal=True)
    while session.phase is not Phase.FINISHED:
        if host.busy:
            host.think()
        elif session.pause() is not None:
            session.advance()
        else:
            make_a_move(session)
    session.ask_for_review(2)
    assert tuple(map(str, session.opened.moves)) == host.save.match.hand_record(2).moves


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda own: own["view"]["cards"].__setitem__(0, "zz"), "'zz' is not a card"),
        (lambda own: own["view"].update(turn=99), "'turn'"),
        (lambda own: own.update(serial="1"), "'serial' must be a whole number"),
        (lambda own: own["seats"].pop(), "a seat for each player"),
        (lambda own: own["seats"][0].update(person=None), "a person, or a bot"),
        (lambda own: own.update(company=[0, 0]), "'company'"),
        (lambda own: own.update(results=[]), "a result for each finished hand"),
        (lambda own: own["results"][0].update(places=[0, 1, 2, 9]), "results that fit"),
        (lambda own: own.pop("house"), "'house' is missing"),
    ],
)
def test_a_damaged_snapshot_names_the_cause(damage, cause):
    data = an_update()
    damage(data["body"]["snapshot"])
    with pytest.raises(ValueError, match=cause):
        read_message(json.dumps(data))


@pytest.mark.parametrize(
    "add",
    [
        lambda data: data.update(version=data["version"] + 1),
        lambda data: data["body"]["snapshot"].update(weather="snow"),
        lambda data: data["body"]["snapshot"].update(kind="tournament"),
        lambda data: data["body"]["snapshot"]["seats"][1].update(bot="oracle"),
    ],
)
def test_what_is_unknown_is_from_a_newer_release(add):
    add(data := an_update())
    with pytest.raises(NewerFormatError):
        read_message(json.dumps(data))


def test_any_value_in_any_place_is_read_or_refused():
    chance, text, refused = random.Random(1), json.dumps(an_update()), 0
    for _ in range(300):
        holder, key = (data := json.loads(text)), "body"
        while isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.93:
            holder = holder[key]
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = chance.choice([None, True, -1, 99, 1.5, "", "X", [], [[]], {}, {"event": 1}])
        try:
            read_message(json.dumps(data))
        except ValueError:
            refused += 1
    assert refused > 250
