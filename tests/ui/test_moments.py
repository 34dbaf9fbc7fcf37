"""What the table shows of rank, and of the moments in a hand."""

import json

import pytest

from president.engine.events import Dealt, Gave, HandEnded, Passed, Revolution, WentOut
from president.ui import page
from tests.positions import after_a_hand, position
from tests.sessions import save_of
from tests.visits import Visit, at_table, attributes, nodes, text_of

HANDS = ["2c 5h 9d", "6c 6d", "7c 7d", "3c 4c Ac"]


def stop_at(visit, action, wanted):
    """Give a command, and stop the table as soon as `wanted` says so of its scene."""
    jobs, session = visit.controller.jobs, visit.state.session
    if action:
        visit.controller.command(action)
    while not wanted(session.scene):
        if not jobs.think():
            assert jobs.pause() is not None, visit.text
            jobs.show_next()
    visit.tree = json.loads(json.dumps(visit.controller.tree()))
    return visit


def latest(kind):
    return lambda scene: isinstance(scene.latest, kind)


def hats(visit):
    return {
        attributes(seat)["aria-label"]: attributes(node)["src"].split("/")[-1].removesuffix(".svg")
        for seat in visit.find("seat")
        for node in nodes(seat)
        if node["sel"] == "img.hat"
    }


def in_a_second_hand(places, hands=HANDS, people=(0,), **rules):
    match = after_a_hand(places, **rules)
    match.deal(hands)
    return at_table(save_of(match, people))


def test_titles_are_worn_and_a_count_turns_urgent_near_the_end():
    visit = in_a_second_hand([0, 1, 2, 3], exchange="none")
    assert hats(visit) == {"A": "president", "B": "vice_president", "D": "scum"}
    urgent = [attributes(seat)["aria-label"] for seat in visit.find("seat", data_nearly_out=True)]
    assert urgent == ["B", "C"]
    assert [len(fan["children"]) for fan in visit.find("backs")] == [2, 2, 3]


def test_a_bot_with_a_persons_animal_is_made_of_tin():
    face = Visit("daily=2026-12-24").press("start").save.seats[1].face
    visit = Visit().press("edit-seat", 0).press("seat-face", face).press("seat-done")
    visit.command("daily", "2026-12-24")
    seats = visit.save.seats
    assert [seat.face for seat in seats].count(seats[0].face) == 2
    colours = {
        attributes(seat)["data-seat"]: attributes(node)["data-colour"]
        for seat in visit.find("seat")
        for node in nodes(seat)
        if node["sel"] == "span.avatar"
    }
    assert (len(set(colours.values())), colours[0] != "tin") == (4, True)
    assert "tin" in colours.values()


def test_the_race_says_the_goal_and_then_who_leads_unless_no_points_are_shown():
    [race] = in_a_second_hand([2, 0, 1, 3], exchange="none").find("race")
    assert attributes(race)["aria-label"] == "C leads: 2 of 11"
    assert Visit("target=11").press("start").texts("race") == ["First to 11 points"]
    assert Visit("target=none").press("start").texts("race") == [""]


def test_the_button_says_the_move_in_both_languages():
    save = save_of(position("Jc Jd 4h / 5c 6c"))
    for lang, words in ("en", "Play two jacks"), ("nb", "Legg to knekter"):
        [play] = at_table(save, lang=lang).tap("Jc").find(data_action="play")
        assert text_of(play) == words
    [give] = in_a_second_hand([0, 1, 2, 3]).tap("5h").find(data_action="play")
    assert text_of(give) == "Give a five"


def test_a_gift_crosses_face_up_only_for_the_two_whom_it_concerns():
    [crossing] = in_a_second_hand([0, 1, 2, 3]).find("crossing")
    assert attributes(crossing["children"][0])["aria-label"] == "ace of clubs"
    onlooker = stop_at(at_table(save_of(after_a_hand([1, 2, 0, 3]))), "continue", latest(Gave))
    [crossing] = onlooker.find("crossing")
    assert [node["sel"] for node in crossing["children"]] == ["i.back"]


def test_the_president_sees_what_came_and_a_place_for_each_card_that_goes_back():
    visit = in_a_second_hand([0, 1, 2, 3], exchange="extended")

    def chosen():
        got, giving = visit.find("exchange")[0]["children"]
        headings = [text_of(side["children"][0]).split() for side in (got, giving)]
        assert headings == [["From", "D"], ["To", "D"]]
        return [attributes(node)["data-rank"] for node in nodes(giving) if "card" in node["sel"]]

    assert (chosen(), len(visit.find("blank"))) == ([], 2)
    visit.tap("5h")
    assert (chosen(), len(visit.find("blank"))) == (["5"], 1)
    visit.tap("5h")
    assert (chosen(), visit.find("moment")) == ([], [])  # the gift does not cross again


def test_a_gift_is_held_back_from_the_hand_while_it_crosses():
    visit = in_a_second_hand([0, 1, 2, 3])
    assert [attributes(card)["data-card"] for card in visit.find(data_arriving=True)] == ["Ac"]
    assert not visit.tap("5h").find(data_arriving=True)


def test_no_gift_between_others_crosses_while_the_president_is_asked_to_choose():
    visit = in_a_second_hand([0, 1, 2, 3], exchange="extended")
    assert (visit.phase, visit.state.session.scene.latest.receiver) == ("exchange", 1)
    assert (visit.find("crossing"), len(visit.find("exchange"))) == ([], 1)


def test_a_gift_that_has_crossed_above_the_cover_does_not_cross_again():
    visit = in_a_second_hand([0, 1, 2, 3], people=(0, 1))
    assert (visit.phase, len(visit.find("crossing"))) == ("pass-device", 1)
    assert (visit.press("continue").find("crossing"), len(visit.find("exchange"))) == ([], 1)


def test_what_comes_back_crosses_before_the_notice_and_is_gone_after_it():
    visit = in_a_second_hand([0, 1, 2, 3]).tap("5h").press("play").play_until("notice")
    assert (visit.texts("banner"), len(visit.find("exchange"))) == (["One in return"], 1)
    visit.press("continue")
    assert (visit.phase, visit.find("moment")) == ("turn", [])


def test_going_out_first_is_crowned_and_a_tap_ends_the_moment():
    visit = stop_at(
        at_table(save_of(position("Ac / 2c 3c / 4c 5c"))).tap("Ac"), "play", latest(WentOut)
    )
    assert (visit.texts("banner"), hats(visit)) == (
        ["You are out, as President!"],
        {"A": "president"},
    )
    assert visit.find("crowned")
    assert not stop_at(visit, "hurry", latest(WentOut)).find("moment")
    stop_at(visit, None, lambda scene: isinstance(scene.coming, HandEnded))
    assert sorted(hats(visit).values()) == ["president", "scum", "vice_president"]


def test_a_crowning_leaves_the_pile_to_whoever_must_answer_it():
    visit = at_table(save_of(position("3c Ac / 2c 2h / Kh"))).tap("3c").press("play")
    assert (visit.phase, visit.texts("banner")) == ("turn", ["C is out, as President!"])
    assert (visit.find("crowned"), hats(visit)) == ([], {"C": "president"})


def test_last_place_gets_its_cap_in_the_middle_of_the_table():
    visit = at_table(save_of(position("2c 3d 3h / 5c / Kc"))).tap("2c")
    stop_at(visit, "play", lambda scene: isinstance(scene.coming, HandEnded))
    assert (visit.texts("banner"), len(visit.find("capped"))) == (["You are last, as Scum"], 1)
    assert visit.texts("prompt")[0] == "C is out, as Vice President!"
    assert not visit.find(data_action="pass-ahead")


def test_between_two_the_crown_is_greater_news_than_the_cap():
    visit = stop_at(at_table(save_of(position("Ac / 2c"))).tap("Ac"), "play", latest(WentOut))
    assert (len(visit.find("crowned")), visit.find("capped")) == (1, [])


def test_new_seats_are_told_and_given_time_unless_the_seats_are_fixed():
    def dealt(**rules):
        visit = at_table(save_of(after_a_hand([1, 2, 0, 3], **rules)), pace="normal")
        stop_at(visit, "continue", latest(Dealt))
        return visit.texts("prompt")[0], visit.controller.jobs.pause()

    assert dealt() == ("Everyone sits by rank. D deals.", pytest.approx(1.9))
    assert dealt(reseat=False) == ("D deals", pytest.approx(1.3))


def test_whoever_wins_a_trick_is_told_so_when_they_lead():
    visit = at_table(save_of(position("Ac 2c / 3c 4c"))).tap("Ac").press("play")
    assert visit.texts("prompt")[0] == "You won the trick. Lead a card or a group."


def test_a_cover_does_not_tell_again_of_an_exchange_that_its_person_has_seen():
    visit = in_a_second_hand([1, 2, 3, 0], people=(0, 2), opener="last")
    assert "B gives A one card" in visit.play_until("pass-device").texts("since")[0]
    visit.press("continue").press("continue").press("menu").press("close")
    assert (visit.phase, visit.find("since")) == ("pass-device", [])


def test_a_rise_from_last_to_first_is_noticed_at_the_table_and_in_the_results():
    visit = in_a_second_hand([1, 2, 3, 0], ["Ac", *HANDS[:3]], exchange="none", opener="last")
    stop_at(visit.tap("Ac"), "play", latest(WentOut))
    assert visit.texts("banner") == ["You are out, as President! From Scum to President!"]
    assert attributes(visit.settle().find("climb")[0])["aria-label"] == "up 3"
    assert "You are President! From Scum to President!" in visit.text


def test_to_win_after_losing_is_no_rise_between_two():
    visit = in_a_second_hand([1, 0], ["Ac", HANDS[0]], exchange="none", opener="last")
    stop_at(visit.tap("Ac"), "play", latest(WentOut))
    assert visit.texts("banner") == ["You are out, as President!"]
    assert "From Scum" not in visit.settle().text


def test_a_revolution_turns_the_table_over():
    visit = at_table(save_of(position("6c 6d 6h 6s 9c / 7c 8c", revolution="rank"))).tap("6c")
    before = visit.find("table-top")[0]
    after = stop_at(visit, "play", latest(Revolution)).find("table-top", data_turning=True)[0]
    assert (before["key"] != after["key"], bool(visit.find(data_reversed=True))) == (True, True)


def test_a_forced_pass_is_made_for_a_new_player_in_plain_sight():
    visit = at_table(save_of(position("2c 3c / Ac 4c / 5c 6c"))).tap("2c")
    stop_at(visit, "play", lambda scene: scene.latest == Passed(0))
    assert visit.texts("prompt")[0] == "You cannot beat this, so you pass."
    assert "Pass" in visit.texts("own-seat")[0]
    assert visit.find(data_beaten=True)
    kept = at_table(save_of(position("2c 3c / Ac 4c", "2c, Ac")), auto_pass=False)
    assert kept.phase == "turn"


def test_a_forced_pass_is_not_explained_while_a_crowning_hides_the_pile():
    visit = at_table(save_of(position("2c 3c / 4c 5c / Ac"))).tap("2c")
    assert stop_at(visit, "play", latest(WentOut)).texts("prompt")[0] == ""
    stop_at(visit, None, lambda scene: scene.latest == Passed(0))
    assert visit.texts("prompt")[0] == "You cannot beat this, so you pass."


def test_the_deciding_hand_says_so_and_leaves_the_winner_to_the_podium():
    match = after_a_hand([1, 2, 0, 3], target=3, exchange="none", opener="president")
    match.deal(["Ac", "Kc", "4c 5c 6c 3d", "2c 3c 7d 8d"])
    visit = at_table(save_of(match)).play_until("results")
    assert "B is President That hand decided the match." in visit.text
    assert "You came second!" in visit.press("continue", saying="See who won").text


def test_a_hint_in_a_revolution_does_not_call_a_high_card_low():
    hands = "6c 6d 6h 6s Jd Kc 4h 3c / 2c 7c 7d Qs / 9c 9d Ac 5s / Kh 4d 8c"
    match = position(hands, "6c 6d 6h 6s, pass, pass, pass", revolution="full")
    assert (
        "Play a king: it gets rid of your weakest." in at_table(save_of(match)).press("hint").text
    )


def test_in_english_each_card_of_a_gift_has_its_own_article():
    visit = in_a_second_hand([0, 1, 2, 3], exchange="extended")
    assert "D gave you the four of clubs and the ace of clubs." in visit.text
    assert "Give the two of clubs and the " in visit.press("hint").text


@pytest.mark.parametrize(
    ("exchange", "cards"), [("single", "best card"), ("extended", "two best cards")]
)
def test_the_scum_is_told_why_the_cards_went(exchange, cards):
    visit = in_a_second_hand([1, 2, 3, 0], exchange=exchange).play_until("notice")
    assert visit.texts("prompt")[0] == f"As Scum you had to give your {cards}."


def test_the_button_counts_down_the_cards_to_give():
    visit = in_a_second_hand([0, 1, 2, 3], exchange="extended")
    assert visit.texts("moves")[0].endswith("Choose cards")
    assert visit.tap("2c").texts("moves")[0].endswith("Choose one more")


def test_the_podium_says_what_parted_two_who_are_level():
    visit = at_table(save_of(position("Ac / 2c / 4c 5c / 6c 7c 8c / 2d 3d 4d 5d", target=2)))
    rows = visit.play_until("finished").texts("caption")
    assert [row[2:] for row in rows][1:] == ["", "Better last hand", "", ""]


def test_a_match_ends_on_a_podium_with_a_picture_of_the_same():
    visit = at_table(save_of(position("Ac / 2c / 4c 5c / 6c 7c 8c", target=2)))
    visit.play_until("finished").press("share-picture")
    [picture] = visit.device.pictures
    order = visit.save.match.places
    assert [step.name for step in picture.steps] == ["ABCD"[player] for player in order]
    assert [text.split()[0] for text in visit.texts("podium-step")] == [
        s.name for s in picture.steps[:3]
    ]
    assert (picture.headline, picture.steps[0].points) == ("A wins the match!", "2 points")
    assert picture.story[0].startswith("In the last hand A was first out")
    assert visit.texts("story") == [picture.story[0].replace("A was", "you were")]


def test_the_first_picture_has_your_hand_but_on_a_shared_device_nobodys():
    def cards(visit):
        assert visit.cards
        picture = page.first_picture(visit.app)
        assert sum(node["sel"] == "div.seat" for node in nodes(picture)) == 4
        return [node for node in nodes(picture) if "data-rank" in attributes(node)]

    assert len(cards(Visit("seed=7&bots=greedy").press("start"))) >= 13
    shared = in_a_second_hand([0, 1, 2, 3], people=(0, 3)).play_until("exchange")
    assert not cards(shared)
    assert "ace of clubs" not in json.dumps(page.first_picture(shared.app))
