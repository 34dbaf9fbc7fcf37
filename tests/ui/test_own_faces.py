"""A child who cannot read knows everyone by face, whatever is done at the start screen's table."""

import random

import pytest

from tests.visits import Visit, attributes

NAMES = "Åse", "Ola", "Mia", "Oldefar", "Bestemor", "Per"
TAPS = (*("seat-face", "name", "seat-done") * 3, "seat-owner", "holder", "pick-seat", "remove-seat")


def seats(visit):
    return visit.state.setup.seats


def named(visit):
    return {one.name: one.face for one in visit.state.people if one.name}


def offered(visit, action):
    buttons = map(attributes, visit.find(data_action=action))
    return [one.get("data-value") for one in buttons if "disabled" not in one]


def test_a_face_picked_before_the_name_waits_for_its_owner():
    visit = Visit().press("add-seat").press("seat-face", "dog")
    visit.fill("draft.new_name", "Oldefar").press("seat-done")
    visit.press("edit-seat", 1).press("remove-seat").press("add-seat")
    assert visit.app.dialog.person.face != "dog"
    assert visit.press("seat-owner", "dog").people_seated == ["Player 1", "Oldefar"]


def fill_a_seat(visit, rng):
    """Tap about in a seat's dialog, and give the names of those who may have picked a face."""
    names, has_picked = set(), False
    for _ in range(8):
        if visit.dialog != "seat":
            break
        draft = visit.app.dialog
        action = rng.choice(TAPS)
        if action == "name" and visit.find(name="draft.new_name"):
            visit.fill("draft.new_name", name := rng.choice(NAMES))
            names.add(name)
        elif action == "holder" and draft.number and visit.find(name=f"holder.{draft.number}"):
            visit.fill(f"holder.{draft.number}", "person" if draft.is_a_bot else "normal")
        elif values := offered(visit, action):
            if action == "seat-face":
                names, has_picked = names | {draft.person.name}, True
            visit.press(action, rng.choice(values))
            if action == "pick-seat":
                visit.press("pick", rng.choice(offered(visit, "pick")))
    if visit.dialog:
        visit.press("close")
    return names if has_picked else set()


@pytest.mark.parametrize("seed", range(8))
def test_everyone_with_a_name_has_a_face_of_their_own(seed):
    rng, visit = random.Random(seed), Visit("pace=instant")
    for _ in range(25):
        before, picked = named(visit), set()
        match rng.choice(["add", "add", "edit", "remove", "remove", "play", "reload"]):
            case "add" if len(seats(visit)) < 8:
                picked = fill_a_seat(visit.press("add-seat"), rng)
            case "edit":
                picked = fill_a_seat(
                    visit.press("edit-seat", rng.randrange(len(seats(visit)))), rng
                )
            case "remove" if len(seats(visit)) > 3 and not seats(visit)[0].bot:
                staying = [seat.face for seat in seats(visit)]
                del staying[at := rng.randrange(1, len(staying))]
                visit.press("edit-seat", at).press("remove-seat")
                assert [seat.face for seat in seats(visit)] == staying
            case "play" if visit.state.setup.can_start:
                faces = [seat.face for seat in seats(visit)]
                assert [seat.face for seat in visit.press("start").save.seats] == faces
                assert [seat.face for seat in seats(visit.leave())] == faces
            case _:
                visit = visit.reloaded()
        now, table = named(visit), seats(visit)
        assert all(now[name] == face for name, face in before.items() if name not in picked)
        assert len(set(now.values())) == len(now)
        assert len({seat.face for seat in table}) == len(table)
        for seat in table:
            assert seat.bot or now.get(seat.name) == seat.face or seat.face not in now.values()
            assert seat.bot or now.get(seat.name, seat.face) == seat.face


def everyone(visit):
    return {person.name: person.face for person in visit.state.people}


def test_a_face_and_then_a_name_make_one_person():
    visit = Visit().seat("Mor").press("add-seat").press("seat-face", "dog")
    visit = visit.reloaded().fill("draft.new_name", "Åse").press("seat-done")
    assert everyone(visit) == {"Mor": "fox", "Åse": "dog"}


def test_people_who_take_names_after_playing_go_on_in_their_match_under_them():
    visit = Visit("pace=instant").terms(players=2, humans=2).press("start")
    before = visit.save.seats
    visit.leave().seat("Mor").seat("Emma", 1)
    assert everyone(visit) == {"Mor": "fox", "Emma": "bear"}
    assert visit.press("resume").state.table.snapshot.seats == (
        before[0]._replace(name="Mor"),
        before[1]._replace(name="Emma"),
    )


@pytest.mark.parametrize("face", [None, "seal"])
@pytest.mark.parametrize("together", [False, True])
def test_you_are_still_you_on_taking_a_name_in_company(face, together):
    visit = Visit("pace=instant").press("start")
    you = visit.save.seats[0].person
    visit.leave().press("add-seat").fill("draft.new_name", "Emma").press("seat-done")
    if together:
        visit.press("start").leave()
    if face:
        visit.press("edit-seat", 0).press("seat-face", face).press("seat-done")
    assert visit.seat("Mor").state.people.find(you)[1:3] == ("Mor", face or "fox")
    assert everyone(visit).keys() == {"Mor", "Emma"}


def test_a_newcomer_who_types_a_name_leaves_the_last_in_that_seat_their_records():
    visit = Visit("pace=instant").press("add-seat").press("seat-done").press("start")
    child = visit.save.seats[1].person
    visit.leave().press("edit-seat", 1).press("remove-seat")
    visit.press("add-seat").fill("draft.new_name", "Ola").press("seat-done")
    assert visit.state.people.find(child).name is None
    assert seats(visit)[1].name == "Ola"


def per_who_is_away():
    visit = Visit().seat("Mor").press("add-seat").press("seat-face", "dog")
    visit.fill("draft.new_name", "Per").press("seat-done")
    return visit.press("edit-seat", 1).press("remove-seat").press("add-seat")


def test_someone_who_comes_back_by_name_wears_the_face_that_they_have_just_picked():
    visit = per_who_is_away().fill("draft.new_name", "per").press("seat-face", "frog")
    assert offered(visit, "seat-owner") == ["dog"]
    assert everyone(visit.reloaded().press("seat-done")) == {"Mor": "fox", "Per": "frog"}


def test_someone_who_comes_back_by_name_alone_wears_their_own_face():
    visit = per_who_is_away().fill("draft.new_name", "Per").press("seat-done")
    assert everyone(visit) == {"Mor": "fox", "Per": "dog"}


def test_a_reload_comes_back_to_a_name_that_was_being_changed():
    visit = Visit().seat("Per").press("edit-seat", 0).press("edit-person")
    visit = visit.fill("draft.rename", "Pappa").reloaded().press("person-done")
    assert visit.press("seat-done").people_seated == ["Pappa"]


def a_cat_and_a_dog():
    visit = Visit("pace=instant").press("edit-seat", 0).press("seat-face", "cat").press("close")
    visit.press("add-seat").press("seat-face", "dog").press("seat-done")
    return visit.press("calendar").press("pick-solo")


@pytest.mark.parametrize(("name", "face"), [("Player 1", "cat"), ("Player 2", "dog")])
def test_a_child_with_no_name_plays_the_daily_deal_by_her_face(name, face):
    visit = a_cat_and_a_dog().press("pick", saying=name).reloaded()
    assert name in visit.text
    assert visit.press("daily").save.seats[0].face == face
    assert [person[1:3] for person in visit.state.people] == [(None, "cat"), (None, "dog")]


def test_someone_new_at_the_daily_deal_takes_nobodys_face_or_seat():
    visit = a_cat_and_a_dog().add_person("Ola")
    assert visit.press("daily").save.seats[0].name == "Ola"
    table = [seat[:2] for seat in seats(visit.leave()) if not seat.bot]
    assert table == [(None, "cat"), (None, "dog")]
