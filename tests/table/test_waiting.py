"""The pauses, hurrying them, and the passes that are made for a player."""

from president.engine.events import Cleared, Passed, Played, WentOut
from president.table.status import Phase
from tests.positions import position
from tests.sessions import make_a_move, new_save, run, save_of, sit, steps


def shown(session):
    """Show events until a person is due, and give each with the seconds that it was waited for."""
    timeline = []
    while session.host.busy or session.pause() is not None:
        if session.host.busy:
            session.host.think()
        else:
            seconds = session.pause()
            session.advance()
            timeline.append((session.scene.latest, seconds))
    return timeline


def after_a_lead(hands, **preferences):
    session = sit(save_of(position(hands)), **preferences)
    make_a_move(session)
    return session


def moves(session):
    return session.save.match.to_record()["hands"][-1]["moves"]


def test_a_run_of_passes_is_one_beat_and_the_winning_play_stays_in_sight():
    timeline = shown(after_a_lead("Kc Ac / 3c 4c / 5c 6c / 7c 8c"))
    assert [type(event) for event, _ in timeline] == [Passed, Passed, Passed, Cleared]
    first, *others, sweep = (seconds for _, seconds in timeline)
    assert sum(others) < first / 2
    assert first + sum(others) + sweep > 0.9


def test_every_play_of_a_bot_is_in_sight_for_most_of_a_second_while_you_hold_cards():
    session, sights = sit(new_save(bots="greedy")), []
    while session.scene.cards and session.phase is not Phase.RESULTS:
        make_a_move(session)
        since = None
        for event, seconds in shown(session) if session.scene.cards else ():
            since = None if since is None else since + seconds
            if isinstance(event, Played | Cleared):
                sights += [] if since is None else [since]
                since = 0 if isinstance(event, Played) else None
    assert len(sights) > 8
    assert min(sights) >= 0.8


def test_a_big_table_keeps_moving_and_each_pace_is_quicker_than_the_last():
    def a_round(pace):
        hands = " / ".join(f"{rank}c {rank}d" for rank in "23456789TJQK")
        session = sit(save_of(position(hands, decks=2)), pace=pace, auto_pass=False)
        make_a_move(session)
        return sum(seconds for _, seconds in shown(session))

    assert a_round("slow") > a_round("normal") > a_round("fast") > a_round("instant") == 0
    assert a_round("normal") <= 6.01


def test_a_tap_on_the_table_hurries_it_only_until_your_turn():
    hands = "2c 9c Ac / 3c Tc Th / 4c Jc Jh / 5c Qc Qh"
    usual = sum(seconds for _, seconds in shown(after_a_lead(hands)))
    session = after_a_lead(hands)
    session.hurry()
    assert 0 < sum(seconds for _, seconds in shown(session)) < usual / 4
    session.hurry()  # on your own turn there is nothing to hurry
    make_a_move(session)
    assert session.pace == "normal"


def test_a_pass_ahead_lasts_for_the_trick_and_no_longer():
    session = after_a_lead("2c Kc Ac / 3c 7c 2d / 4c 8c 2h 9h")
    session.pass_ahead()
    assert session.is_passing_ahead
    run(session)
    assert moves(session)[:7] == ["2c", "3c", "4c", "pass", "7c", "8c", "pass"]
    assert (session.phase, session.is_passing_ahead) == (Phase.TURN, False)
    assert session.scene.tricks_won == 1


def test_a_pass_ahead_can_be_taken_back_and_an_undo_ends_it():
    for take_back in "pass_ahead", "undo":
        session = after_a_lead("2c Kc Ac / 3c 7c / 4c 8c")
        session.pass_ahead()
        getattr(session, take_back)()
        if take_back == "undo":
            make_a_move(session)
        assert (run(session).phase, moves(session)) == (Phase.TURN, ["2c", "3c", "4c"])


def test_a_pass_ahead_that_is_taken_back_too_late_is_not_called_forced():
    session = after_a_lead("2c Kc Ac / 3c 7c / 4c 8c")
    session.pass_ahead()
    next(_ for _ in steps(session) if session.scene.latest == Passed(0))
    session.pass_ahead()
    assert (session.is_passing_ahead, session.had_to_pass) == (False, False)


def test_nobody_is_passing_ahead_in_a_trick_that_has_been_won():
    session = after_a_lead("Kc Ac / 3c 7c / 4c 8c")
    session.pass_ahead()
    next(_ for _ in steps(session) if isinstance(session.scene.coming, Cleared))
    assert (session.is_passing_ahead, session.can_pass_ahead) == (False, False)


def test_a_last_play_lands_before_the_crown_or_the_cap_hides_it():
    timeline = shown(after_a_lead("2c / 3c / 4c / 5c 6c"))
    first, second, last = (seconds for event, seconds in timeline if isinstance(event, WentOut))
    assert min(first, last) >= 2 * second


def test_a_pass_ahead_is_offered_only_while_waiting_in_a_trick():
    session = sit(save_of(position("2c Kc / 3c 7c / 4c 8c")))
    assert not session.can_pass_ahead
    make_a_move(session)
    assert session.can_pass_ahead
    assert not run(session).can_pass_ahead
