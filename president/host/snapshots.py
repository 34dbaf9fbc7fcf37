"""What of a save may leave the host."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from president.engine.cards import read_cards
from president.engine.counts import trimmed
from president.engine.events import Dealt
from president.engine.moves import Move
from president.host import undo
from president.host.kinds import KINDS
from president.host.save import Save
from president.protocol.awards import Award, Showing, awards
from president.protocol.help import AIDS
from president.protocol.reactions import Reacted
from president.protocol.results import Result, tally
from president.protocol.snapshot import Challenger, FinishedHand, Snapshot, Update


def results_of(save: Save) -> tuple[Result, ...]:
    """Score every finished hand."""
    hands = (hand for hand in save.match.record().hands if hand.places)
    results = tally((len(hand.deal), hand.places, hand.terms.rules) for hand in hands)
    return results and (*results[:-1], replace(results[-1], winner=save.winner))


def aids_of(save: Save, player: int | None) -> tuple[str, ...]:
    """List the aids that a player may use. A spectator has those that every person has."""
    seats = save.seats if player is None else save.seats[player : player + 1]
    allowed = set(AIDS).intersection(*(seat.help.aids for seat in seats))
    allowed -= set() if undo.is_fair(save) else {"undo"}
    return tuple(aid for aid in AIDS if aid in allowed and KINDS[save.kind].has_aids)


def awards_of(save: Save) -> tuple[Award, ...]:
    """Give each person an award for the hands that they played themselves, the last first."""
    showings: dict[int, list[Showing]] = defaultdict(list)
    before: tuple[int, ...] = ()
    for number, (hand, notes) in enumerate(
        zip(save.match.record().hands, save.notes, strict=True), 1
    ):
        for place, player in enumerate(hand.places):
            is_own = notes.persons[player] == save.seats[player].person
            climb = before.index(player) - place if player in before else 0
            tally = notes.tallies[player] if notes.tallies else (None, None, None)
            # What a bot or an earlier holder did is a record to beat, under no player's index.
            whose = player if is_own and player not in notes.stood_in else -1 - player
            showings[whose].append(Showing(number, hand.places, place, climb, *tally))
        before = hand.places
    people = [player for player in showings if player >= 0 and save.seats[player].person]
    return awards(showings, sorted(people, key=save.match.scores.__getitem__))


def updates_for(
    save: Save,
    screens: Iterable[Iterable[int]],
    results: tuple[Result, ...],
    experts_place: int | None,
    reactions: tuple[Reacted, ...] = (),
) -> Iterator[Update]:
    """Give each screen the spectator's Snapshot, and one for each of the players at it."""
    match, kind = save.match, KINDS[save.kind]
    can_undo = undo.is_fair(save) and undo.last_own_move(save) is not None
    given = awards_of(save) if save.ended and kind.changeable else ()
    head_starts = trimmed(save.head_starts.get(player, 0) for player in range(len(save.seats)))
    can_be_sent = kind.can_be_sent and match.turn is None
    first = save.challenge.attempts[0] if save.challenge and kind.can_be_sent else None

    def snapshot(player: int | None) -> Snapshot:
        aids = aids_of(save, player)
        return Snapshot(
            serial=save.serial,
            view=match.view(player),
            seats=tuple(save.seats),
            company=match.company,
            house=save.house,
            results=results,
            kind=save.kind,
            over=kind.is_over(save),
            awards=given,
            head_starts=head_starts,
            last_hand=save.last_hand,
            open_cards=save.options.open_cards,
            aids=aids,
            can_undo=can_undo and "undo" in aids,
            aided=player in save.notes[-1].aided,
            noticed=player in save.noticed,
            looked=0 if player is None else save.looked.get(player, 0),
            step=kind.step(save) if player == match.turn else None,
            reactions=reactions,
            can_challenge=save.notes[-1].solo_player if can_be_sent else None,
            challenger=Challenger(first.name, first.face, first.place) if first else None,
            first_try=save.first_try,
            is_recalled=save.is_recalled,
            stop=save.stop,
            date=save.date,
            late=bool(save.date and save.begun_on and save.begun_on > save.date),
            experts_place=experts_place,
        )

    spectator = snapshot(None)
    return (Update((spectator, *map(snapshot, players))) for players in screens)


def finished_hand(save: Save, number: int, players: Collection[int]) -> FinishedHand:
    """Open up a finished hand for the screen that holds `players`. ValueError if it is damaged."""
    hand, notes = save.match.hand_record(number), save.notes[number - 1]
    if not hand.places:
        raise ValueError("only a finished hand can be shown with all cards open")
    # Opening a match replays only its last hand, so damage to this one may first show here.
    if number < save.match.hand_number:
        save.match.rewound(number, len(hand.moves))
    view = save.match.rewound(number, 0).view(None)
    in_person = [
        at for at, person in enumerate(notes.persons) if person and at not in notes.stood_in
    ]
    return FinishedHand(
        number=number,
        rules=view.rules,
        seats=notes.seats_then(save.seats),
        seating=view.seating,
        dealer=next(event.dealer for event in view.history if isinstance(event, Dealt)),
        order=view.last_places,
        deal=tuple(map(read_cards, hand.deal)),
        moves=tuple(map(Move.read, hand.moves)),
        scores=view.scores,
        own_moves=tuple(player for player in in_person if player in players),
        head_starts=hand.terms.head_starts,
        aided=tuple(sorted(notes.aided)),
        hinted=tuple(sorted(notes.hinted)),
    )
