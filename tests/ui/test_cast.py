"""Who the bots are, and what is said at the table."""

import json
from dataclasses import replace

import pytest

from president import Match, bots
from president.host.host import Host, Screen
from president.protocol.cast import NAME_OF
from president.protocol.intent import Intent, React
from president.protocol.reactions import MOST_A_HAND, Reaction
from president.protocol.seats import FACES, Seat
from president.table.scene import Scene
from president.ui.features.table.bubbles import bubble, reaction_button
from president.ui.features.table.context import TableContext
from president.ui.features.table.cues import remark_at
from president.ui.features.table.habits import shows_its_habit
from tests.parties import Party
from tests.positions import position
from tests.sessions import new_save, save_of
from tests.visits import Visit, at_table, known, text_of
from tests.wires import read_intent, read_message, write_intent, write_message


def cast_of(seats):
    return [(seat.name, seat.face) for seat in seats if not seat.person]


@pytest.mark.parametrize("humans", [1, 7, 13])
def test_fourteen_seats_have_different_faces_whatever_people_have_taken(humans):
    visit = Visit().terms(players=14)
    for number in range(humans):
        person = known(visit.state.people, f"P{number}", FACES[(3 * number + 1) % 20])
        visit.state.setup.put(number, Seat.of(person))
    visit.app.save_settings()
    seats = visit.press("start").save.seats
    assert len({seat.face for seat in seats}) == 14
    assert all(name == NAME_OF[face] for name, face in cast_of(seats))


def test_a_picked_character_is_remembered_and_goes_into_the_link():
    visit = Visit().press("edit-seat", 2).press("pick-character")
    assert not visit.find(data_value="fox")  # the person's own
    visit.press("seat-character", "squirrel")
    assert "Nanna Hoards aces" in visit.text
    link = visit.reloaded().press("seat-done").press("share").app.dialog.link
    assert "cast=bear,squirrel,wolf" in link
    seats = Visit(link.partition("?")[2]).press("start").save.seats
    assert [name for name, _ in cast_of(seats)] == ["Odin", "Nanna", "Loke"]


def test_a_character_who_makes_way_is_replaced_by_one_who_stays_as_seats_come_and_go():
    def bots(visit):
        return [name for name, _ in cast_of(visit.state.setup.seats)]

    visit = Visit().press("edit-seat", 0).press("seat-face", "bear").press("seat-done")
    assert bots(visit) == ["Idun", "Siv", "Loke"]
    visit.press("add-seat").fill("holder.4", "normal").press("seat-done")
    assert bots(visit) == ["Idun", "Siv", "Loke", "Tor"]
    assert bots(visit.press("edit-seat", 2).press("remove-seat")) == ["Idun", "Loke", "Tor"]


def test_a_new_person_keeps_the_face_that_their_seat_had_and_so_takes_no_bots():
    seats = Visit("players=5&seats=1,5").press("start").save.seats
    assert [seat.face for seat in seats] == ["fox", "bear", "owl", "wolf", "moose"]


def test_the_characters_move_up_when_a_seat_is_removed():
    visit = Visit().press("edit-seat", 1).press("remove-seat").press("start")
    assert [name for name, _ in cast_of(visit.save.seats)] == ["Siv", "Loke"]


def test_a_bot_that_makes_way_for_a_guests_face_becomes_another_character():
    party = Party()
    guest = party.admit("Eva")
    guest.state.guest.correct(guest.state.guest.person._replace(face="wolf"))
    party.wait(2)
    party.start()
    cast = cast_of(party.host.save.seats)
    assert cast == [("Siv", "owl"), ("Idun", "moose")]


def remarks_in_a_hand(visit):
    """Show the finished hand again, event by event, and list each remark once."""
    session, heard = visit.state.table, {}
    view = session.scene.view
    for shown in range(1, len(view.history) + 1):
        session.status = replace(session.status, scene=Scene(view, shown))
        for player in view.seating:
            if node := bubble(TableContext.of(visit.state), player):
                heard[node["key"]] = player, text_of(node)
    return list(heard.values())


def test_characters_speak_now_and_then_unless_switched_off():
    heard = []
    for seed in range(4):
        visit = Visit(f"seed={seed}&bots=greedy").press("start").play_until("results")
        heard += remarks_in_a_hand(visit)
    assert 4 <= len(heard) <= 24
    assert 0 not in dict(heard)
    assert remarks_in_a_hand(visit)
    assert not remarks_in_a_hand(
        visit.press("open", "preferences").fill("settings.reactions", "false")
    )


def test_a_remark_is_the_same_whoever_looks_and_whatever_was_exchanged():
    save = new_save(exchange="extended", downfall="true")
    for _hand in range(6):
        while save.match.turn is not None:
            save.match.play(save.match.legal_moves()[0])
        histories = [save.match.view(player).history for player in (None, 0, 1, 2, 3)]
        for shown in range(1, len(histories[0]) + 1):
            assert len({remark_at(events[:shown], [1, 2, 3], 1) for events in histories}) == 1
        if save.match.winner is None:
            save.deal()
    assert len(set(histories)) > 1


def test_a_reaction_reaches_the_other_devices_once_and_is_no_move():
    party = Party()
    eva, per = party.admit("Eva"), party.admit("Per")
    party.start()
    serial = party.host.save.serial
    eva.press("open", "reactions").press("react", "good luck")
    eva.controller.command("react", "good luck")  # a second tap
    party.wait()
    per.controller.set_field("settings.reactions", "false")
    for tab in party.host, eva:
        assert "Good luck!" in text_of(tab.find("seat", data_seat=1)[0])
    assert bubble(TableContext.of(per.state), 1) is reaction_button(per.state) is None
    assert party.host.save.serial == serial
    assert not eva.press("open", "reactions").can("react")
    assert "after the next move" in eva.text


def test_with_undo_beside_the_hand_a_reaction_is_sent_from_the_menu():
    party = Party()
    party.host.controller.set_field("open_cards", "true")
    eva = party.admit("Eva")
    party.start()
    assert eva.find(data_action="undo")
    assert reaction_button(eva.state) is None
    assert not eva.press("menu").press("open", "reactions").press("react", "wow").dialog
    party.wait()
    assert "Wow!" in party.host.texts("bubble")


def test_alone_with_bots_there_is_nobody_to_send_one_to():
    assert reaction_button(Visit().press("start").state) is None


def test_the_host_takes_a_few_a_hand_and_only_for_a_screens_own_seat():
    save, sent = new_save(humans=4), []
    host, screen = Host(save, id), Screen(sent.append, save.seats[1].person)
    host.connect(screen)

    def react(player):
        return host.receive(screen, Intent(-1, player, React(Reaction.WOW)))

    assert not any(map(react, (None, 0, 2, -3, 99)))
    taken = 0
    for _move in range(12):
        taken += react(1)
        assert not react(1)
        save.match.play(save.match.legal_moves()[0])
    assert taken == MOST_A_HAND
    update = read_message(write_message(sent[-1]))
    assert update.snapshots[-1] == sent[-1].snapshots[-1]
    flood = replace(update.snapshots[0], reactions=update.snapshots[0].reactions * 9)
    with pytest.raises(ValueError, match="a few reactions"):
        read_message(write_message(replace(update, snapshots=(flood,))))


@pytest.mark.parametrize("text", ["<b>you smell</b>", "", "WOW", 3, None, ["wow"]])
def test_a_reaction_is_never_free_text(text):
    data = json.loads(write_intent(Intent(0, 1, React(Reaction.WOW))))
    data["body"]["intent"]["action"]["reaction"] = text
    with pytest.raises(ValueError, match="reaction"):
        read_intent(json.dumps(data))


def test_a_guests_own_records_have_the_characters():
    party = Party("seed=53&bots=greedy")
    eva = party.admit("Eva")
    party.start()
    party.play_the_hand()
    career = Visit("lang=en", eva.disk).careers()["Eva"]
    assert {face: score.hands for face, score in career.against_characters.items()} == {
        face: 1 for _, face in cast_of(party.host.save.seats)
    }


@pytest.mark.parametrize("face", FACES)
def test_a_character_remarks_on_its_habit_once_in_a_hand_that_shows_it(face):
    heard = []
    for seed in range(12):
        match, bot = Match(list("ABCD"), seed=seed), bots.create("casual", seed, face)
        match.deal()
        while match.turn is not None:
            match.play(
                (bots.create("normal") if match.turn else bot).choose(match.view(match.turn))
            )
        view = match.view(None)
        moments = range(1, len(view.history) + 1)
        heard.append(sum(shows_its_habit(view, shown, 0, face) for shown in moments))
    assert max(heard) == 1


def test_the_bear_says_so_when_it_dozes():
    save = save_of(position("5c 9c / 2c 3c / 6c 7c", "5c, pass"), people=(2,))
    save.seats[1] = save.seats[1]._replace(bot="easy")
    assert at_table(save).texts("bubble") == ["Zzz… next trick."]
