"""Matches and backups, to and from files. Taking a match in never loses the copy that is here."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from president.bots.bot import finish
from president.engine.match import Match
from president.engine.record import HandRecord
from president.host.kinds import KINDS, checked
from president.host.lobby import Lobby
from president.host.migration.backups import upgrade_backup
from president.host.migration.matches import upgrade_match
from president.host.save import SAVE_FORMAT, Save
from president.host.saved import SavedMatches
from president.protocol.json_text import read_versioned
from president.protocol.seats import fresh_id
from president.store.backup import BACKUP_FORMAT, Backup
from president.store.data import LocalData
from president.store.document import VERSION
from president.store.files import CheckedFile, FileError, Flaw, Outcome, read_file, write_file
from president.store.people import Answers, People
from president.store.storage import NoRoomError, Storage
from president.store.work import Work, part


class Files:
    """This device's files. `ui.shared.ports.Files` describes the methods."""

    def __init__(self, storage: Storage, data: LocalData, lobby: Lobby) -> None:
        self._storage = storage
        self._data = data
        self._lobby = lobby
        self._saved = SavedMatches(storage, data)

    def export(self, slot: str | None) -> Work[str]:
        save = yield from part(self._saved.load(slot or self._lobby.slot or ""), 0, 0.3)
        return write_file((yield from part(_mended(save), 0.3, 1)))

    def export_raw(self, slot: str) -> str:
        return self._saved.raw(slot)

    def export_backup(self) -> Work[str]:
        backup = yield from part(Backup.of(self._data, self._storage), 0, 0.6)
        return (yield from part(backup.write(), 0.6, 1))

    def check(self, content: bytes) -> Work[CheckedFile]:
        yield 0.0
        data = yield from part(read_file(content), 0, 0.1)
        if data.get("format") == BACKUP_FORMAT:
            upgraded = yield from part(upgrade_backup(data), 0.1, 0.9)
            backup = yield from part(Backup.read(upgraded), 0.9, 1)
            return CheckedFile(backup.people, partial(self._add_backup, backup))
        save = yield from part(_read_match(data), 0.1, 1)
        if not KINDS[save.kind].kept:
            raise ValueError("a lesson or a practice hand cannot be imported")
        people = People()
        for seat in save.seats:
            if seat.person:
                people.put(seat.as_person())
        return CheckedFile(people, partial(self._open_match, save, people))

    def _add_backup(self, backup: Backup, answers: Answers) -> Work[Outcome]:
        try:
            yield from backup.add_to(self._data, self._storage, answers)
        except NoRoomError:
            return Outcome.NO_ROOM
        return Outcome.BACKUP

    def _open_match(self, save: Save, people: People, answers: Answers) -> Work[Outcome]:
        self._data.people.add_all(people, answers)
        self._data.store()
        here, outcome = yield from part(self._compare(save), 0, 0.3)
        # A new slot, so that the copy that is here stays whole until this one is safe.
        slot = here if outcome in {Outcome.SAME, Outcome.BEHIND} else fresh_id()
        with self._storage.together():
            if slot == here:
                self._saved.record(save, first_hand=1)
            else:
                yield from part(self._saved.put_in_steps(slot, save), 0.3, 0.6)
            self._data.matches.set_current(slot)
            if outcome is Outcome.AHEAD:
                self._data.matches.discard(here)
        yield from part(self._lobby.reopen(slot), 0.6, 1)
        return outcome

    def _compare(self, save: Save) -> Work[tuple[str, Outcome]]:
        """Say how a match stands to the copies that are here, and give the slot of any like it."""
        outcome = Outcome.NEW
        for slot, summary, error in self._data.matches.unfinished():
            if error or summary.id != save.id:
                continue
            with suppress(ValueError):
                here = yield from self._saved.load(slot)
                if _leads_to(save, here):
                    return slot, Outcome.SAME if _leads_to(here, save) else Outcome.BEHIND
                if _leads_to(here, save):
                    return slot, Outcome.AHEAD
                outcome = Outcome.PARTED
        return "", outcome


def read_match(data: Mapping[str, Any]) -> Save:
    """Read a match file of any release, and replay every hand. A ValueError names any fault."""
    return finish(_read_match(data))


def _read_match(data: Mapping[str, Any]) -> Work[Save]:
    if data.get("format") != SAVE_FORMAT:
        raise FileError(Flaw.WRONG_KIND)
    save = checked(read_versioned(Save, upgrade_match(data), VERSION))
    for match in Match.hand_by_hand(save.match.record(), check_all=True):
        yield match.hand_number / (save.match.hand_number + 1)
    return save


def _mended(save: Save) -> Work[Save]:
    """Keep only the result of any earlier hand that does not replay, so that the file will open."""
    record = save.match.record()
    while True:
        try:
            for match in Match.hand_by_hand(record, check_all=True):
                yield (reached := match.hand_number) / len(record.hands)
        except ValueError:
            if record.hands[reached].is_lost:
                raise
            hands = list(record.hands)
            hands[reached] = hands[reached].without_cards()
            record = record._replace(hands=tuple(hands))
        else:
            return replace(save, match=match)


def _leads_to(earlier: Save, later: Save) -> bool:
    """Tell whether `later` is `earlier`, as it stands or played on."""
    ours, theirs = earlier.match.record(), later.match.record()
    if len(theirs.hands) < len(ours.hands):
        return False
    *before, (last, same) = zip(ours.hands, theirs.hands, strict=False)
    if not all(one == other or _differ_by_loss(one, other) for one, other in before):
        return False
    if not _is_start_of(last, same):
        return False
    if len(theirs.hands) > len(ours.hands) or len(same.moves) > len(last.moves):
        return True
    # The same moves, but people or rules may have changed since.
    same_bots = [seat.bot for seat in earlier.seats] == [seat.bot for seat in later.seats]
    return (same_bots and ours.upcoming == theirs.upcoming) or earlier.serial < later.serial


def _is_start_of(part: HandRecord, whole: HandRecord) -> bool:
    same_deal = part.deal == whole.deal and part.terms == whole.terms
    return same_deal and part.moves == whole.moves[: len(part.moves)]


def _differ_by_loss(one: HandRecord, other: HandRecord) -> bool:
    """Tell whether two hands ended alike, where one has kept nothing but its result."""
    return one.places == other.places and (one.is_lost or other.is_lost)
