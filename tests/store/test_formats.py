"""What each released format stored opens whole."""

import json
from contextlib import suppress
from itertools import count

import pytest

from president import Match, Rules
from president.bots.bot import finish
from president.host.files import read_match
from president.host.migration.storage import upgrade_storage
from president.store.storage import Storage
from tests.ui.test_challenge import opened
from tests.visits import (
    DyingDisk,
    Interrupted,
    SmallDisk,
    Visit,
    as_file,
    fixture,
    save_on,
    size_of,
)

PHASES = fixture("phases-v1")
VERSIONS = [1, 2, 3]


def a_family(version):
    """Give what was stored after play alone, a daily deal, a challenge and a hand in company."""
    return fixture(f"family-v{version}")


def hands_by_face(visit):
    careers = Visit("lang=en", dict(visit.disk)).careers().values()
    return {one.person.face: one.unaided.hands + one.aided.hands for one in careers}


@pytest.mark.parametrize("name", PHASES)
def test_a_match_of_format_1_goes_on_from_the_same_place(name):
    old = PHASES[name]
    visit = Visit(disk=dict(old["disk"]))
    for tab in visit, visit.reloaded():
        assert (tab.phase, tab.messages) == (old["phase"], "")
        assert " ".join(tab.state.session.scene.cards) == old["cards"]
    assert tab.save.match.scores == old["scores"]
    assert all(key.startswith("v3:") for key in tab.disk)
    tab.play_until("results", "finished")


def test_a_hand_that_was_recorded_before_the_update_counts_once():
    visit = Visit(disk=dict(PHASES["results"]["disk"])).press("open", "company").press("add-bot")
    assert visit.hands() == {"Åse": 1}


def test_a_daily_deal_of_format_1_is_not_dealt_again():
    disk = {key: text for key, text in PHASES["daily"]["disk"].items() if key != "current"}
    visit = Visit("daily=2026-12-24", disk)
    visit.press("pick-solo").press("pick", saying="Åse").press("start")
    assert visit.save.id == json.loads(PHASES["daily"]["disk"]["match:slot"])["save"]["id"]


def test_a_second_try_at_a_daily_deal_that_format_1_began_is_no_first_try():
    disk = dict(PHASES["daily"]["disk"])
    log_id = json.loads(disk["match:slot"])["save"]["id"]
    hand = {"hand": 1, "at": 5, "places": [0, 1, 2, 3], "aided": [], "away": []}
    page = {"version": 1, "id": log_id, "players": ["Åse", *"BCD"], "people": [0], "level": "hard"}
    disk[f"record:{log_id}:0"] = json.dumps(page | {"winner": None, "daily": True, "hands": [hand]})
    visit = Visit(disk=disk).play_until("finished")
    assert ("Only your first try" in visit.text, visit.hands()["Åse"]) == (True, 1)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_device_opens_whole(version):
    visit = Visit("lang=en", fixture(f"storage-v{version}"))
    assert visit.people_seated == ["Åse", "Per"]
    assert visit.state.data.rule_sets.by_name["Hytta"].rules == Rules.preset("boms")
    assert visit.hands().items() >= {("Åse", 2), ("Per", 2)}
    assert visit.press("sheet").state.sheet.scores == (1, 0, 2)
    assert [person.name for person in visit.state.sheet.players] == ["Åse", "Per", "Kari"]
    save, file = visit.press("new-match").press("resume").save, read_match(fixture("match-v1"))
    assert save.match.record().hands[:2] == file.match.record().hands[:2]
    assert (save.house, save.options, save.notes) == (file.house, file.options, file.notes)
    assert visit.messages == ""


@pytest.mark.parametrize("version", [2, 3])
def test_people_with_no_name_marks_and_challenges_open_whole(version):
    family = a_family(version)
    visit = Visit(disk=family["disk"])
    assert (visit.press("continue").cards, visit.messages) == (family["cards"], "")
    restored = Visit().open_file(family["backup"])
    for device in visit.leave(), restored:
        assert [one[1:3] for one in device.state.people] == [
            *((None, "fox"), ("Åse", "seal"), (None, "cat"))
        ]
        assert device.people_seated == ["Player 1", "Åse", "Player 6"]
        assert hands_by_face(device) == {"fox": 3, "seal": 1, "cat": 1}
        assert [len(one.marks) for one in device.state.data.marks.all()] == [3, 1, 1]
    assert len(visit.unfinished()) == 2
    assert "Play again" in opened(family["challenge"], visit).text


def test_a_match_file_of_format_1_keeps_its_record():
    data = fixture("match-v1")
    assert sorted(read_match(data).seats[0].help.aids) == ["hint", "undo", "unseen"]
    record = read_match(data).match.to_record()
    assert record == Match.from_record(data["record"]).to_record()


@pytest.mark.parametrize("version", [2, 3])
def test_a_match_file_and_a_record_open_whole(version):
    save, record = read_match(fixture(f"match-v{version}")), fixture("record-v2")
    assert as_file(save) == fixture("match-v3")
    assert save.match.record() == Match.from_record(record, check_all=True).record()


@pytest.mark.parametrize("version", VERSIONS)
def test_a_backup_opens_whole(version):
    visit = Visit().open_file(fixture(f"backup-v{version}"))
    assert visit.state.settings.lang == "nb"
    assert visit.state.data.rule_sets.by_name["Hytta"].rules == Rules.preset("boms")
    assert visit.hands() == {"Åse": 2, "Per": 2}


def test_the_numbered_players_of_both_languages_become_one_person():
    disk = fixture("storage-v1")
    key = next(key for key in disk if key.startswith("record:"))
    for name in "Player 2", "Spiller 2":
        page = json.loads(disk[key]) | {"id": name[0], "people": [1]}
        page["players"][1] = name
        disk[f"record:{name[0]}:0"] = json.dumps(page)
    careers = Visit("lang=en", disk).careers().values()
    assert [one.matches for one in careers if not one.person.name] == [2]


def test_old_records_follow_a_person_through_a_new_name():
    visit = Visit("lang=en", fixture("storage-v1")).press("records").press("edit-person")
    visit.fill("draft.rename", "Bestemor").press("person-done").press("new-match").seat("Åse")
    assert visit.hands() == {"Bestemor": 2, "Per": 2, "Kari": 0, "Åse": 0}


OLD_DISKS = [fixture("storage-v1"), fixture("storage-v2"), a_family(2)["disk"]]


def all_there_is(disk):
    """Open a copy of a disk, and sum up what a person would find on it."""
    visit = Visit("lang=en", dict(disk))
    data = visit.state.data
    matches = [as_file(save_on(visit.disk, one.slot)) for one in data.matches.unfinished()]
    logs = sorted(data.records.all())
    known = sorted(visit.state.people, key=lambda one: one.id)
    return visit.messages, matches, logs, known, data.marks.all(), data.sheet.load(), data.rule_sets


@pytest.mark.parametrize("old", OLD_DISKS)
def test_an_update_that_is_cut_off_anywhere_loses_nothing(old):
    whole = all_there_is(old)
    for changes in count():
        disk = DyingDisk(old, changes)
        with suppress(Interrupted):
            finish(upgrade_storage(Storage(disk)))
            break
        assert all_there_is(disk) == whole
    assert changes > 15


@pytest.mark.parametrize("old", OLD_DISKS)
@pytest.mark.parametrize("spare", [0, 100, 400, 1000, 1500, 3000])
def test_an_update_that_finds_no_room_loses_nothing(old, spare):
    visit = Visit("lang=en", disk := SmallDisk(size_of(old) + spare, old))
    assert spare or "cannot save" in visit.sign
    assert sorted(visit.state.data.records.all()) == all_there_is(old)[2]
    assert all_there_is(disk) == all_there_is(old)


def test_a_match_of_format_1_outlives_a_damaged_earlier_hand():
    visit = Visit("lang=en", fixture("storage-v1") | {"hand:slot:1": "{"}).press("resume")
    assert "the cards of an earlier hand" in visit.told
    assert visit.save.match.scores == read_match(fixture("match-v1")).match.scores


def test_an_unknown_preference_of_format_2_costs_nothing_else():
    disk = fixture("storage-v2")
    disk["v2:settings"] = json.dumps(json.loads(disk["v2:settings"]) | {"weather": "snow"})
    visit = Visit(disk=disk).leave()
    assert (visit.people_seated, list(visit.state.data.rule_sets.by_name)) == (
        ["Åse", "Per"],
        ["Hytta"],
    )
