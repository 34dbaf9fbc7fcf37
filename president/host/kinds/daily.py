"""The daily deal: one classic hand at four seats, decided by the date alone."""

from datetime import date

from president import bots
from president.bots.bot import Thinking
from president.engine.chance import Chance
from president.engine.rules import Rules
from president.host.kinds.kind import MatchKind
from president.host.save import Save
from president.protocol.cast import Opponent
from president.protocol.house import HouseRules
from president.protocol.seats import FACES, Person, Seat, fresh_id

_OPPONENTS = "hard"
_SEATS = 4


class DailyDeal(MatchKind):
    """The day's hand. Afterwards the expert plays the same cards, to compare with."""

    def check(self, save: Save) -> None:
        date.fromisoformat(save.date or "")
        date.fromisoformat(save.begun_on or save.date or "")
        if len(save.seats) != _SEATS or save.match.hand_number != 1 or not save.seats[0].person:
            raise ValueError("a daily deal is one hand at four seats, with a person in the first")

    def experts_place(self, save: Save) -> Thinking[int] | None:
        return _play_as_expert(save) if save.match.places else None


def begin(day: str, person: Person, today: str) -> Save:
    """Deal the hand of `day`. The date picks the characters too, so everyone meets the same."""
    faces = Chance("daily cast", day).shuffled(FACES)[: _SEATS - 1]
    seats = [Seat.of(person), *(Opponent(face, _OPPONENTS).seat for face in faces)]
    save = Save.begin(seats, HouseRules(Rules(target=None)), Chance("daily", day).seed(), "daily")
    # The date comes first in the id, so that a day's tries are found without reading all records.
    save.id, save.date, save.begun_on = f"{day}-{fresh_id()}", day, today
    return save


def _play_as_expert(save: Save) -> Thinking[int]:
    match = save.match.rewound(1, 0)
    while (turn := match.turn) is not None:
        bot = save.bot_for(turn) if turn else bots.create("expert", save.bot_seed(turn))
        match.play((yield from bot.think(match.view(turn))))
        yield
    return match.places.index(0)
