"""One screen at a table: what it shows of the host's Snapshots, and the Intents that it sends."""

from __future__ import annotations

from collections.abc import Collection
from enum import StrEnum
from typing import Protocol

from president.bots.bot import Thinking
from president.engine.events import Event, Gave, HandEnded
from president.engine.moves import PASS
from president.protocol.intent import Action, Ask, AskReview, Play, Wish
from president.protocol.snapshot import FinishedHand, Message, Snapshot, Unavailable, Update
from president.table import pacing
from president.table.choice import Choice
from president.table.cover import Cover, Watchers
from president.table.cursor import Cursor, end_of_exchange
from president.table.hesitation import Hesitation
from president.table.mailbox import Connect, Mailbox
from president.table.passing import Passing, could_stay_out
from president.table.picking import Held, may_pass
from president.table.scene import Scene
from president.table.selection import Selection


class Phase(StrEnum):
    """What the screen waits for. The values are those of the page's `data-phase`."""

    WAITING = "waiting"
    TURN = "turn"
    EXCHANGE = "exchange"
    NOTICE = "notice"
    COVER = "pass-device"
    RESULTS = "results"
    FINISHED = "finished"


class Preferences(Protocol):
    """The device's settings that bear on a sitting."""

    pace: str
    auto_pass: bool
    auto_pass_shared: bool


class Sitting:
    """A command that does not fit the phase does nothing, so a late or doubled tap is harmless."""

    def __init__(self, connect: Connect, preferences: Preferences, *, from_the_deal: bool) -> None:
        self.phase = Phase.WAITING
        self.viewer: int | None = None  # whose cards are shown
        self.nearest = -1  # who sits at the bottom: the viewer, or else the last one
        self.selection = Selection()
        self.choice = Choice(self.selection)
        self.skipping = False  # straight to the result
        self.opened: FinishedHand | Unavailable | None = None  # the answer to `ask_for_review`
        self.away: Collection[int] = ()  # players whose devices are out of touch
        self.messages = 0  # how many have come from the host
        self._preferences = preferences
        self._mailbox = Mailbox(self._receive)
        self._hesitation = Hesitation()
        self._passing = Passing()
        self._hurried = False  # until a person is next due
        self._tapped_away = 0  # how many events had been shown at the last tap on the table
        self._from_the_deal = from_the_deal
        self._cursor = Cursor()
        self._cover = Cover()
        self._mailbox.connect(connect)

    # What there is to see

    @property
    def snapshot(self) -> Snapshot:
        """The viewer's Snapshot, or else the spectator's."""
        return self._mailbox.snapshots[self.viewer]

    @property
    def own_players(self) -> list[int]:
        """The players in this hand whose person is at this screen."""
        return self._mailbox.own_players

    @property
    def others(self) -> list[int]:
        """The other players, clockwise from the one at the bottom."""
        seating = self.scene.view.seating
        at = seating.index(self.nearest)
        return [*seating[at + 1 :], *seating[:at]]

    def holds(self, player: int) -> bool:
        """Tell whether a player's person is at this screen, dealt in or not."""
        return player in self._mailbox.snapshots

    @property
    def shared(self) -> bool:
        return len(self.own_players) > 1

    @property
    def apart(self) -> bool:
        """Whether anyone in this hand is at another device."""
        return self._mailbox.apart

    @property
    def called(self) -> bool:
        """Whether to chime. An automatic pass does too, or the silence would give it away."""
        passing = self.apart and not self.scene.coming and self._must_pass(self.scene.view.turn)
        return self.choosing or self.phase is Phase.COVER or passing

    @property
    def ready(self) -> bool:
        """Whether the results have been left, and the others are waited for."""
        return self._mailbox.ready

    @property
    def auto_pass(self) -> bool:
        return self._preferences.auto_pass_shared if self.shared else self._preferences.auto_pass

    @property
    def pace(self) -> str:
        if self.skipping or self._preferences.pace == "instant":
            return "instant"
        return "hurried" if self._hurried else self._preferences.pace

    @property
    def moment_is_over(self) -> bool:
        """Whether the latest event has been tapped away, or has given way to a choice of cards."""
        return self._tapped_away == self._cursor.shown or bool(
            self.choosing and self.selection.raised
        )

    @property
    def choosing(self) -> bool:
        return self.phase in {Phase.TURN, Phase.EXCHANGE}

    @property
    def shows_results(self) -> bool:
        return self.phase in {Phase.RESULTS, Phase.FINISHED}

    @property
    def winner(self) -> int | None:
        return self.snapshot.results[-1].winner if self.snapshot.results else None

    @property
    def between_hands(self) -> bool:
        """Whether the results are up, and another hand is to come."""
        return self.phase is Phase.RESULTS and self.winner is None and not self._mailbox.held_back

    @property
    def hands_shown(self) -> int:
        """How many hands this screen has seen to their end."""
        view = self.scene.view
        return view.hand_number - (view.turn is not None or self.scene.coming is not None)

    @property
    def unseen_by_due(self) -> tuple[Event, ...]:
        """What has been shown since the person who is due last moved, or saw their exchange."""
        due = self._mailbox.snapshots[self.due]
        exchange = end_of_exchange(due.view, [self.due]) if due.noticed else None
        return self.scene.events[max(due.looked, exchange or 0) :]

    @property
    def can_pass(self) -> bool:
        """Whether the person due may pass, which they can also do without lifting the cover."""
        if self.phase not in {Phase.TURN, Phase.COVER} or self.due in self._unread():
            return False
        due = self._mailbox.snapshots[self.due]
        return due.step.move == PASS if due.step else may_pass(due.view)

    @property
    def can_pass_ahead(self) -> bool:
        """Whether the viewer is waiting for a turn in a trick that they could stay out of."""
        alone_and_waiting = self.phase is Phase.WAITING and not self.shared
        return alone_and_waiting and could_stay_out(self.snapshot, self.scene)

    @property
    def is_passing_ahead(self) -> bool:
        return self._passing.is_ahead(self.scene)

    @property
    def had_to_pass(self) -> bool:
        """Whether a pass is about to be made for the viewer, or is among those being shown."""
        scene = self.scene
        about_to = not scene.coming and scene.turn == self.viewer and self._must_pass(scene.turn)
        return about_to or self._passing.was_made(scene)

    @property
    def can_skip(self) -> bool:
        own = self._watchers()
        watching = not set(own.playing) & set(own.holding)
        return self.phase is Phase.WAITING and watching and not (self.skipping or self.apart)

    @property
    def could_lose_the_host(self) -> bool:
        """Whether the host would run far ahead: events wait, and nobody here has cards to play."""
        view = self.scene.view
        stops = any(view.counts[player] for player in self._mailbox.playing)
        return self.scene.coming is not None and not stops

    @property
    def can_undo(self) -> bool:
        return self.snapshot.can_undo and self.viewer is not None

    @property
    def has_news(self) -> bool:
        return bool(self._cursor.news)

    def take_news(self) -> list[Event]:
        """Hand over the events shown since the last call, to be animated and announced once."""
        news, self._cursor.news = self._cursor.news, []
        return news

    # Commands

    def tap(self, tapped: Held) -> None:
        """Raise or put back a card. Out of turn too, to have a move ready."""
        scene = self.scene
        if tapped.card in scene.cards and self.choosing:
            self._tapped_away = self._cursor.shown
            self.choice.tap(tapped)
        elif tapped.card in scene.cards and self.phase is Phase.WAITING:
            self.selection.tap_for_a_lead(tapped, scene.view.rules, scene.cards)

    def play(self) -> None:
        if (move := self.choice.move) is not None:
            self._move(self.viewer, Play(move))

    def pass_turn(self) -> None:
        if self.can_pass:
            self._hesitation.note_pass()
            self._move(self.due, Play(PASS))

    def pass_ahead(self) -> None:
        """Pass for the rest of this trick, or take that back."""
        if self.can_pass_ahead:
            self._passing.toggle_ahead(self.scene)
            self.refresh()

    def hurry(self) -> None:
        """End the moment that is showing, and be quick about the rest until a person is due."""
        self._tapped_away = self._cursor.shown
        self._hurried = self.phase is Phase.WAITING

    def proceed(self) -> None:
        """Lift the cover, or leave a notice or the results of a hand."""
        if self.phase is Phase.COVER:
            if isinstance(self.scene.latest, Gave):  # it has crossed above the cover
                self._tapped_away = self._cursor.shown
            self._cover.lift(self.due)
            self.refresh()
        elif self.phase is Phase.NOTICE:
            self._tapped_away = self._cursor.shown  # the gift has been seen
            if self.viewer is not None and self._mailbox.notice(self.viewer):
                self.refresh()
        elif self.phase is Phase.RESULTS:
            self._mailbox.leave_the_results(Wish.GO_ON)

    def cover_always(self, *, on: bool) -> None:
        """Say whether the screen lies where people at other devices can see it."""
        if on != self._cover.always:
            self._cover.always = on
            self.refresh()

    def lower_cover(self) -> None:
        """Hide a shared screen's cards, since something else is taking its place."""
        self._cover.lower()
        self.refresh()

    def skip(self) -> None:
        """Go straight to the result of a hand that no person is left in."""
        self.skipping = self.skipping or self.can_skip

    def end(self) -> None:
        self._mailbox.leave_the_results(Wish.END)
        self._cursor.start_at_the_end(self.scene.view)
        self.refresh()

    def undo(self) -> None:
        if self.can_undo:
            self._put_cards_back()
            self._passing.forget()
            self.skipping = False
            self.ask(Ask(Wish.UNDO), self.viewer)

    def give_hint(self) -> Thinking[None]:
        """Work out the hint that was asked for, and let the host know for the records."""
        yield from self.choice.take_hint()
        self.ask(Ask(Wish.HINTED), self.viewer)

    def ask_for_review(self, number: int) -> None:
        self.opened = None
        if number <= self.hands_shown:
            self.ask(AskReview(number))

    def ask(self, action: Action, player: int | None = None) -> None:
        """Send the host an Intent that answers the latest Snapshot."""
        self._mailbox.send(action, player)

    # Time passing

    def pause(self) -> float | None:
        """Give the seconds from the last event to `advance`; None if there is nothing to show."""
        scene, forced = self.scene, self._must_pass(self.scene.view.turn)
        if self.phase is not Phase.WAITING or not (scene.coming or forced):
            return None
        if self.apart and not scene.coming:
            return self._hesitation.seconds
        return pacing.pause(scene, self.pace, seen=self.moment_is_over)

    def advance(self) -> None:
        """Show the next event, or pass for a person who can do nothing else."""
        if self.scene.coming is None:
            self._passing.note(self.scene)
            self._move(self.scene.view.turn, Play(PASS, automatic=True))
        else:
            self._cursor.step(self.scene.view)
            self.refresh()

    # Working out the phase

    def refresh(self) -> None:
        """Work out who is due, whose cards may be shown, and the phase."""
        public = self._mailbox.public
        self.scene = Scene(public.view, self._cursor.shown)
        if self.scene.coming is None:
            self._hesitation.begin((public.view.hand_number, self._cursor.shown))
        self.due = self._who_is_due()
        next_up = self.scene.next_to_move if self.due is None else self.due
        viewer = self._cover.viewer(self._watchers(), next_up, open_cards=public.open_cards)
        if viewer != self.viewer:
            self.viewer = viewer
            self._put_cards_back()
        seating = public.view.seating
        wanted = (viewer, self.due, self.nearest, *self.own_players, *seating)
        self.nearest = next(p for p in wanted if p is not None and p in seating)
        if viewer is not None:
            self.scene = Scene(self.snapshot.view, self._cursor.shown)
        was_exchange, self.phase = self.phase is Phase.EXCHANGE, self._phase()
        if self.phase in {Phase.EXCHANGE, Phase.NOTICE} and not was_exchange:
            self.selection.clear()  # cards raised for a lead are no gift
        self.choice.answer_to(self.snapshot if self.choosing else None)
        self._hurried = self._hurried and self.phase is Phase.WAITING

    def _receive(self, message: Message) -> None:
        self.messages += 1
        if not isinstance(message, Update):
            self.opened = message
            return
        first = not self._mailbox.snapshots
        awaited = None if first else self._person_awaited()
        if not self._mailbox.take(message):
            return
        view, cursor = self._mailbox.public.view, self._cursor
        if first and not self._from_the_deal:
            cursor.start_at_the_end(view, self._mailbox.yet_to_notice)
        elif view.hand_number != cursor.hand_number:
            cursor.start_at_the_deal(view)
            self.skipping, self._tapped_away = False, 0
            self._passing.forget()
            self._cover.begin_hand()
            self._put_cards_back()
        elif cursor.shown > len(view.history):
            cursor.start_at_the_end(view)  # an undo
        elif awaited is not None and cursor.shown < len(view.history):
            # A person's move has been waited for already, so it is shown at once.
            if awaited == self.viewer:
                self._put_cards_back()
            cursor.step(view)
        self.refresh()

    def _person_awaited(self) -> int | None:
        turn = None if self.scene.coming else self.scene.view.turn
        return None if turn is None or self.snapshot.seats[turn].bot else turn

    def _watchers(self) -> Watchers:
        own = self.own_players
        holding = [player for player in own if player not in self.scene.place_of]
        return Watchers(own, self._mailbox.playing, holding)

    def _unread(self) -> list[int]:
        """List the people here whose exchange has been shown, and who have yet to look at it."""
        if isinstance(self.scene.latest, HandEnded):
            return []
        return sorted(self.scene.exchanged.intersection(self._mailbox.yet_to_notice))

    def _must_pass(self, player: int | None) -> bool:
        """Tell whether the screen is to pass for this player, without asking."""
        own = self._mailbox.snapshots.get(player)
        free = not self._mailbox.has_moved
        return free and own is not None and self._passing.is_due(own, when_forced=self.auto_pass)

    def _who_is_due(self) -> int | None:
        if unread := self._unread():
            return self.viewer if self.viewer in unread else unread[0]
        turn = self.scene.view.turn
        waited_for = self.scene.coming is None and turn in self._mailbox.playing
        return (
            turn if waited_for and not (self._mailbox.has_moved or self._must_pass(turn)) else None
        )

    def _phase(self) -> Phase:
        if self.snapshot.over and self.scene.coming is None:
            return Phase.FINISHED
        if self.due is None:
            in_play = self.scene.coming is not None or self.scene.view.turn is not None
            return Phase.WAITING if in_play else Phase.RESULTS
        if self.due != self.viewer:
            return Phase.COVER
        if self.due in self._unread():
            return Phase.NOTICE
        return Phase.EXCHANGE if self.scene.view.to_give else Phase.TURN

    def _move(self, player: int | None, play: Play) -> None:
        self._mailbox.move(player, play)
        self.refresh()

    def _put_cards_back(self) -> None:
        self.selection.clear()
        self.choice.drop_advice()
