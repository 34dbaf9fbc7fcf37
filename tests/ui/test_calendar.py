from datetime import date

import pytest

from president.store.days import Day, Timing, days_of, streaks
from president.store.logs import Entry, Log, Try
from tests.visits import Visit, attributes, known

ON_TIME, LATE = Day(Timing.ON_TIME, 1), Day(Timing.LATE, 0)


def calendar(visit):
    return visit.press("calendar")


def label(visit, day):
    return attributes(visit.find("day", data_value=day)[0])["title"]


@pytest.mark.parametrize(
    ("days", "now", "best"),
    [
        ({}, 0, 0),
        ({23: ON_TIME, 24: ON_TIME}, 2, 2),
        ({23: ON_TIME, 24: ON_TIME, 25: ON_TIME, 26: ON_TIME}, 3, 3),
        ({22: ON_TIME, 23: ON_TIME}, 0, 2),
        ({22: ON_TIME, 23: ON_TIME, 24: LATE, 25: ON_TIME}, 1, 2),
        ({23: ON_TIME, 24: Day(Timing.ON_TIME, None)}, 0, 1),
    ],
)
def test_a_streak_is_the_days_in_a_row_played_out_on_time(days, now, best):
    by_date = {date(2026, 12, number): day for number, day in days.items()}
    assert streaks(by_date, date(2026, 12, 25)) == (now, best)


def test_a_try_is_timed_by_the_devices_date_or_in_format_1_by_its_clock():
    half_past_eleven = 1_798_155_000  # at night on 24 December 2026, in Greenwich

    def timing(utc_offset, on=""):
        begun = Try(half_past_eleven, "2026-12-24", "eva", on)
        log = Log("a", (Entry(1, "", 0, "hard", ("eva", None)),), daily=begun)
        return [day.timing for day in days_of([log], utc_offset).get("eva", {}).values()]

    assert (timing(0), timing(3600)) == ([Timing.ON_TIME], [Timing.LATE])
    assert timing(3600, "2026-12-23") == [Timing.ON_TIME]
    assert timing(0, "2026-12-01") == [Timing.EARLY]
    assert timing(0, "no date") == []


def test_playing_day_after_day_catching_up_and_trying_again():
    visit = Visit()
    for visit.device.date in "2026-11-30", "2026-12-01":
        calendar(visit.settle()).press("daily", saying="Play today").play_until("finished")
        assert "late" not in visit.text
        visit.press("new-match")
    assert "2 days in a row" in calendar(visit).text
    assert visit.texts("primary") == ["See the result"]
    assert attributes(visit.find("day", data_value="2026-12-02")[0])["disabled"]

    visit = visit.press("month", "2026-11-30").reloaded()
    assert label(visit, "2026-11-29") == "29 November: not played"
    visit = visit.press("day", "2026-11-29").move().reloaded().play_until("finished")
    assert "played late" in visit.text
    assert "played late" in visit.press("share-result").app.dialog.text
    visit.press("close").press("calendar")
    assert label(visit, "2026-11-29").endswith(", played late")
    first_try = label(visit, "2026-11-30")
    visit.press("day", "2026-11-30").press("daily").play_until("finished").press("calendar")
    assert label(visit, "2026-11-30") == first_try
    assert "2 days in a row" in visit.text

    elsewhere = Visit(device=visit.device)
    backup = visit.press("new-match").press("records").press("export-backup").device.files[-1]
    assert "2 days in a row" in calendar(elsewhere.open_file(backup)).text
    calendar(visit.press("new-match"))
    assert "2 days in a row" in visit.press("pick-solo").add_person("Åse").text
    assert "0 days in a row" in visit.press("pick-solo").add_person("Per").text


def test_the_pages_stop_at_this_month_and_a_year_back():
    visit = calendar(Visit())
    visit.press("month", "")
    assert "December 2026" in visit.text
    for _ in range(14):
        visit.press("month")
    assert "December 2025" in visit.text


def test_everyone_meets_the_same_bots_and_gets_the_same_replies():
    other = Visit().seat("Odin")
    first = calendar(Visit()).press("daily").play_until("finished").save
    people = other.state.people
    people.put(known(people, "Odin")._replace(face=first.seats[1].face))
    second = calendar(other).press("daily").play_until("finished").save
    assert [seat.face for seat in first.seats[1:]] == [seat.face for seat in second.seats[1:]]
    assert first.match.hand_record(1) == second.match.hand_record(1)


def test_it_says_beforehand_that_a_try_after_giving_up_does_not_count():
    visit = calendar(calendar(Visit()).press("daily").leave())
    assert "does not count" not in visit.text
    visit.press("new-match").press("discard").press("confirm")
    assert "another does not count" in calendar(visit).text


def test_a_deal_that_is_half_played_is_offered_to_go_on_with():
    visit = Visit("pace=instant").press("calendar").press("daily")
    visit.move()
    cards = visit.cards
    assert visit.leave().press("calendar").press("daily", saying="Continue").cards == cards


def test_the_question_before_a_deal_is_deleted_says_that_the_try_is_spent():
    visit = Visit("pace=instant").press("calendar").press("daily")
    visit.move()
    assert "still counts as your try" in visit.leave().press("discard").text
