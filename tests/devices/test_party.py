"""Several devices, as their people see them."""

import json
import subprocess
import sys

import pytest

from environment import ROOT
from president.protocol.codes import PROTOCOL_VERSION
from president.protocol.frames import Act, Sit
from president.protocol.intent import Do, Intent, Play, SetBot, Verb
from president.protocol.seats import Person
from president.table.passing import PassDelay
from president.ui.shared.state import Viewport
from tests.parties import Party, code_on, hands_of, line_of
from tests.visits import as_file


@pytest.fixture
def party():
    party = Party()
    party.kari = party.admit("Kari")
    party.start()
    return party


def dealt(party, player):
    return sorted(map(str, party.host.save.match.view(player).cards))


def test_a_guest_takes_the_first_bots_seat_and_nobody_else_is_you(party):
    assert party.host.save.seats[1].name == "Kari"
    assert (sorted(party.host.cards), sorted(party.kari.cards)) == (
        dealt(party, 0),
        dealt(party, 1),
    )
    assert "Player 1" in party.kari.text


def test_replies_that_are_of_no_use_get_plain_messages():
    party, other = Party(), Party(seed=1)
    first, guest = code_on(party.host), party.open()
    reply = party.reply_of(guest)
    assert guest.phase == "joining"
    party.host.fill("reply", reply).press("admit")
    party.wait()
    assert (guest.phase, code_on(party.host) != first) == ("waiting", True)
    strange = other.reply_of(other.open())
    for code, words in (reply, "been used"), (reply[:-9], "damaged"), (strange, "another inv"):
        assert words in party.host.fill("reply", code).press("admit").messages


def test_the_host_can_be_only_the_table_and_covers_a_seat_that_it_borrows():
    party = Party()
    kari, ola = party.admit("Kari"), party.admit("Ola")
    party.host.fill("only_table", "true")
    kari.state.viewport = Viewport(390, 844)
    party.start()
    assert (party.host.cards, len(kari.find(data_role="hand"))) == ([], 1)
    kari.device.fake_peers.in_range = False
    party.wait(4)
    assert "Kari is away" in party.host.text
    assert "Kari is away" in ola.text
    party.host.press("play-on-host")
    kari.device.fake_peers.in_range, party.tabs = False, [party.host, ola]
    party.play_until(lambda: party.host.phase == "pass-device")
    assert party.host.cards == []
    assert sorted(party.host.press("continue").cards) == dealt(party, 0)
    kari.device.fake_peers.in_range = True
    party.wait(3)
    assert (party.host.cards, sorted(kari.settle().cards)) == ([], dealt(party, 0))


def test_a_bot_stands_in_only_until_the_guest_is_back(party):
    party.kari.device.fake_peers.in_range = False
    party.wait(4)
    assert party.host.press("hand-to-bot").save.seats[1].bot
    party.kari.device.fake_peers.in_range = True
    party.wait(3)
    assert not party.host.save.seats[1].bot


def test_latecomers_take_over_or_are_dealt_in(party):
    ola, eva = party.admit("Ola"), party.admit("Eva")
    party.host.press("close")
    ola.press("sit", 2)
    eva.press("sit", saying="Deal me in")
    party.wait()
    assert (sorted(ola.cards), eva.cards) == (dealt(party, 2), [])
    party.play_the_hand()
    party.host.press("continue")
    party.wait()
    assert len(party.host.save.match.seating) == 5
    assert sorted(eva.cards) == dealt(party, 4)


def test_someone_moves_to_a_phone_only_by_the_hosts_word_and_back():
    party = Party("seed=53&humans=2")
    party.start()
    seat = party.host.save.seats[1]
    phone = party.admit()
    phone.state.guest.hand_over(Person(seat.person, seat.name, seat.face))
    party.wait()
    assert phone.cards == []
    party.host.press("open", "guests").press("grant-claim")
    party.wait()
    assert sorted(phone.cards) == dealt(party, 1)
    party.host.press("play-on-host").press("confirm")
    party.wait(2)
    assert (phone.phase, party.host.state.session.status.own_players) == ("setup", [0, 1])


def test_results_stay_up_and_a_review_holds_nobody_up(party):
    party.play_the_hand()
    party.kari.press("review")
    party.wait()
    party.host.press("continue")
    party.wait()
    assert (party.kari.screen, party.host.save.match.hand_number) == ("review", 2)
    assert party.kari.press("back").phase == "results"
    assert party.kari.press("continue").cards


def test_the_bots_play_on_under_the_hosts_menu(party):
    party.play_until(lambda: party.kari.phase == "turn")
    party.host.press("menu")
    party.kari.move()
    party.wait(2)
    assert party.host.save.match.turn in {0, 1}


def test_a_guest_keeps_their_records_and_backups_count_nothing_twice(party):
    party.play_the_hand()
    party.wait()
    party.kari.press("menu").press("leave-table").press("confirm")
    party.wait()
    assert "Kari has left" in party.host.messages
    for tab in party.tabs:
        tab.command("export-backup")
    party.host.open_file(party.kari.device.files[-1])
    party.kari.open_file(party.host.device.files[-1])
    assert [hands_of(tab, "Kari") for tab in party.tabs] == [1, 1]


@pytest.mark.parametrize("who", ["host", "kari"])
@pytest.mark.parametrize("can_pose", [True, False])
def test_after_a_reload_everyone_has_their_own_cards(party, who, can_pose):
    party.reload(getattr(party, who), can_pose=can_pose)
    assert sorted(party.host.cards) == dealt(party, 0)
    party.wait(14)
    kari = party.tabs[1]
    assert kari.can("join-table") != can_pose
    if not can_pose:
        party.admit(guest=kari)
    assert sorted(kari.cards) == dealt(party, 1)


def test_a_guest_can_act_only_for_their_own_seat(party):
    party.play_until(lambda: party.host.phase == "turn")
    save = party.host.save
    move = Play(save.match.view(0).legal_moves[0])
    for player, action in (0, move), (1, move), (0, SetBot("easy")), (None, Do(Verb.END)):
        party.kari.state.guest.connection.send(Act(save.id, Intent(save.serial, player, action)))
    party.kari.state.guest.connection.send(Sit(2))
    party.wait(2)
    assert party.kari.state.guest.connection.settled
    assert as_file(party.host.save) == as_file(save)


@pytest.mark.parametrize("offence", ["nonsense", "size", "rate"])
def test_a_guest_who_breaks_a_limit_is_dropped_and_the_match_goes_on(party, offence):
    beat = json.dumps({"version": PROTOCOL_VERSION, "heard": 0})
    for text in {"nonsense": ["[1"], "size": [beat + " " * 4000], "rate": [beat] * 200}[offence]:
        line_of(party.kari).send(text)
    party.wait()
    assert "Kari was disconnected" in party.host.messages
    party.tabs.remove(party.kari)
    party.play_the_hand()


def test_a_removed_guest_is_told_and_cannot_come_back_alone(party):
    party.host.press("menu").press("open", "guests").press("remove-guest").press("confirm")
    party.wait(20)
    assert "taken this device off" in party.kari.messages
    assert (party.host.save.seats[1].bot, party.host.state.has_guests) == ("normal", False)


def test_a_host_that_sends_nonsense_is_left(party):
    line_of(party.kari).other.send(
        json.dumps({"version": PROTOCOL_VERSION, "heard": 0, "number": 99, "body": 7})
    )
    party.wait()
    assert (party.kari.phase, "makes no sense" in party.kari.messages) == ("setup", True)


def test_an_automatic_pass_takes_as_long_as_a_chosen_one(party):
    now = [0]
    pass_delay = PassDelay(lambda: now[0])
    for turn in range(13):
        pass_delay.begin(turn)
        now[0] += 7
        pass_delay.note_pass()
    assert 5.9 < pass_delay.seconds < 8.1

    session, party.kari.state.settings.auto_pass = party.kari.state.session, False
    party.play_until(lambda: party.kari.phase == "turn" and len(session.scene.view.legal_moves) < 2)
    party.kari.state.settings.auto_pass, party.kari.state.settings.pace = True, "instant"
    session.refresh()
    assert (session.pause() > 0, session.called, session.status.choosing) == (True, True, False)


def test_playing_alone_loads_none_of_it():
    script = """
import sys
from president.ui.registry import first_features
from tests.visits import Visit
list(first_features())
assert Visit().press("start").cards
parts = "guests", "invite", "join", "pairing", "connection", "frames", "codes", "guest"
print([name for name in sys.modules if set(parts) & set(name.split("."))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "[]\n"
