"""Records that are true, and backups that merge."""

import itertools
import json

import pytest

from president import Rules
from president.host.migration.backups import upgrade_backup
from president.protocol.house import HouseRules
from president.protocol.seats import Person
from president.store.data import LocalData
from president.store.files import MAX_BYTES
from president.store.logs import Entry, Log
from president.store.storage import Storage
from president.table.status import Phase
from president.ui.shared import long_work
from president.ui.shared.state import Installation
from tests.sessions import act_until, new_save, sit
from tests.visits import SmallDisk, Visit, as_file, attributes, fixture, known, nodes, size_of
from tests.years import backup_in_format_2, years_of_play

ME = ("åse",)
WON, SECOND, LOST = (*ME, None, None), (None, *ME, None), (None, None, *ME)


def log(match_id, *hands, level="normal", winner=None, at=0):
    entries = (Entry(number, "t", at, level, *hand) for number, hand in enumerate(hands, 1))
    return Log(match_id, tuple(entries), winner)


class Device:
    def __init__(self, *logs, disk=None):
        self.disk = {} if disk is None else disk
        self.data = LocalData(Storage(self.disk))
        self.data.people.put(Person("åse", "Åse", "fox"))
        self.data.records.add(*logs)
        self.data.store()

    def career(self):
        return Visit(disk=self.disk).careers()["Åse"]

    def backup(self):
        self.data.store()
        return json.loads(Visit(disk=self.disk).backup())


def career_at(visit):
    return visit.press("records").app.screen.careers[0]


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


def test_twenty_thousand_hands_are_stored_small_and_go_whole_into_an_empty_device():
    disk, logs = years_of_play()
    assert size_of(disk) < 1_250_000
    other = Visit(disk=SmallDisk(1_250_000)).open_file(Visit(disk=disk).backup())
    assert sorted(LocalData(Storage(other.disk)).records.all()) == sorted(logs)


def test_copies_that_have_parted_ways_count_each_hand_once():
    session = sit(new_save(bots="greedy", players=3))
    shared = as_file(act_until(session, Phase.RESULTS).save)
    visit = Visit().open_file(shared).move().play_until("results")
    other = Visit().open_file(shared).move().play_until("turn")
    while other.phase != "results":
        other.press("pass") if other.can("pass") else other.move()
    for _ in range(2):
        visit.open_file(other.save)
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
    here.press("close").press("new-match").open_file(there.device.files[0]).answer("You")
    career = career_at(here)
    assert (career.unaided.hands, career.matches, len(here.app.screen.careers)) == (1, 0, 1)


def test_a_backup_merges_and_importing_twice_changes_nothing():
    theirs = Device(log("a", [WON], [LOST]), log("b", [WON]))
    known(theirs.data.people, "Per")
    theirs.data.settings.pace = "slow"
    theirs.data.rule_sets.by_name["Hytta"] = HouseRules(Rules(jokers=True))
    ours = Device(log("a", [WON]), log("c", [SECOND]))
    ours.data.rule_sets.by_name["Hytta"] = HouseRules()
    ours.data.store()

    visit = Visit(disk=ours.disk).open_file(theirs.backup())
    once = dict(ours.disk)
    assert (visit.state.settings.pace, visit.hands()) == ("slow", {"Åse": 4, "Per": 0})
    assert list(visit.state.data.rule_sets.by_name) == ["Hytta", "Hytta 2"]
    assert visit.open_file(theirs.backup()).disk == once


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda record: record["hands"][0].update(places=[0, 0, None]), "a person twice"),
        (lambda record: record.update(people=record["people"] * 2), "a person twice"),
        (lambda record: record["hands"][0].update(aided=[4]), "who is not there"),
        (lambda record: record["hands"][0].update(level="oracle"), "newer release"),
    ],
)
def test_a_bad_backup_of_format_2_changes_nothing(damage, cause):
    damage((backup := fixture("backup-v2"))["records"][0])
    visit = Visit().open_file(backup)
    assert (cause in visit.messages, visit.disk) == (True, {})


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda page: page["logs"].update(a="A;1 x"), "the log of the match 'a' cannot be read"),
        (lambda page: page["people"][0].update(id=""), "id cannot be empty"),
        (lambda page: page.update(levels=["oracle"]), "newer release"),
    ],
)
def test_a_bad_backup_changes_nothing(damage, cause):
    damage((backup := Device(log("a", [WON])).backup())["records"][0])
    visit = Visit().open_file(backup)
    assert (cause in visit.messages, visit.disk) == (True, {})


def test_a_backup_of_format_1_with_a_person_twice_is_refused():
    visit = Visit().open_file(fixture("backup-person-twice"))
    assert ("names a person twice" in visit.messages, visit.disk) == (True, {})


def test_a_backup_that_does_not_fit_changes_nothing():
    theirs = Device(*(log(str(n), [WON]) for n in range(500)))
    known(theirs.data.people, "Per")
    ours = Device(log("own", [WON]), disk=SmallDisk(3000))
    before = dict(ours.disk)
    visit = Visit(disk=ours.disk).open_file(theirs.backup())
    assert ("no room" in visit.messages, ours.disk) == (True, before)
    assert (list(visit.careers()), visit.sign) == (["Åse"], "Storage is nearly full. What to do")


def test_a_backup_of_a_full_browser_is_not_too_big_to_open():
    disk, _logs = years_of_play(500, 50)
    assert 5_200_000 * len(Visit(disk=disk).backup()) / size_of(disk) < MAX_BYTES


def test_records_outlive_a_damaged_list_of_people():
    visit = Visit("bots=greedy&hands=1").seat("Åse").press("start")
    visit.play_until("finished").press("new-match").disk["v3:people"] = "{"
    assert visit.hands() == {"Åse": 1}


def test_an_old_backup_is_moved_in_many_steps_and_loses_no_hand():
    disk, logs = years_of_play(hands=300, daily_deals=0)
    backup = backup_in_format_2(disk)
    shares = list(upgrade_backup(json.loads(backup)))
    assert len(set(shares)) > 2 * len(logs)
    assert shares == sorted(shares)
    assert Visit().open_file(backup).hands() == Visit(disk=disk).hands() | {"Per": 0, "Åse": 0}


def test_long_work_shows_its_progress_takes_no_commands_and_is_lost_whole(monkeypatch):
    disk, _logs = years_of_play(hands=300, daily_deals=10)
    backup, visit = Visit(disk=disk).backup(), Visit()
    monkeypatch.setattr(long_work, "monotonic", itertools.count(step=0.01).__next__)
    before, controller, shares = dict(visit.disk), visit.controller, []
    controller.open_file(backup)
    while visit.disk == before:
        [bar] = (one for one in nodes(controller.tree()) if one["sel"] == "progress")
        shares.append(float(attributes(bar)["value"]))
        assert not controller.command("start")
        controller.work()
    assert len(set(shares)) > 20
    assert visit.settle().hands() == Visit(disk=disk).hands()


def test_a_home_screen_app_gets_a_button_for_a_backup_that_took_long(monkeypatch):
    visit = Visit(disk=years_of_play(hands=300, daily_deals=10)[0])
    visit.state.installation = Installation(standalone=True)
    monkeypatch.setattr(long_work, "monotonic", itertools.count(step=0.01).__next__)
    assert visit.command("export-backup").device.files == []
    assert Visit().open_file(visit.press("save-file").device.files[0]).hands() == visit.hands()


def test_with_many_people_the_records_show_one_at_a_time():
    visit = Visit(disk=years_of_play(hands=300, daily_deals=10)[0]).press("records")
    visit.press("whose-records", saying="Person 7")
    assert [text for text in visit.texts("who") if "–" not in text] == ["Person 7"]
