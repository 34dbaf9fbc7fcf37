"""What a guest's own device keeps, and how much is sent to it."""

from dataclasses import replace

import pytest

from president import Match
from president.host.host import Host, Screen
from president.ui.shared.state import Viewport
from tests.parties import Party, hands_of, started
from tests.positions import position
from tests.sessions import new_save, save_of
from tests.visits import Visit, disk_with, text_of
from tests.wires import read_message, write_message


def test_a_win_reaches_a_phone_that_was_off_though_another_match_has_begun():
    party, kari = started(Party("seed=53&players=2&humans=1&hands=1"))
    party.play_until(
        lambda: sum(party.host.save.match.view(None).counts) < 30 and kari.phase == "turn"
    )

    def switch_off_at_the_last_card(channel, text):
        if channel.at_host and "HandEnded" in text:
            kari.device.fake_peers.in_range = False

    party.network.overhear = switch_off_at_the_last_card
    party.play_until(lambda: party.host.phase == "results")
    party.network.overhear = lambda _channel, _text: None
    party.host.press("continue").press("new-match").press("start")
    assert hands_of(kari, "Kari") == 0
    party.reload(party.host)
    kari.device.fake_peers.in_range = True
    party.wait(10)
    here, there = (Visit("lang=en", dict(tab.disk)).state.data.records.all() for tab in party.tabs)
    assert here == there != []
    assert here[0].winner


def test_a_guest_who_moves_to_a_new_phone_by_backup_goes_on_getting_hands():
    party, kari = started()
    party.play_the_hand()
    new = party.open().open_file(kari.backup())
    party.tabs.remove(kari)
    kari.device.fake_peers.close()
    party.admit(guest=new)
    party.host.press("grant-claim").press("close").press("continue")
    party.wait()
    new.press("continue")
    party.play_the_hand()
    assert (hands_of(new, "Kari"), hands_of(party.host, "Kari")) == (2, 2)


def test_a_guest_looks_at_their_scores_against_the_others_and_keeps_their_seat():
    party = Party()
    kari, _ola = party.admit("Kari"), party.admit("Ola")
    party.start()
    party.play_the_hand()
    kari.press("menu").press("records")
    party.wait()
    mine = kari.find("rivals")[0]
    assert ("Ola" in text_of(mine), "Loke" in text_of(mine)) == (True, True)
    assert (kari.can("erase"), kari.press("back").phase) == (False, "results")


def test_a_reaction_reaches_the_other_phones_round_a_table():
    party = Party()
    phones = [party.admit(name) for name in ("Kari", "Ola", "Eva")]
    party.host.fill("only_table", "true")
    for phone in phones:
        phone.state.viewport = Viewport(390, 844)
    party.start()
    for speaker in phones:
        speaker.press("menu").press("open", "reactions").press("react", "wow")
        party.wait()
        for phone in phones:
            assert (len(phone.find(data_role="hand")), phone.texts("bubble")) == (1, ["Wow!"])


def longest_message(save):
    """Let a guest take a seat at a match, and measure what the host sends."""
    party, sizes = Party("", disk=disk_with(save), inviting=False), []
    party.network.overhear = lambda channel, text: sizes.append(len(text) * channel.at_host)
    phone = party.admit("Kari").press("sit", saying="Take over")
    party.wait(30)
    assert phone.state.table.snapshot.results == party.host.state.table.snapshot.results
    return max(sizes), phone


def a_long_match(hands):
    save = new_save(players=14, target="none", bots="greedy")
    record = save.match.record()
    played = record.hands[0]._replace(deal=("",) * 14, places=tuple(range(14)))
    match = Match.from_record(record._replace(hands=(*[played] * hands, record.hands[0])))
    return replace(save, match=match, notes=save.notes * (hands + 1))


def test_no_message_grows_with_the_match():
    assert longest_message(a_long_match(1000))[0] < 1.2 * longest_message(a_long_match(50))[0]


@pytest.mark.parametrize("wild", [True, False])
def test_a_holding_with_many_moves_is_sent_as_its_cards(wild):
    rules = {"decks": 2, "jokers": True, "wild_sixes": wild, "runs": "overlap", "suit_lock": True}
    many = "6c 6c 6d 6d 6h 6h 6s 6s X X X X 9c 9c 9d 9d 9h 9s Tc Td Th Ts"
    host, sent = Host(save_of(position(f"{many} / 2c / 3c / 4c", **rules)), id), []
    host.connect(Screen(sent.append))
    [snapshot] = sent
    text = write_message(snapshot)
    assert len(snapshot.snapshots[-1].view.legal_moves) > (5000 if wild else 100)
    assert (len(text) < 3000, read_message(text).snapshots[-1]) == (True, snapshot.snapshots[-1])
