"""Backups of formats 1 and 2."""

from collections.abc import Mapping
from typing import Any

from president.engine.checks import check_keys, entries, entry
from president.host.migration.common import reading
from president.host.migration.storage import Migration, set_apart
from president.protocol.json_text import write_json
from president.store.backup import Backup
from president.store.data import LocalData
from president.store.document import VERSION
from president.store.storage import Storage
from president.store.work import Work, for_each, part


def upgrade_backup(backup: Mapping[str, Any]) -> Work[Mapping[str, Any]]:
    """Give a backup in today's format, by moving it as if it were a device. All of it must read."""
    if entry(backup, "version", int) >= VERSION:
        return backup
    check_keys(backup, ("format", "version", "settings", "records", "marks", "unreadable"))
    with reading():
        disk = {"v2:settings": write_json(entry(backup, "settings", dict))}
        logs = yield from part(for_each(entries(backup, "records", dict), write_json), 0, 0.1)
        disk |= {f"v2:record:{at}": log for at, log in enumerate(logs)}
        for at, one in enumerate(backup.get("marks", ())):
            disk[f"v2:marks:{one['person']}:{at}"] = write_json(one)
            yield 0.1
        unreadable = {set_apart(key): text for key, text in backup.get("unreadable", {}).items()}
    migration = Migration(storage := Storage(disk))
    yield from part(migration.run(), 0.1, 0.9)
    upgraded = yield from part(Backup.of(LocalData(storage), storage), 0.9, 0.95)
    if error := next(iter([*migration.errors, *storage.unreadable.values()]), None):
        raise error
    return (yield from part(upgraded.as_json(), 0.95, 1)) | {"unreadable": unreadable}
