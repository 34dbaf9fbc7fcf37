"""The start screen: the players round a table, one big button, and the other ways to go."""

from functools import cache

from president.engine.cards import Card
from president.locale import LANGUAGES, _, language
from president.locale.cards import listing
from president.protocol.seats import SEATS, Seat
from president.ui.features.start import terms
from president.ui.features.start.terms import notes, summary
from president.ui.features.start.unfinished import describe, unfinished
from president.ui.shared.app import App, Feature, Screen, stateless
from president.ui.shared.asking import confirmed
from president.ui.shared.cards import face
from president.ui.shared.controls import button, icon_button, segments, tile
from president.ui.shared.faces import portrait
from president.ui.shared.icons import icon
from president.ui.shared.rim import all_round
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import level_name

_FAN = Card("Jd"), Card("Qs"), Card("Kh"), Card("Ac")
_LISTED_FROM = 7  # players, if the text is large
_WIDE, _UPRIGHT = 2.2, 0.85  # a table's width to its height, by the way that the device is held


def _draw(state: State) -> Node:
    matches, viewport = state.data.matches.unfinished(), state.viewport
    on_a_phone = viewport.device in {"narrow", "low"}
    table = _table(state, _("New match") if matches else _("Play"))
    more = h(
        "div.start-more",
        notes(state.next_table),
        _guests(state),
        _sheet(state),
        bool(matches) and unfinished(state, matches),
    )
    matches_first = viewport.large_text and bool(matches)  # or they would be out of sight
    return h(
        "main.start",
        h(
            "div.start-top",
            _offline_status(state),
            segments("lang", _("Language"), LANGUAGES, language()),
            icon_button("open", "sliders", _("Settings"), "settings"),
        ),
        h("h1.name", icon("crown"), "President"),
        [more, table] if matches_first else [table, more],
        h(
            "nav.ways",
            tile("lesson", "learn", _("Learn to play")),
            tile("calendar", "calendar", _("Today’s deal")),
            tile("invite", "phone", _("Invite")),
            tile("join-table", "scan", _("Join")),
            tile("sheet", "pencil", _("Real cards")),
            tile("records", "chart", _("Records")),
            tile("open", "book", _("Rules"), "rules"),
            tile("share", "share", _("Share")),
            aria_label=_("More"),
        ),
        data_listed=viewport.large_text and (on_a_phone or state.player_count >= _LISTED_FROM),
    )


def _table(state: State, label: str) -> Node:
    setup = state.next_table
    # In a daily deal, the other three are the deal's own.
    seats = [Seat.of(setup.solo_player(state.people))] if setup.daily else setup.seats
    names = state.seat_names(seats)
    chairs = [_seat(state, at, seat, names[at]) for at, seat in enumerate(seats)]
    if not setup.daily and setup.players < SEATS[-1]:
        more = h("span.empty-seat", icon("plus")), h("span.plate", _("New player"))
        chairs.append(button("add-seat", more, look="chair"))
    play = button("start", label, look="primary", disabled=not setup.can_start, data_focus=True)
    round_the_table = (
        h("li", chair, key=chair["key"], css=spot)  # so that New player keeps the focus
        for chair, spot in zip(chairs, _spots(len(chairs)), strict=True)
    )
    return h(
        "section.start-table",
        h("div.table-top"),
        h("div.start-middle", h("div.fan", map(face, _FAN)), play, summary(state)),
        h("ul.chairs", round_the_table, aria_label=_("Who is playing")),
        data_crowd=len(chairs) > 8,
    )


@cache
def _spots(count: int) -> list[dict[str, str]]:
    """Place the seats both ways, since the loader draws this before anything is measured."""
    both = zip(all_round(count, _WIDE), all_round(count, _UPRIGHT), strict=True)
    names = "wide-x", "wide-y", "upright-x", "upright-y"
    return [
        {name: f"{share:.1%}" for name, share in zip(names, (*wide, *upright), strict=True)}
        for wide, upright in both
    ]


def _seat(state: State, number: int, seat: Seat, name: str) -> Node:
    own, on_a_phone = state.setup.seats[number : number + 1], seat.person in state.on_phones
    level = seat.bot and h("small", level_name(seat.bot))
    spoken = seat.bot and h("span.visually-hidden", role="img", aria_label=_("bot"))
    plate = h("span.plate", h("b", name, seat.bot and icon("bot")), spoken, level)
    phone = on_a_phone and h(
        "span.on-a-phone", icon("phone"), role="img", aria_label=_("on a phone")
    )
    action, value = "pick-solo" if state.setup.daily else "edit-seat", str(number)
    # What a guest has changed at this seat is changed under Guests.
    if not state.setup.daily and (on_a_phone or [one.person for one in own] != [seat.person]):
        action, value = "edit-guest", str(number)
    marks = {"data_person": not level, "data_phone": on_a_phone}
    return button(
        action, portrait(seat.face, None), plate, phone, look="chair", value=value, **marks
    )


def _guests(state: State) -> Child:
    """Offer to carry on with the last guests, or say that this device gets no hand."""
    if state.server and state.server.guests:
        if not state.server.only_table:
            return None
        text = _("This device is only the table")
        way_on = button("open", icon("phone"), h("span", text), look="status", value="guests")
    elif last := list(filter(None, map(state.people.find, state.setup.phones))):
        names = listing(list(map(state.names().__getitem__, (person.id for person in last))))
        text = _("Invite {names} again").format(names=names)
        way_on = button("invite", icon("phone"), h("span", text), look="status", value="again")
    else:
        return None
    return h("div.on-phones", way_on)


def _sheet(state: State) -> Child:
    if (sheet := state.data.sheet_under_way) is None:
        return None
    text = _("Go on with real cards: hand {number}").format(number=len(sheet.hands) + 1)
    way_on = button("sheet", icon("pencil"), h("span", text), look="status", value="under way")
    return h("div.on-phones", way_on, key="sheet")


def _offline_status(state: State) -> Node:
    installation = state.installation
    if installation.update_waiting:
        return button("update", icon("download"), _("New version"), look="status")
    # Safari's storage is not the Home Screen app's, so a tab there can promise nothing.
    ready = installation.state == "ready" and not installation.needs_home_screen
    return button(
        "open",
        icon("check" if ready else "download"),
        h("span", _("Ready offline") if ready else _("Use offline")),
        look="status",
        value="install",
        data_offline="ready" if ready else None,
    )


class StartScreen(Screen):
    """The start screen. What it shows is the device's table, which outlasts it."""

    name = "start"
    is_main = True

    def draw(self, state: State) -> Node:
        return _draw(state)


START = Feature(StartScreen, stateless("terms", terms.draw))


@START.command("discard")
def discard(app: App, slot: str) -> None:
    matches = [match for match in app.state.data.matches.unfinished() if match.slot == slot]
    which = [line for match in matches for line in describe(app.state, match)]
    if any(match.summary.date for match in matches):
        which.append(_("A deal that is given up still counts as your try."))
    text = "\n".join([_("The match is deleted from this device."), *which])
    if confirmed(app, text, _("Delete")):
        app.state.data.matches.discard(slot)
        app.state.data.measure()
