"""Showing a code and reading one, which go and look the same on the host and on a guest."""

from copy import copy
from dataclasses import dataclass, field
from functools import partial

from president.locale import N_, _
from president.protocol.codes import Fault
from president.protocol.pasted import MOST_PASTED
from president.ui.shared.app import App, Screen, on_command
from president.ui.shared.controls import button, text_input, with_button
from president.ui.shared.icons import qr_code
from president.ui.shared.pairing.ports import Camera
from president.ui.shared.ports import Device
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h

_FAULTS = {
    Fault.DAMAGED: N_("That code is damaged, or is not from this game. Try it once more."),
    Fault.OTHER_RELEASE: N_(
        "The two devices have releases of the game that cannot play together. Open the game on"
        " both while they are online, and take the new version."
    ),
    Fault.WRONG_KIND: N_("That code is for the other device to read."),
    Fault.USED: N_("That invitation has been used. The guest must scan the new one."),
    Fault.OTHER_INVITATION: N_(
        "That is the reply to another invitation, perhaps in another tab. The guest must scan this"
        " one."
    ),
}


@dataclass(slots=True)
class Pairing:
    """How far the codes have come, while an invitation is up or a guest is on the way in."""

    facing: str | None  # the camera that is wanted
    since: float  # when this step began
    camera: str = "off"
    code: str = ""  # to show
    rows: list[list[bool]] = field(default_factory=list)  # its QR code
    had_the_camera: bool = False  # a browser may give out its address only then
    copied: bool = False
    overdue: bool = False  # the step should have been over by now
    last_read: str = ""  # a camera sees the same code many times
    invited_with: str | None = None  # the camera's state when the host's invitation was made

    def show(self, code: str, device: Device) -> None:
        if code != self.code:
            self.code, self.rows, self.copied = code, device.qr_code(code) if code else [], False

    def newly_read(self, camera: Camera) -> str:
        """Keep the camera as it is wanted, and give any code that it has not just seen."""
        camera.point(self.facing)
        self.camera = camera.state
        self.had_the_camera |= camera.state == "on"
        text = camera.read()
        if not text or text == self.last_read:
            return ""
        self.last_read = text
        return text


@dataclass
class PairingScreen(Screen):
    """A screen or a dialog that may show a code and the camera."""

    pairing: Pairing | None = field(default=None, init=False, compare=False)

    @property
    def outside_facts(self) -> object:
        return copy(self.pairing)

    @on_command("copy-code")
    def copy_code(self, app: App, _value: str) -> None:
        def tell(pairing: Pairing, copied: bool) -> None:
            pairing.copied = copied
            if not copied:
                advice = _("Select the text and copy it yourself.")
                app.state.tell(f"{advice} {pairing.code}")

        if self.pairing:
            app.device.copy(self.pairing.code, partial(tell, self.pairing))

    @on_command("retry-camera")
    def retry_camera(self, app: App, _value: str) -> None:
        for facing in None, self.pairing.facing if self.pairing else None:
            app.device.peers().camera.point(facing)

    @on_command("knows-auto-lock")
    def note_the_advice(self, app: App, _value: str) -> None:
        app.state.settings.knows_auto_lock = True
        app.save_settings()


def explain(state: State, fault: Fault | None) -> None:
    """Say what is wrong with a code, in place of what was wrong with the last."""
    state.messages = [one for one in state.messages if one not in map(_, _FAULTS.values())]
    if fault:
        state.tell(_(_FAULTS[fault]))


# Strokes on a 96 × 56 grid: a tablet on the left, a phone on the right, and what looks at what.
_TABLET = "M6 10h40a3 3 0 013 3v30a3 3 0 01-3 3H6a3 3 0 01-3-3V13a3 3 0 013-3z"
_PHONE = "M73 8h16a3 3 0 013 3v34a3 3 0 01-3 3H73a3 3 0 01-3-3V11a3 3 0 013-3zM79 44h4"
_CODE = "h5v5h-5zm9 0h5v5h-5zm-9 9h5v5h-5zm9 0h1m4 0v1m-2 4h2m-5-2v1"
_PICTURES = {
    "phone reads": f"{_TABLET}{_PHONE}M19 21{_CODE}M66 28H53m5-5-5 5 5 5M81 23a4 4 0 10.1 0",
    "host reads": f"{_TABLET}{_PHONE}M74 19{_CODE}M53 28h13m-5-5 5 5-5 5M26 23a5 5 0 10.1 0",
    # A house with Wi-Fi, and a phone on either side of a tablet.
    "one room": "M4 24 48 3l44 21M12 21v33h72V21M38 20a15 15 0 0 1 20 0M42 25a9 9 0 0 1 12 0"
    "M48 30v.1M36 36h24v14H36zM20 35h9v15h-9zM67 35h9v15h-9z",
}


def step(picture: str, heading: str, text: str, *more: Child) -> Node:
    drawing = h(
        "svg.picture", h("path", d=_PICTURES[picture]), viewBox="0 0 96 56", aria_hidden=True
    )
    return h("div.step", drawing, h("span.caption", h("b", heading), h("small", text)), more)


def own_code(pairing: Pairing, label: str) -> Node:
    if not pairing.code:
        return h("div.code", h("p", _("One moment…"), role="status"), key="no code")
    return h("div.code", qr_code(pairing.rows, label), key="code", data_code=pairing.code)


def copy_button(pairing: Pairing, label: str) -> Node:
    return button("copy-code", _("Copied") if pairing.copied else label, disabled=not pairing.code)


def viewfinder(pairing: Pairing) -> Node:
    note: Child = None
    if pairing.camera == "refused":
        text = _(
            "The camera cannot be used. Allow it in the browser’s settings, or paste the code."
        )
        note = [h("p", text, role="status"), button("retry-camera", _("Try again"))]
    elif pairing.camera != "on":
        note = h("p", _("Allow the camera when the browser asks."), role="status")
    video = h(
        "video#camera",
        autoplay=True,
        playsinline=True,
        muted=True,
        aria_label=_("What the camera sees"),
        data_facing=pairing.facing,
    )
    return h("div.viewfinder", video if pairing.camera == "on" else note, key="viewfinder")


def paste_field(name: str, label: str, text: str, action: str) -> Node:
    entry = text_input(
        name,
        text,
        maxlength=MOST_PASTED,
        autocapitalize="off",
        data_enter=action,
        enterkeyhint="go",
    )
    return with_button(label, entry, action, _("Use"), typed=text)
