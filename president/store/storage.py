"""JSON kept under keys, on a disk that may be full or forbidden."""

from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from itertools import count
from typing import Any

from president.engine.checks import expect
from president.protocol.json_text import parse_json, write_json

Changes = Mapping[str, str | None]  # the new text of each key, or None to remove it

# Keys of format 2 start with this. A tab that still runs the first release never looks there.
V2 = "v2:"
# These are looked for before any code for several devices is loaded.
GUESTS_KEY, VISIT_KEY = f"{V2}guests", f"{V2}visit"


def keys_beside(key: str) -> Iterator[str]:
    """Give `key`, and then the keys to try in turn while each holds what must be left alone."""
    return (key + "+" * added for added in count())


class Storage:
    """Changes that belong together reach the disk all together, or not at all.

    The disk signals a refusal with OSError. What it refuses is held in memory, where it can be
    read as usual, and is tried again at each later change. So the game goes on regardless.
    """

    def __init__(self, disk: MutableMapping[str, str]) -> None:
        self._disk = disk
        self._unsaved: dict[str, dict[str, str | None]] = {}  # refused changes, by `about`
        self._refused_at: dict[str, str | None] = {}  # each such key's text on the disk then
        self._watched: dict[str, str | None] = {}  # texts as `changed_elsewhere` knew them

    @property
    def failing(self) -> bool:
        """Whether anything would be lost if the page closed now."""
        return bool(self._unsaved)

    def text(self, key: str) -> str | None:
        for changes in self._unsaved.values():
            if key in changes:
                return changes[key]
        return self._disk.get(key)

    def read(self, key: str) -> dict[str, Any]:
        """Read a JSON object. A missing or damaged one is a ValueError."""
        if (text := self.text(key)) is None:
            raise ValueError(f"'{key}' is missing")
        return expect(parse_json(text), dict, f"'{key}'")

    def keys(self, prefix: str) -> list[str]:
        """List the keys that start with `prefix`."""
        found = {key for key in self._disk if key.startswith(prefix)}
        for changes in self._unsaved.values():
            found |= {key for key in changes if key.startswith(prefix)}
            found -= {key for key, text in changes.items() if text is None}
        return sorted(found)

    def changed_elsewhere(self, key: str) -> bool:
        """Tell whether another tab has written `key` since this was last asked."""
        text = self.text(key)
        known, self._watched[key] = self._watched.get(key, text), text
        return text != known

    def write(self, key: str, data: Mapping[str, Any]) -> None:
        self.change(key, {key: write_json(data)})

    def write_text(self, key: str, text: str | None) -> None:
        self.change(key, {key: text})

    def change(self, about: str, changes: Changes) -> None:
        """Make `changes` together, or hold them in memory until the disk has room.

        `about` is the main key among them, such as a match's. Held changes with the same `about`
        are written as one, and are dropped if another tab writes that key first.
        """
        # What another tab has written since a refusal is newer than what was refused.
        for key, text in list(self._refused_at.items()):
            if self._disk.get(key) != text:
                self.abandon(key)
        self._supersede(changes)
        waiting = self._unsaved.pop(about, {})
        earlier = {key: text for key, text in waiting.items() if key not in changes}
        # These go first, since they may make the room that the others are waiting for.
        self._unsaved = {about: earlier | dict(changes)} | self._unsaved
        for topic in list(self._unsaved):
            if self._commit(self._unsaved[topic]):
                self.abandon(topic)
        self._refused_at = {key: self._disk.get(key) for key in self._unsaved}

    def change_now(self, changes: Changes) -> bool:
        """Make `changes` if there is room for them all, and tell whether there was."""
        if not self._commit(changes):
            return False
        self._supersede(changes)
        return True

    def abandon(self, about: str) -> None:
        """Drop the changes `about` a key that are still waiting for room."""
        self._unsaved.pop(about, None)
        self._refused_at.pop(about, None)

    def set_aside(self, key: str) -> None:
        """Move something unreadable out of the way, where nothing will overwrite it."""
        if (text := self.text(key)) is not None:
            self.change(key, {f"aside:{len(self.keys('aside:'))}:{key}": text, key: None})

    def _supersede(self, changes: Changes) -> None:
        """Bring what is watched, and what waits for room, up to date with this tab's `changes`."""
        self._watched |= {key: changes[key] for key in self._watched if key in changes}
        for waiting in self._unsaved.values():
            for key in waiting.keys() & changes.keys():
                waiting[key] = changes[key]

    def _commit(self, changes: Changes) -> bool:
        """Write in order and remove last, so that a page closed half-way has lost nothing."""
        writes = {key: text for key, text in changes.items() if text is not None}
        before: dict[str, str | None] = {}
        try:
            for key, text in writes.items():
                old = self._disk.get(key) if len(writes) > 1 else None
                self._disk[key] = text
                before[key] = old
        except OSError:
            self._restore(before)
            return False
        for key in changes:
            if key not in writes:
                self._disk.pop(key, None)
        return True

    def _restore(self, before: Changes) -> None:
        for key, text in reversed(list(before.items())):
            if text is None:
                self._disk.pop(key, None)
            else:
                with suppress(OSError):  # it fitted a moment ago
                    self._disk[key] = text
