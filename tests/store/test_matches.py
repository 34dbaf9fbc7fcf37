"""Matches on a disk that may be full, damaged, or shared with another tab."""

import json

import pytest

from president.host.files import read_match
from president.store.data import LocalData
from president.store.storage import Storage
from president.table.status import Phase
from tests.positions import position
from tests.sessions import act, act_until, new_save, save_of, sit, until
from tests.visits import SmallDisk, Visit, as_file, at_table, copy_of, disk_with, fixture

QUICK = "seed=7&bots=greedy&players=3"


def slots(disk):
    return {key.split(":")[2] for key in disk if key.startswith("v3:match:")}


def test_a_reload_in_any_phase_returns_to_the_same_place():
    visit, phases = Visit("seed=7&target=4&preset=party").press("start"), set()
    while visit.phase != "finished":
        before = visit.move().phase, visit.cards, visit.save.match.to_record()
        visit = visit.reloaded()
        assert (visit.phase, visit.cards, visit.save.match.to_record()) == before
        phases.add(visit.phase)
    assert {"turn", "notice", "results", "finished"} <= phases


def test_saving_a_move_writes_no_more_in_a_later_hand():
    visit = Visit(f"{QUICK}&target=none", SmallDisk(1_000_000)).press("start")
    sizes, writes = [], []
    for _ in range(12):
        visit.play_until("results")
        sizes.append(len(next(text for key, text in visit.disk.items() if key.endswith(":head"))))
        before = visit.move().play_until("turn").disk.writes, visit.save.match.move_count
        writes.append(
            (visit.move().disk.writes - before[0]) / (visit.save.match.move_count - before[1])
        )
    assert (max(sizes) < 1.2 * sizes[0], max(writes) <= 2) == (True, True)


def test_what_a_full_disk_refused_is_written_when_there_is_room():
    visit = Visit(QUICK, disk := SmallDisk(1_000_000)).press("start").move()
    before, disk.room = dict(disk), 0
    visit.play_until("results").move()
    assert ("cannot save" in visit.sign, disk) == (True, before)
    disk.room = 1_000_000
    visit.move()
    assert (visit.state.data.saving_fails, visit.reloaded().cards) == (False, visit.cards)


def test_deleting_another_match_saves_the_one_that_had_no_room_at_once():
    disk = SmallDisk(1_000_000, disk_with(until(Phase.RESULTS, turns=3, bots="greedy")))
    visit = Visit(disk=disk).leave().terms(players=4)
    disk.room = sum(len(key + text) for key, text in disk.items()) + 300
    assert "cannot save" in visit.press("start").sign
    visit.leave().press("discard", "slot").press("confirm")
    assert (visit.state.data.saving_fails, len(visit.press("close").reloaded().unfinished())) == (
        False,
        1,
    )


def test_changes_that_belong_together_hold_up_nothing_else():
    storage = Storage(disk := SmallDisk(100))
    storage.change({"a:1": "fits", "a:2": "x" * 200})
    storage.change({"b": "fits"})
    assert (storage.failing, disk, storage.text("a:1")) == (True, {"b": "fits"}, "fits")


@pytest.mark.parametrize("room", [12_000, 30_000, 60_000])
def test_a_longer_copy_replaces_a_match_whole_or_not_at_all(room):
    early, late = fixture("match-30-hands-earlier-copy"), fixture("match-30-hands")
    visit = Visit(disk=SmallDisk(room))
    visit.controller.open_file(json.dumps(early).encode())  # and no bot moves on from there
    visit.open_file(late)
    failed = "cannot save" in visit.sign
    assert (failed, "taken its place" in visit.messages) == (room < 60_000, not failed)
    again = visit.reloaded()
    assert len(slots(visit.disk)) == 1
    kept = copy_of(again.save).match
    assert kept.hand_record(1).deal == read_match(late).match.hand_record(1).deal
    assert kept.hand_number == len((early if failed else late)["record"]["hands"])


def test_of_two_copies_the_one_further_on_is_kept_and_the_page_says_which():
    session = sit(save_of(position("2c 9c / 3d Td / 4h 5h")))
    early, parted = as_file(session.save), copy_of(session.save)
    late = as_file(act(act_until(session, Phase.RESULTS)).save)
    parted.match.play(parted.match.legal_moves()[-1])
    visit = Visit().open_file(early)
    for file, said, count in [
        (late, "The file was further on", 1),
        (early, "The match here is further on", 1),
        (late, "already here", 1),
        (parted, "Both are kept", 2),
    ]:
        visit.state.messages.clear()
        assert (said in visit.open_file(file).messages, len(slots(visit.disk))) == (True, count)


def test_a_match_that_was_ended_here_can_be_imported_to_go_on():
    visit = Visit(QUICK).press("start").press("menu").press("export").press("end").press("confirm")
    assert (visit.phase, visit.open_file(visit.device.files[0]).phase) == ("finished", "turn")


def test_a_daily_deal_of_another_shape_is_refused():
    data = as_file(new_save(players=7)) | {"kind": "daily", "date": "2026-12-25"}
    assert "four seats" in Visit().open_file(data).messages


def test_only_what_is_over_and_has_been_left_is_swept_away():
    visit = Visit(f"{QUICK}&target=1", {"v2:match:torn": "{", "v3:match:stray:hand:1": "{}"})
    visit.press("start").play_until("finished").press("new-match").press("lesson").press(
        "new-match"
    )
    visit.press("start").leave().press("start")
    assert len(slots(visit.disk) - {"torn"}) == 2
    assert "torn" in slots(visit.disk)


@pytest.mark.parametrize("damage", ["{", "[]", '{"version": 3}', None])
@pytest.mark.parametrize("keys", [["hand:1"], ["hand:1", "hand:2"], ["outline"]])
def test_a_match_outlives_damage_to_its_earlier_hands(keys, damage):
    session = sit(new_save(bots="greedy", players=3))
    for _ in range(2):
        act(act_until(session, Phase.RESULTS))
    disk = disk_with(session.save)
    for key in keys:
        disk[f"v3:match:slot:{key}"] = damage
    visit = Visit(disk={key: text for key, text in disk.items() if text})
    assert (visit.cards, visit.save.match.scores) == (
        list(session.scene.cards),
        session.save.match.scores,
    )
    assert ("Damaged" in visit.messages) == bool(damage)
    visit.press("menu").press("export").press("open", "scores").press("review", 1)
    assert (visit.screen == "review") == ("outline" in keys[0])
    assert Visit().open_file(visit.device.files[0]).cards == list(session.scene.cards)


NEWER = [
    lambda save: save.update(version=4),
    lambda save: save.update(weather="snow"),
    lambda save: save.update(kind="league"),
    lambda save: save.update(preset="league"),
    lambda save: save["seats"][1].update(bot="oracle"),
    lambda save: save["seats"][1].update(mood="glad"),
    lambda save: save["manners"].update(aids=["coach"]),
    lambda save: save["record"]["rules"].update(bombs=True),
    lambda save: save["record"]["rules"].update(runs="round"),
    lambda save: save["record"]["hands"][0].update(clock=[1]),
]


@pytest.mark.parametrize("add", NEWER)
def test_a_match_file_with_anything_unknown_is_from_a_newer_release(add):
    add(file := as_file(new_save()))
    visit = Visit().open_file(file)
    assert ("newer release" in visit.messages, visit.disk) == (True, {})


@pytest.mark.parametrize("key", ["match:old", "v2:match:old"])
def test_a_match_that_cannot_be_read_is_listed_and_can_be_downloaded(key):
    visit = Visit(disk={key: "{", "current": "old"})
    assert "damaged" in visit.messages
    assert visit.press("start").leave().press("export-raw").device.files == [b"{"]


def test_settings_from_another_tab_are_taken_over_and_not_overwritten():
    here = Visit()
    here.other_tab().seat("Per")
    here.seat("Åse")
    assert [person.name for person in LocalData(Storage(here.disk)).people] == ["Per", "Åse"]


def test_one_tab_has_a_match_and_the_other_offers_to_play_here():
    here = at_table(new_save(bots="greedy"))
    there = here.other_tab()
    assert (there.screen, there.press("continue").move().phase) == ("other-tab", "turn")
    stored = dict(here.disk)
    assert (here.press("pass" if here.can("pass") else "menu").cards, here.disk) == ([], stored)
    assert here.press("continue").cards == there.cards


def test_a_tab_steps_back_from_a_match_that_another_deletes_or_replaces():
    save = until(Phase.RESULTS, turns=1, bots="greedy")
    here = at_table(save)
    there = here.other_tab("lang=en").press("discard").press("confirm")
    assert ("no longer" in here.press("menu").press("continue").messages, slots(here.disk)) == (
        True,
        set(),
    )

    here.open_file(save)
    there.open_file(act(sit(save)).save)
    assert (here.press("menu").screen, len(slots(here.disk))) == ("other-tab", 1)


def test_a_write_that_found_no_room_never_undoes_another_tabs_progress():
    here = Visit(QUICK, disk := SmallDisk(1_000_000)).press("start")
    disk.room = 0
    here.move()
    disk.room = 1_000_000
    further = as_file(here.other_tab().press("continue").play_until("results").save)
    here.press("menu").press("new-match").terms(players=5)
    assert (here.sign, as_file(Visit(disk=disk).save)) == ("", further)


def test_each_tab_keeps_its_own_match_and_its_own_way_back():
    here = Visit(QUICK).press("start")
    cards, there = here.cards, here.other_tab("players=5&bots=greedy").press("start")
    here = here.reloaded()
    assert here.cards == cards != there.cards
    here.press("menu").press("lesson")
    assert here.press("menu").text.count("Back to the") == 1
    here.press("close")
    assert "Back to the match" not in there.press("menu").text
    there.press("new-match").press("start")
    assert here.move().press("new-match").cards == cards


def test_a_wrong_card_in_an_earlier_hand_does_not_spoil_the_exported_file():
    disk = disk_with(until(Phase.RESULTS, turns=1, bots="greedy"))
    disk["v3:match:slot:hand:1"] = disk["v3:match:slot:hand:1"].replace("As", "zz", 1)
    visit = Visit(disk=disk).press("menu").press("export")
    assert (
        Visit().open_file(visit.device.files[0]).cards
        == visit.press("close").press("close").cards
        != []
    )


def test_a_file_with_the_same_moves_but_a_changed_table_is_further_on():
    results = as_file(until(Phase.RESULTS, bots="greedy"))
    changed = Visit().open_file(results).press("open", "company").press("add-bot").save
    visit = Visit().open_file(results).open_file(changed)
    assert ("The file was further on" in visit.messages, len(visit.save.seats)) == (True, 5)
