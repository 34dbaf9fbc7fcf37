"""The start screen: the players round a table, one big button, and the other ways to go."""

from president.engine.cards import Card
from president.engine.standings import Title
from president.locale import LANGUAGES, _, language, ngettext
from president.locale.cards import listing
from president.protocol import club
from president.protocol.seats import SEATS, Seat
from president.store.data import Standing
from president.store.matches import ListedMatch
from president.ui.features.start import terms
from president.ui.features.start.terms import notes, summary
from president.ui.features.start.unfinished import MatchesDialog, continue_button, describe
from president.ui.shared.app import App, Feature, Screen, stateless
from president.ui.shared.asking import confirmed
from president.ui.shared.cards import face
from president.ui.shared.chairs import chair, empty_chair, round_table
from president.ui.shared.controls import button, dialog, segments, tile
from president.ui.shared.faces import hat
from president.ui.shared.icons import icon
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import star_count

_FAN = Card("Jd"), Card("Qs"), Card("Kh"), Card("Ac")


def _draw(state: State, standing: Standing) -> Node:
    matches = state.data.matches.shown
    waiting = next((one for one in matches if not one.error), None)
    is_new = not (matches or state.settings.has_had_the_lesson or state.data.has_results)
    puzzles = ngettext("Solve a puzzle", "Solve {count} puzzles", standing.puzzles)
    solo = state.setup.solo_player(state.people)
    return h(
        "main.start",
        h(
            "div.start-top",
            _offline_status(state),
            is_new and segments("lang", _("Language"), LANGUAGES, language()),
            button("open", icon("menu"), h("span", _("More")), look="status", value="more"),
        ),
        h("h1.name", hat(Title.PRESIDENT), club.current().name),
        # A link has come for its own table.
        _table(
            state, waiting if state.setup is state.data.setup else None, has_matches=bool(matches)
        ),
        h(
            "div.start-more",
            notes(state.next_table),
            is_new and _offer("lesson", "learn", _("Learn to play"), look="offer.lesson"),
            _guests(state),
            _sheet(state),
            bool(matches)
            and (matches != [waiting] or state.setup is not state.data.setup)
            and _offer("open", "list", _("Unfinished matches"), "matches"),
            standing.puzzles > 0
            and _offer("puzzles", "bulb", puzzles.format(count=standing.puzzles), solo.id),
        ),
        h(
            "nav.ways",
            _way("invite", "together", _("Play together"), _("On your phones")),
            _way("calendar", "daily", _("Today’s deal"), _daily_note(standing)),
            _way("journey", "journey", _("The journey"), _journey_note(standing)),
            aria_label=_("More ways to play"),
        ),
    )


def _way(action: str, picture: str, name: str, note: Child) -> Node:
    art = h("img", src=f"art/ways/{picture}.svg", alt="", draggable="false")
    return button(action, art, h("span.caption", h("b", name), h("small", note)), look="way")


def _daily_note(standing: Standing) -> Child:
    days = ngettext("{count} day in a row", "{count} days in a row", standing.streak)
    streak = days.format(count=standing.streak)
    if standing.has_played_today:
        return [h("span", icon("check"), role="img", aria_label=_("Played")), streak]
    return [_("Not played yet"), standing.streak > 0 and f" · {streak}"]


def _journey_note(standing: Standing) -> Child:
    stars = h(
        "span", icon("star"), str(standing.stars), role="img", aria_label=star_count(standing.stars)
    )
    return stars if standing.stars else _("From cabin to palace")


def _offer(action: str, sign: str, text: str, value: object = None, look: str = "offer") -> Node:
    return button(action, icon(sign), h("span", text), look=look, value=value)


def _more(state: State) -> Node:
    tiles = (
        tile("lesson", "learn", _("Learn to play")),
        tile("open", "book", _("Rules"), "rules"),
        tile("join-table", "scan", _("Join")),
        tile("sheet", "pencil", _("Real cards")),
        tile("records", "chart", _("Records")),
        bool(state.data.matches.shown) and tile("open", "list", _("Unfinished matches"), "matches"),
        tile("share", "share", _("Share")),
        tile("open", "sliders", _("Settings"), "settings"),
    )
    return dialog(_("More"), h("div.tiles", tiles))


def _table(state: State, waiting: ListedMatch | None, *, has_matches: bool) -> Node:
    setup = state.next_table
    # In a daily deal, the other three are the deal's own.
    seats = (
        [Seat.of(setup.solo_player(state.people))]
        if setup.daily
        else [
            seat._replace(help=seat.help._replace(head_start=cards))
            for seat, cards in zip(setup.seats, setup.head_starts, strict=True)
        ]
    )
    names = state.seat_names(seats)
    chairs = [_seat(state, at, seat, names[at]) for at, seat in enumerate(seats)]
    if not setup.daily and (setup.players < SEATS[-1] or setup.bot_seats):
        chairs.append(empty_chair("add-seat"))
    label = h("span", _("New match") if has_matches else _("Play"))
    if waiting:
        start = button("start", label, look="offer", disabled=not setup.can_start)
        return round_table(chairs, continue_button(state, waiting), start, summary(state))
    start = button(
        "start", icon("play"), label, look="primary", disabled=not setup.can_start, data_focus=True
    )
    return round_table(chairs, h("div.fan", map(face, _FAN)), start, summary(state))


def _seat(state: State, number: int, seat: Seat, name: str) -> Node:
    own, on_a_phone = state.setup.seats[number : number + 1], seat.person in state.on_phones
    action = "pick-solo" if state.setup.daily else "edit-seat"
    # What a guest has changed at this seat is changed under Guests.
    if not state.setup.daily and (on_a_phone or [one.person for one in own] != [seat.person]):
        action = "edit-guest"
    return chair(action, number, seat, name, on_a_phone=on_a_phone)


def _guests(state: State) -> Child:
    """Offer to carry on with the last guests, or say that this device gets no hand."""
    if state.server and state.server.guests:
        text = _("This device is only the table")
        return state.server.only_table and _offer("open", "phone", text, "guests")
    if last := list(filter(None, map(state.people.find, state.setup.phones))):
        names = listing(list(map(state.names().__getitem__, (person.id for person in last))))
        return _offer("invite", "phone", _("Invite {names} again").format(names=names), "again")
    return None


def _sheet(state: State) -> Child:
    if (sheet := state.data.sheet_under_way) is None:
        return None
    text = _("Go on with real cards: hand {number}").format(number=len(sheet.hands) + 1)
    return _offer("sheet", "pencil", text, "under way")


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
        return _draw(
            state,
            state.data.standing(
                state.setup.solo_player(state.people), state.today, state.utc_offset
            ),
        )


START = Feature(
    StartScreen,
    MatchesDialog,
    stateless("terms", terms.draw),
    stateless("more", _more, gives_way=lambda _state: True),
)


@START.command("discard")
def discard(app: App, slot: str) -> None:
    matches = [match for match in app.state.data.matches.shown if match.slot == slot]
    which = [line for match in matches for line in describe(app.state, match)]
    if any(match.summary.date for match in matches):
        which.append(_("A deal that is given up still counts as your try."))
    text = "\n".join([_("The match is deleted from this device."), *which])
    if confirmed(app, text, _("Delete")):
        app.state.data.matches.discard(slot)
        app.state.data.measure()
