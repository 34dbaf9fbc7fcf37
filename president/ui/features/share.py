"""Handing a table or a result on as a link, with its QR code."""

from dataclasses import dataclass, field
from datetime import date

from president.engine.chance import fresh_seed
from president.locale import _
from president.protocol import club
from president.store.days import Day, Timing, days_until, streaks
from president.store.links import write_link
from president.ui.shared.app import App, Feature
from president.ui.shared.controls import dialog, switch
from president.ui.shared.icons import qr_code
from president.ui.shared.sending import LinkDialog
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h

_MEDALS = "👑🥈🥉🧢"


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
        own.linked_head_starts, state.setup = state.setup.linked_head_starts, own
        app.device.drop_link_keys()
    app.save_settings()


@SHARE.command("share-result")
def share_result(app: App, day: str) -> None:
    """Share a day's first try, or with no `day` the hand just played."""
    state = app.state
    snapshot = None if day else state.table.snapshot
    day = day or (snapshot and snapshot.date) or state.today
    person = snapshot.seats[0].person if snapshot else state.setup.solo_player(state.people).id
    days = days_until(state.data.records, person or "", day, state.utc_offset)
    played = days.get(date.fromisoformat(day), Day(Timing.ON_TIME, None))
    notes = [_("played late")] * (played.timing is Timing.LATE)
    streak = streaks(days, date.fromisoformat(day))[0] * (played.timing is Timing.ON_TIME)
    if snapshot:
        played = played._replace(place=snapshot.results[-1].places.index(0), aided=snapshot.aided)
        notes, streak = (notes, streak) if snapshot.first_try else ([_("played again")], 0)
    place, notes = played.place or 0, notes + [_("with help")] * played.aided
    line = f"{club.current().name} {day} {_MEDALS[place]} {place + 1}/{len(_MEDALS)}"
    line += f" 🔥{streak}" * (streak > 1) + f" ({', '.join(notes)})" * bool(notes)
    app.open(ShareDialog(link=f"{app.device.address()}?daily={day}", text=line))
