"""The start screen's table."""

import random

import pytest

from president.protocol.seats import FACES
from tests.visits import Visit, attributes, known, nodes, text_of


def seated(visit):
    return [text_of(node) for node in visit.find(data_action="edit-seat")]


def test_a_newcomer_plays_a_first_card_in_three_taps():
    for seed in range(8):
        visit = Visit(f"seed={seed}").press("start")
        visit.tap(attributes(visit.find(data_card=True, aria_disabled="false")[0])["data-card"])
        assert len(visit.press("play").cards) < 13


def test_a_tap_adds_a_player_until_the_table_is_full():
    visit = Visit()
    for _ in range(13):
        visit.press("add-seat").press("seat-done")
    assert (len(seated(visit)), visit.can("add-seat")) == (14, False)
    assert "two decks are used" in visit.text


def test_a_seat_changes_hands_and_level_and_can_be_removed():
    visit = Visit().press("edit-seat", 3).fill("holder.3.level", "expert").press("close")
    visit.press("edit-seat", 2).fill("holder.2", "person").press("close").seat("Per", 2)
    visit.press("edit-seat", 1).press("remove-seat")
    seats = visit.reloaded().press("start").save.seats
    assert [(seat.bot or seat.name) for seat in seats] == [None, "Per", "expert"]


def test_the_last_two_seats_stay_and_a_head_start_stays_with_its_seat_when_another_goes():
    visit = Visit("players=3&seats=3&head_start=0,0,2")
    visit.press("edit-seat", 0).press("remove-seat").press("edit-seat", 0)
    assert (visit.can("remove-seat"), visit.state.setup.head_starts) == (False, [0, 2])


def test_a_child_who_cannot_write_a_name_picks_a_face_and_keeps_it():
    visit = Visit().press("edit-seat", 0).press("seat-face", "seal").press("close")
    faces = [seat.face for seat in visit.reloaded().press("start").save.seats]
    assert (faces[0], len(set(faces))) == ("seal", 4)


def test_a_tap_from_before_python_was_ready_is_carried_out():
    visit = Visit()
    visit.controller.arrive("", {"lang": "nb", "tap": ["start", ""]})
    assert (len(visit.settle().save.seats), visit.state.settings.lang) == (4, "nb")


def test_you_keep_your_face_and_your_try_at_the_daily_deal_on_taking_a_name():
    visit = Visit("pace=instant").press("edit-seat", 0).press("seat-face", "seal").press("close")
    you = visit.press("calendar").press("daily").play_until("finished").save.seats[0]
    visit.leave().press("edit-seat", 0).fill("draft.new_name", "Åse").press("seat-done")
    assert visit.press("start").save.seats[0] == you._replace(name="Åse")


def test_a_new_seat_asks_who_sits_there_and_no_two_people_wear_one_face():
    visit = Visit().press("edit-seat", 0).press("seat-face", "seal").press("close")
    visit.press("add-seat").fill("holder.4", "person")
    [seal] = visit.find(data_action="seat-face", data_value="seal")
    assert attributes(seal)["disabled"]
    assert not visit.find(data_action="pick-seat")  # there is nobody to pick yet
    visit.fill("draft.new_name", "Mormor").press("seat-done")
    people = visit.state.people
    people.put(known(people, "Mormor")._replace(face="seal"))  # as under Records
    seats = visit.press("start").save.seats
    assert (seats[0].face, seats[1].name) == ("seal", "Mormor")
    assert len({seat.face for seat in seats}) == 4


def test_a_misspelt_name_is_put_right_at_its_seat():
    visit = Visit().seat("Kristofer")
    [before] = visit.state.people
    visit.press("edit-seat", 0).press("edit-person").fill("draft.rename", "Kristoffer")
    assert visit.press("person-done").press("seat-done").people_seated == ["Kristoffer"]
    assert [*visit.state.people] == [before._replace(name="Kristoffer")]


@pytest.mark.parametrize("way_out", ["close", "back"])
def test_a_typed_name_is_kept_however_its_dialog_is_closed(way_out):
    visit = Visit().press("edit-seat", 0).fill("draft.new_name", "Aase")
    visit.controller.command(way_out)
    assert visit.settle().people_seated == ["Aase"]
    visit.press("edit-seat", 0).press("edit-person").fill("draft.rename", "Åse")
    visit.controller.command(way_out)
    assert visit.settle().press("close").people_seated == ["Åse"]


@pytest.mark.parametrize(
    ("humans", "people"), [(1, [0, 1]), (3, [0, 1, 2, 3]), (4, [0, 1, 2, 3, 4])]
)
def test_a_new_person_replaces_a_bot_while_there_is_one(humans, people):
    assert (
        Visit().terms(humans=humans).press("add-seat").press("seat-done").state.setup.person_seats
        == people
    )


def test_a_seat_without_a_name_offers_only_to_type_one_while_all_who_are_known_are_seated():
    visit = Visit().terms(humans=2).seat("Åse").press("edit-seat", 1)
    assert not visit.find(data_action="pick-seat")
    visit.press("close").seat("Per").press("edit-seat", 1)
    assert visit.find(data_action="pick-seat")


def test_choosing_who_plays_the_daily_deal_leaves_the_table_as_it_is():
    visit = Visit().terms(humans=2).seat("Åse").seat("Per", 1)
    visit.press("calendar").press("pick-solo").add_person("Mormor").press("new-match")
    assert visit.reloaded().people_seated == ["Åse", "Per"]
    assert visit.press("calendar").press("daily").save.seats[0].name == "Mormor"


def test_the_score_sheet_starts_with_the_faces_that_its_form_showed_and_shows_the_points():
    visit = Visit().press("start").leave().press("sheet")
    shown = [person.face for person in visit.app.screen.draft.players]
    assert [person.face for person in visit.press("start-sheet").state.sheet.players] == shown
    for player in 2, 0, 1, 3:
        visit.press("sheet-tap", player)
    assert "2 points" in text_of(*visit.find(data_action="sheet-tap", data_value="2"))


def test_the_only_person_cannot_be_removed():
    def can_be_removed(link):
        [remove] = Visit(link).press("edit-seat", "0").find(data_action="remove-seat")
        return "disabled" not in attributes(remove)

    assert (can_be_removed(""), can_be_removed("humans=2")) == (False, True)


def a_family_among_bots():
    visit = Visit().seat("Bestemor").terms(players=6)
    for number, name in (4, "Åse"), (5, "Ole"):
        visit.press("edit-seat", number).fill(f"holder.{number}", "person")
        visit.fill("draft.new_name", name).press("seat-done")
    return visit


def test_renaming_someone_offers_no_face_that_another_at_the_table_wears():
    visit = Visit().terms(humans=2).seat("Åse").seat("Per", 1)
    faces = visit.press("edit-seat", 1).press("edit-person").find(data_action="set-face")
    taken = [attributes(one)["data-value"] for one in faces if "disabled" in attributes(one)]
    assert taken == ["fox"]


def faces_kept(visit):
    return {
        attributes(one)["data-value"]: text_of(one) for one in visit.find("face") if text_of(one)
    }


def test_the_face_of_someone_who_is_away_is_kept_for_them_and_says_whose_it_is():
    visit = Visit().seat("Åse")
    known(visit.state.people, "Mormor", "seal")
    assert faces_kept(visit.press("add-seat")) == {"fox": "Åse", "seal": "Mormor"}


def test_someone_who_is_away_sits_down_by_tapping_their_own_face():
    visit = Visit().seat("Åse")
    known(visit.state.people, "Ola", "seal")
    visit.press("add-seat").press("seat-owner", "seal")
    assert (visit.dialog, visit.reloaded().people_seated) == (None, ["Åse", "Ola"])
    assert not visit.press("add-seat").find(data_action="seat-owner")


def test_someone_who_has_typed_a_name_is_not_taken_for_the_owner_of_a_face():
    visit = Visit()
    known(visit.state.people, "Ola", "seal")
    visit.press("add-seat").fill("draft.new_name", "Kari")
    assert not visit.find(data_action="seat-owner")
    assert attributes(visit.find("face", data_value="seal")[0])["disabled"]


def test_a_child_with_no_name_is_one_person_whatever_her_seat():
    visit = Visit().press("edit-seat", 3).fill("holder.3", "person").press("seat-face", "cat")
    [cat] = visit.press("seat-done").state.people
    assert visit.press("edit-seat", 1).press("remove-seat").state.setup.seats[2].person == cat.id
    visit.press("edit-seat", 2).press("remove-seat").press("add-seat").press("seat-owner", "cat")
    assert (visit.state.setup.seats[1].person, list(visit.state.people)) == (cat.id, [cat])


def test_an_unfinished_match_names_its_people_before_its_bots():
    visit = Visit("players=3&seats=3&pace=instant").seat("Åse", 2).press("start").leave()
    assert text_of(visit.find(data_action="resume")[0]).startswith("Continue Åse, Frigg, Odin")


@pytest.mark.parametrize("face", ["bear", "wolf", "seal"])
def test_the_learner_wears_their_own_face_in_the_lesson_and_no_bot_does(face):
    visit = Visit().press("start").leave().terms(humans=2).seat("Emma")
    people = visit.state.people
    people.put(known(people, "Emma")._replace(face=face))
    visit.app.save_settings()
    faces = [seat.face for seat in visit.press("lesson").reloaded().state.table.snapshot.seats]
    assert (faces[0], len(set(faces))) == (face, 4)


def test_the_first_of_several_keeps_their_face_when_they_come_to_play_alone():
    visit = Visit("players=7&humans=4").press("start").leave().terms(humans=1)
    assert visit.state.setup.seats[0][:2] == (None, "fox")


def test_a_crowd_who_are_away_leave_a_newcomer_faces_to_pick_from():
    visit = Visit().seat("Åse")
    for face in FACES[1:-5]:
        known(visit.state.people, face.title(), face)
    assert faces_kept(visit.press("add-seat")) == {"fox": "Åse"}


def test_the_name_of_someone_in_another_seat_is_refused_and_can_be_put_right():
    visit = Visit().terms(humans=2).seat("Ole").seat("ole", 1)
    assert (visit.state.messages, visit.dialog) == (["Ole is already at the table."], "seat")
    assert visit.fill("draft.new_name", "Ole M").press("seat-done").people_seated == [
        "Ole",
        "Ole M",
    ]
    assert not visit.messages


def test_a_face_goes_with_its_owner_to_another_seat():
    visit = Visit().terms(humans=3).press("edit-seat", 1).press("seat-face", "cat")
    visit.fill("draft.new_name", "Åse").press("seat-done")
    before = [seat.face for seat in visit.state.setup.seats]
    visit.seat("Per", 2).press("edit-seat", 2).press("pick-seat").press("pick", saying="Åse")
    faces = [seat.face for seat in visit.press("seat-done").state.setup.seats]
    assert faces == ["fox", before[2], "cat", "wolf"]


def faces_of_people(seats):
    return [seat.face for seat in seats if not seat.bot]


@pytest.mark.parametrize("seed", range(8))
def test_people_with_no_name_keep_their_faces_as_seats_come_and_go_and_into_the_match(seed):
    rng, visit = random.Random(seed), Visit().seat("Bestemor")

    def seats():
        return list(visit.state.setup.seats)

    for _ in range(10):
        before, at = seats(), rng.randrange(1, len(seats()))
        if len(before) > 3 and rng.random() < 0.4:
            visit.press("edit-seat", at).press("remove-seat")
            assert faces_of_people(seats()) == faces_of_people(before[:at] + before[at + 1 :])
            continue
        if rng.random() < 0.5 and not visit.state.setup.bot_seats:
            at = len(before)
            visit.press("add-seat")
        else:
            visit.press("edit-seat", at)
        visit.fill(f"holder.{at}", "person")
        if rng.random() < 0.6:
            visit.press("seat-face", rng.choice(sorted({*FACES} - {*faces_of_people(before)})))
        visit.press("seat-done")
        others = [faces_of_people(table[:at] + table[at + 1 :]) for table in (before, seats())]
        assert others[0] == others[1]
    faces = faces_of_people(seats())
    assert faces_of_people(visit.press("start").reloaded().save.seats) == faces


def test_a_lent_face_is_the_same_in_the_match_as_on_the_start_screen():
    visit = Visit().terms(humans=3).seat("Åse").seat("Per", 1).seat("Ola", 2)
    people = visit.state.people
    people.put(known(people, "Ola")._replace(face="fox"))
    visit.app.save_settings()
    assert faces_of_people(visit.state.setup.seats) == ["fox", "bear", "owl"]
    assert faces_of_people(visit.press("start").save.seats) == ["fox", "bear", "owl"]


def test_an_unfinished_match_shows_its_people_as_they_are_now():
    visit = Visit("players=2&pace=instant").seat("Ase").press("start").leave()
    visit.press("edit-seat", 0).press("edit-person").fill("draft.rename", "Åse")
    visit.press("set-face", "seal").press("person-done").press("seat-done")
    [row] = visit.find(data_action="resume")
    assert text_of(row).startswith("Continue Åse, Odin")
    assert [attributes(one)["src"] for one in nodes(row) if one["sel"] == "img"] == [
        "art/faces/seal.svg"
    ]


def test_a_reload_comes_back_to_the_seat_that_was_being_filled():
    visit = Visit().press("add-seat").fill("draft.new_name", "Åse").press("seat-face", "cat")
    visit = visit.reloaded().press("seat-done")
    assert visit.state.setup.seats[1][:2] == ("Åse", "cat")
    assert len(seated(visit.press("add-seat").reloaded().press("close"))) == 4


def test_a_persons_new_seat_goes_again_if_it_is_closed_with_no_name_or_face():
    visit = Visit().terms(humans=2).press("add-seat").press("close")
    assert len(seated(visit.reloaded())) == 4
    visit.press("add-seat").press("seat-face", "seal").press("close")
    visit.press("add-seat").fill("draft.new_name", "Åse").press("close")
    visit.press("add-seat").press("seat-done").press("edit-seat", 4).press("close")
    assert len(visit.people_seated) == 5


def test_the_question_before_a_match_is_deleted_says_which():
    visit = Visit("players=2&pace=instant").seat("Åse").press("start").leave().press("discard")
    _warning, players, detail = visit.app.dialog.text.splitlines()
    assert (players, detail[-6:]) == ("Åse, Odin", "Hand 1")


def test_a_name_begun_for_someone_new_and_then_given_up_unseats_nobody():
    visit = Visit().seat("Bestemor").press("edit-seat", 0).press("pick-seat")
    visit.fill("draft.someone_new", "Onk").press("close").press("seat-done")
    assert visit.people_seated == ["Bestemor"]
    assert not visit.state.people.named("Onk")


def test_a_bot_keeps_its_level_through_a_stray_tap_on_a_person():
    visit = Visit().press("edit-seat", 1).fill("holder.1.level", "easy").fill("holder.1", "person")
    assert [attributes(one)["value"] for one in visit.find(name="holder.1")] == ["person", "easy"]
