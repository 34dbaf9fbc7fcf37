"""The list of stored matches, and which tab has each. Only the host can read what is in one."""

from functools import lru_cache
from typing import NamedTuple

from president.protocol.house import HouseRules
from president.protocol.seats import Seat
from president.store.document import read_document, remove_all, write_document
from president.store.storage import PREFIX, Storage
from president.store.times import oldest_first

NOBODY = "nobody"  # the owner of a slot that its tab has let go of
_CURRENT, _SUMMARY, _OWNER = f"{PREFIX}current", f"{PREFIX}summary:", f"{PREFIX}owner:"


class Summary(NamedTuple):
    """Enough to tell one stored match from another, and no cards."""

    id: str = ""
    kind: str = "match"
    date: str | None = None  # of a daily deal
    seats: tuple[Seat, ...] = ()  # of those who are playing
    scores: tuple[int, ...] = ()  # likewise
    hand: int = 0
    house: HouseRules = HouseRules()
    lasting: bool = True  # whether someone may want to come back to it
    saved_at: int = 0  # seconds since 1970
    returns_to: str | None = None  # the slot that a lesson or a practice hand was begun from
    stop: str | None = None  # of the journey


class ListedMatch(NamedTuple):
    """A slot, with what is known of its match, and why it cannot be opened if that is known."""

    slot: str
    summary: Summary
    error: ValueError | None = None


class MatchList:
    """The slots that matches are stored in."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._errors: dict[str, ValueError] = {}  # by slot: what only opening its match showed
        self._unfinished: dict[str, Summary] = {}  # by slot
        self._shown: list[ListedMatch] | None = None

    @property
    def current(self) -> str | None:
        """The slot that an address without keys goes back to."""
        return self._storage.text(_CURRENT)

    def set_current(self, slot: str | None) -> None:
        self._storage.change({_CURRENT: slot})

    def holds(self, slot: str) -> bool:
        return self._storage.text(_SUMMARY + slot) is not None

    def all(self) -> list[ListedMatch]:
        """List every slot, the latest played first."""
        slots = (key.removeprefix(_SUMMARY) for key in self._storage.keys(_SUMMARY))
        age = oldest_first()
        listed = map(self._listed, slots)
        return sorted(listed, key=lambda one: age(one.summary.saved_at), reverse=True)

    def unfinished(self) -> list[ListedMatch]:
        """List the slots that someone may want to come back to."""
        return [one for one in self.all() if one.summary.lasting or one.error]

    @property
    def shown(self) -> list[ListedMatch]:
        """`unfinished` for drawing, which sees another tab's changes only after `read_again`."""
        if self._shown is None:
            self._shown = self.unfinished()
        return self._shown

    def read_again(self) -> None:
        """Forget what has been read, since another tab may have played on."""
        self._unfinished, self._shown = {}, None

    def note_error(self, slot: str, error: ValueError) -> None:
        self._errors[slot], self._shown = error, None

    def describe(self, slot: str, summary: Summary | None) -> None:
        """List a slot, with None as unreadable. Do it last, when the match is whole."""
        self._unfinished.pop(slot, None)
        self._shown = None
        self._storage.change({_SUMMARY + slot: write_document(summary) if summary else ""})

    def discard(self, *slots: str) -> None:
        """Delete matches. With its owner gone, a tab that has one stops."""
        self._shown = None
        with self._storage.together():
            self._storage.change({key + slot: None for key in (_SUMMARY, _OWNER) for slot in slots})
            remove_all(self._storage, *map(parts_of, slots))
            if self.current in slots:
                self.set_current(None)

    def owner(self, slot: str) -> str | None:
        """Name the tab that has a match: two tabs must never both write one."""
        return self._storage.text(_OWNER + slot)

    def set_owner(self, slot: str, tab: str) -> None:
        self._storage.change({_OWNER + slot: tab})

    def is_free_for(self, slot: str, tab: str) -> bool:
        """Tell whether no other tab has the slot, open or closed."""
        return self.owner(slot) in {tab, NOBODY, None}

    def _listed(self, slot: str) -> ListedMatch:
        if (summary := self._unfinished.get(slot)) is None:
            try:
                summary = _read_summary(self._storage.text(_SUMMARY + slot) or "")
            except ValueError as error:
                return ListedMatch(slot, Summary(), error)
            if summary.lasting:  # any other may be discarded, and so is never taken on trust
                self._unfinished[slot] = summary
        return ListedMatch(slot, summary, self._errors.get(slot))


def parts_of(slot: str) -> str:
    """Give the start of the names of a match's own documents."""
    return f"match:{slot}:"


@lru_cache(maxsize=512)  # when they are read again, few have changed
def _read_summary(text: str) -> Summary:
    return read_document(Summary, text)
