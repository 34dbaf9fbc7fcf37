"""What the dialogs that hand on a link have in common."""

from dataclasses import dataclass

from president.locale import _
from president.ui.shared.app import App, Screen, on_command
from president.ui.shared.controls import button
from president.ui.shared.tree import Node


@dataclass(kw_only=True)
class LinkDialog(Screen):
    """A dialog with a link to copy or send."""

    link: str = ""
    text: str = ""  # a result to go with it
    copied: str = ""  # what has been

    @property
    def line(self) -> str:
        return f"{self.text} {self.link}".strip()

    def buttons(self) -> list[Node]:
        return [
            button("copy-link", _("Copied") if self.copied == self.line else _("Copy")),
            button("send-link", _("Send"), look="primary"),
        ]

    @on_command("copy-link")
    def copy(self, app: App, _value: str) -> None:
        def tell(copied: bool) -> None:
            self.copied = self.line if copied else ""
            if not copied:
                app.state.tell(_("Select the text and copy it yourself."))

        app.device.copy(self.line, tell)

    @on_command("send-link")
    def send(self, app: App, value: str) -> None:
        if not app.device.send(self.line):
            self.copy(app, value)
