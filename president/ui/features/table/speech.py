"""What is said of a table: by the device's own voice, and to a screen reader."""

from collections.abc import Sequence
from typing import NamedTuple

from president.engine.events import Event, HandEnded
from president.locale import _
from president.table.session import TableSession
from president.table.status import Phase
from president.ui.features.table.awards import award_line
from president.ui.features.table.kinds import kind_of
from president.ui.features.table.moments import last_place
from president.ui.features.table.prompt import prompt, public_prompt
from president.ui.shared.narration import Narrator
from president.ui.shared.state import State

_MOST_NEWS = 2  # events that are spoken at once; a quick pace shows more than can be said


class Speech(NamedTuple):
    """Sentences to speak in place of any that is being spoken, and others for the live region."""

    aloud: Sequence[str]
    announced: Sequence[str]


class Commentator:
    """It remembers how the table stood, so that each thing is said once."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._standing: object = None
        self._aloud: Sequence[str] = ()

    def tell(self, news: Sequence[Event]) -> Speech:
        """Put a draw of the table into words."""
        state, session = self._state, self._state.table
        narrator = Narrator.at(session)
        told = [narrator.tell(event) for event in news]
        standing = _standing(session, narrator)
        is_fresh = (standing, state.speaks) != self._standing or bool(news)
        self._standing = standing, state.speaks
        fresh = [standing] if standing and is_fresh else []
        if not state.speaks:
            return Speech((), told + fresh)
        latest = [
            last_place(narrator, event) if isinstance(event, HandEnded) else narrator.tell(event)
            for event in news[-_MOST_NEWS:]
        ]
        aloud = latest + (_aloud(state, narrator, standing) if fresh else [])
        self._aloud = aloud or self._aloud
        return Speech(aloud, told[:-_MOST_NEWS] + [line for line in fresh if line not in aloud])

    def again(self) -> Sequence[str]:
        """Give what to repeat: what the table waits for, or else the latest news."""
        narrator = Narrator.at(self._state.table)
        standing = _standing(self._state.table, narrator)
        return _aloud(self._state, narrator, standing) if standing else self._aloud


def _standing(session: TableSession, narrator: Narrator) -> str:
    if session.status.shows_results:
        return kind_of(session).headline(session, narrator)
    if session.phase is Phase.COVER and session.status.due is not None:
        return _("{name} is next").format(name=narrator.names[session.status.due])
    return "" if session.phase is Phase.WAITING else prompt(session, narrator)[0]


def _aloud(state: State, narrator: Narrator, standing: str) -> list[str]:
    session = state.table
    status, snapshot = session.status, session.snapshot
    if status.shows_results:
        own = (award for award in snapshot.awards if status.holds(award.player))
        lines = [f"{narrator.names[one.player]}: {award_line(one, narrator)}" for one in own]
        moral = snapshot.kind == "lesson" and kind_of(session).subline(state, narrator)
        return [standing, *lines, *([moral] if moral else [])]
    # Anyone else in the match is in the room, whichever device they hold.
    is_alone = snapshot.open_cards or not (status.shared or status.apart)
    if is_alone or not status.choosing:
        return [standing]
    return [narrator.names[status.nearest] + ".", public_prompt(session, narrator)]
