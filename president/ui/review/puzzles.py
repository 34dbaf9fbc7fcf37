"""A person's past mistakes, one after another."""

from president.store.marks import Mark, Marks
from president.table.retry import Retry
from president.ui.state import Puzzling, State


def marks(state: State) -> Marks:
    return Marks(state.storage, state.settings.people)


def begin(state: State, person: str) -> None:
    waiting = tuple(mark.id for mark in marks(state).of(person) if mark.puzzle)
    pose(state, Puzzling(person, waiting))


def pose(state: State, puzzling: Puzzling) -> None:
    """Show that puzzle, or the next that is still there, or else go back to the records."""
    stored: dict[str, Mark] = {mark.id: mark for mark in marks(state).of(puzzling.person)}
    for number, mark_id in enumerate(puzzling.marks):
        if number >= puzzling.number and mark_id in stored and (puzzle := stored[mark_id].puzzle):
            state.puzzling = puzzling._replace(number=number, faces=puzzle.faces)
            state.retry, state.screen = Retry(puzzle.view, puzzle.played), "retry"
            return
    state.leave_retry()


def note_solved(state: State) -> None:
    """Take a puzzle away if the first try was right. Otherwise it comes back another time."""
    retry, puzzling = state.retry, state.puzzling
    if puzzling and retry and retry.solved and len(retry.tries) == 1:
        marks(state).solve(puzzling.person, puzzling.marks[puzzling.number])
