"""Handing a table or a result on as a link."""

from president.engine.chance import fresh_seed
from president.locale import _
from president.store.links import write_link
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.occasions.daily import result_line
from president.ui.share import dialog
from president.ui.state import Shared

SHARE = Feature(dialogs={"share": dialog.draw})


def _share_table(app: App, *, same_deals: bool) -> None:
    setup = app.state.setup
    if app.state.sitting:
        query = app.lobby.link(same_deals=same_deals)
    else:
        # The seed stays in the form, so that the sender gets those deals too.
        if same_deals != (setup.seed is not None):
            setup.seed = fresh_seed() if same_deals else None
        query = f"?daily={setup.daily}" if setup.daily else write_link(setup)
    _offer(app, query, same_deals=same_deals)


def _offer(app: App, query: str, text: str = "", *, same_deals: bool = False) -> None:
    link = app.device.address() + query
    app.state.shared = Shared(link, app.device.qr_code(link), text, same_deals)
    app.open("share")


@SHARE.command("share")
def share(app: App, _value: str) -> None:
    _share_table(app, same_deals=not app.state.sitting and app.state.setup.seed is not None)


@SHARE.field("same_deals")
def set_same_deals(app: App, _name: str, text: str) -> None:
    _share_table(app, same_deals=text == "true")


@SHARE.command("share-result")
def share_result(app: App, _value: str) -> None:
    snapshot = app.state.seated.snapshot
    _offer(app, f"?daily={snapshot.date}", result_line(snapshot))


@SHARE.command("copy-link")
def copy_link(app: App, _value: str) -> None:
    state = app.state

    def tell(copied: bool) -> None:
        if copied and state.shared:
            state.shared = state.shared._replace(copied=True)
        elif not copied:
            state.answer(_("Select the text and copy it yourself."))

    if state.shared:
        app.device.copy(state.shared.line, tell)


@SHARE.command("send-link")
def send_link(app: App, value: str) -> None:
    if app.state.shared and not app.device.send(app.state.shared.line):
        copy_link(app, value)
