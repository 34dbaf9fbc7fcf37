"""The bots that need no network: two yardsticks, and the levels that play by rule of thumb."""

from president.bots import styles
from president.bots.bot import Bot, Thinking
from president.bots.observing import numbering_in, position_of
from president.bots.options import after_giving, gifts_by_kind, kinds_of, plays_in
from president.bots.position import Option, Position
from president.bots.shortlist import cleanest, gifts_in
from president.bots.styles import Style
from president.engine.moves import Move
from president.engine.view import View


def favourite(style: Style, position: Position, options: list[Option]) -> Option:
    """Find the option that costs least, and steer clear of a foul finish."""
    return min(cleanest(position, options), key=lambda option: style(position, option))


def _gift_in_style(style: Style, view: View) -> Thinking[Move]:
    position = then = position_of(view)
    given = []
    while then.to_give:
        given.append(favourite(style, then, gifts_in(then)))
        then = after_giving(then, given[-1])
    gifts = yield from gifts_by_kind(view, position)
    return gifts.get(kinds_of(position, given), view.legal_moves[0])


class Random(Bot):
    """Picks any legal move. A yardstick: it never changes."""

    def _decide(self, view: View) -> Thinking[Move]:
        yield from ()
        return view.legal_moves[self._chance(view).below(len(view.legal_moves))]


class Greedy(Bot):
    """Plays its lowest rank whenever it can. A yardstick: it never changes."""

    def _decide(self, view: View) -> Thinking[Move]:
        if view.to_give:
            return (yield from _gift_in_style(styles.greedy, view))
        play_of = numbering_in(view).play_of
        return min(view.legal_moves, key=lambda move: styles.lowest_first(play_of(move)))


class _ByStyle(Bot):
    """Plays by rule of thumb alone."""

    def _decide(self, view: View) -> Thinking[Move]:
        style = self._style(view)
        if view.to_give:
            return (yield from _gift_in_style(style, view))
        position = position_of(view)
        plays = yield from plays_in(view, position)
        return plays[favourite(style, position, list(plays))]

    def _style(self, view: View) -> Style:  # noqa: ARG002 - for the bots that vary
        return styles.sensible


class Normal(_ByStyle):
    """Plays like a sensible person who does not count cards."""

    def _decide(self, view: View) -> Thinking[Move]:
        usual = yield from super()._decide(view)
        return (yield from plain_win(view, usual)) or usual


def plain_win(view: View, usual: Move) -> Thinking[Move | None]:
    """Find a way out that the rivals hold too few cards to stop, by `usual` if that is one."""
    rivals = (at for at in view.seating if at != view.player and at not in view.locked_out)
    most = max((view.counts[rival] for rival in rivals), default=0)
    too_big = [move for move in view.legal_moves if len(move.cards) > most]
    if view.to_give or not too_big:
        return None
    from president.bots.certain import WaysOut  # noqa: PLC0415 - not for the first deal
    from president.bots.threats import ThreatsByCount  # noqa: PLC0415

    ways_out = WaysOut(view, position_of(view), ThreatsByCount)
    for move in usual, *too_big:
        if (yield from ways_out.start_with(move)):
            return move
    return None


class Easy(_ByStyle):
    """Never saves a card, and often spends its best too soon or overlooks a group."""

    _STYLES = (styles.greedy, styles.greedy, styles.showy, styles.one_at_a_time)

    def _style(self, view: View) -> Style:
        return self._STYLES[self._chance(view).below(len(self._STYLES))]


class Casual(_ByStyle):
    """Knows the game, but never passes to save a card, and counts neither cards nor hands."""

    def _style(self, _: View) -> Style:
        return styles.careless


class NeverSplits(_ByStyle):
    """A sparring partner for the arena, who would rather pass than split a group."""

    def _style(self, _: View) -> Style:
        return styles.whole_groups


class Hoarder(_ByStyle):
    """A sparring partner for the arena, who sits on high cards."""

    def _style(self, _: View) -> Style:
        return styles.hoarding


SIMPLE: dict[str, type[Bot]] = {
    "random": Random,
    "greedy": Greedy,
    "easy": Easy,
    "casual": Casual,
    "normal": Normal,
}
