"""Taking back a person's last move, and all that followed it."""

from president.engine.events import Gave, moves_in
from president.host.save import Save


def is_fair(save: Save) -> bool:
    """Tell whether an undo wrongs nobody: one person is dealt in, or the cards are open."""
    people = sum(bool(save.seats[player].person) for player in save.match.seating)
    return people == 1 or save.options.open_cards


def last_own_move(save: Save) -> tuple[int, int] | None:
    """Find how many moves came before the latest that a person chose, and who made it."""
    if save.match.turn is None or save.ended:
        return None
    moves = moves_in(save.match.view(None).history)
    for number in reversed(range(len(moves))):
        # A pass that was made for you would only be made again.
        if not save.seats[moves[number].player].bot and number not in save.made_for:
            return number, moves[number].player
    return None


def undo(save: Save) -> None:
    """Go back to just before that move. ValueError if there is none."""
    if (latest := last_own_move(save)) is None:
        raise ValueError("there is no move to take back")
    moves, player = latest
    save.match = save.match.rewound(save.match.hand_number, moves)
    history = save.match.view(None).history
    returns = [event for event in history if isinstance(event, Gave) and not event.tribute]
    save.noticed &= {one for gift in returns for one in (gift.player, gift.receiver)}
    save.made_for &= set(range(moves))
    save.looked = {one: min(seen, len(history)) for one, seen in save.looked.items()}
    save.mark_aided(player)
