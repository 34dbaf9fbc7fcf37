"""Nothing about a match of many hands, or about many matches, is done or drawn all at once."""

import itertools

import pytest

from president.bots.bot import finish
from president.host.saved import SavedMatches
from president.store.data import LocalData
from president.store.storage import Storage
from president.table.status import Phase
from president.ui.shared import long_work
from president.ui.shared.state import Installation
from tests.sessions import act, act_until, after_hands, sit
from tests.visits import Visit, attributes, copy_of, disk_with, nodes, save_on
from tests.years import with_unfinished_matches

HANDS = 23
_SAVE = after_hands(HANDS, bots="greedy")


@pytest.fixture
def save():
    return copy_of(_SAVE)


@pytest.fixture
def slowly(monkeypatch):
    """Let the page have a turn after every step of long work."""
    monkeypatch.setattr(long_work, "monotonic", itertools.count(step=0.01).__next__)


def saved_on(disk):
    return SavedMatches(storage := Storage(disk), LocalData(storage))


def values(visit, action):
    found = map(attributes, nodes(visit.tree))
    return [str(one["data-value"]) for one in found if one.get("data-action") == action]


@pytest.mark.usefixtures("slowly")
@pytest.mark.parametrize("action", ["export", "resume"])
def test_it_is_saved_as_a_file_and_opened_a_hand_at_a_time(save, action):
    visit = Visit(disk=disk_with(save)).press("menu").press("new-match")
    visit.controller.command(action, "slot")
    assert not visit.app.draws_the_table
    turns = len([*iter(visit.controller.work, False)])
    assert turns > HANDS
    there = Visit().open_file(visit.device.files[0]) if action == "export" else visit.settle()
    assert there.app.draws_the_table
    assert there.save.match.record() == save.match.record()


@pytest.mark.usefixtures("slowly")
def test_a_home_screen_app_gets_a_button_for_a_match_that_took_long_to_write(save):
    visit = Visit(disk=disk_with(save))
    visit.state.installation = Installation(standalone=True)
    assert visit.press("export").device.files == []
    assert (
        Visit().open_file(visit.press("save-file").device.files[0]).save.match.hand_number == HANDS
    )


def test_what_is_played_while_it_is_being_read_is_not_lost(save):
    saved = saved_on(disk_with(save))
    loading = saved.load("slot")
    next(loading)
    saved.put("slot", act(sit(save)).save)
    assert finish(loading).match.hand_number == HANDS + 1


def test_the_end_of_a_hand_rewrites_only_the_latest_results(save):
    before = dict(disk := disk_with(save))
    saved_on(disk).put("slot", act_until(act(sit(save)), Phase.RESULTS).save, record=False)
    written = {key for key in disk if disk[key] != before.get(key)} - {"v3:summary:slot"}
    assert written == {f"v3:match:slot:{part}" for part in ("head", "hand:24", "outline:2")}


def test_making_room_keeps_every_result_and_the_cards_of_any_that_is_stored_only_once(save):
    disk = disk_with(save) | {"v3:match:slot:outline:1": "{"}
    finish(saved_on(disk).drop_earlier_cards())
    match = save_on(disk).match
    kept = [n for n in range(1, HANDS + 1) if not match.hand_record(n).is_lost]
    assert (kept, match.scores) == ([*range(11, 21), HANDS], save.match.scores)


def test_every_hand_that_does_not_replay_is_left_out_of_the_file(save):
    disk = disk_with(save)
    for key in "v3:match:slot:hand:2", "v3:match:slot:hand:22":
        disk[key] = disk[key].replace("As", "zz", 1)
    match = Visit().open_file(Visit(disk=disk).press("export").device.files[0]).save.match
    lost = [n for n in range(1, HANDS + 1) if match.hand_record(n).is_lost]
    assert (lost, match.scores) == ([2, 22], save.match.scores)


def test_the_score_sheet_has_pages_that_stay_full_and_last_a_reload(save):
    visit = Visit(disk=disk_with(save)).press("open", "scores")
    assert values(visit, "review") == [str(n) for n in range(23, 8, -1)]
    assert "Hands 9–23" in visit.press("turn-page", "").text
    visit = visit.press("turn-page", 1).press("turn-page", "").reloaded()
    assert "Hands 1–15" in visit.text
    assert values(visit, "review") == [str(n) for n in range(15, 0, -1)]


def test_a_sheet_for_real_cards_turns_back_to_the_hand_that_is_entered():
    visit = Visit("target=none").press("sheet").press("start-sheet")
    for hand in range(17):
        if hand == 16:
            assert "Hands 1–15" in visit.press("turn-page", 1).text
        for player in range(4):
            visit.command("sheet-tap", str(player))
    assert "Hands 3–17" in visit.text


def test_every_unfinished_match_is_on_some_page_and_all_can_be_deleted():
    visit = Visit(disk=with_unfinished_matches({}, 25)).press("open", "matches")
    slots = set(values(visit, "resume"))
    for page in 1, 2, 3:
        slots |= set(values(visit.press("turn-page", page), "resume"))
    assert (len(slots), "18–25 of 25" in visit.text) == (25, True)
    assert "17–24 of 24" in visit.press("discard").press("confirm").text
    visit.command("open", "storage").press("delete-matches").press("confirm")
    assert not [key for key in visit.disk if "slot" in key]


def test_the_list_that_is_drawn_follows_another_tab_when_told_of_it():
    here = Visit(disk=with_unfinished_matches({}, 9)).press("open", "matches")
    here.other_tab().press("discard").press("confirm")
    here.hear_of_other_tabs()
    assert (len(values(here, "resume")), values(here, "turn-page")) == (8, [])


def test_safari_offers_every_unfinished_match_as_a_file_a_page_at_a_time():
    visit = Visit(disk=with_unfinished_matches({}, 8))
    visit.state.installation = Installation(is_ios=True)
    first = values(visit.command("open", "install"), "export")
    rest = values(visit.press("turn-page", 1), "export")
    assert (len(first), len({*first, *rest}), "3–8 of 8" in visit.text) == (6, 8, True)
