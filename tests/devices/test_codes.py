import random
import string

import pytest

from president.protocol import codes
from president.protocol.codes import CodeError, Fault
from president.protocol.contact import Address, Contact, read_offer, write_answer

SITE = "https://someone.github.io/president/"
NAME = "6725f642-e91b-46b1-88dd-e04310cefbd9.local"
OFFER = f"""v=0
a=candidate:1 1 udp 2113937151 fd00::1a 4001 typ host generation 0
a=candidate:2 1 UDP 2113937151 {NAME} 4002 typ host
a=candidate:3 1 tcp 1518280447 10.0.0.2 9 typ host tcptype active
a=candidate:4 1 udp 2113937151 10.0.0.2 4003 typ host
a=ice-ufrag:a+/d
a=ice-pwd:{"x" * 23}/
a=fingerprint:sha-256 {":".join(["AB"] * 32)}
""".replace("\n", "\r\n")
CONTACT = read_offer(OFFER)


def fault_of(read, text):
    with pytest.raises(CodeError) as refusal:
        read(text)
    return refusal.value.fault


def test_an_offer_gives_its_udp_addresses_the_likeliest_first():
    ipv6 = "fd00::1a"
    assert CONTACT.addresses == (
        Address("10.0.0.2", 4003),
        Address(NAME, 4002),
        Address(ipv6, 4001),
    )
    assert read_offer(write_answer(CONTACT, at_host=True)).fingerprint == "ab" * 32


def test_codes_are_read_back_even_when_a_chat_has_broken_the_line():
    reply = codes.write_reply(CONTACT, CONTACT)
    assert codes.read_reply(f" {reply[:50]}\n{reply[50:]} ") == (codes.id_of(CONTACT), CONTACT)
    assert codes.read_invitation(codes.write_invitation(SITE, CONTACT)) == CONTACT


def test_a_long_address_costs_the_least_likely_ways_in():
    link = codes.write_invitation(SITE + "x" * 40, CONTACT)
    assert len(link) <= codes.MOST_CHARACTERS
    assert codes.read_invitation(link).addresses == CONTACT.addresses[:1]


def test_any_changed_or_missing_letter_is_noticed():
    reply = codes.write_reply(CONTACT, CONTACT)
    for at in range(len(reply) - 1):
        changed = reply[:at] + ("A" if reply[at] != "A" else "B") + reply[at + 1 :]
        assert {fault_of(codes.read_reply, text) for text in (changed, reply[:at])} == {
            Fault.DAMAGED
        }


def test_the_wrong_kind_and_another_release_are_told_apart(monkeypatch):
    link = codes.write_invitation(SITE, CONTACT)
    assert fault_of(codes.read_reply, link) is Fault.WRONG_KIND
    monkeypatch.setattr(codes, "PROTOCOL_VERSION", codes.PROTOCOL_VERSION + 1)
    assert fault_of(codes.read_invitation, link) is Fault.OTHER_RELEASE


def test_no_contact_can_add_a_line_to_a_description():
    with pytest.raises(ValueError, match="not a contact"):
        Contact("abcd\n", "x" * 24, "ab" * 32)
    for host in "example.org", "a.local", f"{{{NAME[:-6]}}}.local", "fe80::1%\r\na=x", "1.2.3.4\n":
        with pytest.raises(ValueError, match=r"address|UUID"):
            Address(host, 80)


def test_text_that_is_no_code_is_a_code_error():
    rng = random.Random(1)
    start = codes.write_invitation(SITE, CONTACT)[: len(SITE) + 8]
    for _ in range(300):
        text = "".join(rng.choices(string.printable + "æ🂡\0", k=rng.randrange(150)))
        assert isinstance(fault_of(codes.read_invitation, rng.choice(["", start]) + text), Fault)
