"""Records that are true, and backups that merge."""

import json

import pytest

from president import Rules
from president.protocol.house import HouseRules
from president.protocol.seats import Person
from president.store.backup import NoRoomError, merge_backup, write_backup
from president.store.careers import careers
from president.store.files import MAX_BYTES, write_file
from president.store.logs import Entry, Log
from president.store.records import Records
from president.store.settings import Settings
from president.store.storage import Storage
from president.table.sitting import Phase
from tests.sittings import act_until, new_save, sit
from tests.visits import SmallDisk, Visit, fixture

ME = ("åse",)
WON, SECOND, LOST = (*ME, None, None), (None, *ME, None), (None, None, *ME)


def log(match_id, *hands, level="normal", winner=None, at=0):
    entries = (Entry(number, "t", at, level, *hand) for number, hand in enumerate(hands, 1))
    return Log(match_id, tuple(entries), winner)


class Device:
    def __init__(self, *logs, disk=None):
        self.disk = {} if disk is None else disk
        self.storage, self.settings = Storage(self.disk), Settings()
        self.settings.people.meet(Person("åse", "Åse", "fox"))
        self.records = Records(self.storage, self.settings.people)
        for one in logs:
            self.records.add(one)

    def career(self):
        people = self.settings.people
        return careers(Records(self.storage, people).read().logs, people)[0]

    def backup(self):
        return json.loads(write_file(write_backup(self.settings, self.storage)))


def career_at(visit):
    return visit.press("records").state.careers[0]


def test_a_career_adds_up():
    career = Device(
        log("b", [WON], [WON, ME], [WON, (), ME], level="expert", at=9),
        log("a", [WON], [WON], [WON], [LOST], [SECOND], [WON], winner="åse"),
    ).career()
    assert vars(career.unaided) == {"hands": 7, "president": 5, "last": 1}
    assert vars(career.aided) == {"hands": 1, "president": 1, "last": 0}
    assert (career.matches, career.matches_won, career.streak, career.best_streak) == (2, 1, 2, 3)
    assert {level: t.hands for level, t in career.by_level.items()} == {"normal": 6, "expert": 1}
    assert [place for place, _ in career.form] == [0, 0, 0, 2, 1, 0, 0]


@pytest.mark.parametrize("lost", [[SECOND, ME], [SECOND, (), ME]], ids=["hint", "stand-in"])
def test_any_lost_hand_ends_a_streak(lost):
    career = Device(log("a", [WON], [WON], lost, [WON])).career()
    assert (career.streak, career.best_streak) == (1, 2)


@pytest.mark.parametrize(("in_person", "won"), [("yyn", 0), ("nny", 0), ("ny", 1), ("yny", 1)])
def test_a_match_that_a_stand_in_won_is_no_win(in_person, won):
    hands = ([WON, (), () if played == "y" else ME] for played in in_person)
    assert Device(log("a", *hands, winner="åse")).career().matches_won == won


def test_a_long_match_is_stored_in_short_pages_and_read_whole():
    device = Device(long := log("a", *[[WON]] * 200, winner="åse"))
    assert max(map(len, device.disk.values())) < 1300
    assert device.records.read().logs == [long]


def test_copies_that_have_parted_ways_count_each_hand_once():
    sitting = sit(new_save(bots="greedy", players=3))
    shared = act_until(sitting, Phase.RESULTS).save.to_dict()
    visit = Visit().open_file(shared).move().play_until("results")
    other = Visit().open_file(shared).move().play_until("turn")
    while other.phase != "results":
        other.press("pass") if other.can("pass") else other.move()
    for _ in range(2):
        visit.open_file(other.save.to_dict())
    career = career_at(visit.leave())
    assert (career.unaided.hands, career.matches) == (3, 1)


def test_a_daily_deal_that_was_given_up_is_not_recorded_when_tried_again():
    visit = (
        Visit().press("calendar").press("daily").move().leave().press("discard").press("confirm")
    )
    visit.press("calendar").press("daily").play_until("finished")
    visit.press("share-result").press("copy-link")
    assert "played again" in visit.device.copied[0]
    assert career_at(visit.press("close").press("new-match")).unaided.hands == 0


def test_a_daily_deal_counts_once_however_many_devices_it_was_played_on():
    here, there = (
        Visit().press("calendar").press("daily").play_until("finished") for _ in range(2)
    )
    assert "played again" not in here.press("share-result").text
    there.press("new-match").press("records").press("export-backup")
    here.press("close").press("new-match").open_file(there.device.files[0])
    career = career_at(here)
    assert (career.unaided.hands, career.matches, len(here.state.careers)) == (1, 0, 1)


def test_a_backup_merges_and_importing_twice_changes_nothing():
    theirs = Device(log("a", [WON], [LOST]), log("b", [WON]))
    theirs.settings.people.called("Per")
    theirs.settings.pace = "slow"
    theirs.settings.house_rules["Hytta"] = HouseRules(Rules(jokers=True))
    ours = Device(log("a", [WON]), log("c", [SECOND]))
    ours.settings.house_rules["Hytta"] = HouseRules()

    merge_backup(theirs.backup(), ours.settings, ours.storage)
    once = ours.settings.to_dict(), dict(ours.disk)
    assert (ours.settings.pace, [one.name for one in ours.settings.people]) == (
        "slow",
        ["Åse", "Per"],
    )
    assert list(ours.settings.house_rules) == ["Hytta", "Hytta 2"]
    assert ours.career().unaided.hands == 4
    merge_backup(theirs.backup(), ours.settings, ours.storage)
    assert (ours.settings.to_dict(), ours.disk) == once


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda record: record["hands"][0].update(places=[0, 0, None]), "a person twice"),
        (lambda record: record.update(people=record["people"] * 2), "a person twice"),
        (lambda record: record["hands"][0].update(aided=[4]), "who is not there"),
        (lambda record: record["hands"][0].update(level="oracle"), "newer release"),
    ],
)
def test_a_bad_backup_changes_nothing(damage, cause):
    theirs, ours = Device(log("a", [WON]), log("b", [WON])), Device()
    theirs.settings.pace = "slow"
    damage((backup := theirs.backup())["records"][1])
    with pytest.raises(ValueError, match=cause):
        merge_backup(backup, ours.settings, ours.storage)
    assert (ours.settings.pace, ours.disk) == ("normal", {})


def test_a_backup_of_format_1_with_a_person_twice_is_refused():
    visit = Visit().open_file(fixture("backup-person-twice"))
    assert ("names a person twice" in visit.messages, visit.disk) == (True, {})


def test_a_backup_that_does_not_fit_is_given_up_at_once_and_changes_nothing():
    backup = Device(*(log(str(n), [WON]) for n in range(500))).backup()
    ours = Device(log("own", [WON]), disk=SmallDisk(3000))
    before = dict(ours.disk)
    with pytest.raises(NoRoomError):
        merge_backup(backup, ours.settings, ours.storage)
    assert (ours.disk, ours.storage.failing, ours.disk.writes < 30) == (before, False, True)
    assert "no room" in Visit(disk=SmallDisk(3000)).open_file(backup).messages


def test_a_backup_of_a_full_browser_is_not_too_big_to_open():
    # Format 1 is the tersest, so its records grow the most on their way into a backup.
    visit = Visit("lang=en", fixture("storage-v1")).press("records").press("export-backup")
    stored = sum(len(key + text) for key, text in visit.disk.items() if key.startswith("record:"))
    written = len(write_file({"records": json.loads(visit.device.files[0])["records"]}))
    assert 10_000_000 * written / stored < MAX_BYTES


@pytest.mark.parametrize(("text", "said"), [("{", "damaged"), ('{"version":3}', "newer release")])
def test_a_page_that_cannot_be_read_is_named_kept_and_backed_up(text, said):
    device = Device(disk={"v2:record:a:0": text})
    device.records.add(log("a", [WON]))
    device.settings.store(device.storage)
    visit = Visit(disk=device.disk)
    assert (career_at(visit).unaided.hands, said in visit.messages) == (1, True)
    other = Visit().open_file(visit.press("export-backup").device.files[0])
    assert (career_at(other).unaided.hands, other.disk["v2:record:a:0+"]) == (1, text)


def test_records_outlive_damaged_settings():
    visit = Visit("bots=greedy&hands=1").seat("Åse").press("start")
    visit.play_until("finished").press("new-match").disk["v2:settings"] = "{"
    career = career_at(Visit(disk=visit.disk).seat("Åse"))
    assert (career.person.name, career.unaided.hands) == ("Åse", 1)


def test_a_second_try_at_a_daily_deal_that_format_1_began_is_no_first_try():
    disk = dict(fixture("phases-v1")["daily"]["disk"])
    log_id = json.loads(disk["match:slot"])["save"]["id"]
    hand = {"hand": 1, "at": 5, "places": [0, 1, 2, 3], "aided": [], "away": []}
    page = {"version": 1, "id": log_id, "players": ["Åse", *"BCD"], "people": [0], "level": "hard"}
    disk[f"record:{log_id}:0"] = json.dumps(page | {"winner": None, "daily": True, "hands": [hand]})
    visit = Visit(disk=disk).play_until("finished")
    assert ("Only your first try" in visit.text, career_at(visit.leave()).unaided.hands) == (
        True,
        1,
    )
