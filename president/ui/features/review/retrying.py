"""Looking for a better move: the taps of any retry, and a person's past mistakes in turn."""

from dataclasses import dataclass, field

from president.engine.moves import PASS
from president.locale import _
from president.locale.names import FACE_WORDS
from president.protocol.cast import NAME_OF
from president.protocol.house import HouseRules
from president.protocol.seats import Seat
from president.protocol.snapshot import Snapshot
from president.store.marks import Puzzle
from president.table.picking import Held
from president.table.retry import Retry
from president.ui.features.review import retry_screen
from president.ui.shared.app import App, Screen, on_command
from president.ui.shared.state import State
from president.ui.shared.tree import Node


@dataclass
class RetryScreen(Screen):
    """A screen with a position to find the better move in."""

    retry: Retry | None = field(default=None, init=False)

    def note_result(self, app: App) -> None:
        """Do whatever follows when a try has been judged."""

    @on_command("retry-card")
    def tap_a_card(self, _app: App, held: str) -> None:
        if self.retry:
            self.retry.tap(Held.read(held))

    @on_command("retry-joker")
    def change_the_joker(self, _app: App, _value: str) -> None:
        if self.retry:
            self.retry.selection.read_otherwise(self.retry.view)

    @on_command("retry-play")
    def play(self, _app: App, _value: str) -> None:
        if self.retry:
            self.retry.play()

    @on_command("retry-pass")
    def pass_turn(self, _app: App, _value: str) -> None:
        if self.retry:
            self.retry.offer(PASS)

    @on_command("retry-show")
    def give_up(self, _app: App, _value: str) -> None:
        if self.retry:
            self.retry.give_up()


@dataclass
class PuzzleScreen(RetryScreen):
    """A person's puzzles, by the ids of their marks, and which of them is up."""

    name = "puzzle"

    person: str
    marks: tuple[str, ...]
    number: int = 0
    is_first_try: bool = True  # a reload clears the cards, but not what has been seen
    seats: tuple[Seat, ...] = field(default=(), init=False)

    def enter(self, app: App) -> None:
        """Show this puzzle, or the next that is still there, or else go back."""
        stored = {mark.id: mark.puzzle for mark in app.state.data.marks.of(self.person)}
        for number, mark_id in enumerate(self.marks):
            if number >= self.number and (puzzle := stored.get(mark_id)):
                self.number, self.seats = number, _seats(puzzle, app.state)
                self.retry = Retry(puzzle.view, puzzle.played)
                return
        app.close()

    def draw(self, _state: State) -> Node:
        if self.retry is None:
            raise LookupError("there is no puzzle")
        seats, view = self.seats, self.retry.view
        house = HouseRules(view.rules)
        snapshot = Snapshot(
            serial=0, view=view, seats=seats, company=(), house=house, results=(), kind=""
        )
        heading = _("Puzzle {number} of {count}").format(
            number=self.number + 1, count=len(self.marks)
        )
        return retry_screen.draw(
            self.retry, snapshot, heading, more=self.number + 1 < len(self.marks)
        )

    def catch_up(self, _app: App) -> None:
        if self.retry and (self.retry.gave_up or self.retry.tries):
            self.is_first_try &= self.retry.solved and len(self.retry.tries) == 1

    def note_result(self, app: App) -> None:
        """Take a puzzle away if the first try was right. Otherwise it comes back another time."""
        self.catch_up(app)
        if self.retry and self.retry.solved and self.is_first_try:
            app.state.data.marks.solve(self.person, self.marks[self.number])

    @on_command("retry-next")
    def go_on(self, app: App, _value: str) -> None:
        self.number, self.is_first_try = self.number + 1, True
        self.enter(app)


def _seats(puzzle: Puzzle, state: State) -> tuple[Seat, ...]:
    """Name a puzzle's players by their faces, which are all that it has."""
    wearers = {person.face: person.name for person in state.people}

    def name(player: int, face: str) -> str:
        is_a_person = face in wearers if puzzle.people is None else player in puzzle.people
        return (wearers.get(face) or _(FACE_WORDS[face])) if is_a_person else NAME_OF[face]

    return tuple(Seat(name(player, face), face) for player, face in enumerate(puzzle.faces))
