"""Matches and backups, to and from files."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from president.engine.checks import NewerFormatError
from president.locale import N_, _
from president.store.files import CheckedFile, FileError, Flaw, Outcome
from president.store.people import Answers, Doubt
from president.store.work import Work
from president.ui.shared.app import App, Feature, Screen, on_command
from president.ui.shared.controls import button, dialog
from president.ui.shared.faces import avatar
from president.ui.shared.icons import icon
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h

_FLAWS = {
    Flaw.TOO_BIG: N_("The file is larger than any match or backup from this game."),
    Flaw.EMPTY: N_("The file is empty."),
    Flaw.NOT_TEXT: N_("The file is not text, so it is no match or backup. Is it a picture?"),
    Flaw.NOT_JSON: N_("The file is cut short, or is not from this game."),
    Flaw.TOO_DEEP: N_("The file is nested too deeply to be from this game."),
    Flaw.WRONG_KIND: N_("The file is neither a match nor a backup from this game."),
}
_OUTCOMES = {
    Outcome.BACKUP: N_("The backup has been added to what was here."),
    Outcome.NO_ROOM: N_("There is no room for the backup on this device, and nothing was changed."),
    Outcome.SAME: N_("This match was already here, just as in the file."),
    Outcome.AHEAD: N_("The file was further on than the match here, and has taken its place."),
    Outcome.BEHIND: N_("The match here is further on than the file, so this is the one from here."),
    Outcome.PARTED: N_("The file and the match here have gone different ways. Both are kept."),
}


@dataclass
class StrangersDialog(Screen):
    """The questions about a file's people. The file is taken in only when all are answered."""

    name = "strangers"

    file: CheckedFile | None = field(default=None, init=False)  # a reload has no file to go on with
    answers: dict[str, str] = field(default_factory=dict)

    def catch_up(self, app: App) -> None:
        if self.file is None or app.state.people.next_doubt(self.file.people, self.answers) is None:
            app.dialogs.remove(self)
            if self.file:
                app.begin(_accept(app, self.file, self.answers))

    def draw(self, state: State) -> Node:
        if not (doubt := self.file and state.people.next_doubt(self.file.people, self.answers)):
            raise LookupError("there is nobody to ask about")
        if doubt.stranger.name:
            title = _("The file has {name} in it. Does this device know them already?")
        else:
            title = _(
                "The file has someone with no name in it. Does this device know them already?"
            )
        question = _same_person(doubt, title.format(name=doubt.stranger.name), state.names())
        return dialog(
            _("Who is this?"), question, footer=[button("close", _("Cancel"), value="cancel")]
        )

    @on_command("same-person")
    def answer(self, _app: App, ids: str) -> None:
        known, _newline, stranger = ids.partition("\n")
        self.answers[stranger] = known


def _same_person(doubt: Doubt, title: str, names: Mapping[str, str]) -> Node:
    """Ask whether someone from another device is a person here. The value is their two ids."""

    def choice(known: str, sign: Node, *caption: Node) -> Node:
        ids = f"{known}\n{doubt.stranger.id}"
        return button("same-person", sign, h("span.caption", caption), look="row", value=ids)

    choices = [
        choice(one.id, avatar(one.face), h("b", names[one.id]), h("small", _("The same person")))
        for one in doubt.may_be
    ]
    other = choice("", icon("plus"), h("b", _("Someone else")))
    asked = h("p.who", avatar(doubt.stranger.face), h("b", title))
    return h(
        "section.same-person", asked, h("div.name-grid", choices, other), key=doubt.stranger.id
    )


@dataclass
class FileDialog(Screen):
    """A file that took too long to be saved by the tap that asked for it."""

    name = "file"
    kind: str = ""
    text: str = field(default="", init=False)

    def catch_up(self, app: App) -> None:
        if not self.text:  # after a reload
            app.dialogs.remove(self)

    def draw(self, _state: State) -> Node:
        save = button("save-file", _("Save"), look="primary", data_focus=True)
        title = _("Backup") if self.kind == "backup" else _("Save as a file")
        return dialog(title, h("p", _("The file is ready.")), footer=[save])

    @on_command("save-file")
    def save(self, app: App, _value: str) -> None:
        _save_file(app, self.kind, self.text)
        app.close()


TRANSFER = Feature(StrangersDialog, FileDialog)


def _save_file(app: App, kind: str, text: str) -> None:
    app.device.save_file(f"president-{kind}-{app.device.today()}.json", text)


def _offer_file(app: App, kind: str, text: str) -> None:
    """Save what long work has written. A Home Screen app's share sheet opens only in a tap."""
    if app.state.installation.standalone and app.long_work.has_outlasted_the_tap:
        app.open(ready := FileDialog(kind))
        ready.text = text
    else:
        _save_file(app, kind, text)


@TRANSFER.command("export")
def export(app: App, slot: str) -> None:
    def write() -> Work[None]:
        try:
            _offer_file(app, "match", (yield from app.files.export(slot or None)))
        except ValueError:
            _offer_file(app, "unreadable", app.files.export_raw(slot))

    app.begin(write())


@TRANSFER.command("export-raw")
def export_raw(app: App, slot: str) -> None:
    _save_file(app, "unreadable", app.files.export_raw(slot))


@TRANSFER.command("export-backup")
def export_backup(app: App, _value: str) -> None:
    def write() -> Work[None]:
        _offer_file(app, "backup", (yield from app.files.export_backup()))

    app.begin(write())


def take_in(app: App, content: bytes) -> Work[None]:
    """Open a match or a backup, or say why not."""
    state, strangers = app.state, StrangersDialog()
    try:
        strangers.file = yield from app.files.check(content)
    except FileError as error:
        state.tell(_(_FLAWS[error.flaw]))
    except NewerFormatError:
        state.tell(_("The file is from a newer release of the game. Update, and try again."))
    except ValueError as error:
        state.tell(_("The file is damaged, and nothing was changed. ({cause})").format(cause=error))
    else:
        app.open(strangers)  # it closes at once if it has nothing to ask


def _accept(app: App, file: CheckedFile, answers: Answers) -> Work[None]:
    state = app.state
    outcome = yield from file.accept(answers)
    yield 1.0
    state.setup.follow(state.people)
    state.data.measure()
    app.set_language()
    is_a_backup = outcome in {Outcome.BACKUP, Outcome.NO_ROOM}
    app.screen.enter(app) if is_a_backup else app.run("show-table")
    # While the new copy of a match waits for room, the one that was here has not been replaced.
    if outcome in _OUTCOMES and (is_a_backup or not state.data.saving_fails):
        state.tell(_(_OUTCOMES[outcome]))
