"""Getting each hand from the host as it ends, so that its marking can wait for a quiet moment."""

from typing import NamedTuple

from president.protocol.snapshot import FinishedHand
from president.table.session import TableSession
from president.ui.shared.state import State

_MARKED = {"match", "daily"}  # the kinds that count in the records


class Unmarked(NamedTuple):
    """One person's part in a finished hand."""

    hand: FinishedHand
    player: int
    person: str
    faces: tuple[str, ...]  # by player


class Collector:
    """What lines hands up in `marking`. It needs neither the weights nor the coach's modules."""

    def __init__(self, state: State, marking: list[Unmarked]) -> None:
        self._state = state
        self._marking = marking
        self._session: TableSession | None = None
        self._asked = self._taken = 0  # hands' numbers

    def collect(self, session: TableSession, *, may_ask: bool) -> None:
        """Ask for a hand that has just ended, and line it up for marking when it has come."""
        state, snapshot, shown = self._state, session.snapshot, session.status.hands_shown
        if session is not self._session:
            # A reload at the results may have cut the marking short. Earlier hands are done with.
            self._session = session
            self._asked = self._taken = min(shown, snapshot.view.hand_number - 1)
        if not (
            snapshot.kind in _MARKED
            and snapshot.first_try
            and not snapshot.is_recalled
            and session.status.own_players
        ):
            return
        if may_ask and max(self._asked, self._taken) < shown:
            self._asked = shown
            session.ask_for_review(shown)
        hand = session.opened
        if (
            isinstance(hand, FinishedHand)
            and hand.number > self._taken
            and hand.number in {self._asked, shown}
        ):
            self._taken = hand.number
            faces = tuple(seat.face for seat in snapshot.seats[: len(hand.deal)])
            for player in hand.own_moves:
                person = state.guest.person.id if state.guest else snapshot.seats[player].person
                self._marking.append(Unmarked(hand, player, person or "", faces))
