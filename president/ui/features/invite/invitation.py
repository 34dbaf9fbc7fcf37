"""The invitation: the host's code, and the camera that reads the guests' replies."""

from dataclasses import dataclass

from president.locale import N_, _
from president.protocol.codes import CodeError, write_invitation
from president.ui.features.invite.guests import arrivals, only_table, server_of
from president.ui.shared.app import App, on_command, on_field
from president.ui.shared.controls import button, dialog, done_button
from president.ui.shared.members import guest_doubts
from president.ui.shared.pairing.codes import (
    Pairing,
    PairingScreen,
    copy_button,
    explain,
    own_code,
    paste_field,
    step,
    viewfinder,
)
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h

# A browser tells its address only once the camera is allowed, so the invitation waits for that.
_WAIT_FOR_THE_CAMERA = 2.0  # seconds
UNREACHABLE = N_(
    "The guest’s device could not be reached. Put both on the same Wi-Fi. If they are, it may"
    " keep devices apart, so use one phone’s hotspot. Then scan the new invitation."
)


@dataclass
class InviteDialog(PairingScreen):
    """The invitation. Its camera is on only while it is in sight."""

    name = "invite"

    reply: str = ""  # as pasted

    def enter(self, app: App) -> None:
        app.run("host-guests")

    def tick(self, app: App) -> None:
        """Read any reply, and keep an invitation ready."""
        server, peers = server_of(app.state), app.device.peers()
        pairing = self.pairing = self.pairing or Pairing("user", peers.now())
        if code := pairing.newly_read(peers.camera):
            _admit(app.state, code)
        waited = peers.now() - pairing.since > _WAIT_FOR_THE_CAMERA
        first = pairing.invited_with is None and (pairing.camera != "asking" or waited)
        better = pairing.camera == "on" and pairing.invited_with not in {None, "on"}
        if first or better or (server.cannot_invite and waited):
            pairing.invited_with, pairing.since = pairing.camera, peers.now()
            server.invite()
        contact = server.invitation if pairing.invited_with else None
        if contact or server.cannot_invite:
            pairing.overdue = server.cannot_invite
        usable = contact and contact.addresses and write_invitation(app.device.address(), contact)
        pairing.show(usable or "", app.device)

    @on_field("reply")
    def paste(self, _app: App, _name: str, text: str) -> None:
        self.reply = text

    @on_command("admit")
    def admit(self, app: App, _value: str) -> None:
        code, self.reply = self.reply.strip(), ""
        if code:
            _admit(app.state, code)

    def draw(self, state: State) -> Node:
        server, pairing = server_of(state), self.pairing or Pairing(None, 0)
        no_network = _(
            "This device has no network to invite anyone to. Join a Wi-Fi or a phone’s hotspot, and"
            " allow the camera. No internet is needed."
        )
        showing = h(
            "section",
            step(
                "phone reads",
                _("1. The guest scans this code"),
                _("With the phone’s camera, or with Join in the game. Use the same Wi-Fi."),
            ),
            h("div.code.no-network", h("p", no_network, role="status"))
            if pairing.overdue
            else own_code(pairing, _("QR code of the invitation")),
        )
        reading = h(
            "section",
            step(
                "host reads",
                _("2. The guest shows their code"),
                _("The phone now has a code of its own. Hold it up to this device’s camera."),
            ),
            viewfinder(pairing),
        )
        return dialog(
            _("Invite"),
            h("div.pairing", showing, reading),
            arrivals(state, server),
            guest_doubts(state),
            only_table(state, server),
            h("h3", _("Without a camera")),
            copy_button(pairing, _("Copy the invitation")),
            paste_field("reply", _("Paste the guest’s reply"), self.reply, "admit"),
            footer=[
                *([button("open", _("Guests"), value="guests")] if server.guests else []),
                done_button(),
            ],
        )


def _admit(state: State, code: str) -> None:
    try:
        server_of(state).admit(code)
    except CodeError as error:
        explain(state, error.fault)
    else:
        explain(state, None)
        state.withdraw(_(UNREACHABLE))
