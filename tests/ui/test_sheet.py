"""The score sheet for real cards."""

from tests.visits import Visit, attributes, known


def enter(visit, *orders):
    for player in "".join(orders):
        visit.press("sheet-tap", player)
    return visit


def sheet_of(*orders, query=""):
    return enter(Visit(query).press("sheet").press("start-sheet"), *orders)


def correct(visit, number):
    [button] = visit.find(aria_label=f"Correct hand {number}")
    return visit.press("sheet-correct", attributes(button)["data-value"])


def test_a_name_tapped_again_is_taken_back_and_a_reload_keeps_a_half_entered_order():
    visit = enter(sheet_of("211", "0").reloaded(), "31")
    assert [hand.places for hand in visit.state.sheet.hands] == [(2, 0, 3, 1)]
    assert "Player 2 gives Player 3 their best card" in visit.text


def test_a_correction_that_moves_the_win_shows_the_hand_that_decided_it():
    visit = sheet_of("0123", "1023", "1230", query="target=4")
    assert "Player 2 wins the match! It was decided in hand 3." in visit.text
    enter(correct(visit, 2), "0321")
    assert "Player 1 wins the match! It was decided in hand 2. " in visit.text
    assert visit.texts("line-up")[0].startswith("Player 1 4 points Player 4 1 point")


def test_a_hand_is_struck_only_after_a_question():
    visit = correct(sheet_of("0123", "1023"), 1).press("sheet-strike")
    assert len(visit.state.sheet.hands) == 2
    assert visit.press("confirm").state.sheet.scores == (1, 2, 0, 0)


def test_people_come_and_go_and_the_rules_change():
    visit = sheet_of("0123").press("open", "sheet-company").at_the_seat(0, "sheet-leave")
    visit.press("sheet-join").add_person("Eva").press("open", "house_rules")
    visit.press("ruleset", "preset:tournament").press("close").press("close")
    assert "Sit clockwise: Player 2, Player 3, Player 4, Eva." in visit.text
    assert "Player 4 gives Player 2 their two best cards" in visit.text
    assert enter(visit, "4321").reloaded().state.sheet.scores == (2, 1, 1, 2, 3)
    visit.press("open", "sheet-company").at_the_seat(0, "sheet-come-back").press("close")
    assert len(visit.find(data_action="sheet-tap")) == 5
    assert len(correct(visit, 1).find(data_action="sheet-tap")) == 4


def test_a_correction_outlasts_a_hand_entered_in_another_tab():
    here = enter(correct(sheet_of("0123"), 1), "32")
    enter(here.other_tab().press("sheet"), "1023")
    hands = enter(here, "10").state.sheet.hands
    assert [hand.places for hand in hands] == [(3, 2, 1, 0), (1, 0, 2, 3)]


def test_the_sheet_reminds_of_the_rules_that_bear_on_places_and_on_the_next_hand():
    visit = sheet_of(query="preset=tournament&returns=lowest")
    assert ("three of diamonds" in visit.text, "winner falls" in visit.text) == (True, False)
    enter(visit, "0123")
    for said in "winner falls", "Go out on a joker", "only your lowest":
        assert said in visit.text


def a_family_beside_three_bots():
    visit = Visit().seat("Bestemor")
    for name in "Åse", "Kristoffer":
        visit.press("add-seat").fill("draft.new_name", name).press("seat-done")
    return visit.press("add-seat").press("seat-face", "cat").press("seat-done").press("sheet")


def names_on_the_sheet(visit):
    return list(visit.press("start-sheet").state.sheet.names)


def test_a_new_sheet_has_the_people_at_the_table_and_nobody_for_its_bots():
    visit = a_family_beside_three_bots()
    assert names_on_the_sheet(visit) == ["Bestemor", "Åse", "Kristoffer", "Player 4"]
    assert visit.state.sheet.players[3].face == "cat"


def test_a_larger_sheet_numbers_nobody_twice():
    names = names_on_the_sheet(with_more(a_family_beside_three_bots(), 3))
    assert names[3:] == ["Player 4", "Player 5", "Player 6", "Player 7"]


def test_two_people_get_a_sheet_for_two():
    visit = Visit("seats=1,4").seat("Åse").seat("Per", 3).press("sheet")
    assert names_on_the_sheet(visit) == ["Åse", "Per"]


def test_someone_picked_for_another_place_on_a_new_sheet_is_there_once():
    visit = a_family_beside_three_bots().at_the_seat(3, "sheet-pick").press("pick", saying="Åse")
    visit.at_the_seat(0, "sheet-pick").press("pick", saying="Åse")
    assert names_on_the_sheet(visit) == ["Åse", "Player 2", "Kristoffer", "Bestemor"]


def test_someone_who_fills_a_seat_on_a_new_sheet_has_a_face_of_their_own():
    visit = Visit().seat("Åse")
    for name, face in ("Per", "bear"), ("Liv", "owl"):
        known(visit.state.people, name, face)
    players = visit.press("sheet").press("start-sheet").state.sheet.players
    assert len({"bear", "owl", *(person.face for person in players)}) == 6


def test_the_winner_stands_above_the_standings_and_not_the_last_hands_order():
    visit = sheet_of("0123", "1032", query="target=3")
    assert visit.texts("line-up")[0].startswith("Player 2 3 points Player 1 3 points")


def test_a_correction_can_change_who_was_in_the_hand():
    visit = sheet_of("0123", "0123")
    for name in "Per", "Åse":
        visit.press("open", "sheet-company").press("sheet-join").add_person(name).press("close")
    correct(visit, 2).fill("in_hand.3", "false").fill("in_hand.5", "true")
    sheet = enter(visit.reloaded(), "5012").reloaded().state.sheet
    assert [sheet.names[player] for player in sheet.hands[1].places][:2] == ["Åse", "Player 1"]
    assert dict(zip(sheet.names, sheet.scores, strict=True))["Åse"] == 2
    assert "Åse" in [sheet.names[player] for player in sheet.company]


def test_a_hand_cannot_be_corrected_to_one_player():
    visit = correct(sheet_of("01", query="players=2"), 1).fill("in_hand.1", "false")
    assert visit.messages == "A hand needs 2 to 14 players."


def test_a_player_is_named_later_and_the_next_sheet_has_the_same_company():
    visit = sheet_of("2013").press("open", "sheet-company").at_the_seat("2", "sheet-name")
    assert "Åse" in visit.add_person("Åse").press("close").state.sheet.names
    visit.press("new-sheet").press("confirm").press("new-match")
    assert "Go on with real cards" not in visit.text
    again = Visit(disk=visit.disk).press("sheet").press("start-sheet")
    assert (again.state.sheet.names[2], again.state.sheet.hands) == ("Åse", [])


def test_the_start_screen_shows_a_sheet_until_it_is_won():
    visit = sheet_of("0123", query="target=4").press("new-match")
    assert "Go on with real cards: hand 2" in visit.text
    enter(visit.press("sheet", "under way"), "0123").press("new-match")
    assert "Go on with real cards" not in visit.text


def with_more(visit, count):
    for _ in range(count):
        visit.press("sheet-join").add_person("")
    return visit
