"""The invitation: the host's code, and the camera that reads the guests' replies."""

from dataclasses import dataclass

from president.locale import _
from president.protocol.codes import CodeError, write_invitation
from president.protocol.guests import PairingReport
from president.ui.features.invite.guests import arrivals, only_table, server_of
from president.ui.shared.app import App, on_command, on_field
from president.ui.shared.controls import button, dialog, done_button
from president.ui.shared.icons import icon
from president.ui.shared.members import claims
from president.ui.shared.pairing.advice import (
    advice,
    copy_report,
    notes_on_this_browser,
    report_text,
)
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
from president.ui.shared.tree import Child, Node, h

# A browser tells its address only once the camera is allowed, so the invitation waits for that.
_WAIT_FOR_THE_CAMERA = 2.0  # seconds


@dataclass
class InviteDialog(PairingScreen):
    """The invitation. Its camera is on only while it is in sight."""

    name = "invite"

    reply: str = ""  # as pasted
    for_the_missing: bool = False  # it came by itself, and goes when everyone is back

    def enter(self, app: App) -> None:
        app.run("host-guests")
        app.state.has_seen_the_podium = False
        app.device.peers().camera.point("user")

    def catch_up(self, app: App) -> None:
        if self.for_the_missing and all(one.present for one in server_of(app.state).guests):
            app.dialogs.remove(self)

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

    @on_command("copy-report")
    def report(self, app: App, _value: str) -> None:
        failure, camera = server_of(app.state).failure, app.device.peers().camera.state
        text = report_text(app.state.installation, failure or PairingReport(), "host", camera)
        copy_report(app, text)

    def draw(self, state: State) -> Node:
        server, pairing = server_of(state), self.pairing or Pairing(None, 0)
        how = _("In the game, tap Play together and then Join. Or use the phone’s own camera.")
        code: Child = own_code(pairing, _("QR code of the invitation"))
        if pairing.overdue:
            code = h("div.code.no-network", _trouble(state, pairing, PairingReport()))
        turn = _("The phone now has a code of its own. Hold it up to this device’s camera.")
        showing = step("phone reads", _("1. The guest scans this code"), how), code
        reading = step("host reads", _("2. The guest shows their code"), turn), viewfinder(pairing)
        failure = server.failure and _trouble(state, pairing, server.failure)
        far_away = button("open", _("A friend far away?"), value="far-away")
        join = button("join-table", icon("scan"), _("Join another table"))
        room = _("For one room and one Wi-Fi"), _("No internet is needed.")
        return dialog(
            _("Back to the table") if self.for_the_missing else _("Invite"),
            failure and h("div.advice", h("b", _("The phone could not be reached.")), failure),
            claims(state),
            h("div.pairing", h("section", showing), h("section", reading)),
            arrivals(state, server),
            notes_on_this_browser(state),
            step("one room", *room, far_away),
            only_table(state, server),
            h("h3", _("Without a camera")),
            copy_button(pairing, _("Copy the invitation")),
            paste_field("reply", _("Paste the guest’s reply"), self.reply, "admit"),
            footer=[
                *([] if state.session or server.guests else [join]),
                *([button("open", _("Guests"), value="guests")] if server.guests else []),
                done_button(),
            ],
            key=self.name,
        )


def far_away(state: State) -> Node:
    """Show the challenge to someone who wants to play with a friend who is elsewhere."""
    text = _(
        "Live play needs everyone in one room. A friend far away can have a challenge instead:"
        " play a hand alone, tap More and Challenge a friend, and send the link. They get the same"
        " cards, and you see who did better."
    )
    is_free = not (state.session or state.has_guests)
    play = button("play-to-challenge", _("Play a hand to send"), look="primary")
    return dialog(
        _("A friend far away?"), h("p", text), footer=[play if is_free else done_button()]
    )


def _trouble(state: State, pairing: Pairing, report: PairingReport) -> Child:
    text = advice(state.installation, report, had_the_camera=pairing.had_the_camera)
    return [h("p", text, role="status"), button("copy-report", _("Copy a report"))]


def _admit(state: State, code: str) -> None:
    try:
        server_of(state).admit(code)
    except CodeError as error:
        explain(state, error.fault)
    else:
        explain(state, None)
