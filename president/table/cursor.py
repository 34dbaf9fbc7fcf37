"""How far into a hand's events one screen has come."""

from collections.abc import Collection

from president.engine.events import Event, Gave
from president.engine.view import View


class Cursor:
    """It trails the host, so a move is made and saved before it is shown."""

    def __init__(self) -> None:
        self.hand_number = 0
        self.shown = 0
        self.news: list[Event] = []  # shown, but not yet animated or announced

    def start_at_the_deal(self, view: View) -> None:
        self.hand_number, self.shown, self.news = view.hand_number, 1, [view.history[0]]

    def start_at_the_end(self, view: View, unread: Collection[int] = ()) -> None:
        """Skip what has happened, but stop at the exchange of any player in `unread`."""
        self.hand_number, self.news = view.hand_number, []
        self.shown = end_of_exchange(view, unread) or len(view.history)

    def step(self, view: View) -> None:
        """Show one more event."""
        if self.shown < len(view.history):
            self.news.append(view.history[self.shown])
            self.shown += 1


def end_of_exchange(view: View, players: Collection[int | None]) -> int | None:
    """Count the events up to the first gift in return that concerns one of `players`."""
    returns = (
        number
        for number, event in enumerate(view.history, 1)
        if isinstance(event, Gave) and not event.tribute
        if event.player in players or event.receiver in players
    )
    return next(returns, None)
