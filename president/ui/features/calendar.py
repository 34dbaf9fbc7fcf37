"""A month of daily deals, and the streak."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta

from president.engine.rules import Rules
from president.engine.standings import title
from president.locale import N_, _, ngettext
from president.store.days import Day, Days, Timing, days_of, streaks
from president.store.work import Work
from president.ui.shared.app import App, Feature, Screen, on_command
from president.ui.shared.controls import button, dialog, go_on_button, pager, tile, title_bar
from president.ui.shared.faces import hat, portrait
from president.ui.shared.icons import icon
from president.ui.shared.members import solo_player_button
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital, deal_name, place_name

_SEATS = 4
_A_YEAR = timedelta(days=365)
_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_WEEKDAYS = N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun")
_TIMINGS = {Timing.LATE: N_("played late"), Timing.EARLY: N_("played early")}


@dataclass
class CalendarScreen(Screen):
    """One month of the calendar."""

    name = "month"

    month: str = ""  # any date in it
    days: Mapping[str, Days] = field(default_factory=dict, init=False, compare=False)  # by person

    def enter(self, app: App) -> None:
        def read() -> Work[None]:
            logs = yield from app.state.data.records.read_daily()
            self.days = days_of(logs, app.state.utc_offset)

        app.begin(read())

    @on_command("month")
    def turn_to(self, _app: App, date: str) -> None:
        self.month = date or self.month

    @on_command("day")
    def open_day(self, app: App, day: str) -> None:
        """Show a day's result, or play it if it has none."""
        days = self.days.get(app.state.setup.solo_player(app.state.people).id, {})
        played = days.get(date.fromisoformat(day))
        if played and played.place is not None:
            app.open(DayDialog(day, played))
        else:
            app.run("daily", day)

    def draw(self, state: State) -> Node:
        today = date.fromisoformat(state.today)
        days = self.days.get(state.setup.solo_player(state.people).id, {})
        first = min(max(date.fromisoformat(self.month), _earliest(days, today)), today).replace(
            day=1
        )
        note = _("One hand a day, the same for everyone. Your first try counts.")
        streak = [_streak(days, today), _today(state, days.get(today)), solo_player_button(state)]
        return h(
            "main.page.calendar",
            title_bar(_("Today’s deal")),
            h(
                "div.columns",
                h("section.panel.streak", streak, h("p.fine-print", note)),
                _month(first, days, today),
            ),
        )


@dataclass
class DayDialog(Screen):
    """The result of one day's deal."""

    name = "day"
    day: str
    played: Day

    def draw(self, state: State) -> Node:
        played, person = self.played, state.setup.solo_player(state.people)
        place = played.place or 0
        face = portrait(person.face, title(place, _SEATS, Rules()))
        tiles = (
            tile("share-day", "share", _("Share the result")),
            played.has_moves and tile("review-day", "cards", _("Review"), played.match),
            tile("daily", "undo", _("Play again"), self.day),
        )
        result = h("p.day-result", face, h("b", capital(", ".join(_facts(played)))))
        return dialog(deal_name(self.day, state.today), result, h("div.tiles", tiles))

    @on_command("share-day")
    def share(self, app: App, _value: str) -> None:
        app.run("share-result", self.day)


CALENDAR = Feature(CalendarScreen, DayDialog)


@CALENDAR.command("calendar")
def open_calendar(app: App, date: str) -> None:
    """Open at the month of a date, or else at today's."""
    app.leave_match()
    app.show(CalendarScreen(date or app.device.today()))


def _streak(days: Days, today: date) -> Node:
    now, best = streaks(days, today)
    caption = h(
        "span.caption",
        h("b", ngettext("day in a row", "days in a row", now)),
        h("small", _("Best so far: {count}").format(count=best)),
    )
    return h("p.run", h("span.run-count", str(now), data_going=now > 0), caption)


def _today(state: State, played: Day | None) -> Child:
    play = button("daily", _("Play today’s deal"), look="primary", data_focus=True)
    if played is None:
        return play
    if played.place is None:
        given_up = all(
            one.summary.id != played.match or one.error for one in state.data.matches.shown
        )
        note = _("Your first try today was not finished, and another does not count.")
        go_on = button("daily", _("Continue"), look="primary", data_focus=True)
        return [h("p", note), play] if given_up else go_on
    done = _("Today you came {place}. A new deal comes tomorrow.")
    result = go_on_button("day", _("See the result"), value=state.today)
    return [h("p", done.format(place=place_name(played.place, _SEATS))), result]


def _earliest(days: Days, today: date) -> date:
    return min([today - _A_YEAR, *days]).replace(day=1)


def _month(first: date, days: Days, today: date) -> Node:
    following = (first + timedelta(days=31)).replace(day=1)
    dates = (first + timedelta(days=number) for number in range((following - first).days))
    before = first - timedelta(days=1) if first > _earliest(days, today) else ""
    return h(
        "section.panel.month",
        pager(
            "month",
            h("h2", f"{capital(_(_MONTHS[first.month - 1]))} {first.year}", aria_live="polite"),
            (_("The month before"), before),
            (_("The month after"), following if following <= today else ""),
        ),
        h(
            "div.days",
            (h("span.weekday", _(name), aria_hidden=True) for name in _WEEKDAYS),
            (_day(day, days.get(day), today) for day in dates),
            css={"first": first.weekday() + 1},
        ),
        h(
            "ul.legend",
            h("li", h("i", data_timing=Timing.ON_TIME.value), _("Played on the day")),
            h("li", h("i", data_timing=Timing.LATE.value), _("Played late")),
        ),
        h("p.fine-print", _("Tap a day to catch up. Only deals played on the day make a streak.")),
    )


def _facts(played: Day | None) -> list[str]:
    if played is None:
        return [_("not played")]
    if played.place is None:
        return [_("not finished")]
    facts = [_("you came {place}").format(place=place_name(played.place, _SEATS))]
    facts += [_(_TIMINGS[played.timing])] if played.timing in _TIMINGS else []
    return facts + [_("with help")] * played.aided


def _day(day: date, played: Day | None, today: date) -> Node:
    name = _("{day} {month}").format(day=day.day, month=_(_MONTHS[day.month - 1]))
    mark: Child = played and "…"
    if played and played.place is not None:
        mark = hat(title(played.place, _SEATS, Rules())) or icon("check")
    label = f"{name}: {', '.join(_facts(played))}"
    return button(
        "day",
        h("b", str(day.day), aria_hidden=True),
        h("small", mark, aria_hidden=True),
        h("span.visually-hidden", label),
        look="day",
        value=day,
        disabled=day > today,
        title=label,
        aria_current="date" if day == today else None,
        data_timing=played.timing.value if played and played.place is not None else None,
    )
