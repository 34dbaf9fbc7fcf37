"""A person is an id. Whether two ids are one person, only someone who knows them can say."""

import pytest

from tests.visits import Visit, attributes, known, nodes

QUICK = "seed=7&bots=greedy&players=3"


def after_a_hand(name="", face=None):
    visit = Visit("pace=instant").terms(players=3, bots="easy")
    if face:
        visit.press("edit-seat", 0).press("seat-face", face).press("seat-done")
    return (visit.seat(name) if name else visit).press("start").play_until("results")


def match_file(visit):
    return visit.command("export").device.files[-1]


def faces_asked_about(visit):
    [question] = visit.find("same-person")
    return [attributes(one)["src"][10:-4] for one in nodes(question) if one["sel"] == "img"]


FILES = pytest.mark.parametrize("file_of", [match_file, Visit.backup])


@FILES
def test_a_friends_you_is_not_yours_unless_you_say_so(file_of):
    file, here = file_of(after_a_hand(face="seal")), after_a_hand().leave()
    before = dict(here.disk)
    assert (faces_asked_about(here.open_file(file)), here.disk) == (["seal", "fox"], before)
    assert here.answer("Someone else").hands() == {"You": 1, "Seal": 1}
    assert here.open_file(file).dialog is None


@FILES
@pytest.mark.parametrize("name", ["", "Åse"])
def test_the_same_person_is_asked_about_once_and_keeps_their_face_here(file_of, name):
    there, here = after_a_hand(name.lower(), "seal"), after_a_hand(name).leave()
    people = list(here.state.people)
    assert here.open_file(file_of(there)).answer("The same person").hands() == {name or "You": 2}
    here.open_file(file_of(there.move().play_until("results")))
    assert (here.dialog, here.hands(), list(here.state.people)) == (
        None,
        {name or "You": 3},
        people,
    )


@FILES
def test_a_namesake_can_be_someone_else(file_of):
    here = after_a_hand("Åse").leave().open_file(file_of(after_a_hand("Åse")))
    assert here.answer("Someone else").hands() == {"Åse": 1, "Åse 2": 1}
    assert len({person.face for person in here.state.people}) == 2


@FILES
def test_nobody_is_asked_about_who_is_like_nobody_here(file_of):
    here = after_a_hand("Åse").leave().open_file(file_of(after_a_hand("Per")))
    assert (here.dialog, here.hands()) == (None, {"Åse": 1, "Per": 1})
    assert Visit("lang=en", here.disk).people_seated == ["Åse"]


@FILES
@pytest.mark.parametrize("way_out", [lambda visit: visit.press("close", "cancel"), Visit.reloaded])
def test_a_question_that_is_not_answered_changes_nothing(file_of, way_out):
    here = after_a_hand().leave()
    before = dict(here.disk)
    assert (way_out(here.open_file(file_of(after_a_hand()))).dialog, here.disk) == (None, before)


@FILES
def test_an_older_file_does_not_undo_a_new_name_or_face(file_of):
    file = file_of(here := after_a_hand("Aase"))
    here.leave().press("edit-seat", 0).press("edit-person").fill("draft.rename", "Åse")
    here.press("set-face", "cat").press("person-done").press("seat-done").open_file(file)
    assert [person[1:3] for person in here.state.people] == [("Åse", "cat")]


def test_playing_alone_and_then_with_a_second_player_makes_two_people():
    visit = after_a_hand().leave().press("add-seat").press("seat-done")
    assert visit.press("start").play_until("results").hands() == {"Player 1": 2, "Player 2": 1}


def two_at_the_results():
    visit = Visit(f"{QUICK}&humans=2").seat("Åse").seat("Per", 1).press("start")
    return visit.play_until("results").press("open", "company")


def test_someone_who_sits_out_cannot_take_a_second_seat():
    visit = two_at_the_results().sit_out(1).hold(2, "take-over")
    assert not visit.find(data_action="pick")
    assert "Per is already at the table" in visit.add_person("per").messages
    assert [seat.name for seat in visit.save.seats] == ["Åse", "Per", "Siv"]


def test_a_seat_is_taken_from_its_stand_in_only_after_a_question():
    visit = two_at_the_results().hold(1, "easy").hold(1, "take-over")
    assert "Eva gets the seat of Per, with its cards and" in visit.add_person("Eva").text
    assert visit.save.seats[1].name == "Per"
    assert visit.reloaded().press("confirm").save.seats[1].name == "Eva"


def test_someone_who_joins_late_gets_their_own_face_from_a_bot():
    visit = two_at_the_results()
    eva = known(visit.state.people, "Eva", visit.save.seats[2].face)
    seats = visit.press("join").press("pick", eva.id).save.seats
    assert (seats[3].face, len({seat.face for seat in seats})) == (eva.face, 4)
