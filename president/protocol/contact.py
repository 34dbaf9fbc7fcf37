"""One end of a peer connection, and the session description that is rebuilt from it.

A browser's own description runs to 600 characters, of which a data channel needs about 70 bytes.
Each end makes an offer, and takes the other's contact as the answer, so neither waits for the other
and no browser's own description is edited.
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from uuid import UUID

MOST_ADDRESSES = 4
LONGEST_MESSAGE = 262_144  # bytes; what every browser's data channel takes

_ICE_TEXT = re.compile(r"[A-Za-z0-9+/]{4,64}")
_FINGERPRINT = re.compile(r"[0-9a-f]{64}")
ADDRESS_KINDS = IPv4Address, UUID, IPv6Address  # the likeliest to work first
_KIND_NAMES = "IPv4", "mDNS", "IPv6"
_CANDIDATE = re.compile(r"(?im)^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host")


@dataclass(frozen=True, slots=True)
class Address:
    """Where an end listens. A browser that hides its address gives an mDNS name instead."""

    host: str
    port: int

    def __post_init__(self) -> None:
        host = self.parsed_host
        # Both parsers let through more than may stand in a description: braces, or a scope.
        plain = self.host == f"{host}.local" if isinstance(host, UUID) else "%" not in self.host
        if not (plain and 0 < self.port < 1 << 16):
            raise ValueError("that is not an address")

    @property
    def parsed_host(self) -> IPv4Address | UUID | IPv6Address:
        name = self.host.removesuffix(".local")
        return ip_address(name) if name == self.host else UUID(name)

    @property
    def kind(self) -> int:
        """Its place among `ADDRESS_KINDS`."""
        return ADDRESS_KINDS.index(type(self.parsed_host))

    def as_candidate(self, attempt: int) -> str:
        """Write an ICE candidate. A browser tries the address again for each new `attempt`."""
        return (
            f"candidate:{attempt} 1 udp {2_122_000_000 + attempt} {self.host} {self.port} typ host"
        )


@dataclass(frozen=True, slots=True)
class Contact:
    """All that the other end must know. Nothing in it can add a line to a description."""

    name: str  # ICE's
    password: str
    fingerprint: str  # of the device's certificate, which only that device can answer to
    addresses: tuple[Address, ...] = ()

    def __post_init__(self) -> None:
        texts = _ICE_TEXT.fullmatch(self.name) and _ICE_TEXT.fullmatch(self.password)
        if not (texts and _FINGERPRINT.fullmatch(self.fingerprint)):
            raise ValueError("that is not a contact")
        if len(self.addresses) > MOST_ADDRESSES:
            raise ValueError("a contact has too many addresses")

    @property
    def address_kinds(self) -> tuple[str, ...]:
        return tuple(_KIND_NAMES[address.kind] for address in self.addresses)


def read_offer(sdp: str) -> Contact:
    """Pick the contact out of a browser's own description."""

    def value(key: str) -> str:
        if not (found := re.search(rf"^a={key}(\S+)", sdp, re.MULTILINE)):
            raise ValueError(f"the description has no {key}")
        return found[1]

    usable = []
    for host, port in _CANDIDATE.findall(sdp):
        with suppress(ValueError):
            usable.append(Address(host.lower(), int(port)))
    addresses = tuple(sorted(dict.fromkeys(usable), key=lambda address: address.kind))
    fingerprint = value("fingerprint:sha-256 ").replace(":", "").lower()
    return Contact(value("ice-ufrag:"), value("ice-pwd:"), fingerprint, addresses[:MOST_ADDRESSES])


def write_answer(other: Contact, *, at_host: bool) -> str:
    """Write the other end's description, without its addresses.

    The host opens the handshake, since it is the last of the two to learn of the other.
    """
    pairs = re.findall("..", other.fingerprint.upper())
    lines = (
        *("v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"),
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        *("c=IN IP4 0.0.0.0", "a=mid:0", "a=ice-options:trickle"),
        f"a=ice-ufrag:{other.name}",
        f"a=ice-pwd:{other.password}",
        f"a=fingerprint:sha-256 {':'.join(pairs)}",
        f"a=setup:{'passive' if at_host else 'active'}",
        "a=sctp-port:5000",
        f"a=max-message-size:{LONGEST_MESSAGE}",
    )
    return "".join(f"{line}\r\n" for line in lines)


def with_credentials_of(earlier: Contact, sdp: str) -> str:
    """Give a new offer the ICE name and password of one from before a reload.

    This is the one edit to a browser's own description, and a browser may well refuse it.
    """
    sdp = re.sub(r"(?m)^a=ice-ufrag:\S+", f"a=ice-ufrag:{earlier.name}", sdp)
    return re.sub(r"(?m)^a=ice-pwd:\S+", f"a=ice-pwd:{earlier.password}", sdp)
