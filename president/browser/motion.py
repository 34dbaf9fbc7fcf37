"""Cards that travel. Each flight is derived from where things were and where they are now.

Only the pile and card backs are ever copied into flight, so no hidden card can appear in one.
"""

from itertools import cycle
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from president.browser.dom import Element, Spot, find
from president.engine.events import Cleared, Dealt, Event, Played
from president.protocol.house import TEMPO
from president.table.session import TableSession
from president.ui.features.table.walk import way_round
from president.ui.shared.rim import Point

_EASE = "cubic-bezier(.2,.7,.2,1)"
_FLIGHT_MS = 420
_BACKS_IN_A_DEAL = 12
_WALK_MS = 800
_DEAL_DELAY_MS = 250  # where nobody walks
_LONGEST_WAIT = 12  # flights, for a slow device to get from the walk to the deal
_HOP = 10  # pixels that every other stride lifts
_LANE = 0.7  # of a seat's width


class Motion:
    """Call `measure` before a draw, and `launch` after it.

    A deal goes on with `take_seats`, before the seats are painted, and then with `follow_up`.
    """

    def __init__(self) -> None:
        self._calm = window.matchMedia("(prefers-reduced-motion: reduce)")
        self._layer = find("#fx")
        self._event: Event | None = None
        self._tempo = 1.0
        self._raised: Spot | None = None
        self._swept: tuple[Any, Spot] | None = None
        self._seating: list[int] = []  # clockwise from the bottom, as last drawn
        self._seating_before: list[int] = []
        self._is_new_deal = False
        self._deal_delay = 0
        self._deal_to: list[Spot] = []
        self._hiding: Any = None  # keeps a new hand out of sight until its cards are on their way

    @property
    def has_a_deal(self) -> bool:
        return bool(self._deal_to or self._hiding)

    def measure(self, news: list[Event], session: TableSession) -> None:
        self._tempo = min(TEMPO[session.pace], 1.25)
        seating = [session.status.nearest, *session.status.others]
        # A draw with nothing new may come just before the walk, and must not call it off.
        if news or seating != self._seating:
            self._seating_before, self._seating, self._is_new_deal = self._seating, seating, False
        self._event = news[-1] if news and self._tempo and not self._calm.matches else None
        self._raised = self._swept = None
        if isinstance(self._event, Played) and self._event.player == session.status.viewer:
            cards = _all("#hand [aria-pressed=true] .card")
            self._raised = Spot.of(cards[len(cards) // 2]) if cards else None
        elif isinstance(self._event, Cleared) and (pile := find("#app .pile")):
            self._swept = pile.cloneNode(True), Spot.of(pile)
            size = window.getComputedStyle(pile).getPropertyValue("--held")
            self._swept[0].style.cssText = f"--held:{size};height:{pile.offsetHeight}px"

    def launch(self) -> None:
        event, self._event = self._event, None
        if not (event and find("#app .pile")):
            return
        match event:
            case Played():
                self._play(event.player)
            case Cleared() if self._swept:
                self._sweep(*self._swept, _seat(event.player))
            case Dealt():
                self._is_new_deal = True

    def take_seats(self) -> None:
        """Let those who have new seats walk there. The deal waits for them."""
        if not self._is_new_deal:
            return
        self._is_new_deal = False
        seats, before = _all("#app .seat"), self._seating_before
        self._deal_to, self._deal_delay = [*map(Spot.of, seats)], _DEAL_DELAY_MS
        if (
            before != self._seating
            and len(before) == len(seats)
            and find("[data-seating=round] ~ .near")
        ):
            self._deal_delay = _WALK_MS
            # The viewer's own seat comes last in the page, and stays where it is.
            chairs = [spot[:2] for spot in (Spot.of(find("#hand")), *self._deal_to[:-1])]
            for end, player in enumerate(self._seating[1:], 1):
                if player in before and (start := before.index(player)) != end:
                    way = way_round(chairs, start, end, self._deal_to[0].width * _LANE)
                    self._walk(seats[end - 1], way)
        if hand := find("#hand"):
            self._hiding = self._animate(hand, [{"opacity": 0}] * 2, 0, _LONGEST_WAIT)

    def follow_up(self) -> None:
        """Deal to the others, and the next time to the viewer. Each is enough for one frame."""
        seats, self._deal_to = self._deal_to, []
        pile = find("#app .pile")
        if seats and pile:
            self._deal_backs(Spot.of(pile), seats)
        elif self._hiding:
            if pile:
                self._deal_the_hand(Spot.of(pile))
            self._hiding.finish()
            self._hiding = None

    def finish(self) -> None:
        """Bring everything that moves to its end."""
        for animation in document.getAnimations():
            animation.finish()

    def stop(self) -> None:
        self._layer.replaceChildren()
        self._seating = []

    def _play(self, player: int) -> None:
        """Throw a play from where its cards were raised, or else from its player's seat."""
        play, card = find("#app .play:last-child"), find("#app .play:last-child .card")
        here, start = Spot.of(play), self._raised or _seat(player)
        if self._raised:
            frame = {"transform": start.offset(here, start.width / card.offsetWidth), "opacity": 1}
        else:
            spin = 40 if start.x > here.x else -40
            frame = {"transform": f"{start.offset(here, 0.3)} rotate({spin}deg)", "opacity": 0.4}
        self._animate(play, [frame, {"transform": "none", "opacity": 1}], 0)

    def _walk(self, seat: Element, way: list[Point]) -> None:
        end_x, end_y = way[-1]
        frames = [
            {"transform": f"translate({x - end_x:.0f}px,{y - end_y - _HOP * (stride % 2):.0f}px)"}
            for stride, (x, y) in enumerate(way)
        ]
        self._animate(seat, frames, 0, _WALK_MS / _FLIGHT_MS, easing="linear")

    def _sweep(self, pile: Element, start: Spot, winner: Spot) -> None:
        pile.style.width = f"{start.width}px"
        self._fly(pile, start, winner, 0, 1.2, shrink=0.25)

    def _deal_backs(self, centre: Spot, seats: list[Spot]) -> None:
        for number, there in zip(range(_BACKS_IN_A_DEAL), cycle(seats)):
            self._fly_back(centre, there, self._deal_delay + number * 55, 1)

    def _deal_the_hand(self, centre: Spot) -> None:
        cards = [(card, Spot.of(card)) for card in _all("#hand .card")]
        for number, (card, here) in enumerate(cards):
            arrival = [
                {"transform": centre.offset(here, 0.5), "opacity": 0},
                {"transform": "none", "opacity": 1},
            ]
            self._animate(card, arrival, self._deal_delay + number * 600 // len(cards))

    def _fly_back(self, start: Spot, end: Spot, delay: int, length: float) -> None:
        back = document.createElement("i")
        back.className = "back"
        back.dataset.back = find("#app").dataset.back
        self._fly(back, start, end, delay, length, shrink=0.6)

    def _fly(
        self, ghost: Element, start: Spot, end: Spot, delay: int, length: float, *, shrink: float
    ) -> None:
        origin = Spot(0, 0, 0)
        frames: list[dict[str, object]] = [
            {"transform": start.offset(origin), "opacity": 1},
            {"opacity": 1, "offset": 0.8},
            {"transform": end.offset(origin, shrink), "opacity": 0},
        ]
        self._layer.append(ghost)
        flight = self._animate(ghost, frames, delay, length)
        flight.onfinish = window.Element.prototype.remove.bind(ghost)

    def _animate(
        self, element: Element, frames: object, delay: int, length: float = 1, easing: str = _EASE
    ) -> Any:  # noqa: ANN401
        timing = {
            "duration": _FLIGHT_MS * length * max(self._tempo, 0.6),
            "delay": delay * self._tempo,
            "easing": easing,
            "fill": "backwards",
        }
        return element.animate(to_js(frames), to_js(timing))


def _all(selector: str) -> list[Any]:
    return list(document.querySelectorAll(selector))


def _seat(player: int) -> Spot:
    """Find a player. A phone beside a table shows few seats, and the rest are beyond its top."""
    return Spot.of(find(f'#app .seat[data-seat="{player}"]') or find("#app .bar"))
