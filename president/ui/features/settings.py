"""Preferences, taking the game offline, and what to do when storage is full."""

from dataclasses import dataclass

from president.locale import _, ngettext
from president.protocol.names import seat_names
from president.protocol.seats import SEATS
from president.store.work import Work, for_each, in_batches
from president.ui.shared.app import App, Feature, stateless
from president.ui.shared.asking import confirmed
from president.ui.shared.controls import dialog, done_button, file_tile, tile
from president.ui.shared.paging import PagedScreen, paged
from president.ui.shared.preferences import preferences
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h

_AT_A_TIME = 20  # matches that are deleted
_ON_A_PAGE = 6  # matches that are offered as files


def _settings(state: State) -> Node:
    return dialog(
        _("Settings"),
        preferences(state),
        h(
            "div.tiles",
            file_tile(_("Open a file")),
            tile("export-backup", "download", _("Save a backup")),
            tile("open", "people", _("People"), "people"),
            tile("open", "home", _("Use offline"), "install"),
        ),
        h("p.fine-print", h("a", _("Licences and credits"), href="licences.txt", target="_blank")),
    )


@dataclass
class InstallDialog(PagedScreen):
    """How to keep the game for use offline."""

    name = "install"

    def draw(self, state: State) -> Node:
        return _install(state, self.list_page)


def _install(state: State, page: int) -> Node:
    installation = state.installation
    if installation.needs_home_screen:
        return dialog(_("Use offline"), _on_an_ipad(state, page))
    status = {
        "ready": _("The whole game is stored on this device, and works without a network."),
        "preparing": _("The game is being stored on this device. Stay online for a moment."),
        "interrupted": _("Storing the game was interrupted. It goes on when the network is back."),
        "unsupported": _("This browser cannot store the game from this address. It needs https."),
    }[installation.state]
    steps = (_("Open the browser’s menu."), _("Choose “Install” or “Add to Home Screen”."))
    return dialog(
        _("Use offline"),
        h("p", status),
        not installation.standalone
        and [h("h3", _("Put it on the Home Screen")), h("ol.steps", (h("li", s) for s in steps))],
    )


def _on_an_ipad(state: State, page: int) -> Child:
    steps = (
        _("Tap Safari’s Share button. If you cannot see it, it is behind “…”."),
        _("Choose “Add to Home Screen”, further down or under “View More”."),
        _("Open the new icon once while you are online, and wait until it says “Ready offline”."),
    )
    matches = [match for match in state.data.matches.shown if not match.error]
    shown, arrows = paged(len(matches), _ON_A_PAGE, page)
    exports = [
        tile(
            "export",
            "download",
            ", ".join(seat_names(match.summary.seats, range(SEATS[-1]))),
            match.slot,
        )
        for match in matches[shown.start : shown.stop]
    ]
    moving = _(
        "The icon starts with no matches. To bring one along, save it as a file here, "
        "then choose “Open a file” under Settings there."
    )
    return [
        h("p", _("Safari may forget the game after a week. On the Home Screen it stays.")),
        h("ol.steps", (h("li", step) for step in steps)),
        bool(exports) and [h("p", moving), arrows, h("div.tiles", exports)],
    ]


def _storage(state: State) -> Node:
    if state.data.saving_fails:
        status = _(
            "Storage is full or switched off. You can play on, but"
            " what is new is lost when the page closes."
        )
    elif state.data.nearly_full:
        status = _(
            "The browser has little room left for the game. When that is gone, it cannot save."
        )
    else:
        status = _("There is room again, and everything is saved.")
    count = len(_other_matches(state))
    delete = ngettext("Delete one unfinished match", "Delete {count} unfinished matches", count)
    return dialog(
        _("Storage"),
        h("p", status, role="status"),
        h("p.fine-print", _("Whichever you choose, everyone’s records are kept.")),
        h(
            "div.tiles",
            tile("make-room", "cards", _("Clear old hands’ cards")),
            count > 0 and tile("delete-matches", "trash", delete.format(count=count)),
            tile("export-backup", "download", _("Save a backup")),
        ),
        footer=[done_button()],
    )


def _other_matches(state: State) -> list[str]:
    """List the slots of the unfinished matches, but for any that this or another tab is in."""
    matches = state.data.matches
    in_use = {matches.current, state.return_slot}
    return [one.slot for one in matches.unfinished() if not (one.error or one.slot in in_use)]


SETTINGS = Feature(stateless("settings", _settings), InstallDialog, stateless("storage", _storage))


@SETTINGS.field("settings", "lang")
def set_preference(app: App, name: str, text: str) -> None:
    app.state.settings.set(name.removeprefix("settings."), text)
    app.save_settings()
    if app.state.session:
        app.state.session.refresh()


@SETTINGS.command("make-room")
def make_room(app: App, _value: str) -> None:
    text = _(
        "Unfinished matches keep their scores, but their earlier hands can no longer be reviewed."
    )
    if confirmed(app, text, _("Clear the cards")):
        app.begin(_and_measure(app, app.lobby.make_room()))


@SETTINGS.command("delete-matches")
def delete_matches(app: App, _value: str) -> None:
    text = _(
        "The unfinished matches are deleted, but for one that is being played."
        " Their hands stay in the records."
    )
    if confirmed(app, text, _("Delete")):
        slots = [slot for slot in _other_matches(app.state) if slot != app.lobby.slot]
        batches, discard = in_batches(slots, _AT_A_TIME), app.state.data.matches.discard
        app.begin(_and_measure(app, for_each(batches, lambda batch: discard(*batch))))


def _and_measure(app: App, work: Work[object]) -> Work[None]:
    yield from work
    app.state.data.measure()
