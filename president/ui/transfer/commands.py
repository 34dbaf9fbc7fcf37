"""Matches and backups, to and from files."""

from typing import Any

from president.engine.checks import NewerFormatError
from president.locale import N_, _
from president.store.backup import BACKUP_FORMAT, NoRoomError, merge_backup, write_backup
from president.store.files import FileError, Flaw, read_file, write_file
from president.store.listing import Arrival
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.records.keeping import count_careers

TRANSFER = Feature()

_FLAWS = {
    Flaw.TOO_BIG: N_("The file is larger than 25 MB, so it is not from this game."),
    Flaw.EMPTY: N_("The file is empty."),
    Flaw.NOT_TEXT: N_("The file is not text in UTF-8 or UTF-16."),
    Flaw.NOT_JSON: N_("The file is cut short, or is not from this game."),
    Flaw.TOO_DEEP: N_("The file is nested too deeply to be from this game."),
    Flaw.WRONG_KIND: N_("The file is neither a match nor a backup from this game."),
}
_ARRIVALS = {
    Arrival.SAME: N_("This match was already here, just as in the file."),
    Arrival.AHEAD: N_("The file was further on than the match here, and has taken its place."),
    Arrival.BEHIND: N_("The match here is further on than the file, so this is the one from here."),
    Arrival.PARTED: N_("The file and the match here have gone different ways. Both are kept."),
}


def _save_file(app: App, kind: str, text: str) -> None:
    app.device.save_file(f"president-{kind}-{app.device.today()}.json", text)


@TRANSFER.command("export")
def export(app: App, slot: str) -> None:
    try:
        _save_file(app, "match", app.lobby.export(slot or None))
    except ValueError:
        export_raw(app, slot)


@TRANSFER.command("export-raw")
def export_raw(app: App, slot: str) -> None:
    _save_file(app, "unreadable", app.lobby.export_raw(slot))


@TRANSFER.command("export-backup")
def export_backup(app: App, _value: str) -> None:
    _save_file(app, "backup", write_file(write_backup(app.state.settings, app.state.storage)))


def take_in(app: App, content: bytes) -> None:
    """Open a match or a backup, or say why not."""
    state = app.state
    try:
        data = read_file(content)
        (_add_backup if data.get("format") == BACKUP_FORMAT else _open_match)(app, data)
    except FileError as error:
        state.answer(_(_FLAWS[error.flaw]))
    except NewerFormatError:
        state.answer(_("The file is from a newer release of the game. Update, and try again."))
    except ValueError as error:
        state.answer(
            _("The file is damaged, and nothing was changed. ({cause})").format(cause=error)
        )
    except NoRoomError:
        state.answer(_("There is no room for the backup on this device, and nothing was changed."))


def _add_backup(app: App, data: dict[str, Any]) -> None:
    state = app.state
    own_table = state.setup is state.settings.setup
    merge_backup(data, state.settings, state.storage)
    if own_table:
        state.setup = state.settings.setup
    app.speak()
    count_careers(state)
    state.answer(_("The backup has been added to what was here."))


def _open_match(app: App, data: dict[str, Any]) -> None:
    arrival = app.lobby.open_file(data)
    app.sit_down(from_the_deal=False)
    # While the new copy waits for room, the one that was here has not been replaced.
    if arrival in _ARRIVALS and not app.state.storage.failing:
        app.state.answer(_(_ARRIVALS[arrival]))
