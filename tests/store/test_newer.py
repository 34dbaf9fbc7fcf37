"""Whatever a newer release has stored is called that, and is left as it is."""

import json
from functools import cache

import pytest

from tests.ui.test_challenge import a_link, opened
from tests.visits import Visit


@cache
def a_regulars_disk():
    """Leave something under every key: a match, records, marks, a sheet and two deals begun."""
    visit = Visit("seed=1&bots=greedy")
    visit.waits_for_marks = True
    visit.press("start").play_until("results").press("continue").leave()
    visit.press("sheet").press("start-sheet").press("new-match")
    visit.press("calendar").press("daily").leave()
    return opened(a_link(), visit).press("take-challenge").leave().disk


def key_in(disk, start, kind=""):
    return next(key for key in sorted(disk) if key.startswith(start) and kind in disk[key])


def resume(visit):
    return visit.press("resume", key_in(visit.disk, "v2:match:", '"kind":"match"').split(":")[2])


def records(visit):
    return visit.press("records")


def calendar(visit):
    return visit.press("calendar")


def daily_deal(visit):
    return calendar(visit).press("daily")


def challenge(visit):
    return opened(a_link(), visit).press("take-challenge")


def version(data):
    data["version"] += 1


def field(data):
    data["jetpack"] = True


def inner_field(data):
    field(data["save"] if "save" in data else (data.get("seen") or data["marks"])[0])


@pytest.mark.parametrize(
    ("start", "kind", "change", "use"),
    [
        *(("v2:challenges", "", change, challenge) for change in (version, field, inner_field)),
        *(("v2:marks:", "", change, records) for change in (version, field, inner_field)),
        *(("v2:record:", "", change, records) for change in (version, field)),
        ("v2:record:2026-", "", field, calendar),
        ("v2:match:", '"kind":"daily"', inner_field, daily_deal),
        ("v2:match:", '"kind":"challenge"', inner_field, challenge),
        ("v2:hand:", "", field, resume),
        ("v2:outline:", "", field, resume),
        ("v2:sheet", "", field, lambda visit: visit.press("sheet")),
        ("v2:settings", "", field, daily_deal),
    ],
)
def test_it_is_named_and_left_alone(start, kind, change, use):
    disk = dict(a_regulars_disk())
    change(data := json.loads(disk[key := key_in(disk, start, kind)]))
    disk[key] = text = json.dumps(data, separators=(",", ":"))
    said = use(Visit(disk=disk)).text
    assert ("newer release" in said, "damaged" in said, disk[key]) == (True, False, text)


@pytest.mark.parametrize(("kind", "use"), [("daily", daily_deal), ("challenge", challenge)])
def test_a_deal_that_cannot_be_taken_up_gives_way_to_a_new_one(kind, use):
    disk = dict(a_regulars_disk())
    key = key_in(disk, "v2:match:", f'"kind":"{kind}"')
    disk[key] = disk[key].replace('"dealer":', '"dealer":9')
    visit = use(Visit(disk=disk))
    assert "damaged. Tap again for a new one." in visit.messages
    assert not use(visit.press("new-match")).save.first_try


def test_second_tries_are_still_known_beside_a_newer_book_of_challenges():
    visit = Visit(disk={"v2:challenges": (newer := '{"version":3}')})
    assert challenge(visit).save.first_try
    visit.leave().press("discard").press("confirm")
    assert (challenge(visit).save.first_try, visit.disk["v2:challenges"]) == (False, newer)


def test_a_damaged_book_of_challenges_is_kept_aside():
    visit = challenge(Visit(disk={"v2:challenges": "{"}))
    assert (visit.disk["aside:0:v2:challenges"], visit.save.first_try) == ("{", True)


@pytest.mark.parametrize("start", ["v2:record:", "v2:marks:"])
def test_a_backup_brings_both_an_unreadable_page_and_the_one_beside_it(start):
    disk = dict(a_regulars_disk())
    key = key_in(disk, start, '"aided"')
    disk[key], disk[key + "+"] = '{"version":9}', disk[key]
    backup = records(Visit(disk=disk)).press("export-backup").device.files[-1]
    other = records(Visit())
    for _ in range(2):
        other.open_file(backup)
        pages = sorted(text for name, text in other.disk.items() if name.startswith(key))
        assert pages == sorted((disk[key], disk[key + "+"]))
