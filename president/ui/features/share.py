"""Handing a table or a result on as a link, with its QR code."""

from dataclasses import dataclass, field

from president.engine.chance import fresh_seed
from president.locale import _
from president.protocol.snapshot import Snapshot
from president.store.links import write_link
from president.ui.shared.app import App, Feature
from president.ui.shared.controls import dialog, switch
from president.ui.shared.icons import qr_code
from president.ui.shared.sending import LinkDialog
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h
from president.ui.shared.words import place_name

_DAILY_SEATS = 4


@dataclass(kw_only=True)
class ShareDialog(LinkDialog):
    """A link to this table, or with a `text` to a result."""

    name = "share"

    same_deals: bool = False
    as_it_began: bool = False  # for the same deals, the link has left some later changes out
    code: list[list[bool]] = field(default_factory=list, init=False)  # its QR code, row by row

    def enter(self, app: App) -> None:
        self.code = app.device.qr_code(self.link)

    def draw(self, _state: State) -> Node:
        note = _("Everyone with this link gets the same deals.")
        if self.as_it_began:
            about = _("The link has these rules, but the seats and the deck of the first hand.")
        else:
            about = _("The link opens a table that is set up like this one.")
        words = h(
            "div",
            h("p", self.text or about),
            h("p.link", self.link),
            not self.text and switch("same_deals", _("Same deals"), on=self.same_deals, note=note),
        )
        body = h("div.share", qr_code(self.code, _("QR code of the link")), words)
        return dialog(_("Share"), body, footer=self.buttons())


SHARE = Feature(ShareDialog)


@SHARE.command("share")
def share(app: App, _value: str) -> None:
    _share_table(app, same_deals=not app.state.session and app.state.setup.seed is not None)


@SHARE.field("same_deals")
def set_same_deals(app: App, _name: str, text: str) -> None:
    _share_table(app, same_deals=text == "true")


def _share_table(app: App, *, same_deals: bool) -> None:
    state, as_it_began = app.state, False
    if state.session:
        query = app.lobby.link(same_deals=same_deals)
        as_it_began = query.partition("&seed=")[0] != app.lobby.link(same_deals=False)
    else:
        if same_deals != (state.setup.seed is not None):
            _keep_seed(app, fresh_seed() if same_deals else None)
        query = f"?daily={state.setup.daily}" if state.setup.daily else write_link(state.setup)
    link = app.device.address() + query
    app.open(ShareDialog(link=link, same_deals=same_deals, as_it_began=as_it_began))


def _keep_seed(app: App, seed: int | None) -> None:
    """Store the seed with its table: the sender leaves the page, and wants those deals too."""
    state, own = app.state, app.state.data.setup
    state.setup.seed = seed
    if seed is not None and state.setup is not own and not state.setup.daily:
        own.seats, own.house, own.standby = (
            state.setup.seats,
            state.setup.house,
            state.setup.standby,
        )
        own.options, own.length_is_chosen, own.seed = state.setup.options, True, seed
        state.setup = own
        app.device.drop_link_keys()
    app.save_settings()


@SHARE.command("share-result")
def share_result(app: App, _value: str) -> None:
    snapshot = app.state.table.snapshot
    link = f"{app.device.address()}?daily={snapshot.date}"
    app.open(ShareDialog(link=link, text=_result_line(snapshot)))


def _result_line(snapshot: Snapshot) -> str:
    """Say how a daily deal went, for someone else to read."""
    if snapshot.first_try and snapshot.late:
        line = _("President {date}, played late: I came {place} of 4. The expert came {expert}.")
    elif snapshot.first_try:
        line = _("President {date}: I came {place} of 4. The expert came {expert}.")
    else:
        line = _("President {date}, played again: I came {place} of 4. The expert came {expert}.")
    places = snapshot.results[-1].places.index(0), snapshot.experts_place or 0
    place, expert = (place_name(one, _DAILY_SEATS) for one in places)
    caveat = _("with help")
    place += f" ({caveat})" * snapshot.aided
    return line.format(date=snapshot.date, place=place, expert=expert)
