"""People: picking them, and looking after their names and records."""

from tests.visits import Visit

QUICK = "seed=7&bots=greedy&players=3&hands=1"


def after_a_match(*names, disk=None, query=QUICK):
    visit = Visit(f"{query}&humans={len(names)}", disk)
    for seat, name in enumerate(names):
        if name:
            visit.seat(name, seat)
    return visit.press("start").play_until("finished").press("new-match")


def editing(visit, name):
    return visit.press("records").press("open", "people").press("edit-person", saying=name)


def test_a_person_is_added_once_and_picked_from_then_on():
    visit = after_a_match("Åse", "Per")
    visit.seat("Per").terms(humans=2).seat("Åse", 1)
    assert visit.people_seated == ["Per", "Åse"]
    assert after_a_match("ÅSE", disk=visit.disk).hands() == {"Åse": 2, "Per": 1}


def test_a_player_with_no_name_is_one_person_in_both_languages():
    visit = after_a_match("", "", query=f"{QUICK}&lang=nb")
    assert visit.careers().keys() == {"Du", "Bjørn"}
    visit = after_a_match("", "", disk=visit.disk, query=f"{QUICK}&lang=en")
    assert visit.hands() == {"You": 2, "Bear": 2}


def test_a_new_name_and_face_reach_the_records_and_a_match_in_play():
    visit = after_a_match("Åse").press("start").leave()
    editing(visit, "Åse").fill("draft.rename", "Bestemor").press("set-face", "moose")
    visit.press("person-done")
    assert visit.hands() == {"Bestemor": 1}
    visit.press("close").press("new-match").press("resume")
    assert visit.state.session.snapshot.seats[0][:2] == ("Bestemor", "moose")


def test_a_name_in_use_is_refused_and_a_merge_joins_the_records_after_a_question():
    visit = editing(after_a_match("Aase", disk=after_a_match("Åse").disk), "Aase")
    assert "merge the two" in visit.fill("draft.rename", "åse").press("person-done").messages
    visit.press("merge-person").press("pick", saying="Åse")
    assert visit.hands() == {"Åse": 1, "Aase": 1}
    assert visit.press("confirm").hands() == {"Åse": 2}


def test_two_who_sat_at_one_table_can_be_merged():
    visit = editing(
        after_a_match("Åse", "Per").terms(humans=2).seat("Per", 1).press("start").leave(), "Per"
    )
    visit.press("merge-person").press("pick").press("confirm").press("close").press("new-match")
    visit = visit.press("resume").move().move().reloaded()
    assert visit.save.match.players[:2] == ("Åse", "Idun")
    visit.play_until("results").leave().press("records").press("export-backup")
    assert (visit.hands(), visit.messages) == ({"Åse": 2}, "")
    assert Visit().open_file(visit.device.files[0]).hands() == {"Åse": 2}


def test_a_person_is_removed_after_a_question():
    visit = editing(after_a_match("Åse", "Per"), "Per").press("remove-person")
    assert visit.press("close", "cancel").hands() == {"Åse": 1, "Per": 1}
    assert visit.press("remove-person").press("confirm").hands() == {"Åse": 1}


def test_neither_a_link_nor_the_score_sheet_renames_anyone():
    visit = Visit("players=5&humans=2", after_a_match("Åse").disk)
    visit.seat("Per").press("start").leave()
    visit.press("sheet").at_the_seat(0, "sheet-pick").add_person("Liv").press("start-sheet")
    assert visit.hands().items() >= {"Åse": 1, "Per": 0, "Liv": 0}.items()
    assert visit.press("new-match").people_seated == ["Åse"]


def test_a_removed_persons_results_are_gone_from_storage_and_a_match_does_not_bring_them_back():
    visit = editing(
        after_a_match("Åse", "Per").terms(humans=2).seat("Per", 1).press("start").leave(), "Per"
    )
    visit.press("remove-person").press("confirm").press("close").press("new-match")
    visit.press("resume").play_until("results")
    assert visit.hands() == {"Åse": 2}
    assert not [text for key, text in visit.disk.items() if "record" in key and "Per" in text]
