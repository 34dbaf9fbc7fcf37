"""Opening a finished hand, and moving through it."""

from dataclasses import dataclass, field, replace

from president.locale import _
from president.protocol.snapshot import FinishedHand, Unavailable
from president.table.retry import Retry
from president.table.review import DEAL, Review
from president.ui.features.review import retry_screen, screen
from president.ui.features.review.retrying import PuzzleScreen, RetryScreen
from president.ui.shared.app import App, Feature, Screen, on_command, on_field
from president.ui.shared.state import State
from president.ui.shared.tree import Node


@dataclass
class ReviewScreen(Screen):
    """The review of one hand. The host hands that over, which for a guest is a little later."""

    name = "review"

    number: int
    shows_details: bool = False
    # These three follow the review, for a reload.
    at: int = DEAL
    player: int = -1
    answered: frozenset[int] = frozenset()
    review: Review | None = field(default=None, init=False)

    def enter(self, app: App) -> None:
        app.state.table.ask_for_review(self.number)

    def catch_up(self, app: App) -> None:
        session = app.state.table
        if review := self.review:
            self.at, self.player = review.at, review.player
            self.answered = frozenset(review.answered)
            return
        match session.opened:
            case FinishedHand() as hand if hand.number == self.number:
                self._begin(app.state, hand)
            case FinishedHand():  # a guest gets one answer at a time, and the marker asked first
                self.enter(app)
            case Unavailable(cause):
                app.state.tell(
                    _("The cards of that hand are gone or damaged. ({cause})").format(cause=cause)
                )
                del app.screens[1:]
            case None if self.number > session.status.hands_shown:
                del app.screens[1:]

    def _begin(self, state: State, hand: FinishedHand) -> None:
        seats = []
        for then, now in zip(hand.seats, state.table.snapshot.seats, strict=False):
            # A save keeps only the name of someone whose seat has been taken over.
            former = then.person != now.person and state.people.find(then.person)
            seats.append(then._replace(face=former.face) if former else then)
        self.review = review = Review(replace(hand, seats=tuple(seats)))
        review.go_to(self.at)
        review.shows_details = self.shows_details
        review.answered.update(self.answered)
        # When a bot has made some of a person's moves, anyone can be followed, but they come first.
        review.follow(next(filter(state.table.status.holds, review.players), -1))
        review.follow(self.player)

    def draw(self, state: State) -> Node:
        return screen.draw(state, self.review) if self.review else screen.waiting(self.number)

    def page(self, _state: State) -> object:
        return self.name, self.shows_details

    def back(self, app: App) -> None:
        if self.review and self.shows_details:
            self.shows_details = self.review.shows_details = False
        else:
            app.close()

    @on_command("review-details")
    def show_details(self, _app: App, _value: str) -> None:
        if self.review:
            self.shows_details = self.review.shows_details = True

    @on_command("review-step")
    def step(self, _app: App, moves: str) -> None:
        if self.review:
            self.review.go_to(self.review.at + int(moves))

    @on_command("review-go")
    def jump(self, _app: App, position: str) -> None:
        if self.review:
            self.review.go_to(int(position))

    @on_field("review")
    def slide(self, app: App, _name: str, position: str) -> None:
        self.jump(app, position)

    @on_command("review-tap")
    def tap_the_graph(self, _app: App, share: str) -> None:
        if self.review and self.review.study:
            self.review.go_to(max(self.review.study.near(float(share)), 0))

    @on_command("review-follow")
    def follow(self, _app: App, player: str) -> None:
        if self.review:
            self.review.follow(int(player))

    @on_command("review-answer")
    def answer(self, _app: App, _value: str) -> None:
        if self.review:
            self.review.answered.add(self.review.at)

    @on_command("try-again")
    def try_again(self, app: App, position: str) -> None:
        app.push(TryAgainScreen(int(position) if position else self.at))


@dataclass
class TryAgainScreen(RetryScreen):
    """A position of the review that is under it."""

    name = "retry"

    at: int
    hand: FinishedHand | None = field(default=None, init=False)

    def catch_up(self, app: App) -> None:
        if self.retry is None and (review := review_in(app)):
            if len((view := review.own_view(self.at)).legal_moves) < 2:
                app.screens.remove(self)
                return
            self.retry, self.hand = Retry(view, review.hand.moves[self.at]), review.hand

    def draw(self, state: State) -> Node:
        if not (self.retry and self.hand):
            return screen.waiting(state.table.status.hands_shown)
        snapshot = replace(state.table.snapshot, seats=self.hand.seats)
        return retry_screen.draw(self.retry, snapshot, _("Try again"))

    @on_command("retry-next")
    def go_on(self, app: App, _value: str) -> None:
        self.back(app)

    def back(self, app: App) -> None:
        """Go back to the review, which then keeps back no answer that has been seen."""
        if review := review_in(app):
            review.laid_out = 0
            if self.retry and self.retry.over:
                review.answered.add(self.at)
        app.close()


def review_in(app: App) -> Review | None:
    return next((one.review for one in app.screens if isinstance(one, ReviewScreen)), None)


REVIEW = Feature(ReviewScreen, TryAgainScreen, PuzzleScreen)


@REVIEW.command("review")
def open_review(app: App, number: str) -> None:
    if app.screen.name == "table":
        app.push(ReviewScreen(int(number)))


@REVIEW.command("puzzles")
def open_puzzles(app: App, person: str) -> None:
    waiting = tuple(mark.id for mark in app.state.data.marks.of(person) if mark.puzzle)
    app.push(PuzzleScreen(person, waiting))
