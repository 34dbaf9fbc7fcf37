"""The two codes that pair a guest with a host: the invitation, and the reply to it.

A code is URL-safe Base64 of the protocol's version, its kind, the invitation's id if it is a
reply, a contact, and a checksum. The version and the checksum keep their places in every release.
"""

from base64 import b64decode, b64encode, urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32
from dataclasses import replace
from enum import Enum, auto
from ipaddress import ip_address
from typing import NamedTuple
from uuid import UUID

from president.protocol.contact import ADDRESS_KINDS, Address, Contact
from president.protocol.pasted import codes_in

PROTOCOL_VERSION = 3  # every code and every frame between two devices begins with it
FRAGMENT = "#j="
MOST_CHARACTERS = 192  # what a QR code of version 8 holds
_INVITATION, _REPLY = 0, 1
_HOST_BYTES = 4, 16, 16  # for each of `ADDRESS_KINDS`
_LONGEST = 400  # characters


class Fault(Enum):
    """Why a code is of no use."""

    DAMAGED = auto()
    OTHER_RELEASE = auto()
    WRONG_KIND = auto()  # an invitation where a reply belongs, or the other way round
    USED = auto()
    OTHER_INVITATION = auto()


class CodeError(ValueError):
    """A code that cannot be used."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault


class Reply(NamedTuple):
    """A guest's contact, and the id of the invitation that it answers."""

    answers: bytes
    contact: Contact


def id_of(invitation: Contact) -> bytes:
    """Tell one invitation from another, in four bytes."""
    return _checksum(f"{invitation.name} {invitation.password}".encode())


def write_invitation(site: str, host: Contact) -> str:
    """Write a link to the game, which a phone's own camera can open."""
    return _fitted(site + FRAGMENT, bytes([_INVITATION]), host)


def write_reply(invitation: Contact, guest: Contact) -> str:
    return _fitted("", bytes([_REPLY]) + id_of(invitation), guest)


def read_invitation(text: str) -> Contact:
    return _contact(_opened(text, _INVITATION))


def read_reply(text: str) -> Reply:
    body = _opened(text, _REPLY)
    return Reply(body.take(4), _contact(body))


def _fitted(start: str, heading: bytes, contact: Contact) -> str:
    """Leave out the least likely addresses while the code is too dense for a front camera."""
    data = bytes([PROTOCOL_VERSION]) + heading + _packed(contact)
    code = urlsafe_b64encode(data + _checksum(data)).decode().rstrip("=")
    if len((start + code).encode()) > MOST_CHARACTERS and len(contact.addresses) > 1:
        return _fitted(start, heading, replace(contact, addresses=contact.addresses[:-1]))
    return start + code


def _packed(contact: Contact) -> bytes:
    # ICE's letters are those of Base64, so four of them fit in three bytes.
    texts = (
        bytes([len(text)]) + b64decode(text + "A" * (-len(text) % 4))
        for text in (contact.name, contact.password)
    )
    addresses = map(_packed_address, contact.addresses)
    return b"".join((*texts, bytes.fromhex(contact.fingerprint), *addresses))


def _packed_address(address: Address) -> bytes:
    host = address.parsed_host
    packed = host.bytes if isinstance(host, UUID) else host.packed
    return bytes([address.kind]) + packed + address.port.to_bytes(2)


class _Body:
    def __init__(self, data: bytes) -> None:
        self.rest = data

    def take(self, count: int) -> bytes:
        if count > len(self.rest):
            raise CodeError(Fault.DAMAGED)
        taken, self.rest = self.rest[:count], self.rest[count:]
        return taken


def _opened(text: str, kind: int) -> _Body:
    data = _find(text)
    if data[0] != PROTOCOL_VERSION:
        raise CodeError(Fault.OTHER_RELEASE)
    if data[1] != kind:
        raise CodeError(Fault.WRONG_KIND)
    return _Body(data[2:])


def _find(text: str) -> bytes:
    """Find the bytes in a text that are followed by their own checksum."""
    for letters in codes_in(text, _LONGEST):
        data = urlsafe_b64decode(letters + "A" * (-len(letters) % 4))[: len(letters) * 3 // 4]
        for end in range(2, len(data) - 3):
            if data.startswith(_checksum(data[:end]), end):
                return data[:end]
    raise CodeError(Fault.DAMAGED)


def _contact(body: _Body) -> Contact:
    def text() -> str:
        length = body.take(1)[0]
        return b64encode(body.take((length + 3) // 4 * 3)).decode()[:length]

    try:
        name, password, fingerprint = text(), text(), body.take(32).hex()
        addresses = []
        while body.rest:
            addresses.append(Address(_host(body), int.from_bytes(body.take(2))))
        return Contact(name, password, fingerprint, tuple(addresses))
    except ValueError:
        raise CodeError(Fault.DAMAGED) from None


def _host(body: _Body) -> str:
    if (kind := body.take(1)[0]) >= len(ADDRESS_KINDS):
        raise CodeError(Fault.DAMAGED)
    packed = body.take(_HOST_BYTES[kind])
    return (
        str(ip_address(packed))
        if ADDRESS_KINDS[kind] is not UUID
        else f"{UUID(bytes=packed)}.local"
    )


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4)
