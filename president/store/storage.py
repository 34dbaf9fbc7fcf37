"""Text kept under keys, on a disk that may be full or forbidden."""

from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import contextmanager, suppress

Changes = Mapping[str, str | None]  # the new text of each key, or None to remove it

PREFIX = "v3:"  # of every key of this format
_PROBE = f"{PREFIX}probe"


class NoRoomError(OSError):
    """The disk cannot take some changes. Nothing has changed."""


class Storage:
    """A disk, which changes that belong together reach all together or not at all.

    The disk signals a refusal with OSError. What it refuses is held in memory, where it can be
    read as usual, and is tried again at later changes. So the game goes on regardless.
    """

    def __init__(self, disk: MutableMapping[str, str]) -> None:
        self.unreadable: dict[str, ValueError] = {}  # the documents found so, by key
        self._disk = disk
        self._held: list[dict[str, str | None]] = []  # refused changes; no two share a key
        self._on_disk: dict[str, str | None] = {}  # what the disk had for each, when it refused
        self._batch: dict[str, str | None] | None = None

    @property
    def failing(self) -> bool:
        """Whether anything would be lost if the page closed now."""
        return bool(self._held)

    def has_room_for(self, characters: int) -> bool:
        """Find out by trying, since browsers differ in their limits and in how they count."""
        try:
            self._disk[_PROBE] = "x" * characters
        except OSError:
            return False
        del self._disk[_PROBE]
        return True

    def text(self, key: str) -> str | None:
        for changes in (self._batch or {}, *self._held):
            if key in changes:
                return changes[key]
        return self._disk.get(key)

    def keys(self, *starts: str) -> list[str]:
        """List the keys that start in any of these ways."""
        found = {key for key in self._disk if key.startswith(starts)}
        for changes in (*self._held, self._batch or {}):
            found |= {key for key in changes if key.startswith(starts)}
            found -= {key for key, text in changes.items() if text is None}
        return sorted(found)

    def change(self, changes: Changes) -> None:
        """Make `changes` together, or hold them in memory until the disk has room."""
        if self._batch is not None:
            _add(self._batch, changes)
        elif not self._try(changes):
            refused = self._with_held(changes)
            self._held = [
                *(held for held in self._held if held.keys().isdisjoint(changes)),
                refused,
            ]
            self._on_disk |= {key: self._disk.get(key) for key in changes}

    @contextmanager
    def together(self, *, or_never: bool = False) -> Iterator[None]:
        """Make all the changes of a block as one, or none of them if it raises.

        With `or_never`, changes that find no room are not held, and that is a NoRoomError.
        """
        if self._batch is not None:
            yield
            return
        batch: dict[str, str | None] = {}
        self._batch = batch
        try:
            yield
        finally:
            self._batch = None
        if not or_never:
            self.change(batch)
        elif not self._try(batch):
            raise NoRoomError

    def _try(self, changes: Changes) -> bool:
        # What another tab has written since a refusal is newer than what was refused.
        self._held = [
            held
            for held in self._held
            if all(self._disk.get(key) == self._on_disk[key] for key in held)
        ]
        if all(text is None for text in changes.values()):  # a removal needs no room
            self._commit(changes)
            self._held = [
                {k: text for k, text in held.items() if k not in changes} for held in self._held
            ]
        elif not self._commit(self._with_held(changes)):
            return False
        waiting = (held for held in self._held if held.keys().isdisjoint(changes))
        self._held = [held for held in waiting if not self._commit(held)]
        return True

    def _with_held(self, changes: Changes) -> dict[str, str | None]:
        """Add the held changes that share a key with these, and so must go with them."""
        joined: dict[str, str | None] = {}
        for some in *(held for held in self._held if not held.keys().isdisjoint(changes)), changes:
            _add(joined, some)
        return joined

    def _commit(self, changes: Changes) -> bool:
        """Write in order and remove last, so that a page closed half-way has lost nothing."""
        before: dict[str, str | None] = {}
        try:
            for key, text in changes.items():
                if text is not None and text != (old := self._disk.get(key)):
                    self._disk[key] = text
                    before[key] = old
        except OSError:
            self._restore(before)
            return False
        for key, text in changes.items():
            if text is None:
                self._disk.pop(key, None)
        return True

    def _restore(self, before: Changes) -> None:
        for key, text in reversed(list(before.items())):
            if text is None:
                self._disk.pop(key, None)
            else:
                with suppress(OSError):  # it fitted a moment ago
                    self._disk[key] = text


def _add(changes: dict[str, str | None], later: Changes) -> None:
    """Add later changes, so that they are also written later."""
    for key, text in later.items():
        changes.pop(key, None)
        changes[key] = text
