"""Writing a challenge, opening one, and sending it on."""

from dataclasses import dataclass, field

from president.engine.checks import NewerFormatError
from president.locale import _
from president.protocol import club
from president.protocol.challenge import FRAGMENT, signed
from president.protocol.preview import ChallengePreview
from president.ui.features.challenge import screen
from president.ui.features.challenge.side_by_side import (
    place_in,
    place_with_caveats,
    send_back_button,
    side_by_side,
)
from president.ui.shared import controls
from president.ui.shared.app import App, Feature, Screen, on_field
from president.ui.shared.controls import dialog, text_input
from president.ui.shared.sending import LinkDialog
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h


@dataclass
class _WithAChallenge(Screen):
    code: str
    _preview: ChallengePreview | None = field(default=None, init=False, compare=False)

    def enter(self, app: App) -> None:
        self._preview = app.lobby.read_challenge(self.code)

    @property
    def preview(self) -> ChallengePreview:
        if self._preview is None:
            raise LookupError("the challenge has not been read")
        return self._preview


class ChallengeScreen(_WithAChallenge):
    """What a challenge link opens."""

    name = "challenge"

    def draw(self, state: State) -> Node:
        return screen.draw(state, self.preview)


class SideBySideDialog(_WithAChallenge):
    """The hand just played, beside the challenger's."""

    name = "side-by-side"

    def draw(self, _state: State) -> Node:
        return dialog(
            _("Side by side"), side_by_side(self.preview), footer=[send_back_button(self.preview)]
        )


@dataclass(kw_only=True)
class SendDialog(_WithAChallenge, LinkDialog):
    """The link of a challenge or an answer, with the name that it is signed with."""

    name = "send-challenge"

    signature: str | None = None

    def enter(self, app: App) -> None:
        super().enter(app)
        own_name = self.preview.attempts[-1].name
        self.sign(app, "", own_name if self.signature is None else self.signature)

    @on_field("signature")
    def sign(self, app: App, _field: str, name: str) -> None:
        self.signature, self.text = name, _message(self.preview)
        self.link = app.device.address() + FRAGMENT + signed(self.code, name)

    def draw(self, _state: State) -> Node:
        is_answered = self.preview.is_answered
        name = text_input(
            "signature",
            self.signature or "",
            _("Your name"),
            data_enter="send-link",
            enterkeyhint="send",
        )
        link = h("input", type="text", readonly=True, value=self.link, aria_label=_("The link"))
        return dialog(
            _("Send it back") if is_answered else _("Challenge a friend"),
            not is_answered
            and h("p", _("They play this hand from your seat, and then see how you played it.")),
            controls.field(_("From"), name),
            h("div.letter", h("p", self.text), link),
            footer=self.buttons(),
        )


def _message(preview: ChallengePreview) -> str:
    first, own = preview.attempts[0], preview.attempts[-1]
    place = place_with_caveats(preview, own)
    if preview.is_answered:
        text = _("{game}: you came {yours}, and I came {place}. See how we both played:")
    else:
        text = _("{game}: I came {place}. Try the same cards, against the same bots:")
    return text.format(game=club.current().name, place=place, yours=place_in(preview, first))


CHALLENGE = Feature(ChallengeScreen, SideBySideDialog, SendDialog)


@CHALLENGE.command("challenge")
def open_link(app: App, link: str) -> None:
    state = app.state
    app.device.drop_link_keys()
    if state.guest or (state.session and state.has_guests):
        state.tell(_("Open the challenge again when you have left this table."))
        return
    try:
        preview = app.lobby.read_challenge(link)
    except NewerFormatError:
        state.tell(_("That challenge is from a newer release. Update the game, and try again."))
    except ValueError:
        state.tell(_("That challenge link is damaged or cut short. Ask for it to be sent again."))
    else:
        app.leave_match()
        app.show(ChallengeScreen(preview.code))


@CHALLENGE.command("challenge-friend")
def challenge_friend(app: App, _value: str) -> None:
    if code := _write(app):
        send(app, code)


@CHALLENGE.command("compare")
def compare(app: App, _value: str) -> None:
    if code := _write(app):
        app.open(SideBySideDialog(code))


@CHALLENGE.command("send-challenge")
def send(app: App, code: str) -> None:
    app.open(SendDialog(code))


def _write(app: App) -> str:
    """Write down the hand just played, unless the table has moved on."""
    session = app.state.session
    can_be_sent = session and session.snapshot.can_challenge is not None
    return app.lobby.write_challenge() if can_be_sent else ""
