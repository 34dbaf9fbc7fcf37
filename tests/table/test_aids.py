from president import bots
from president.host.kinds import daily, lesson
from president.host.kinds.match import practise
from president.protocol.help import Help
from president.protocol.intent import SetBot
from president.protocol.seats import Person
from president.store.people import People
from president.table.picking import held
from president.table.status import Phase
from tests.positions import after_a_hand, position
from tests.sessions import act, act_until, hinted, new_save, run, save_of, sit
from tests.visits import as_file, copy_of, known


def record(session):
    return session.save.match.to_record()


def test_undo_goes_back_to_the_start_and_the_same_moves_get_the_same_replies():
    session = sit(new_save(bots="easy,expert,random"))
    checksum = [record(session)] + [record(act(session)) for _ in range(4)]
    session = sit(copy_of(session.save))
    for earlier in reversed(checksum[:-1]):
        session.undo()
        assert record(session) == earlier
    assert not session.can_undo
    assert [record(act(session)) for _ in range(4)] == checksum[1:]
    assert session.save.notes[0].aided == {0}


def test_undo_passes_over_the_passes_that_were_made_for_you():
    session = sit(save_of(position("2c 5c / 4c 4d Ac / 3c 3d 6c")), auto_pass=True)
    before = record(session)
    assert act(session).save.made_for
    session.undo()
    assert record(session) == before


def test_undo_takes_back_an_exchange_but_not_an_earlier_hand():
    session = act_until(sit(save_of(after_a_hand([0, 1, 2, 3]))), Phase.TURN)
    session.undo()
    assert (session.phase, session.can_undo) == (Phase.EXCHANGE, False)
    assert act(session).phase is Phase.NOTICE


def test_undo_needs_one_person_or_open_cards():
    assert "undo" not in sit(new_save(humans=2)).snapshot.aids
    assert "undo" in sit(new_save(humans=2, open_cards="true")).snapshot.aids


def test_each_person_has_their_own_aids():
    save = save_of(position("5c 9c / 6c 7c / 8c 2c"), people=(0, 1), open_cards=True)
    save.set_help(0, Help(aids=frozenset()))
    session = sit(save)
    assert hinted(session) is None
    assert hinted(act(session)) is not None


def test_a_hint_never_reaches_the_next_person():
    session = sit(save_of(position("5c 9c / 6c 7c / 8c 2c"), people=(0, 1), open_cards=True))
    assert hinted(session)
    session.ask(SetBot("normal"), 0)
    assert (run(session).viewer, session.choice.hint) == (1, None)


def test_a_stand_in_does_not_let_undo_take_back_another_persons_moves():
    session = sit(new_save(humans=2))
    session.ask(SetBot("normal"), 1)
    assert "undo" not in session.snapshot.aids


def test_a_hint_selects_the_experts_move_and_is_marked():
    session = sit(new_save())
    hint = hinted(session)
    expert = bots.create("expert", session.save.bot_seed(0))
    assert session.selection.move == hint.move == expert.choose(session.scene.view)
    assert session.save.notes[0].aided == {0}


def test_the_log_and_the_unseen_cards_start_afresh_each_hand():
    match = position("5c 9c 9d / 6c 7c / 8c 2c", "5c, 6c, pass, pass, 7c, 8c")
    session = sit(save_of(match))
    assert [len(trick) for trick in session.scene.tricks()] == [5, 3]
    unseen = session.scene.unseen_by_rank()
    assert (unseen["2"], unseen["5"], unseen["9"]) == (4, 3, 2)
    act_until(session, Phase.RESULTS).proceed()
    assert session.scene.tricks() == []
    assert sum(session.scene.unseen_by_rank().values()) == 52 - len(session.scene.cards)


def test_the_lesson_has_the_learner_make_every_move_and_no_other():
    session, made = sit(lesson.begin(Person("learner", None, "fox"))), []
    while session.phase is not Phase.FINISHED:
        if session.choosing:
            step = session.snapshot.step
            assert step.advice
            made.append(str(step.move))
            session.selection.raised = held(session.choice.dimmed)[:1]
            assert not session.choice.move
            for card in held(step.move.cards):  # one tap is enough, and two do no harm
                session.tap(card)
            assert session.can_pass == (made[-1] == "pass")
            session.play()
            session.pass_turn()
        else:
            session.proceed()
        run(session)
    assert made == ["4c", "pass", "Ah", "7h 7s", "Kc Ks", "Jd", "3h"]
    assert session.save.match.places[0] == 0


def test_the_daily_deal_depends_on_the_date_alone():
    first, again, other = (
        daily.begin(date, known(People(), name), date).match.hand_record(1).deal
        for date, name in [("2026-12-25", "Åse"), ("2026-12-25", "Per"), ("2026-12-26", "Åse")]
    )
    assert first == again != other
    assert first[0].startswith("3d 4h 5h 7d")


def test_the_expert_plays_the_daily_deal_as_a_person_following_hints_would():
    session = sit(daily.begin("2026-12-25", known(People(), "Eva"), "2026-12-25"))
    while session.phase is not Phase.FINISHED:
        hint = hinted(session)
        session.play() if hint.move.cards else session.pass_turn()
        run(session)
    assert session.snapshot.experts_place == session.save.match.places.index(0)


def test_practice_is_the_same_deal_outside_the_score():
    session = act_until(sit(new_save()), Phase.RESULTS)
    before = as_file(session.save)
    again = act_until(sit(practise(session.save, 1)), Phase.FINISHED).save
    assert again.kind == "practice"
    assert again.match.hand_record(1).deal == session.save.match.hand_record(1).deal
    assert as_file(session.save) == before
