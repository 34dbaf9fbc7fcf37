"""The ways in for what another device sends, and what the game goes on to do with it."""

import json
from base64 import urlsafe_b64encode
from binascii import crc32
from contextlib import suppress
from functools import cache

from president.protocol import codes
from president.protocol.contact import write_answer
from president.protocol.frames import read_to_guest, read_to_host
from tests.fuzz.readers import look_at
from tests.parties import Party, line_of


def sealed(data):
    """Make a code, mostly with a right checksum, since a wrong one stops the reader at once."""
    if len(data) % 8 == 0:
        return data.decode(errors="replace")
    body = bytes([codes.PROTOCOL_VERSION]) + b"\0\4abc\4def" * (len(data) % 2) + data
    return urlsafe_b64encode(body + crc32(body).to_bytes(4)).decode().rstrip("=")


def read_code(text):
    with suppress(codes.CodeError):
        return codes.read_reply(text).contact
    return codes.read_invitation(text)


def use_contact(contact):
    assert write_answer(contact, at_host=True).count("\n") == 15
    assert codes.read_invitation(codes.write_invitation("", contact)).name == contact.name


def seated():
    party = Party("seed=53&players=3&bots=easy")
    party.admit()
    party.start()
    return party


@cache
def frames(*, to_host):
    """Collect a few frames of each kind that really go one way, in a hand and its review."""
    party, kinds = Party("seed=53&players=3&bots=easy"), {}

    def note(line, text):
        if line.at_host != to_host and (body := json.loads(text)["body"]):
            kinds.setdefault(body["event"], []).append(text.encode())

    party.network.overhear = note
    guest = party.admit()
    party.start()
    party.play_the_hand()
    guest.press("review")
    party.wait()
    return [texts[at] for texts in kinds.values() for at in {0, len(texts) // 2, len(texts) - 1}]


def _send(party, line, content):
    text = content.decode(errors="replace")
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        frame = json.loads(text)
        frame["number"] = 10_000  # or it would be taken for an old one
        with suppress(TypeError, KeyError):
            frame["body"]["match"] = frame["body"]["match"] and party.host.save.id
        text = json.dumps(frame)
    line.send(text)
    party.wait()
    return party


def _is_readable(read, content):
    """Seating a party is slow, so that is done only for what gets past the reader."""
    with suppress(ValueError):
        return bool(read(content.decode(errors="replace")))
    return False


def send_to_host(content):
    if not _is_readable(read_to_host, content):
        return None
    party = seated()
    return _send(party, line_of(party.tabs[1]), content)


def send_to_guest(content):
    if not _is_readable(read_to_guest, content):
        return None
    party = seated()
    guest = party.tabs[1]
    guest.state.guest._review_asked = True  # noqa: SLF001 - without playing a hand first
    settings = guest.disk["v3:settings"]
    _send(party, line_of(guest).other, content)
    assert guest.disk["v3:settings"] == settings
    return party


def use_party(party):
    for tab in party.tabs:
        if tab.screen == "table":
            look_at(tab, "menu", "scores", "log", "own-seat" if tab.state.guest else "guests")
            if tab.settle().phase in {"turn", "exchange", "notice"}:
                tab.move()
    party.wait()
