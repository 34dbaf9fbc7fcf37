"""Scores against each other player, and the suggestion of the next level."""

from president.bots.bot import finish
from president.store.careers import Score, careers
from president.store.logs import Entry, Log
from president.store.people import People
from tests.visits import Visit, fixture, known

BOTS = ("bear", "owl", "wolf")


def hands(person, places, level="normal", start=1, **marks):
    """Make hands against three bots, in which the person took these places."""
    return tuple(
        Entry(
            number,
            "ab",
            number,
            level,
            (*[None] * place, person.id, *[None] * (3 - place)),
            characters=(*BOTS[:place], None, *BOTS[place:]),
            **marks,
        )
        for number, place in enumerate(places, start)
    )


def test_each_pair_is_scored_by_who_finished_ahead_unless_a_bot_stood_in():
    people = People()
    eva, per = known(people, "Eva").id, known(people, "Per").id
    entries = (
        Entry(1, "", 1, "easy", (eva, None, per), characters=(None, "owl", None)),
        Entry(2, "", 2, "easy", (None, eva, per), aided=(eva,), characters=("owl", None, None)),
        Entry(3, "", 3, "easy", (per, eva, None), stood_in=(per,), characters=(None, None, "owl")),
        Entry(4, "", 4, "easy", (per, None, eva)),
    )
    of = {career.person.id: career for career in finish(careers([Log("a", entries)], people))}
    assert (of[eva].against_people, of[eva].against_characters) == (
        {per: Score(2, 1)},
        {"owl": Score(2, 1)},
    )
    assert (of[per].against_people, of[per].against_characters) == (
        {eva: Score(1, 2)},
        {"owl": Score(0, 2)},
    )


def test_the_records_show_the_scores():
    visit = Visit()
    people = visit.state.people
    visit.state.data.records.add(Log("a", hands(known(people, "Eva"), [1] * 20)))
    assert visit.press("records").texts("balance") == ["0–20", "20–0", "20–0"]


def test_a_seat_taken_over_later_still_counts_as_its_character_in_earlier_hands():
    visit = Visit("seed=3&bots=greedy").press("start").play_until("results")
    visit.press("open", "company").hold(1, "take-over").add_person("Eva")
    file = visit.press("close").press("menu").press("export").device.files[0]
    [first, *_] = Visit().open_file(file).leave().press("records").app.screen.careers
    assert set(first.against_characters) == set(BOTS)


def test_records_of_format_1_give_scores_between_people():
    first, second = Visit().open_file(fixture("backup-v1")).press("records").app.screen.careers
    score = first.against_people[second.person.id]
    assert (score.hands, first.against_characters) == (2, {})
    assert second.against_people[first.person.id] == Score(score.behind, score.ahead)
