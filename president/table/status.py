"""Where a screen stands at a table. It follows from the Snapshots, the cursor and the cover."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from president.engine.events import Event, HandEnded
from president.engine.moves import PASS
from president.protocol.names import seat_names
from president.protocol.snapshot import Snapshot
from president.table.cover import Cover, Watchers
from president.table.cursor import end_of_exchange
from president.table.picking import may_pass
from president.table.scene import Scene


class Phase(StrEnum):
    """What the screen waits for. The values are those of the page's `data-phase`."""

    WAITING = "waiting"
    TURN = "turn"
    EXCHANGE = "exchange"
    NOTICE = "notice"
    COVER = "pass-device"
    RESULTS = "results"
    FINISHED = "finished"


class Snapshots(NamedTuple):
    """The host's latest word to one screen, and what that screen has answered since."""

    by_player: Mapping[int | None, Snapshot]  # None is the spectator
    moved: bool = False  # a move is on its way to the host
    noticed: frozenset[int] = frozenset()  # who has left their notice, on its way likewise

    @property
    def public(self) -> Snapshot:
        return self.by_player[None]

    @property
    def own_players(self) -> list[int]:
        """The players in this hand whose person is at this screen."""
        seating = self.public.view.seating
        return [player for player in self.by_player if player is not None and player in seating]

    @property
    def playing(self) -> list[int]:
        """Those of `own_players` whom no bot stands in for."""
        return [player for player in self.own_players if not self.public.seats[player].bot]

    @property
    def yet_to_notice(self) -> list[int]:
        """Those of `playing` who have not said that they have seen the exchange."""
        waiting = [player for player in self.playing if player not in self.noticed]
        return [p for p in waiting if not self.by_player[p].noticed and not self.public.over]

    @property
    def apart(self) -> bool:
        """Whether anyone in this hand is at another device."""
        public = self.public
        return any(public.seats[p].person and p not in self.by_player for p in public.view.seating)


@dataclass(frozen=True)
class Status:
    """What a screen shows of the table, and whom it waits for."""

    snapshots: Snapshots
    cover: Cover
    scene: Scene  # as the viewer sees it
    viewer: int | None  # whose cards are shown
    due: int | None  # the person here whom the table waits for
    unread: bool  # they have yet to look at their exchange
    nearest: int  # who sits at the bottom: the viewer, or else the last one

    @classmethod
    def of(
        cls,
        snapshots: Snapshots,
        shown: int,
        cover: Cover,
        *,
        passes: bool = False,
        nearest: int = -1,
    ) -> Status:
        """Work it out after `shown` events. `passes` says that the screen passes for its player."""
        public = snapshots.public
        scene, seating, own = Scene(public.view, shown), public.view.seating, snapshots.own_players
        unread = sorted(scene.exchanged.intersection(snapshots.yet_to_notice))
        if isinstance(scene.latest, HandEnded):
            unread = []
        to_move = scene.coming is None and public.view.turn in snapshots.playing
        due = public.view.turn if to_move and not (snapshots.moved or passes) else None
        if unread:
            due = cover.lifted_by if cover.lifted_by in unread else unread[0]
        watchers = Watchers(own, snapshots.playing, [p for p in own if p not in scene.place_of])
        next_up = scene.next_to_move if due is None else due
        cover = cover.updated(watchers, next_up, open_cards=public.open_cards)
        if (viewer := cover.viewer(watchers)) is not None:
            scene = Scene(snapshots.by_player[viewer].view, shown)
        nearest = next(
            p for p in (viewer, due, nearest, *own, *seating) if p is not None and p in seating
        )
        return cls(snapshots, cover, scene, viewer, due, bool(unread), nearest)

    @cached_property
    def phase(self) -> Phase:
        scene = self.scene
        if self.snapshot.over and scene.coming is None:
            return Phase.FINISHED
        if self.due is None:
            in_play = scene.coming is not None or scene.view.turn is not None
            return Phase.WAITING if in_play else Phase.RESULTS
        if self.due != self.viewer:
            return Phase.COVER
        if self.unread:
            return Phase.NOTICE
        return Phase.EXCHANGE if scene.view.to_give else Phase.TURN

    @property
    def choosing(self) -> bool:
        return self.phase in {Phase.TURN, Phase.EXCHANGE}

    @property
    def shows_results(self) -> bool:
        return self.phase in {Phase.RESULTS, Phase.FINISHED}

    @property
    def snapshot(self) -> Snapshot:
        """The viewer's Snapshot, or else the spectator's."""
        return self.snapshots.by_player[self.viewer]

    @cached_property
    def own_players(self) -> list[int]:
        return self.snapshots.own_players

    @property
    def shared(self) -> bool:
        return len(self.own_players) > 1

    @cached_property
    def apart(self) -> bool:
        return self.snapshots.apart

    def holds(self, player: int) -> bool:
        """Tell whether a player's person is at this screen, dealt in or not."""
        return player in self.snapshots.by_player

    @property
    def names(self) -> list[str]:
        """What each player is called on this screen."""
        return seat_names(
            self.snapshot.seats, [one for one in self.snapshots.by_player if one is not None]
        )

    @property
    def others(self) -> list[int]:
        """The other players, clockwise from the one at the bottom."""
        seating = self.scene.view.seating
        at = seating.index(self.nearest)
        return [*seating[at + 1 :], *seating[:at]]

    @property
    def winner(self) -> int | None:
        return self.snapshot.results[-1].winner if self.snapshot.results else None

    @property
    def hands_shown(self) -> int:
        """How many hands this screen has seen to their end."""
        view = self.scene.view
        return view.hand_number - (view.turn is not None or self.scene.coming is not None)

    @property
    def unseen_by_due(self) -> tuple[Event, ...]:
        """What has been shown since the person who is due last moved, or saw their exchange."""
        due = self.snapshots.by_player[self.due]
        exchange = end_of_exchange(due.view, [self.due]) if due.noticed else None
        return self.scene.events[max(due.looked, exchange or 0) :]

    @property
    def can_pass(self) -> bool:
        """Whether the person due may pass, which they can also do without lifting the cover."""
        if self.phase not in {Phase.TURN, Phase.COVER} or self.unread:
            return False
        due = self.snapshots.by_player[self.due]
        return due.step.move == PASS if due.step else may_pass(due.view)

    @property
    def can_undo(self) -> bool:
        return self.snapshot.can_undo and self.viewer is not None

    @property
    def only_watches(self) -> bool:
        """Whether nobody here has cards to play, as far as the hand has been shown."""
        return self.scene.place_of.keys() >= set(self.snapshots.playing)

    @property
    def bots_would_run_ahead(self) -> bool:
        """Whether events wait to be shown, and nobody here has cards that would stop the bots."""
        counts = self.scene.view.counts
        return self.scene.coming is not None and not any(counts[p] for p in self.snapshots.playing)
