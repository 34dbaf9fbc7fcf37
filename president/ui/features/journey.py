"""The journey: a map of Norway with its stops, and what their stars open."""

from dataclasses import dataclass
from math import cos, radians, sin

from president.locale import N_, _
from president.protocol.journey import STOP_BY_KEY, STOPS, Stop, stars_to_open
from president.store.journeys import Stars
from president.store.settings import BACKS, CLOTHS
from president.ui.shared.app import App, Feature, Screen, stateless
from president.ui.shared.controls import button, dialog, done_button, go_on_button, title_bar
from president.ui.shared.examples import example
from president.ui.shared.faces import character
from president.ui.shared.icons import icon
from president.ui.shared.members import solo_player_button
from president.ui.shared.plot import Point, lines, stroke
from president.ui.shared.state import State
from president.ui.shared.stops import aims, idea, stars
from president.ui.shared.tree import Node, h
from president.ui.shared.words import level_name, star_count

_LOOKS = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "forest": N_("Forest"),
    "gold": N_("Gold"),
    "pine": N_("Pine"),
    "fjord": N_("Fjord"),
    "heather": N_("Heather"),
}


def on_the_map(north: float, east: float) -> Point:
    """Place a spot on `art/norway.svg`, which has the country turned to stand upright."""
    angle, radius = radians(east - 17) * 0.9 + radians(29), 90 - north
    return (radius * sin(angle) - 8.35) / 5.6, (radius * cos(angle) - 14.2) / 16.3


def _own_stars(state: State) -> Stars:
    return state.data.journeys.of(state.setup.solo_player(state.people).id)


def _map(state: State) -> Node:
    won = _own_stars(state)
    total = sum(map(len, won.values()))
    opened = [stop for stop in STOPS if stars_to_open(stop) <= total]
    ahead = next((stop for stop in opened if stop.key not in won), None)

    def marker(number: int, stop: Stop) -> Node:
        x, y = on_the_map(*stop.where)
        count = len(won.get(stop.key, ()))
        label = f"{number}. {_(stop.name)}: {star_count(count)}"
        sign = str(number) if stop in opened else icon("lock")
        one = button(
            "stop",
            h("b", sign),
            count > 0 and stars(count),
            look="stop",
            value=stop.key,
            aria_label=label,
            aria_current="step" if stop is ahead else None,
            data_open=stop in opened,
        )
        return h(
            "li",
            one,
            css={"x": f"{x:.1%}", "y": f"{y:.1%}"},
            data_reveal=stop is ahead and number > 4 and stop.key,
        )

    road = lines({"road": stroke(on_the_map(*stop.where) for stop in STOPS)})
    markers = h("ol", (marker(number, stop) for number, stop in enumerate(STOPS, 1)))
    score = h(
        "span.star",
        icon("star"),
        str(total),
        role="img",
        aria_label=star_count(total),
        data_won=True,
    )
    return h(
        "main.page.journey",
        title_bar(_("The journey"), score),
        h(
            "div.scroller",
            h("div.map", road, markers),
            tabindex=0,
            role="group",
            aria_label=_("The map"),
        ),
        h(
            "section.panel",
            solo_player_button(state),
            button("open", icon("cards"), _("Cards and cloths"), value="looks"),
            go_on_button("stop", _(ahead.name), value=ahead.key)
            if ahead
            else h("p", _("You have come all the way to the palace!")),
        ),
    )


@dataclass
class StopDialog(Screen):
    """One stop: what is new there, who plays, and what earns its stars."""

    name = "stop"
    key: str

    def draw(self, state: State) -> Node:
        stop, won = STOP_BY_KEY[self.key], _own_stars(state)
        missing = stars_to_open(stop) - sum(map(len, won.values()))
        opponents = (
            h("li.who", character(bot.face), h("small", level_name(bot.level)))
            for bot in stop.opponents
        )
        closed = _("You need {stars} more to get here.").format(stars=star_count(missing))
        return dialog(
            _(stop.name),
            h("p.idea", idea(stop)),
            example(list(stop.rules)[-1]) if stop.rules else None,
            aims(stop, won.get(stop.key, ())),
            h("ul.characters", opponents),
            footer=[
                h("p", closed) if missing > 0 else go_on_button("travel", _("Play"), value=stop.key)
            ],
        )


def _looks(state: State) -> Node:
    """Offer what the stars of anyone on the device have opened."""
    most = max((state.data.journeys.total(person.id) for person in state.people), default=0)

    def choices(name: str, costs: dict[str, int]) -> Node:
        buttons = (
            button(
                "look",
                h("i.back", data_back=look) if name == "back" else h("i.cloth", data_cloth=look),
                h("span", _(_LOOKS[look]) if cost <= most else [icon("lock"), star_count(cost)]),
                look="tile",
                value=f"{name} {look}",
                disabled=cost > most,
                aria_pressed=getattr(state.settings, name) == look,
            )
            for look, cost in costs.items()
        )
        return h("div.tiles.looks", buttons)

    return dialog(
        _("Cards and cloths"),
        choices("back", BACKS),
        choices("cloth", CLOTHS),
        footer=[done_button()],
    )


JOURNEY = Feature(stateless("journey", _map), StopDialog, stateless("looks", _looks))


@JOURNEY.command("journey")
def show_the_map(app: App, _value: str) -> None:
    app.leave_match()
    app.show("journey")


@JOURNEY.command("stop")
def open_a_stop(app: App, key: str) -> None:
    app.open(StopDialog(key))


@JOURNEY.command("look")
def choose_a_look(app: App, value: str) -> None:
    app.state.settings.set(*value.split())
    app.save_settings()
