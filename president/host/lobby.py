"""This device's matches: beginning one, opening one again, and leaving it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from president.bots import weights
from president.bots.bot import finish
from president.host.host import Host, Screen
from president.host.kinds import KINDS, challenge, daily, journey, lesson, match
from president.host.save import Save
from president.host.saved import SavedMatches
from president.protocol.challenge import Challenge, read_code, write_code
from president.protocol.intent import Intent
from president.protocol.journey import STOP_BY_KEY
from president.protocol.preview import ANYONE, ChallengePreview
from president.protocol.seats import Person, fresh_id
from president.protocol.snapshot import Message
from president.store.data import LocalData
from president.store.document import GUESTS
from president.store.links import write_link
from president.store.matches import NOBODY, Summary
from president.store.records import first_tries
from president.store.setup import Setup
from president.store.storage import PREFIX, Storage
from president.store.work import Work

if TYPE_CHECKING:
    from president.host.guests.server import GuestServer
    from president.protocol.channel import Network


class Lobby:
    """The one match that this tab has open. `ui.shared.ports.Lobby` describes the methods."""

    def __init__(self, storage: Storage, data: LocalData, tab: str) -> None:
        self.slot: str | None = None
        self._storage = storage
        self._data = data
        self._tab = tab
        self._saved = SavedMatches(storage, data)
        self._host: Host | None = None
        self._server: GuestServer | None = None
        self._must_sweep = False

    # Beginning

    def begin_match(self, setup: Setup) -> None:
        if self._server:
            self._server.settle_names()
        self._begin(match.begin(setup))

    def begin_rematch(self) -> None:
        self._begin(
            match.rematch(self._hosting.save, self._server.seats_again if self._server else list)
        )

    def begin_lesson(self, learner: Person) -> None:
        self._begin(lesson.begin(learner))

    def begin_practice(self, number: int) -> None:
        self._begin(match.practise(self._hosting.save, number))

    def begin_daily(self, date: str, person: Person, today: str) -> bool:
        def is_theirs(begun: Summary) -> bool:
            return begun.date == date and person.id in self._people_in(begun)

        if self._go_on_with(is_theirs):
            return False
        self._begin(daily.begin(date, person, today))
        return True

    def open_day(self, match_id: str) -> None:
        log = self._data.records.of(match_id)
        if not (log and log.daily and (person := self._data.people.find(log.daily.person))):
            raise ValueError("it is not in the records")
        self._begin(daily.recall(log, person))

    def begin_stop(self, key: str, person: Person) -> bool:
        if self._go_on_with(
            lambda begun: begun.stop == key and person.id in self._people_in(begun)
        ):
            return False
        self._begin(journey.begin(STOP_BY_KEY[key], person))
        return True

    def begin_challenge(self, code: str, person: Person) -> bool:
        sent = read_code(code)
        save = challenge.begin(sent, person)
        if self._go_on_with(lambda begun: begun.id == save.id):
            return False
        seen = self._data.challenges
        save.first_try = {person.id, ANYONE}.isdisjoint(seen.attempts(sent.deal_id))
        seen.note(sent.deal_id, person.id)
        self._begin(save)
        return True

    def read_challenge(self, code: str) -> ChallengePreview:
        sent, seen = read_code(code), self._data.challenges
        preview = challenge.preview(sent, seen_by := seen.attempts(sent.deal_id))
        if preview.is_answered and not seen_by:  # two others' play, which gives the cards away
            seen.note(sent.deal_id, ANYONE)
        begun = {one.summary.id for one in self._data.matches.unfinished() if not one.error}
        under_way = frozenset(one for one in seen_by if challenge.save_id(sent, one) in begun)
        return preview._replace(under_way=under_way)

    def reopen(self, slot: str) -> Work[None]:
        try:
            save = yield from self._saved.load(slot)
        except ValueError as error:
            self._data.matches.note_error(slot, error)
            self._data.matches.set_current(None)
            self.stop_hosting()
            raise
        self._meet(save)
        self._data.matches.set_current(slot)
        self._host_it(slot, save)

    def leave(self) -> None:
        if self.slot and self.has_the_match:
            self._data.matches.set_current(None)
        self.stop_hosting()

    def stop_hosting(self) -> None:
        if self._server and self.slot and not self._data.matches.is_free_for(self.slot, self._tab):
            self._server.close_channels()
        if self.slot and self.has_the_match:
            self._data.matches.set_owner(self.slot, NOBODY)
        self.slot = self._host = None
        self._show_guests_in()

    def make_room(self) -> Work[None]:
        return self._saved.drop_earlier_cards()

    # Guests

    @property
    def expects_guests(self) -> bool:
        texts = map(self._storage.text, self._storage.keys(PREFIX + GUESTS))
        return any(self._hosting.save.id in (text or "") for text in texts)

    def open_server(self, network: Network) -> GuestServer:
        from president.host.guests import server  # noqa: PLC0415 - not for one device

        self._server = server.GuestServer(network, self._storage, self._data, self.think)
        self._show_guests_in()
        return self._server

    def _show_guests_in(self) -> None:
        if self._server:
            at_a_match = self._host is not None and KINDS[self._host.save.kind].changeable
            self._server.follow(self._host if at_a_match else None)

    # While there is a match

    def connect(self, deliver: Callable[[Message], None]) -> Callable[[Intent], bool]:
        host, screen = self._hosting, Screen(deliver)
        host.connect(screen)
        return lambda intent: host.receive(screen, intent)

    @property
    def return_slot(self) -> str | None:
        return self._host.save.returns_to if self._host else None

    @property
    def has_the_match(self) -> bool:
        return self.slot is None or self._data.matches.owner(self.slot) == self._tab

    def think(self) -> bool:
        host = self._host
        if host and self._must_sweep:  # with none, a file's match may be half stored
            self._must_sweep = False
            self._saved.sweep()
            return True
        if host is None or not host.busy or (host.needs_weights and not weights.installed()):
            return False
        if has_it := self.has_the_match:
            host.think()
        return has_it

    def take_faults(self) -> list[tuple[str, str]]:
        if self._host is None:
            return []
        faults, self._host.faults = self._host.faults, []
        return faults

    def link(self, *, same_deals: bool) -> str:
        return write_link(match.as_setup(self._hosting.save, same_deals=same_deals))

    def write_challenge(self) -> str:
        return write_code(self._note_attempt(self._hosting.save))

    @property
    def _hosting(self) -> Host:
        if self._host is None:
            raise LookupError("there is no match")
        return self._host

    def _people_in(self, summary: Summary) -> set[str]:
        return {self._data.people.current_id(seat.person) for seat in summary.seats if seat.person}

    def _go_on_with(self, is_it: Callable[[Summary], bool]) -> bool:
        """Reopen a deal that is under way, rather than starting over with its cards known."""
        readable = (one for one in self._data.matches.unfinished() if not one.error)
        if begun := next((one for one in readable if is_it(one.summary)), None):
            finish(self.reopen(begun.slot))  # it has few hands
        return begun is not None

    def _begin(self, save: Save) -> None:
        if self._host and not KINDS[save.kind].kept:
            # From one practice hand to the next, the way back is still to the match before both.
            is_kept = KINDS[self._host.save.kind].kept
            save.returns_to = self.slot if is_kept else self.return_slot
        slot = fresh_id()
        self._meet(save)
        self._data.store()
        with self._storage.together():
            self._saved.put(slot, save)
            self._data.matches.set_current(slot)
        self._host_it(slot, save)

    def _meet(self, save: Save) -> None:
        """Bring a match and the device's people and records into step."""
        people = self._data.people
        if KINDS[save.kind].kept:
            count = len(people.known)
            for seat in save.seats:
                if seat.person:
                    people.recall(seat.as_person())
            if len(people.known) > count:
                self._data.store()
        save.follow(people)
        if save.date and save.first_try:
            save.first_try = self._is_first_try(save, save.date)

    def _is_first_try(self, save: Save, date: str) -> bool:
        """Tell whether a daily deal is its player's first try. A file may have brought another."""
        tries = [
            log
            for log in self._data.records.daily(date)
            if log.daily and (log.daily.date, log.daily.person) == (date, save.seats[0].person)
        ]
        if (own := next((log for log in tries if log.id == save.id), None)) is None:
            return not tries
        return save.id in first_tries(tries) and not (own.entries and save.match.turn is not None)

    def _host_it(self, slot: str, save: Save) -> None:
        self.stop_hosting()
        self._data.matches.set_owner(slot, self._tab)
        self._must_sweep = True  # later, as the tap that opens a table has enough to do
        self.slot, self._host = slot, Host(save, partial(self._keep, slot))
        self._show_guests_in()

    def _keep(self, slot: str, save: Save) -> None:
        with self._storage.together():
            self._saved.put(slot, save)
            if save.kind == "challenge" and save.match.turn is None:
                self._note_attempt(save)

    def _note_attempt(self, save: Save) -> Challenge:
        sent = challenge.of(save)
        person = self._data.people.current_id(next(filter(None, save.notes[-1].persons)))
        answer = sent.attempts[1] if save.challenge else None  # a challenger has only seen it
        self._data.challenges.note(sent.deal_id, person, answer)
        return sent
