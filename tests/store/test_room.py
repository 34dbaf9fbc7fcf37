"""Storage that is filling up, or full."""

from contextlib import suppress
from itertools import count

import pytest

from tests.visits import DyingDisk, Interrupted, SmallDisk, Visit, save_on, size_of

QUICK = "seed=7&bots=greedy&players=3&target=none"


def play_hands(visit, hands):
    for _ in range(hands):
        visit.play_until("results").move()
    return visit


def test_the_warning_comes_while_there_is_room_and_never_in_mid_hand():
    visit = Visit(QUICK, SmallDisk(504_000)).press("start")
    signs = [visit.sign]
    for _ in range(3):
        signs += [visit.play_until("results").sign, visit.move().sign]
    assert signs[-2:] == ["Storage is nearly full. What to do", ""]
    assert (signs[0], visit.state.data.saving_fails) == ("", False)


@pytest.mark.parametrize("remedy", ["make-room", "delete-matches"])
def test_each_remedy_makes_room_and_keeps_the_records(remedy):
    disk = SmallDisk(10**6)
    play_hands(Visit(QUICK, disk).press("start"), 8).leave()
    disk.room = size_of(disk) + 499_000
    visit = Visit(disk=disk).press("open", "storage").press(remedy).press("confirm")
    assert (visit.sign, "room again" in visit.text, visit.hands()) == ("", True, {"You": 8})
    assert visit.press("close").can("resume") == (remedy == "make-room")


def test_a_sign_stays_up_while_saving_fails_and_a_remedy_saves_what_was_played_meanwhile():
    visit = play_hands(Visit(QUICK, disk := SmallDisk(10**6)).press("start"), 8)
    disk.room = size_of(disk)
    for _ in range(12):
        visit.move()
    assert (visit.sign, visit.can("dismiss")) == ("The game cannot save. What to do", False)
    visit.press("open", "storage").press("make-room").press("confirm").press("close")
    assert "cannot save" not in visit.sign
    assert save_on(disk).match.scores == list(visit.state.table.snapshot.view.scores)
    assert visit.reloaded().cards == visit.cards


@pytest.mark.parametrize("spare", range(0, 4000, 250))
def test_on_a_nearly_full_disk_the_records_have_exactly_the_hands_that_the_match_has(spare):
    visit = Visit(QUICK, disk := SmallDisk(10**6)).press("start")
    disk.room = size_of(disk) + spare
    visit = play_hands(visit, 3).reloaded()
    disk.room = 10**6
    visit.move().play_until("results")
    assert visit.hands() == {"You": visit.save.match.hand_number}


def test_a_page_that_is_closed_at_any_write_counts_each_hand_once():
    visit = Visit(QUICK).press("start")
    while visit.phase != "results":
        before = dict(visit.disk)
        visit.move()
    for changes in count():
        with suppress(Interrupted):
            Visit(disk=(disk := DyingDisk(before, changes))).play_until("results")
            break
        again = Visit(disk=dict(disk)).play_until("results").move().play_until("results")
        assert again.hands() == {"You": 2}
    assert changes > 4
