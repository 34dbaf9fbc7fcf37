"""Records, people, settings and saved house rules, as one file."""

from collections.abc import Mapping
from typing import Any

from president.engine.checks import check_keys, check_version, entries, entry, expect
from president.protocol.json_text import write_json
from president.protocol.names import distinct
from president.store.files import FileError, Flaw
from president.store.logs import Log
from president.store.marks import Marks
from president.store.records import Records
from president.store.settings import PREFERENCES, SETTINGS_KEY, Settings
from president.store.storage import V2, Changes, Storage, keys_beside

BACKUP_FORMAT = "president-backup"
BACKUP_VERSION = 2


class NoRoomError(OSError):
    """Storage cannot take a backup. Nothing has changed."""


def write_backup(settings: Settings, storage: Storage) -> dict[str, Any]:
    """Write everything, even the pages of records that this release cannot read."""
    found = Records(storage, settings.people).read()
    marks = Marks(storage, settings.people)
    return {
        "format": BACKUP_FORMAT,
        "version": BACKUP_VERSION,
        "settings": settings.to_dict(),
        "records": [log.to_dict(settings.people) for log in found.logs],
        "marks": marks.to_backup(),
        "unreadable": found.damaged | found.too_new | marks.unreadable(),
    }


def merge_backup(data: Mapping[str, Any], settings: Settings, storage: Storage) -> None:
    """Add a backup to what is here: all of it, or with an error none of it."""
    if data.get("format") != BACKUP_FORMAT:
        raise FileError(Flaw.WRONG_KIND)
    check_version(data, BACKUP_VERSION)
    check_keys(data, ("format", "version", "settings", "records", "marks", "unreadable"))
    if settings.unreadable and settings.too_new:
        raise settings.unreadable
    theirs = Settings.from_dict(entry(data, "settings", dict))
    # Format 1 names people as the other device knew them, so that device's list reads its logs.
    logs = [Log.from_dict(log, theirs.people) for log in entries(data, "records", dict)]

    merged = Settings.from_dict(settings.to_dict())
    _merge_settings(theirs, merged)
    records = Records(storage, merged.people)
    known = {log.id: log for log in records.read().logs}
    news = (
        _new_part(Log.from_dict(log.to_dict(theirs.people), merged.people), known) for log in logs
    )
    marks = Marks(storage, merged.people).changes_with(data.get("marks", []))
    changes = records.pages_with(filter(None, news)) | marks
    changes |= _unreadable_pages(data, storage, changes)
    if not storage.change_now(changes | {SETTINGS_KEY: write_json(merged.to_dict())}):
        raise NoRoomError
    vars(settings).update(vars(merged))


def _merge_settings(theirs: Settings, ours: Settings) -> None:
    for name in PREFERENCES:
        setattr(ours, name, getattr(theirs, name))
    ours.people.meet_all(theirs.people)
    if not any(ours.setup.picks):
        ours.setup.picks = [ours.people.current_id(person) for person in theirs.setup.picks]
    for name, house in theirs.house_rules.items():
        # Two different sets under one name are both kept, the newcomer under a numbered name.
        others = [other for other, saved in ours.house_rules.items() if saved != house]
        ours.house_rules[distinct(name, others)] = house


def _new_part(log: Log, known: Mapping[str, Log]) -> Log | None:
    if (here := known.get(log.id)) is None:
        return log
    return None if here.joined(log) == here else log._replace(entries=tuple(here.lacks(log)))


def _unreadable_pages(data: Mapping[str, Any], storage: Storage, coming: Changes) -> dict[str, str]:
    """Put such pages back among the records, where a later release or a mender can find them.

    One whose key another page has, or is about to get, goes beside it with a `+` added.
    """
    placed: dict[str, str] = {}
    for wanted, text in expect(data.get("unreadable", {}), dict, "'unreadable'").items():
        if wanted.removeprefix(V2).startswith(("record:", "marks:")):
            unclaimed = (key for key in keys_beside(wanted) if key not in {*coming, *placed})
            key = next(key for key in unclaimed if storage.text(key) in (None, text))
            placed[key] = expect(text, str, "an unreadable page")
    return placed
