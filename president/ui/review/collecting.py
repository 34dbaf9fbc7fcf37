"""Getting each hand from the host as it ends, so that its marking can wait for a quiet moment."""

from president.protocol.snapshot import FinishedHand
from president.table.sitting import Sitting
from president.ui.state import State, Unmarked

_MARKED = {"match", "daily"}  # the occasions that count in the records


class Collector:
    """It needs neither the weights nor the coach's modules, which may both be on their way."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._sitting: Sitting | None = None
        self._asked = self._taken = 0  # hands' numbers

    def collect(self, sitting: Sitting) -> None:
        """Ask for a hand that has just ended, and line it up for marking when it has come."""
        state, snapshot, shown = self._state, sitting.snapshot, sitting.hands_shown
        if sitting is not self._sitting:
            # A reload at the results may have cut the marking short. Earlier hands are done with.
            self._sitting = sitting
            self._asked = self._taken = min(shown, snapshot.view.hand_number - 1)
        if not (snapshot.occasion in _MARKED and snapshot.first_try and sitting.own_players):
            return
        if self._asked < shown and state.wanted_review is None:
            self._asked = shown
            sitting.ask_for_review(shown)
        hand = sitting.opened
        if isinstance(hand, FinishedHand) and self._taken < hand.number == self._asked:
            self._taken = hand.number
            faces = tuple(seat.face for seat in snapshot.seats[: len(hand.deal)])
            for player in hand.own_moves:
                person = state.visit.person.id if state.visit else snapshot.seats[player].person
                state.marking.append(Unmarked(hand, player, person or "", faces))
