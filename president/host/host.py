"""The host: it checks each Intent, plays the bots, and tells every screen what it may know."""

from collections.abc import Callable
from dataclasses import dataclass

from president import bots
from president.bots.bot import Thinking
from president.engine.moves import PASS, Move
from president.host import company, undo
from president.host.kinds import KINDS
from president.host.save import Save
from president.host.snapshots import aids_of, finished_hand, results_of, updates_for
from president.protocol import club
from president.protocol.intent import (
    Action,
    AddBot,
    AskReview,
    ChangeRules,
    Do,
    Intent,
    Play,
    React,
    SeatPerson,
    SetBot,
    SetHelp,
    Verb,
)
from president.protocol.reactions import Reacted, Reaction, may_react
from president.protocol.seats import DEFAULT_LEVEL, Person, Seat
from president.protocol.snapshot import Message, Unavailable

# These change nothing that another screen sees, so they do not make its Intents stale.
_PRIVATE = Do(Verb.NOTICED), Do(Verb.HINTED)
_FOR_THE_TABLE = Verb.CONTINUE, Verb.END, Verb.LAST_HAND, Verb.PLAY_ON, Verb.STAND_IN


@dataclass(eq=False)
class Screen:
    """A screen, as the host knows it."""

    deliver: Callable[[Message], None]
    guest: str | None = None  # the one person whom it plays for; None is the host's own screen


class Host:
    """Runs one match, and never waits for a screen. `keep` is given the save at each change."""

    def __init__(self, save: Save, keep: Callable[[Save], None]) -> None:
        self.save = save
        self.after_change: Callable[[], None] = lambda: None
        self.faults: list[tuple[str, str]] = []  # someone's own bot and its error, until told
        self._keep = keep
        self._kind = KINDS[save.kind]
        self._screens: list[Screen] = []
        self._results = results_of(save)
        self._experts_place: int | None = None
        self._reactions: tuple[Reacted, ...] = ()  # of this hand; they are not saved
        self._work = self._next_work()

    # Screens

    def connect(self, screen: Screen) -> None:
        self._screens.append(screen)
        self._publish()

    def disconnect(self, screen: Screen) -> None:
        self._screens.remove(screen)
        self._publish()

    def players_at(self, screen: Screen) -> list[int]:
        """List the seats whose cards a screen may see. The host's has all that no guest has."""
        persons = enumerate(seat.person for seat in self.save.seats)
        if screen.guest:
            return [player for player, person in persons if person == screen.guest]
        guests = {other.guest for other in self._screens}
        return [player for player, person in persons if person and person not in guests]

    def receive(self, screen: Screen, intent: Intent) -> bool:
        """Carry out an Intent, unless it is stale, not this screen's to make, or impossible."""
        if screen not in self._screens:
            return False
        if isinstance(intent.action, AskReview):
            return self._open_for_review(screen, intent.action.number)
        if isinstance(intent.action, React):
            return self._relay_reaction(screen, intent.player, intent.action.reaction)
        return self._accept(screen, intent)

    def order(self, player: int | None, action: Action) -> bool:
        """Do what the host's own screen could ask for."""
        return self._accept(Screen(lambda _: None), Intent(self.save.serial, player, action))

    def reseat(self, player: int, seat: Seat) -> None:
        """Put a new name or face on a seat, or say that it has been someone else's all along."""
        before = self.save.seats[player]
        self.save.set_seat(player, seat)
        self._changed(for_all=seat.bot != before.bot)

    def hand_over(self, player: int, person: Person) -> None:
        """Give a person's seat to another, who has none in this match."""
        company.hand_over(self.save, player, person)
        self._changed()

    def _accept(self, screen: Screen, intent: Intent) -> bool:
        if intent.serial != self.save.serial or not self._may(screen, intent):
            return False
        try:
            self._carry_out(intent.player, intent.action)
        except ValueError:
            return False
        is_private = intent.action in _PRIVATE or isinstance(intent.action, SetHelp)
        self._changed(for_all=not is_private)
        return True

    # The bots

    @property
    def busy(self) -> bool:
        """Whether there is thinking to do."""
        return self._work is not None

    @property
    def needs_weights(self) -> bool:
        """Whether the thinking that is due consults the network."""
        turn = self.save.match.turn
        return turn is None or bots.needs_weights(self.save.seats[turn].bot or "")

    def think(self) -> None:
        """Think for a few milliseconds, and make the move if that settles it."""
        if (work := self._work) is not None and next(work, True):
            self._changed()

    def _next_work(self) -> Thinking[None] | None:
        save, turn = self.save, self.save.match.turn
        if turn is None or self._kind.is_over(save):
            due = self._experts_place is None and self._kind.experts_place(save)
            return self._note_experts_place(due) if due else None
        level = save.seats[turn].bot
        return self._move_for(turn) if level and not club.lacks(level) else None

    def _move_for(self, player: int) -> Thinking[None]:
        save, step = self.save, self._kind.step(self.save)
        move = step.move if step else (yield from self._choice_of(player))
        if save.seats[player].person:
            save.made_for.add(save.match.move_count)
            save.mark_stood_in(player)
            save.noticed.add(player)  # the exchange is no news to someone back in mid-hand
        save.play(move)

    def _choice_of(self, player: int) -> Thinking[Move]:
        save = self.save
        level, view = save.seats[player].bot or "", save.view_for_bot(player)
        if not bots.is_own(level):
            return (yield from save.bot_for(player).think(view))
        from president.bots import own  # noqa: PLC0415 - few sites have one

        try:
            return own.choose(level, save.bot_seed(player), view)
        except own.BotError as error:
            self.faults.append((level, str(error)))
        return (yield from bots.create(DEFAULT_LEVEL, save.bot_seed(player)).think(view))

    def _note_experts_place(self, thinking: Thinking[int]) -> Thinking[None]:
        self._experts_place = yield from thinking

    # Intents

    def _may(self, screen: Screen, intent: Intent) -> bool:
        player, action, save = intent.player, intent.action, self.save
        # Help and levels also hold for a rematch.
        is_too_late = self._kind.is_over(save) and not isinstance(action, SetHelp | SetBot)
        if is_too_late or player not in {None, *range(len(save.seats))}:
            return False
        own, at_host = player in self.players_at(screen), screen.guest is None
        aids = aids_of(save, player)
        match action:
            case Play() | Do(Verb.NOTICED):
                allowed = own and player is not None and not save.seats[player].bot
            case Do(Verb.HINTED):
                allowed = own and player == save.match.turn and "hint" in aids
            case Do(Verb.UNDO):
                allowed = own and "undo" in aids
            # A guest's help comes by way of the server.
            case Do(Verb.CONTINUE | Verb.STAND_IN) | SetHelp():
                allowed = at_host
            case SetBot() | Do(Verb.LEAVE | Verb.COME_BACK):
                allowed = self._kind.changeable and (own or at_host)
            case _:
                allowed = self._kind.changeable and at_host
        return allowed

    def _carry_out(self, player: int | None, action: Action) -> None:
        save = self.save
        match player, action:
            case int(player), Play():
                self._play(player, action)
            case int(player), Do(verb) if verb not in _FOR_THE_TABLE:
                self._grant(player, verb)
            case int(player), SetBot(level):
                company.set_bot(save, player, level)
            case int(player), SetHelp(chosen) if save.seats[player].person:
                save.set_help(player, chosen)
            case int(player), SeatPerson(person):
                company.take_over(save, player, person)
            case None, SeatPerson(person):
                company.join(save, person)
            case None, AddBot(level):
                company.add_bot(save, level)
            case None, ChangeRules(house):
                save.set_house(house)
            case None, Do(verb) if verb in _FOR_THE_TABLE:
                self._go_on(verb)
            case _:
                raise ValueError("the action does not go with the player")

    def _go_on(self, verb: Verb) -> None:
        save = self.save
        if verb in {Verb.LAST_HAND, Verb.PLAY_ON}:
            save.last_hand = verb is Verb.LAST_HAND
            self._results = results_of(save)
        elif verb is Verb.STAND_IN:
            company.replace_missing_bots(save)
        elif verb is Verb.CONTINUE and save.winner is None:
            save.deal(self._kind.next_deal())
            self._reactions = ()
        else:
            save.ended = True

    def _grant(self, player: int, verb: Verb) -> None:
        save = self.save
        if verb is Verb.NOTICED:
            save.noticed.add(player)
            self._kind.after_notice(save)
        elif verb is Verb.HINTED:
            save.mark_hinted(player)
        elif verb is Verb.UNDO:
            undo.undo(save)
        elif verb is Verb.LEAVE:
            company.leave(save, player)
        else:
            company.come_back(save, player)

    def _play(self, player: int, play: Play) -> None:
        save, match, step = self.save, self.save.match, self._kind.step(self.save)
        if player != match.turn or (step and play.move != step.move):
            raise ValueError("it is not this player's move")
        if play.automatic and play.move != PASS:
            raise ValueError("only a pass is made for a player")
        number, seen = match.move_count, len(match.view(None).history)
        save.play(play.move)
        if play.automatic:
            save.made_for.add(number)
        else:
            save.looked[player] = seen + 1

    def _open_for_review(self, screen: Screen, number: int) -> bool:
        if not 1 <= number <= len(self._results):
            return False
        try:
            screen.deliver(finished_hand(self.save, number, self.players_at(screen)))
        except ValueError as error:
            screen.deliver(Unavailable(str(error)))
        return True

    def _relay_reaction(self, screen: Screen, player: int | None, reaction: Reaction) -> bool:
        view = self.save.match.view(None)
        if player is None or player not in self.players_at(screen) or player not in view.seating:
            return False
        if not may_react(self._reactions, player, len(view.history)):
            return False
        self._reactions += (Reacted(player, reaction, len(view.history)),)
        self._publish()
        return True

    def _changed(self, *, for_all: bool = True) -> None:
        save = self.save
        if for_all or save.ended:
            save.serial += 1
            self._work = self._next_work()
        if save.match.turn is None and len(self._results) < save.match.hand_number:
            self._results = results_of(save)
        self._publish()  # first, so that a move is on its way to the guests while it is saved
        self._keep(save)
        self.after_change()

    def _publish(self) -> None:
        # Guests first: they have further to go.
        screens = sorted(self._screens, key=lambda screen: screen.guest is None)
        players = map(self.players_at, screens)
        updates = updates_for(
            self.save, players, self._results, self._experts_place, self._reactions
        )
        for screen, update in zip(screens, updates, strict=True):
            screen.deliver(update)
