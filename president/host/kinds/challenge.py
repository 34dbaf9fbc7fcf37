"""A challenge: a hand that someone else has played, with the same cards and the same bots."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from president.engine.counts import padded, trimmed
from president.engine.events import Cleared, Dealt
from president.engine.match import Match
from president.engine.moves import PASS, Move
from president.engine.record import HandRecord, Record, Terms
from president.host.kinds.kind import MatchKind
from president.host.notes import Notes
from president.host.save import Save
from president.protocol.challenge import Attempt, Challenge, Stakes, write_code
from president.protocol.house import HouseRules
from president.protocol.preview import AttemptSummary, ChallengePreview, Turn
from president.protocol.seats import Person, Seat


class Challenged(MatchKind):
    """The answer to a challenge. It is not recorded, since a link can have any cards at all."""

    recorded = False
    can_be_sent = True

    def check(self, save: Save) -> None:
        if (challenge := save.challenge) is None or len(challenge.attempts) > 1:
            raise ValueError("the hand needs a 'challenge' with one attempt")
        _turns(challenge, challenge.attempts[0])
        fresh, match = _dealt(challenge), save.match
        holders = [(bool(seat.person), bool(seat.bot)) for seat in save.seats]
        if (
            match.hand_number != fresh.hand_number
            or match.rewound(match.hand_number, 0).view(None) != fresh.view(None)
            or match.hand_record(match.hand_number).deal != challenge.deal
            or save.notes[-1].solo_player != challenge.player
            or holders != [(not bot, bool(bot)) for bot in challenge.bots]
        ):
            raise ValueError("the hand is not that of its 'challenge'")


def save_id(challenge: Challenge, person: str) -> str:
    return f"{challenge.deal_id}-{person}"


def begin(challenge: Challenge, person: Person) -> Save:
    """Seat a person where the challenger sat."""
    match = _dealt(challenge)
    seats = [bot.seat if bot else Seat.of(person) for bot in challenge.bots]
    save = Save(
        match=match,
        seats=seats,
        preset=challenge.preset,
        id=save_id(challenge, person.id),
        kind="challenge",
        notes=[Notes.of(seats, match.company)] * match.hand_number,
        challenge=challenge._replace(attempts=challenge.attempts[:1]),
    )
    save.tell_seats_apart()
    return save


def of(save: Save) -> Challenge:
    """Make a challenge of the hand just played, or the answer to the one that it was."""
    match, notes = save.match, save.notes[-1]
    hand, player = match.hand_record(match.hand_number), notes.solo_player
    if player is None or not hand.places:
        raise ValueError("only a hand that one person has played out against bots can be sent")
    seat = save.seats[player]
    attempt = Attempt(
        seat.name or "",
        seat.face,
        hand.places.index(player),
        hand.moves,
        aided=player in notes.aided,
        again=not save.first_try,
    )
    if save.challenge:
        return save.challenge._replace(attempts=(save.challenge.attempts[0], attempt))
    view = match.rewound(match.hand_number, 0).view(None)
    seating = view.seating
    return Challenge(
        view.rules.changed(target=None, hands=None),
        save.house.preset,
        tuple(hand.deal[at] for at in seating),
        next(seating.index(event.dealer) for event in view.history if isinstance(event, Dealt)),
        tuple(map(seating.index, view.last_places)),
        tuple(notes.bots[at] for at in seating),
        tuple(0 if at == player else save.bot_seed(at) for at in seating),
        (attempt,),
        Stakes(
            tuple(view.scores[at] for at in seating),
            view.hand_number,
            view.rules.target,
            view.rules.hands,
        ),
        trimmed(padded(hand.terms.head_starts, len(hand.deal))[at] for at in seating),
    )


def preview(challenge: Challenge, seen_by: Mapping[str, Attempt | None]) -> ChallengePreview:
    """Check a challenge by playing it through, and give what a screen may know of it."""
    first, answered = challenge.attempts[0], len(challenge.attempts) > 1
    attempts = []
    for one in challenge.attempts:
        turns = _turns(challenge, one)
        attempts.append(
            AttemptSummary(
                one.name, one.face, one.place, one.aided, one.again, turns if answered else ()
            )
        )
    answers = dict.fromkeys(seen_by, "")
    for person, own in seen_by.items():
        # The same cards may have been played at another table, where the moves do not fit.
        with suppress(ValueError):
            if own:
                _turns(challenge, own)
                answers[person] = write_code(challenge._replace(attempts=(first, own)))
    return ChallengePreview(
        write_code(challenge),
        HouseRules(challenge.rules, challenge.preset),
        tuple(filter(None, challenge.bots)),
        tuple(attempts),
        _dealt(challenge).view(challenge.player).cards if answered else (),
        answers,
        any(own and _is_same(own, challenge.attempts[-1]) for own in seen_by.values()),
        _dealt(challenge).head_starts[challenge.player],
    )


def _is_same(one: Attempt, other: Attempt) -> bool:
    """Compare two attempts apart from their names, since a name can be put to one later."""
    return one._replace(name="") == other._replace(name="")


def _dealt(challenge: Challenge) -> Match:
    """Deal the hand. To give it a standing order, an earlier hand is made up that ended so."""
    seats = len(challenge.deal)
    terms = Terms(tuple(range(seats)), challenge.rules, trimmed(challenge.head_starts))
    before = [HandRecord(("",) * seats, (), challenge.order, terms)] if challenge.order else []
    hands = (*before, HandRecord(challenge.deal, (), (), terms))
    return Match.from_record(Record(("",) * seats, 0, challenge.dealer, hands, terms))


def _turns(challenge: Challenge, attempt: Attempt) -> tuple[Turn, ...]:
    """List the person's own moves. ValueError if the attempt could not have been played so."""
    match, player = _dealt(challenge), challenge.player
    turns: list[Turn] = []
    for step in _replay(match, player, attempt.moves):
        if isinstance(step, Turn):
            turns.append(step)
        elif step.player == player:
            last_play = max(at for at, turn in enumerate(turns) if turn.move != PASS)
            turns[last_play] = turns[last_play]._replace(won_the_trick=True)
    if match.turn is not None or match.places.index(player) != attempt.place:
        raise ValueError("the moves do not lead to the 'place'")
    return tuple(turns)


def _replay(match: Match, player: int, moves: tuple[str, ...]) -> Iterator[Turn | Cleared]:
    for move in map(Move.read, moves):
        view = match.view(player) if match.turn == player else None
        events = match.play(move)
        if view and view.legal_moves != (PASS,):
            yield Turn(move, gift=view.to_give > 0)
        yield from (event for event in events if isinstance(event, Cleared))
