"""The guided first hand: a set deal, every move of it, and a sentence for each of the learner's."""

from collections.abc import Sequence

from president.engine.match import Match
from president.engine.moves import Move
from president.host.kinds.kind import MatchKind
from president.host.save import Save, names_in_a_record
from president.locale import N_
from president.protocol.cast import bot_beside
from president.protocol.seats import DEFAULT_LEVEL, FACES, Person, Seat
from president.protocol.snapshot import Step


def _you(move: str, advice: str) -> list[Step]:
    return [Step(Move.read(move), advice)]


def _bots(*moves: str) -> list[Step]:
    return [Step(Move.read(move)) for move in moves]


_DEALS = (
    ["4c 7h 7s Jd Kc Ks Ah", "6d Qh Kd", "5c 9s Tc Td", "3c 3d 5h 8d 8s"],
    ["3h 6c 6s Qd Qs", "4d 7c 9h Jc Kh", "5s 8c 8h Ts Ad", "2c 4h 7d 9c As"],
)
_STEPS = (
    _you("4c", N_("Be first to get rid of your cards: tap the four, then the yellow button."))
    + _bots("6d", "9s", "pass")
    + _you("pass", N_("A higher card beats a lower, in any suit. You may pass: tap Pass."))
    + _bots("Qh", "pass", "pass")
    + _you("Ah", N_("You may come back in. The ace is highest: beat the queen with it."))
    + _bots("pass", "pass", "pass")
    + _you(
        "7h 7s", N_("You won the trick, so you lead: tap a seven to take the pair, and play it.")
    )
    + _bots("pass", "Tc Td", "pass")
    + _you("Kc Ks", N_("Only a higher pair beats a pair: tap a king to take both, and play them."))
    + _bots("pass", "pass", "pass")
    + _you("Jd", N_("Play your last card to go out first and become President."))
    + _bots("Kd", "pass", "pass", "5c"),
    _you("3h", N_("The last player gave you their best card: give back your three.")),
)


class Lesson(MatchKind):
    """Two scripted hands, which end once the learner has seen the exchange of the second."""

    kept = recorded = has_aids = False

    def check(self, save: Save) -> None:
        if save.match.hand_number > len(_DEALS):
            raise ValueError("the lesson has only two hands")

    def is_over(self, save: Save) -> bool:
        return save.ended

    def next_deal(self) -> Sequence[str]:
        return _DEALS[1]

    def step(self, save: Save) -> Step | None:
        steps, made = _STEPS[save.match.hand_number - 1], save.match.move_count
        return steps[made] if made < len(steps) else None

    def after_notice(self, save: Save) -> None:
        save.ended = True


def begin(learner: Person) -> Save:
    """Deal the lesson's first hand."""
    seats = [Seat(None, learner.face, "learner", help=learner.help)]
    for preferred in FACES[1 : len(_DEALS[0])]:
        seats.append(bot_beside(seats, DEFAULT_LEVEL, preferred))
    match = Match(names_in_a_record(seats), seed=0, dealer=3)
    save = Save(match=match, seats=seats, kind="lesson")
    save.deal(_DEALS[0])
    return save
