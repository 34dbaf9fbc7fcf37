"""Changes to who plays. Each is a ValueError, and changes nothing, if it cannot be made now."""

from president.engine.events import moves_in
from president.host.save import Save
from president.protocol import club
from president.protocol.cast import bot_beside
from president.protocol.seats import DEFAULT_LEVEL, SEATS, Person, Seat, read_level


def set_bot(save: Save, player: int, level: str | None) -> None:
    """Hand a person's seat to a bot or take it back, or between hands change a bot's level."""
    seat = save.seats[player]
    if level is not None:
        read_level(level)
    if not seat.person and (level is None or save.match.turn is not None):
        raise ValueError("a bot needs a level, and keeps it to the end of the hand")
    save.set_seat(player, seat._replace(bot=level))


def take_over(save: Save, player: int, person: Person) -> None:
    """Give a seat that a bot is playing, with its cards and its points, to a person."""
    match, before = save.match, save.seats[player]
    if not before.bot or player not in match.company:
        raise ValueError("only a seat that a bot is playing can be taken over")
    hand_over(save, player, person)
    if match.turn is not None:
        moves = moves_in(match.view(None).history)
        by_bot = {number for number, move in enumerate(moves) if move.player == player}
        save.made_for |= by_bot
        if by_bot:
            save.mark_stood_in(player)
            save.noticed.add(player)  # the bot's exchange is no news in mid-hand


def hand_over(save: Save, player: int, person: Person) -> None:
    """Give any seat to a person who has no other."""
    if save.player_of(person.id) not in {None, player}:
        raise ValueError("that person already has a seat in this match")
    before = save.seats[player]
    formerly = before.formerly if before.person == person.id else before.name or ""
    save.set_seat(player, Seat.of(person)._replace(formerly=formerly))
    if before.person != person.id:
        save.set_help(player, person.help)


def join(save: Save, person: Person) -> None:
    """Deal a person in from the next hand, in their old seat if they have left one."""
    if (player := save.player_of(person.id)) is None:
        _add(save, Seat.of(person))
    else:
        come_back(save, player)


def add_bot(save: Save, level: str) -> None:
    """Deal in one more bot, with a name and a face that the match has not had."""
    read_level(level)
    _add(save, bot_beside(save.seats, level))


def leave(save: Save, player: int) -> None:
    """Let a player sit out from the next hand."""
    others = [save.seats[other] for other in save.match.company if other != player]
    if len(others) < SEATS[0] or not any(seat.person for seat in others):
        raise ValueError("a table needs two players, and one of them a person")
    save.match.leave(player)
    save.set_house(save.house)


def come_back(save: Save, player: int) -> None:
    """Deal a player who left in again. A person who comes back plays for themselves."""
    seat = save.seats[player]
    _check_room(save)
    save.match.join(player)
    save.set_seat(player, seat._replace(bot=None) if seat.person else seat)
    save.set_house(save.house)


def _add(save: Save, seat: Seat) -> None:
    _check_room(save)
    player = save.match.join("")
    save.seats.append(seat)
    save.set_help(player, seat.help)
    save.tell_seats_apart(last=[player])
    save.set_house(save.house)


def _check_room(save: Save) -> None:
    if len(save.match.company) >= SEATS[-1]:
        raise ValueError("the table is full")


def replace_missing_bots(save: Save) -> None:
    """Give the seats of bots that this site lacks to one that it has."""
    for player, seat in enumerate(save.seats):
        if club.lacks(seat.bot):
            save.set_seat(player, seat._replace(bot=DEFAULT_LEVEL))
