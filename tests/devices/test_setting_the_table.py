"""From the sofa to the first card, in any order."""

import re
import time

import pytest

from president.engine.rules import Rules
from tests.parties import Party, holds_its_seat, started
from tests.visits import Visit, known, text_of

FAMILY = "Mamma", "Pappa", "Åse", "Ola", "Bestemor"


def name_on_the_tablet(tablet, *names):
    """Name "You", and then add the others."""
    for name in names:
        tablet.press(*(("add-seat",) if name != names[0] else ("edit-seat", 0)))
        tablet.fill("draft.new_name", name).press("seat-done")


def with_names(*names, query=""):
    party = Party(query)
    name_on_the_tablet(party.host.press("close"), *names)
    party.host.press("invite")
    party.wait()
    return party


def seated(party):
    return [seat.name for seat in party.host.save.seats]


def name_at(party, phone):
    assert holds_its_seat(party, phone)
    return seated(party)[phone.state.table.status.viewer]


@pytest.mark.parametrize("names_first", [True, False])
def test_five_people_with_three_phones_play_after_few_taps(names_first):
    party = Party("", inviting=False)
    tablet = party.host
    if names_first:
        name_on_the_tablet(tablet, *FAMILY)
    tablet.press("invite")
    party.wait()
    phones = [party.admit(by_camera=True) for _ in range(3)]
    for phone, name in zip(phones, FAMILY[2:], strict=True):
        assert (phone.phase, "Who are you?" in phone.text) == ("waiting", True)
        phone.press("claim", saying=name) if names_first else phone.fill("draft.own_name", name)
        party.wait()
    tablet.press("close")
    if not names_first:
        name_on_the_tablet(tablet, *FAMILY[:2])
    shown = tablet.people_seated
    assert [text_of(one) for one in tablet.find(data_phone=True)] == list(FAMILY[2:])
    tablet.press("start")
    party.wait()
    assert (seated(party), shown) == (list(FAMILY), list(FAMILY))
    assert [name_at(party, phone) for phone in phones] == list(FAMILY[2:])
    assert (tablet.taps, len(tablet.state.people.known)) == (13 if names_first else 7, 5)


@pytest.mark.parametrize("enter", [True, False])
def test_a_guest_who_types_a_name_that_is_at_the_table_is_that_person(enter):
    party = with_names("Pappa", "Mamma")
    phone = party.admit().fill("draft.own_name", "Mam").fill("draft.own_name", "mamma")
    if enter:
        phone.command("name-self")
    party.wait()
    assert party.host.press("close").people_seated == ["Pappa", "Mamma"]
    party.host.press("start")
    party.wait()
    assert (name_at(party, phone), len(party.host.state.people.known)) == ("Mamma", 2)


def test_the_faces_are_those_at_the_table_and_those_known_but_none_that_has_a_phone():
    party = with_names("Pappa", "Mamma")
    known(party.host.state.people, "Onkel")
    first = party.admit().press("claim", 2)
    second = party.admit()
    assert second.texts("row") == ["Pappa", "Onkel", "Someone new"]
    second.press("claim-person", saying="Onkel")
    party.wait()
    assert ("Also here Onkel" in first.text, "Also here Mamma" in second.text) == (True, True)


def test_a_tap_on_the_wrong_face_can_be_taken_back():
    party = with_names("Pappa", "Mamma", "Åse")
    phone = party.admit().press("claim", 2)
    party.wait()
    phone.press("unclaim")
    party.wait()
    phone.press("claim", 3)
    party.wait()
    party.start()
    party.play_the_hand()
    assert (phone.state.guest.table.you.name, party.host.hands()["Åse"]) == ("Åse", 1)
    assert phone.state.people.find(phone.state.guest.person.id).name == "Åse"


def test_someone_on_a_borrowed_phone_leaves_its_owner_their_name_and_records():
    party = with_names("Pappa", "Ola")
    phone = party.admit(guest=party.open().seat("Kari")).press("claim", 2)
    party.wait()
    party.start()
    party.play_the_hand()
    assert phone.hands() == {"Kari": 0, "Ola": 1, "Pappa": 1}
    assert party.host.hands() == {"Ola": 1, "Pappa": 1}


@pytest.mark.parametrize("granted", [True, False])
def test_after_the_deal_a_claim_needs_one_tap_from_the_host(granted):
    party = with_names("Pappa", "Mamma")
    party.start()
    phone = party.admit().press("claim", 2)
    party.wait()
    assert (phone.cards, "Waiting for the host" in phone.text) == ([], True)
    assert "Mamma’s" in party.host.press("close").text
    party.host.press("grant-claim" if granted else "refuse-claim")
    party.wait()
    assert name_at(party, phone) == "Mamma" if granted else phone.can("claim") and not phone.cards


def test_a_guest_who_has_not_answered_takes_the_first_bots_seat():
    party = with_names("Pappa")
    phone = party.admit()
    party.start()
    assert (phone.state.table.status.viewer, phone.dialog) == (1, None)


def test_a_tablet_that_is_only_the_table_shows_no_you():
    party = Party("")
    party.admit("Kari")
    party.admit()
    tablet = party.host.fill("only_table", "true").press("close")
    assert tablet.people_seated == ["Kari", "Player 2"]
    shown = [seat.face for seat in tablet.state.next_table.seats]
    assert tablet.press("edit-guest", 0).dialog == "guests"
    assert [seat.face for seat in tablet.press("close").press("start").save.seats] == shown


@pytest.mark.parametrize("unfinished", [True, False])
def test_the_next_evening_each_scan_ticks_one_off(unfinished, monkeypatch):
    party = Party("")
    party.admit("Kari")
    party.admit("Ola")
    party.start()
    party.play_the_hand()
    party.host.leave() if unfinished else party.host.command("end").press("confirm").press(
        "new-match"
    )
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    party.network.time += 86_400
    for tab in party.tabs:
        tab.tab_storage.clear()
    tablet, *phones = map(party.reload, list(party.tabs))
    tablet.press("resume") if unfinished else tablet.press("invite", saying="Kari and Ola again")
    party.wait()
    assert "Kari still missing Ola still missing" in tablet.text
    party.admit(guest=phones[0], by_camera=True)
    assert (tablet.text.count("still missing"), "Who are you?" in phones[0].text) == (1, False)
    party.admit(guest=phones[1], by_camera=True)
    if not unfinished:
        party.start()
    assert (tablet.dialog, [bool(phone.state.session) for phone in phones]) == (None, [True] * 2)


def minutes_offered(visit):
    return int(re.search(r"about (\d+) min", visit.texts("terms")[0])[1])


@pytest.mark.parametrize("people", [2, 3, 5, 7])
def test_several_people_are_offered_about_half_an_hour(people):
    visit = Visit().terms(players=max(people, 4), humans=people)
    assert 25 <= minutes_offered(visit) <= 35
    offered = visit.state.house.rules
    assert (
        visit.terms(ruleset="preset:boms").terms(ruleset="preset:classic").state.house.rules
        == offered
    )
    assert visit.reloaded().press("start").save.match.rules == offered


def test_phones_make_room_for_more_hands():
    party = with_names(*FAMILY)
    handing_round = party.host.state.house.rules.hands
    for seat in range(1, 6):
        party.admit().press("claim", seat)
    party.wait()
    assert party.host.state.house.rules.hands > handing_round
    assert 25 <= minutes_offered(party.host.press("close")) <= 35


def test_one_person_a_link_and_a_chosen_length_keep_the_target():
    chosen = Visit().terms(humans=4).terms(length="11,none").reloaded()
    for visit in Visit(), Visit("players=5&humans=5"), chosen:
        assert visit.press("start").save.match.rules == Rules()


@pytest.mark.parametrize("phase", ["turn", "results"])
@pytest.mark.parametrize("target", ["11", "none"])
def test_the_last_hand_ends_a_match_with_a_winner_on_every_device(phase, target):
    party, kari = started(Party(f"seed=53&players=2&humans=1&target={target}"))
    party.play_until(lambda: party.host.phase == phase)
    party.host.press("menu").press("last-hand", "yes")
    party.wait()
    assert ("decided the match" if phase == "results" else "Hand 1 of 1") in kari.text
    party.play_the_hand()
    for tab in party.tabs:
        tab.press("continue", saying="See who won")
    party.wait()
    winner = party.host.save.seats[party.host.save.match.places[0]].face
    for tab in party.tabs:
        careers = Visit("lang=en", dict(tab.disk)).careers().values()
        assert (bool(tab.find("podium")), sum(one.matches_won for one in careers)) == (True, 1)
    assert (
        party.host.state.table.snapshot.seats[party.host.state.table.status.winner].face == winner
    )


def test_the_last_hand_can_be_taken_back_and_outlasts_a_reload():
    visit = Visit("seed=7&bots=greedy").press("start").press("menu").press("last-hand", "yes")
    visit = visit.reloaded().play_until("results").press("menu").press("last-hand", "no")
    assert visit.press("continue", saying="Next hand").save.match.hand_number == 2
    assert not any(one.matches_won for one in visit.leave().careers().values())


def test_someone_who_wants_a_friend_far_away_is_shown_the_challenge():
    tablet = Party("").host.press("open", "far-away").press("play-to-challenge")
    assert tablet.play_until("results").press("menu").can("challenge-friend")
