"""The version that every pairing code and every frame between two devices begins with."""

PROTOCOL_VERSION = 2
