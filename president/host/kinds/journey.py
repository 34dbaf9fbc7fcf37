"""A stop on the journey: two hands for one person, against its own bots and by its own rules."""

from president.engine.checks import known_word
from president.engine.match import Match
from president.engine.record import HandRecord, Terms
from president.host.kinds.kind import MatchKind
from president.host.notes import Notes
from president.host.save import Save, names_in_a_record
from president.protocol.journey import STOP_BY_KEY, Stop
from president.protocol.seats import Person, Seat


class Journey(MatchKind):
    """It earns stars, and is not in the records, since it may begin with a made-up hand."""

    recorded = False

    def check(self, save: Save) -> None:
        stop = STOP_BY_KEY[known_word(save.stop or "", STOP_BY_KEY, "stop")]
        if len(save.seats) != 1 + len(stop.opponents) or not save.seats[0].person:
            raise ValueError("a stop of the journey has its own seats, with a person in the first")

    def is_over(self, save: Save) -> bool:
        return save.match.winner is not None


def begin(stop: Stop, person: Person, seed: int | None = None) -> Save:
    """Seat a person at a stop, with their head start."""
    seats = [Seat.of(person), *(bot.seat for bot in stop.opponents)]
    players = tuple(range(len(seats)))
    terms, order = (
        Terms(players, stop.all_rules),
        players if stop.position == "first" else (*players[1:], 0),
    )
    match = Match(names_in_a_record(seats), stop.all_rules, seed)
    if stop.position:
        before = HandRecord(("",) * len(seats), (), order, terms)
        match = Match.from_record(match.record()._replace(hands=(before,)))
    notes = [Notes.of(seats, players)] * match.hand_number
    save = Save(match=match, seats=seats, notes=notes, kind="journey", stop=stop.key)
    save.set_help(0, person.help)
    save.tell_seats_apart()
    save.deal()
    return save
