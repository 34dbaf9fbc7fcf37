"""Every document that is damaged, or from a newer release, is named as that and left as it is."""

import json
from functools import cache

import pytest

from president.store.data import LocalData
from president.store.storage import Storage
from tests.ui.test_challenge import a_link, opened
from tests.visits import Visit


@cache
def a_regulars_disk():
    """Leave something under every key: a match, records, marks, a sheet and two deals begun."""
    visit = Visit("seed=1&bots=greedy").seat("Åse")
    visit.waits_for_marks = True
    visit.press("start").play_until("results").press("continue").leave()
    visit.press("sheet").press("start-sheet").press("new-match")
    visit.press("calendar").press("daily").leave()
    return opened(a_link(), visit).press("take-challenge").leave().disk


def key_in(disk, start):
    """Find a key. `{match}` in it stands for the slot of the match of that kind."""
    slots = {one.summary.kind: one.slot for one in LocalData(Storage(disk)).matches.all()}
    return next(key for key in sorted(disk) if key.startswith("v3:" + start.format_map(slots)))


def resume(visit):
    return visit.press("resume", key_in(a_regulars_disk(), "match:{match}").split(":")[2])


def records(visit):
    return visit.press("records")


def daily_deal(visit):
    return visit.press("calendar").press("daily")


def challenge(visit):
    return opened(a_link(), visit).press("take-challenge")


def next_version(text):
    return json.dumps(json.loads(text) | {"version": 4})


def new_field(text):
    return json.dumps(json.loads(text) | {"jetpack": True})


def cut_short(text):
    return text[:-1]


@pytest.mark.parametrize(
    ("change", "is_newer"), [(next_version, True), (new_field, True), (cut_short, False)]
)
@pytest.mark.parametrize(
    ("start", "use"),
    [
        *((name, daily_deal) for name in ("settings", "people", "rule-sets", "table")),
        ("challenges", challenge),
        ("marks:", records),
        ("records:", records),
        ("records:daily:", daily_deal),
        ("match:{daily}:head", daily_deal),
        ("match:{challenge}:head", challenge),
        ("match:{match}:hand:", resume),
        ("match:{match}:outline", resume),
        ("summary:{match}", lambda visit: visit),
        ("sheet", lambda visit: visit.press("sheet").press("start-sheet")),
    ],
)
def test_it_is_named_and_left_alone(start, use, change, is_newer):
    disk = dict(a_regulars_disk())
    disk[key] = text = change(disk[key := key_in(disk, start)])
    visit = use(Visit(disk=disk))
    said = (visit.text + visit.told + " ".join(Visit("lang=en", dict(disk)).unfinished())).lower()
    assert ("newer release" in said, "damaged" in said) == (is_newer, not is_newer)
    assert disk[key] == text


@pytest.mark.parametrize("unknown", [{"weather": "snow"}, {"pace": "warp"}])
def test_an_unknown_preference_does_not_cost_the_device_its_people_or_its_saving(unknown):
    disk = Visit().seat("Åse").disk
    disk["v3:settings"] = json.dumps(json.loads(disk["v3:settings"]) | unknown)
    visit = Visit(disk=disk).terms(humans=2).seat("Per", 1)
    visit.press("open", "settings").fill("settings.theme", "dark")
    again = Visit(disk=disk)
    assert (again.people_seated, again.state.settings.theme) == (["Åse", "Per"], "dark")


@pytest.mark.parametrize(("kind", "use"), [("daily", daily_deal), ("challenge", challenge)])
def test_a_deal_that_cannot_be_taken_up_gives_way_to_a_new_one(kind, use):
    disk = dict(a_regulars_disk())
    key = key_in(disk, f"match:{{{kind}}}:head")
    disk[key] = disk[key].replace('"dealer":', '"dealer":9')
    visit = use(Visit(disk=disk))
    assert "damaged. Tap again for a new one." in visit.messages
    assert not use(visit.press("new-match")).save.first_try


def test_second_tries_are_still_known_beside_a_newer_list_of_challenges():
    visit = Visit(disk={"v3:challenges": (newer := '{"version":4}')})
    assert challenge(visit).save.first_try
    visit.leave().press("discard").press("confirm")
    assert (challenge(visit).save.first_try, visit.disk["v3:challenges"]) == (False, newer)


@pytest.mark.parametrize("start", ["records:", "marks:"])
def test_a_backup_brings_both_an_unreadable_document_and_the_one_beside_it(start):
    disk = dict(a_regulars_disk())
    key = key_in(disk, start)
    disk[key], disk[key + "+"] = '{"version":9}', disk[key]
    backup, other = Visit(disk=disk).backup(), Visit()
    for _ in range(2):
        other.open_file(backup)
        texts = [text for name, text in other.disk.items() if name.startswith(key)]
        assert (len(texts), disk[key] in texts) == (2, True)
    assert other.hands() == Visit(disk=dict(a_regulars_disk())).hands()
