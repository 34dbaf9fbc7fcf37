import random

import pytest

from president.engine.cards import Card
from president.engine.events import Gave, moves_in
from president.protocol.intent import SetBot
from president.table.picking import Held, held
from president.table.status import Phase
from tests.positions import after_a_hand, position
from tests.sessions import act, act_until, make_a_move, new_save, run, save_of, sit, steps
from tests.visits import copy_of


def test_a_match_goes_from_the_deal_to_the_winner():
    session = act_until(sit(new_save(target=3)), Phase.FINISHED)
    assert max(session.save.match.scores) >= 3


def test_commands_that_do_not_fit_the_phase_do_nothing():
    session = sit(save_of(position("5c 9c / 6c 7c / 8c 2c")))
    session.tap(Held(Card("5c")))
    for command in (
        session.pass_turn,
        session.proceed,
        session.play,
        session.play,
        session.pass_turn,
    ):
        command()
    assert session.save.match.hand_record(1).moves == ("5c",)


def test_a_selection_survives_the_bots_moves():
    session = sit(save_of(position("5c Kc Ac / 6c 7c / 8c 2c")))
    session.tap(Held(Card("5c")))
    session.play()
    session.tap(Held(Card("Kc")))
    assert run(session).choice.move
    assert session.selection.raised == [Held("Kc")]


def test_the_scene_trails_the_engine_and_never_shows_a_card_early():
    save = save_of(after_a_hand([1, 2, 3, 0]))
    session = sit(save)
    session.proceed()
    dealt = save.match.hand_record(2).deal[0].split()
    assert sorted(session.scene.cards) == sorted(dealt)
    assert session.scene.counts == [13] * 4


def test_points_wait_for_the_end_of_the_hand_to_be_shown():
    session = sit(save_of(position("Ac / 6c")))
    session.tap(Held(Card("Ac")))
    session.play()
    assert (session.scene.score(0), run(session).scene.score(0)) == (0, 2)


@pytest.mark.parametrize("places", [[0, 1, 2, 3], [1, 2, 3, 0]])
def test_the_screen_waits_until_the_exchange_has_been_seen(places):
    session = act_until(sit(save_of(after_a_hand(places))), Phase.NOTICE)
    assert len(moves_in(session.scene.events)) == 1
    assert [len(gift.cards) for gift in session.scene.gifts] == [1, 1]
    assert sit(copy_of(session.save)).phase is Phase.NOTICE


def test_forced_passes_are_made_for_you_unless_you_say_no():
    hands, moves = "2c 3c / Ac 4c / 5c 6c", "2c, Ac, pass"
    assert sit(save_of(position(hands, moves)), auto_pass=False).save.match.move_count == 3
    assert sit(save_of(position(hands, moves))).save.match.move_count > 4


def test_skipping_is_for_when_every_person_is_out():
    session = sit(save_of(position("Ac / 6c 7c / 8c 2c")))
    assert not session.can_skip
    session.tap(Held(Card("Ac")))
    session.play()
    session.advance()
    session.skip()
    assert not any(session.pause() for _ in steps(session))
    assert session.phase is Phase.RESULTS


def test_the_host_goes_on_while_the_screen_trails():
    session = sit(save_of(position("2c Ac / 3c 9c / 4c Tc / 5c Jc")))
    make_a_move(session)
    while session.host.busy:
        session.host.think()
    assert (session.save.match.move_count, session.phase) == (4, Phase.WAITING)
    assert (session.scene.counts, session.scene.unseen_by_rank()["5"]) == ([1, 2, 2, 2], 4)


def test_a_president_who_falls_keeps_the_cards_in_sight_until_then():
    match = after_a_hand([0, 1, 2, 3], downfall=True, exchange="none")
    match.deal(["5h 9c", "8d", "9s Qh", "3c Jc"])
    session = sit(save_of(match))
    make_a_move(session)
    in_hand = [session.scene.cards for _ in steps(session) if 0 not in session.scene.place_of]
    assert set(in_hand) == {("9c",)}


def test_cards_raised_during_the_deal_are_put_back_for_the_exchange():
    session = sit(save_of(after_a_hand([0, 1, 2, 3])))
    session.proceed()
    session.tap(held(session.scene.cards)[0])
    assert session.selection.raised
    assert (run(session).phase, session.selection.raised) == (Phase.EXCHANGE, [])


def test_going_out_on_a_forbidden_card_warns_first():
    session = sit(save_of(position("Ac / 6c 7c", clean_finish=True)))
    assert not session.choice.would_foul
    session.tap(Held(Card("Ac")))
    assert session.choice.would_foul


# Several people, one device


@pytest.mark.parametrize("seed", range(6))
def test_a_hand_is_in_sight_only_from_its_owners_lift_until_another_is_to_move(seed):
    chance = random.Random(seed)
    preset = chance.choice(["advanced", "tournament"])
    session = sit(new_save(players=5, humans=3, preset=preset, hands=3, bots="greedy", seed=seed))
    lifted_by, lifted_at, sights = None, 0, 0

    def check():
        nonlocal sights
        scene, viewer = session.scene, session.viewer
        for gift in (event for event in scene.events if isinstance(event, Gave)):
            assert not gift.cards or viewer in {gift.player, gift.receiver}
        if viewer is None:
            assert not scene.cards
            return
        sights += 1
        assert viewer == lifted_by
        assert not session.save.seats[viewer].bot
        if any(move.player != viewer for move in moves_in(scene.events[lifted_at:])):
            out_at_the_lift = {e.player for e in scene.events[:lifted_at] if hasattr(e, "place")}
            assert out_at_the_lift >= set(session.own_players) - {viewer}

    while session.phase is not Phase.FINISHED:
        if session.phase is Phase.COVER:
            lifted_by, lifted_at = session.due, len(session.scene.events)
        elif session.phase is Phase.RESULTS:
            lifted_by = None
        make_a_move(session)
        if chance.random() < 0.1:
            session.ask(SetBot(chance.choice([None, None, "easy"])), chance.randrange(3))
        check()
        for _ in steps(session):
            check()
    assert sights > 20


def test_a_reload_comes_back_behind_the_cover():
    session = act_until(sit(new_save(humans=2)), Phase.TURN)
    again = sit(copy_of(session.save))
    assert (again.phase, again.due, again.scene.cards) == (Phase.COVER, session.viewer, ())


def test_the_cover_has_its_own_pass_but_not_for_a_lead():
    hands = "5c 9c / 6c 7c / 8c 2c"
    assert not sit(save_of(position(hands), people=(0, 1, 2))).can_pass
    session = sit(save_of(position(hands, "5c"), people=(0, 1, 2)))
    session.pass_turn()
    assert (session.phase, session.due, session.viewer) == (Phase.COVER, 2, None)


def test_open_cards_need_no_cover():
    session = sit(new_save(humans=4, open_cards="true"))
    while session.phase is not Phase.RESULTS:
        assert (session.phase, session.viewer) == (Phase.TURN, session.save.match.turn)
        act(session)


def test_a_bot_stands_in_and_the_seat_can_be_taken_back():
    hands = "5c 9c Kc / 6c 7c Ac / 8c 2c Qc"
    session = sit(save_of(position(hands), people=(0, 1)))
    act(session).ask(SetBot("greedy"), 0)
    assert (session.viewer, run(session).phase, session.due) == (None, Phase.COVER, 1)
    session.ask(SetBot(None), 0)
    assert act(act(session)).due == 0
    assert session.save.notes[0].stood_in == {0}


def test_the_last_person_with_cards_lifts_the_cover_once_more_and_then_keeps_it_up():
    session = sit(save_of(position("5c / 6c 9c Kc Ac / 7c Tc 2d 3d"), people=(0, 1)))
    phases = [act(session).phase for _ in range(5)]
    assert phases == [Phase.TURN, Phase.COVER, Phase.TURN, Phase.TURN, Phase.TURN]


@pytest.mark.parametrize("preset", ["classic", "cabin", "tournament"])
def test_any_card_can_be_tapped_at_any_moment(preset):
    def tap_all():
        for card in held(session.scene.cards):
            session.tap(card)
            assert set(session.selection.raised) <= set(held(session.scene.cards))

    session = sit(new_save(preset=preset, hands=2, bots="greedy"))
    while session.phase is not Phase.FINISHED:
        tap_all()
        make_a_move(session)
        for _ in steps(session):
            tap_all()


def test_a_refusal_is_forgotten_when_the_turn_is_over():
    match = position("3h 4d 2c / 5h 6h 2d / 7h 8h 2h / Ah", "3h, 5h, 7h, Ah")
    session = sit(save_of(match), auto_pass=False)
    session.tap(held(session.scene.cards)[0])
    assert session.choice.refused == "2c"
    session.settings.auto_pass = True
    session.refresh()
    assert (run(session).phase, session.scene.plays, session.choice.refused) == (
        Phase.TURN,
        [],
        None,
    )
