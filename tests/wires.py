"""A host's messages and a screen's Intents, as the frames that would carry them to and fro."""

from president.protocol.codes import PROTOCOL_VERSION
from president.protocol.frames import (
    Act,
    Table,
    ToGuest,
    ToHost,
    read_to_guest,
    read_to_host,
    write_frame,
)
from president.protocol.seats import Person
from president.protocol.snapshot import Update

GUEST = Person("id", "Guest", "owl")


def write_message(message):
    """Write a message for a guest who holds the last seat that it has a Snapshot for."""
    if isinstance(message, Update):
        message = Table(you=GUEST, match="match", snapshot=message.snapshots[-1])
    return write_frame(ToGuest(PROTOCOL_VERSION, heard=0, number=1, body=message))


def read_message(text):
    body = read_to_guest(text).body
    return body.update if isinstance(body, Table) and body.snapshot else body


def write_intent(intent):
    return write_frame(ToHost(PROTOCOL_VERSION, heard=0, number=1, body=Act("match", intent)))


def read_intent(text):
    return read_to_host(text).body.intent
