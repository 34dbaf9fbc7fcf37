"""One screen at a table: what it shows of the host's Snapshots, and the Intents that it sends."""

from collections.abc import Collection
from typing import Protocol

from president.bots.bot import Thinking
from president.engine.events import Event, Gave
from president.engine.moves import PASS
from president.protocol.intent import Action, AskReview, Do, Play, Verb
from president.protocol.snapshot import FinishedHand, Message, Snapshot, Unavailable, Update
from president.table import pacing
from president.table.choice import Choice
from president.table.cover import Cover
from president.table.cursor import Cursor
from president.table.mailbox import Connect, Mailbox
from president.table.passing import PassDelay, Passing, could_stay_out
from president.table.picking import Held
from president.table.scene import Scene
from president.table.selection import Selection
from president.table.status import Phase, Status


class Preferences(Protocol):
    """The device's settings that bear on a session."""

    pace: str
    auto_pass: bool
    auto_pass_shared: bool
    auto_pass_secret: bool


class TableSession:
    """One screen's side of one match: its cursor, cover and selection, and the `status` they give.

    A command that does not fit the phase does nothing, so a late or doubled tap is harmless.
    """

    status: Status

    def __init__(self, connect: Connect, preferences: Preferences, *, from_the_deal: bool) -> None:
        self.selection = Selection()
        self.choice = Choice(self.selection)
        self.skipping = False  # straight to the result
        self.opened: FinishedHand | Unavailable | None = None  # the answer to `ask_for_review`
        self.away: Collection[int] = ()  # players whose devices are out of touch
        self.is_speaking = False  # the device's voice is telling what was last shown
        self.messages = 0  # how many have come from the host
        self._preferences = preferences
        self._mailbox = Mailbox(self._receive)
        self._pass_delay = PassDelay()
        self._passing = Passing()
        self._was_passed_for = False  # the latest move from this screen was not its player's own
        self._hurried = False  # until a person is next due
        self._tapped_away = 0  # how many events had been shown at the last tap on the table
        self._from_the_deal = from_the_deal
        self._cursor = Cursor()
        self._mailbox.connect(connect)

    # What there is to see

    @property
    def phase(self) -> Phase:
        return self.status.phase

    @property
    def scene(self) -> Scene:
        return self.status.scene

    @property
    def snapshot(self) -> Snapshot:
        return self.status.snapshot

    @property
    def called(self) -> bool:
        """Whether to chime. An automatic pass does too, or the silence would give it away."""
        passing = (
            self.status.apart and not self.scene.coming and self._must_pass(self.scene.view.turn)
        )
        return self.status.choosing or self.phase is Phase.COVER or passing

    @property
    def ready(self) -> bool:
        """Whether the results have been left, and the others are waited for."""
        return self._mailbox.ready

    @property
    def auto_pass(self) -> bool:
        shared = len(self._mailbox.snapshots.own_players) > 1
        return self._preferences.auto_pass_shared if shared else self._preferences.auto_pass

    @property
    def pace(self) -> str:
        if self.skipping or self._preferences.pace == "instant":
            return "instant"
        return "hurried" if self._hurried else self._preferences.pace

    @property
    def moment_is_over(self) -> bool:
        """Whether the latest event has been tapped away, or has given way to a choice of cards."""
        return self._tapped_away == self._cursor.shown or bool(
            self.status.choosing and self.selection.raised
        )

    @property
    def between_hands(self) -> bool:
        """Whether the results are up, and another hand is to come."""
        return (
            self.phase is Phase.RESULTS
            and self.status.winner is None
            and not self._mailbox.held_back
        )

    @property
    def can_pass_ahead(self) -> bool:
        """Whether the viewer is waiting for a turn in a trick that they could stay out of."""
        alone_and_waiting = self.phase is Phase.WAITING and not self.status.shared
        return alone_and_waiting and could_stay_out(self.snapshot, self.scene)

    @property
    def can_stay_out(self) -> bool:
        """Whether the person due could spare the others handing them the screen in this trick."""
        status = self.status
        return status.can_pass and self._is_watched and not self.scene.view.rules.strict_pass

    @property
    def is_passing_ahead(self) -> bool:
        return self._passing.is_ahead(self.scene)

    @property
    def had_to_pass(self) -> bool:
        """Whether a pass is about to be made for the viewer, or is among those being shown."""
        scene = self.scene
        about_to = (
            not scene.coming and scene.turn == self.status.viewer and self._must_pass(scene.turn)
        )
        return about_to or self._passing.was_made(scene)

    @property
    def can_skip(self) -> bool:
        status = self.status
        return (
            status.phase is Phase.WAITING
            and status.only_watches
            and not (self.skipping or status.apart)
        )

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
        if tapped.card in scene.cards and self.status.choosing:
            self._tapped_away = self._cursor.shown
            self.choice.tap(tapped)
        elif tapped.card in scene.cards and self.phase is Phase.WAITING:
            self.selection.tap_for_a_lead(tapped, scene.view.rules, scene.cards)

    def play(self) -> None:
        if (move := self.choice.move) is not None:
            self._move(self.status.viewer, Play(move))

    def pass_turn(self) -> None:
        if self.status.can_pass:
            self._pass_delay.note_pass()
            self._move(self.status.due, Play(PASS))

    def stay_out(self) -> None:
        """Pass now, and for the rest of this trick."""
        if self.can_stay_out:
            self._passing.stay_out(self.status.due, self.scene)
            self.pass_turn()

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
            self.refresh(self.status.cover._replace(lifted_by=self.status.due))
        elif self.phase is Phase.NOTICE:
            self._tapped_away = self._cursor.shown  # the gift has been seen
            if self.status.viewer is not None and self._mailbox.notice(self.status.viewer):
                self.refresh()
        elif self.phase is Phase.RESULTS:
            self._mailbox.leave_the_results(Verb.CONTINUE)

    def cover_always(self, *, on: bool) -> None:
        """Say whether the screen lies where people at other devices can see it."""
        if on != self.status.cover.always:
            self.refresh(self.status.cover._replace(always=on))

    def lower_cover(self) -> None:
        """Hide a shared screen's cards, since something else is taking its place."""
        if self.status.cover.lifted_by is not None:
            self.refresh(self.status.cover._replace(lifted_by=None))

    def skip(self) -> None:
        """Go straight to the result of a hand that no person is left in."""
        self.skipping = self.skipping or self.can_skip

    def end(self) -> None:
        self._mailbox.leave_the_results(Verb.END)
        self._cursor.start_at_the_end(self.scene.view)
        self.refresh()

    def undo(self) -> None:
        if self.status.can_undo:
            self._put_cards_back()
            self._passing.forget()
            self.skipping = False
            self.ask(Do(Verb.UNDO), self.status.viewer)

    def give_hint(self) -> Thinking[None]:
        """Work out the hint that was asked for, and let the host know for the records."""
        yield from self.choice.take_hint()
        self.ask(Do(Verb.HINTED), self.status.viewer)

    def ask_for_review(self, number: int) -> None:
        self.opened = None
        if number <= self.status.hands_shown:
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
        if self.status.apart and not scene.coming:
            return self._pass_delay.seconds
        # The voice is given time, unless others at the table would get far ahead of it.
        lags = self.status.apart and len(scene.unshown) > pacing.MOST_EVENTS_BEHIND
        speaking = self.is_speaking and not lags
        return pacing.pause(scene, self.pace, seen=self.moment_is_over, speaking=speaking)

    def advance(self) -> None:
        """Show the next event, or pass for a person who can do nothing else."""
        if self.scene.coming is None:
            self._passing.note(self.scene)
            self._move(self.scene.view.turn, Play(PASS, automatic=True))
        else:
            self._cursor.step(self.scene.view)
            self.refresh()

    def refresh(self, cover: Cover | None = None) -> None:
        """Work the status out again, with any new `cover`, and drop what no longer fits it."""
        was, snapshots = self.status, self._mailbox.snapshots
        passes = self._must_pass(snapshots.public.view.turn)
        now = Status.of(
            snapshots, self._cursor.shown, cover or was.cover, passes=passes, nearest=was.nearest
        )
        self.status = now
        if now.scene.coming is None:
            self._pass_delay.begin((now.scene.view.hand_number, self._cursor.shown))
        if now.viewer != was.viewer:
            self._put_cards_back()
        if now.phase in {Phase.EXCHANGE, Phase.NOTICE} and was.phase is not Phase.EXCHANGE:
            self.selection.clear()  # cards raised for a lead are no gift
        elif now.phase is Phase.TURN and was.phase is not Phase.TURN:
            self.selection.fit_to(now.scene.view)
        self.choice.answer_to(now.snapshot if now.choosing else None)
        self._hurried = self._hurried and now.phase is Phase.WAITING

    def _receive(self, message: Message) -> None:
        self.messages += 1
        if not isinstance(message, Update):
            self.opened = message
            return
        first = not self._mailbox.snapshots.by_player
        awaited = None if first else self._person_awaited()
        if not self._mailbox.take(message):
            return
        snapshots, cursor = self._mailbox.snapshots, self._cursor
        view = snapshots.public.view
        if first:
            self.status = Status.of(snapshots, 1, Cover())
        cover = self.status.cover
        if first and not self._from_the_deal:
            cursor.start_at_the_end(view, snapshots.yet_to_notice)
        elif view.hand_number != cursor.hand_number:
            cursor.start_at_the_deal(view)
            self.skipping, self._tapped_away = False, 0
            self._passing.forget()
            cover = Cover(always=cover.always)
            self._put_cards_back()
        elif cursor.shown > len(view.history):
            cursor.start_at_the_end(view)  # an undo
        elif awaited is not None and cursor.shown < len(view.history):
            # A person's move has been waited for already, so it is shown at once.
            if awaited == self.status.viewer and not self._was_passed_for:
                self._put_cards_back()
            cursor.step(view)
        self.refresh(cover)

    def _person_awaited(self) -> int | None:
        turn = None if self.scene.coming else self.scene.view.turn
        return None if turn is None or self.snapshot.seats[turn].bot else turn

    def _must_pass(self, player: int | None) -> bool:
        """Tell whether the screen is to pass for this player, without asking."""
        snapshots = self._mailbox.snapshots
        own = None if snapshots.moved else snapshots.by_player.get(player)
        watched = self._is_watched and not self._preferences.auto_pass_secret
        return own is not None and self._passing.is_due(
            own, when_forced=self.auto_pass, watched=watched
        )

    @property
    def _is_watched(self) -> bool:
        """Whether someone with cards can see who is handed this screen, but not their cards."""
        snapshots = self._mailbox.snapshots
        public, own = snapshots.public, snapshots.own_players
        holding = sum(public.view.counts[player] > 0 for player in own)
        in_company = holding > 1 or (len(own) > 1 and snapshots.apart) or self.status.cover.always
        return in_company and not public.open_cards

    def _move(self, player: int | None, play: Play) -> None:
        self._was_passed_for = play.automatic
        self._mailbox.move(player, play)
        self.refresh()

    def _put_cards_back(self) -> None:
        self.selection.clear()
        self.choice.drop_advice()
