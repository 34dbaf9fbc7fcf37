"""Showing a finished hand when the host has handed it over, which for a guest is a little later."""

from dataclasses import replace

from president.locale import _
from president.protocol.snapshot import FinishedHand, Unavailable
from president.table.retry import Retry
from president.table.review import DEAL, Review
from president.ui.state import State


def ask_for(state: State, bookmark: list[int]) -> None:
    """Open a review. A bookmark is a hand's number, then optionally the arguments of `_show`."""
    sitting, state.wanted_review = state.sitting, bookmark
    if sitting is None:  # a guest who is on the way back after a reload
        return
    if bookmark[0] > sitting.hands_shown:
        state.wanted_review = None
        return
    sitting.ask_for_review(bookmark[0])
    show_the_answer(state)


def show_the_answer(state: State) -> None:
    """Open the hand that the host has sent, if a person asked for it and not just the marker."""
    sitting, bookmark = state.seated, state.wanted_review
    if bookmark is None:
        return
    match sitting.opened:
        case FinishedHand() as hand if hand.number == bookmark[0]:
            state.wanted_review = None
            _show(state, Review(_with_the_faces_then(state, hand)), *bookmark[1:])
        case FinishedHand():  # a guest gets one answer at a time, and the marker asked first
            sitting.ask_for_review(bookmark[0])
        case Unavailable(cause):
            state.wanted_review = None
            state.answer(
                _("That hand is damaged and cannot be shown. ({cause})").format(cause=cause)
            )


def try_again(state: State, review: Review) -> None:
    """Put the player back in the position that the review is at, if they had a choice there."""
    if len((view := review.own_view()).legal_moves) > 1:
        state.retry, state.screen = Retry(view, review.hand.moves[review.at]), "retry"


def _with_the_faces_then(state: State, hand: FinishedHand) -> FinishedHand:
    """Look up the face of anyone whose seat has been taken over: a save keeps only their name."""
    seats = []
    for then, now in zip(hand.seats, state.seated.snapshot.seats, strict=False):
        former = then.person != now.person and state.settings.people.find(then.person)
        seats.append(then._replace(face=former.face) if former else then)
    return replace(hand, seats=tuple(seats))


def _show(
    state: State, review: Review, at: int = DEAL, player: int = -1, trying: int = 0, *answered: int
) -> None:
    state.review, state.retry, state.screen, state.dialogs = review, None, "review", []
    review.go_to(at)
    review.answered.update(answered)
    # When a bot has made some of a person's moves, anyone can be followed, but they come first.
    review.follow(next(filter(state.seated.holds, review.players), -1))
    review.follow(player)
    if trying:
        try_again(state, review)
