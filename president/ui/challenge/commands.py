"""Writing a challenge, opening one, and answering it."""

from president.engine.checks import NewerFormatError
from president.locale import _
from president.protocol.challenge import FRAGMENT, signed
from president.protocol.letter import Letter
from president.store.challenge_book import ChallengeBook
from president.ui.app import App
from president.ui.challenge import screen, sending, side_by_side
from president.ui.feature import Feature
from president.ui.state import Shared

CHALLENGE = Feature(
    screens={"challenge": screen.draw},
    dialogs={"send-challenge": sending.draw, "side-by-side": side_by_side.draw_dialog},
)
_CODE_DRAFT = "challenge"  # the fragment that is open, which a reload follows again


@CHALLENGE.command("challenge")
def open_link(app: App, link: str) -> None:
    state = app.state
    app.device.drop_link_keys()
    if state.visit or (state.sitting and state.has_guests):
        state.tell(_("Open the challenge again when you have left this table."))
        return
    try:
        letter = app.lobby.read_challenge(link)
    except NewerFormatError:
        state.tell(_("That challenge is from a newer release. Update the game, and try again."))
        return
    except ValueError:
        state.tell(_("That challenge link is damaged or cut short. Ask for it to be sent again."))
        return
    if state.sitting:
        app.lobby.get_up()
    app.show("challenge")
    state.letter, state.drafts[_CODE_DRAFT] = letter, FRAGMENT + letter.code
    if ChallengeBook(state.storage, state.settings.people).too_new:
        state.tell(
            _("Your earlier challenges are from a newer release. They are kept, but not used.")
        )


@CHALLENGE.command("take-challenge")
def take(app: App, _value: str) -> None:
    state = app.state
    if state.screen == "challenge" and (letter := state.letter):
        app.take_up_deal(lambda: app.lobby.begin_challenge(letter.code, state.setup))


@CHALLENGE.command("challenge-friend")
def challenge_friend(app: App, _value: str) -> None:
    if _write(app):
        send(app, "")


@CHALLENGE.command("compare")
def compare(app: App, _value: str) -> None:
    if _write(app):
        app.open("side-by-side")


@CHALLENGE.command("send-challenge")
def send(app: App, _value: str) -> None:
    if letter := app.state.letter:
        sign(app, "", sending.signature(app.state, letter))
        app.open("send-challenge")


@CHALLENGE.field("signature")
def sign(app: App, _field: str, name: str) -> None:
    state = app.state
    if letter := state.letter:
        link = app.device.address() + FRAGMENT + signed(letter.code, name)
        state.shared = Shared(link, [], sending.message(letter))
        state.drafts[sending.draft_of(letter)] = name


def _write(app: App) -> Letter | None:
    """Write down the hand just played, unless the table has moved on."""
    sitting = app.state.sitting
    if sitting is None or sitting.snapshot.can_challenge is None:
        return None
    app.state.letter = app.lobby.read_challenge(app.lobby.write_challenge())
    return app.state.letter
