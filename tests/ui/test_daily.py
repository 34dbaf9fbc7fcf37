"""The daily deal: that it is worth playing, and what is kept and shown of it."""

from datetime import date, timedelta

import pytest
from daily_deals import is_worth_playing

from president.host.kinds.daily_numbers import NUMBERS
from tests.visits import Visit, fixture


def play(visit, day):
    visit.device.date = day
    return visit.settle().press("calendar").press("daily").play_until("finished").press("new-match")


@pytest.mark.parametrize("every", [53, pytest.param(7, marks=pytest.mark.slow)])
def test_the_expert_wins_each_deal_and_no_rule_of_thumb_does(every):
    assert len(set(NUMBERS)) > 1000
    assert all(map(is_worth_playing, NUMBERS[::every]))


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_any_date_has_a_deal(day):
    assert len(Visit(f"daily={day}").press("start").cards) == 13


def test_the_start_screen_shows_today_and_the_streak_across_months():
    visit = Visit()
    assert visit.texts("way")[1] == "Today’s deal Not played yet"
    for days in range(3):
        play(visit, str(date(2026, 11, 29) + timedelta(days)))
    assert visit.texts("way")[1] == "Today’s deal 3 days in a row"
    visit.device.date = "2026-12-02"
    assert visit.reloaded().texts("way")[1].endswith("Not played yet  · 3 days in a row")


def test_a_day_opens_its_result_to_share_or_review_and_nothing_counts_twice(monkeypatch):
    monkeypatch.setattr(Visit, "waits_for_marks", True)
    visit = play(play(Visit(), "2026-12-24"), "2026-12-25")
    visit = Visit().open_file(visit.backup())
    marks = visit.state.data.marks.all()
    visit.press("calendar").press("day", "2026-12-25")
    place = visit.app.dialog.played.place + 1
    line = visit.press("share-day").app.dialog.text
    assert (line[:20], line[22:]) == ("President 2026-12-25", f" {place}/4 🔥2")
    visit.press("close").press("review-day")
    assert visit.reloaded().app.screen.review.study
    visit = visit.reloaded().press("back").press("new-match")
    assert (visit.hands(), visit.state.data.marks.all(), visit.unfinished()) == (
        {"You": 2},
        marks,
        [],
    )


def test_a_day_whose_moves_were_not_kept_shows_only_its_result():
    visit = Visit("lang=en", fixture("family-v2")["disk"])
    [log] = [one for one in visit.state.data.records.all() if one.daily]
    visit.device.date = log.daily.date
    visit.settle().press("calendar").press("day", log.daily.date)
    assert (visit.can("share-day"), visit.can("review-day")) == (True, False)
