"""An evening at the table: people and bots who come and go, and rules that change."""

from president.cli.main import main
from tests.visits import Visit


def at_the_results(query=""):
    visit = Visit(f"seed=7&bots=greedy&{query}").press("start").play_until("results")
    return visit.press("open", "company")


def test_people_bots_and_rules_change_between_hands_and_the_score_stays(tmp_path, capsys):
    visit = at_the_results()
    scores = visit.save.match.scores
    visit.press("join").add_person("Eva").sit_out(3, "come-back").press("add-bot").sit_out(1).hold(
        2, "easy"
    )
    visit.press("open", "house_rules").press("ruleset", "preset:daifugo").press("close").press(
        "close"
    )
    visit = visit.reloaded().press("continue")
    save = visit.save
    assert (sorted(save.match.seating), save.match.rules.jokers) == ([0, 2, 3, 4, 5], True)
    assert (save.match.scores, save.seats[2].bot) == ([*scores, 0, 0], "easy")

    visit.play_until("results").press("open", "company").sit_out(1, "come-back").press("close")
    assert visit.press("open", "scores").text.count("–") == 3
    for number, seats in (1, 4), (2, 5):
        assert (
            len(visit.press("review", number).press("review-details").find("open-cards")) == seats
        )
        visit.press("back").press("back").press("open", "scores")

    visit.press("close").press("menu").press("export")
    (file := tmp_path / "match.json").write_bytes(visit.device.files[0])
    assert main(["replay", str(file)]) == 0
    assert (
        "Odin has left\n  Eva joins\n  Tor joins\n  Rules: strict_pass" in capsys.readouterr().out
    )
    careers = Visit().open_file(visit.device.files[0]).leave().press("records").app.screen.careers
    assert {one.person.name: one.unaided.hands for one in careers} == {None: 2, "Eva": 1}


def test_the_page_says_that_an_eighth_player_brings_a_second_deck():
    visit = at_the_results("players=7").press("add-bot")
    assert "two decks are used" in visit.text
    assert "two decks are used" in visit.press("close").text


def test_a_table_that_cannot_be_dealt_says_why():
    visit = at_the_results("decks=2").sit_out(3).press("close")
    assert ("Two decks need four" in visit.text, visit.can("continue")) == (True, False)


def test_in_mid_hand_a_seat_can_change_hands_but_nobody_can_leave():
    visit = Visit("seed=7&bots=greedy").press("start").press("menu").press("open", "company")
    assert (visit.can("leave"), visit.can("join")) == (False, False)
    visit.hold(1, "take-over").add_person("Eva").hold(0, "expert")
    visit.press("close").press("close")
    assert (visit.phase, "Eva is next" in visit.text, visit.cards) == ("pass-device", True, [])


def test_a_rematch_is_for_those_who_are_still_there():
    visit = at_the_results().sit_out(1).press("join").add_person("Eva").press("close")
    visit.press("menu").press("end").press("confirm").press("rematch")
    assert visit.save.match.players == ("Player 1", "Siv", "Eva")


def test_a_seat_left_to_a_bot_can_be_taken_back_in_the_same_hand():
    visit = Visit("seed=7&bots=greedy").press("start").press("menu").press("open", "company")
    visit.hold(0, "easy").press("close").controller.command("close")
    for _ in range(6):
        while visit.controller.jobs.think():
            pass
        visit.controller.jobs.show_next()
    visit.controller.command("menu")
    visit.settle().press("open", "company").hold(0, "person")
    assert (visit.press("close").press("close").phase, len(visit.cards) > 8) == ("turn", True)


def test_taking_over_at_the_results_stays_there_and_the_sheet_names_both():
    visit = at_the_results().press("close").move().play_until("results").press("open", "company")
    for player, name in enumerate(["Eva", "Liv", "Per"], 1):
        assert visit.hold(player, "take-over").add_person(name).phase == "results"
    assert "Player 1 Odin → Eva" in visit.press("close").press("open", "scores").text


def test_a_review_names_whoever_played_the_hand_and_not_who_has_taken_over_since():
    visit = at_the_results().hold(1, "take-over").add_person("Eva").press("close")
    [hands] = visit.details().texts("open-hands")
    assert ("Odin" in hands, "Eva" in hands) == (True, False)


def test_a_review_shows_the_face_of_a_person_whose_seat_has_been_taken_over():
    visit = at_the_results()
    before = visit.save.seats[0]
    visit.hold(1, "take-over").add_person("Liv").hold(0, "normal")
    visit.hold(0, "take-over").add_person("Eva").press("confirm")
    visit.press("close").press("review")
    assert visit.save.seats[0].face != before.face
    assert visit.app.screens[1].review.hand.seats[0].face == before.face


def test_the_final_standings_keep_those_who_left():
    visit = at_the_results("scoring=places")
    first = next(player for player in visit.save.match.places if player)
    visit.sit_out(first).press("close").move().play_until("results")
    rows = visit.press("menu").press("end").press("confirm").texts("standings")[0]
    assert (
        f"{visit.save.match.players[first]} Left earlier {visit.save.match.scores[first]}" in rows
    )
