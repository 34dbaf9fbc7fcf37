"""This device's matches: beginning one, opening one again, and getting up from it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from president.bots import weights
from president.host.copies import mended, take_in
from president.host.host import Host, Screen
from president.host.keeping import log_of, shelve
from president.host.occasions import challenge, daily, lesson, match, practice
from president.host.occasions.known import OCCASIONS, read_save
from president.host.save import Save
from president.protocol.challenge import Challenge, read_code, write_code
from president.protocol.intent import Intent
from president.protocol.letter import ANYONE, Letter
from president.protocol.seats import Person, fresh_id
from president.protocol.snapshot import Message
from president.store.challenge_book import ChallengeBook
from president.store.files import write_file
from president.store.links import write_link
from president.store.listing import Arrival
from president.store.records import Records, first_tries
from president.store.settings import Settings
from president.store.setup import Setup
from president.store.shelf import Shelf
from president.store.storage import GUESTS_KEY, Storage
from president.store.tabs import Tab

if TYPE_CHECKING:
    from president.host.guests.reception import Reception
    from president.protocol.line import Network


class Lobby:
    """Has one match open at a time. `ui.ports.Lobby` describes the methods that screens call."""

    def __init__(self, storage: Storage, shelf: Shelf, settings: Settings, tab: Tab) -> None:
        self._storage = storage
        self._shelf = shelf
        self._settings = settings
        self._tab = tab
        self._host: Host | None = None
        self._reception: Reception | None = None
        self._hands_stored = 0
        self.slot: str | None = None

    # Beginning

    def begin_match(self, setup: Setup) -> None:
        self._begin(match.begin(setup, self._settings.people, self._arrange(anew=True)))

    def begin_rematch(self) -> None:
        self._begin(match.rematch(self._hosting.save, self._arrange(anew=False)))

    def begin_lesson(self, setup: Setup) -> None:
        self._begin(lesson.begin(setup.lone_player(self._settings.people).face))

    def begin_practice(self, number: int) -> None:
        self._begin(practice.begin(self._hosting.save, number))

    def begin_daily(self, date: str, setup: Setup, today: str) -> bool:
        save = daily.begin(date, self._lone_player(setup), today)
        tries = [log for log in self._records.read(date).logs if log.daily]
        own = {log.id for log in tries if log.daily and log.daily.person == save.seats[0].person}
        own.add(f"{date}-{save.seats[0].person}")  # its id, if format 1 began it
        if self._go_on_with(own):
            return False
        save.first_try = not own.intersection(log.id for log in tries)
        if save.first_try:
            self._records.add(log_of(save, self._settings.people, 1))
        self._begin(save)
        return True

    def begin_challenge(self, code: str, setup: Setup) -> bool:
        sent, person = read_code(code), self._lone_player(setup)
        save = challenge.begin(sent, person)
        if self._go_on_with({save.id}):
            return False
        save.first_try = {person.id, ANYONE}.isdisjoint(self._challenges.attempts(sent.deal_id))
        self._challenges.note(sent.deal_id, person.id)
        self._begin(save)
        return True

    def read_challenge(self, code: str) -> Letter:
        sent = read_code(code)
        letter = challenge.letter(sent, seen_by := self._challenges.attempts(sent.deal_id))
        if letter.is_answered and not seen_by:  # two others' play, which gives the cards away
            self._challenges.note(sent.deal_id, ANYONE)
        begun = {one.id for one in self._shelf.unfinished() if not one.error}
        under_way = frozenset(one for one in seen_by if challenge.save_id(sent, one) in begun)
        return letter._replace(under_way=under_way)

    def reopen(self, slot: str) -> int:
        try:
            save = read_save(self._shelf.take(slot))
        except ValueError as error:
            if self._shelf.holds(slot):
                self._shelf.mark_damaged(slot, error)
            self._shelf.point(None)
            self.step_down()
            raise
        if self._shelf.is_old(slot):
            self._tab.take(slot)  # a tab that still runs the first release steps back
            if not OCCASIONS[save.occasion].kept:
                save.returns_to = self._shelf.old_left
            self._settings.store(self._storage)
            moved, arrival = take_in(self._shelf, save, slot)
            if arrival in {Arrival.SAME, Arrival.BEHIND}:
                return self.reopen(moved)
            slot = moved
        self._meet_people(save, self._settings.people.recall)
        self._sit_down(slot, save)
        if save.challenge:
            return 0  # only the result of the hand before it was ever sent
        return sum(hand.is_lost for hand in save.match.record().hands)

    def open_file(self, data: Mapping[str, Any]) -> Arrival:
        save = read_save(data, check_all=True)
        if not OCCASIONS[save.occasion].kept:
            raise ValueError("a lesson or a practice hand cannot be imported")
        self._meet_people(save, self._settings.people.meet)
        slot, arrival = take_in(self._shelf, save)
        self._add_to_records(save, first_hand=1)
        self.reopen(slot)
        return arrival

    def get_up(self) -> None:
        if self.slot and self._tab.has(self.slot):
            self._shelf.point(None)
        self.step_down()

    # Guests

    @property
    def expects_guests(self) -> bool:
        return self._hosting.save.id in (self._storage.text(GUESTS_KEY) or "")

    def open_reception(self, network: Network) -> Reception:
        from president.host.guests import reception  # noqa: PLC0415 - not for one device

        self._reception = reception.Reception(network, self._storage, self._settings, self.think)
        self._show_guests_in()
        return self._reception

    def _arrange(self, *, anew: bool) -> match.Arrange:
        return partial(self._reception.arrange, anew=anew) if self._reception else list

    def _show_guests_in(self) -> None:
        if self._reception:
            at_a_match = self._host is not None and OCCASIONS[self._host.save.occasion].changeable
            self._reception.follow(self._host if at_a_match else None)

    # While there is a match

    def connect(self, deliver: Callable[[Message], None]) -> Callable[[Intent], bool]:
        host, screen = self._hosting, Screen(deliver)
        host.connect(screen)
        return lambda intent: host.receive(screen, intent)

    @property
    def way_back(self) -> str | None:
        return self._host.save.returns_to if self._host else None

    @property
    def has_the_match(self) -> bool:
        return self.slot is None or self._tab.has(self.slot)

    def think(self) -> bool:
        host = self._host
        if host is None or not host.busy or (host.needs_weights and not weights.installed()):
            return False
        if has_it := self.has_the_match:
            host.think()
        return has_it

    def link(self, *, same_deals: bool) -> str:
        return write_link(match.as_setup(self._hosting.save, same_deals=same_deals))

    def write_challenge(self) -> str:
        return write_code(self._note_attempt(self._hosting.save))

    def export(self, slot: str | None) -> str:
        return write_file(mended(self._shelf.take(slot) if slot else self._hosting.save.to_dict()))

    def export_raw(self, slot: str) -> str:
        return self._shelf.raw(slot)

    @property
    def _hosting(self) -> Host:
        if self._host is None:
            raise LookupError("there is no match")
        return self._host

    @property
    def _records(self) -> Records:
        return Records(self._storage, self._settings.people)

    @property
    def _challenges(self) -> ChallengeBook:
        return ChallengeBook(self._storage, self._settings.people)

    def _lone_player(self, setup: Setup) -> Person:
        people = self._settings.people
        return people.in_seat(setup.lone_player(people))

    def _go_on_with(self, ids: Collection[str]) -> bool:
        """Reopen a deal that is under way, rather than starting over with its cards known."""
        readable = (one for one in self._shelf.unfinished() if not one.error)
        begun = next((one for one in readable if one.id in ids), None)
        if begun:
            self.reopen(begun.slot)
        return begun is not None

    def _begin(self, save: Save) -> None:
        if self._host and not OCCASIONS[save.occasion].kept:
            # From one practice hand to the next, the way back is still to the match before both.
            is_kept = OCCASIONS[self._host.save.occasion].kept
            save.returns_to = self.slot if is_kept else self.way_back
        slot = fresh_id()
        self._settings.store(self._storage)
        shelve(self._shelf, slot, save, new_hands=True)
        self._sit_down(slot, save)

    def _sit_down(self, slot: str, save: Save) -> None:
        self.step_down()
        self._tab.take(slot)
        self._shelf.point(slot)
        self._shelf.sweep()
        self._name_seats(save)
        if save.date and save.first_try:
            save.first_try = self._is_first_try(save, save.date)
        self.slot, self._hands_stored = slot, save.match.hand_number - 1
        self._host = Host(save, lambda changed: self._keep(slot, changed))
        self._show_guests_in()

    def _is_first_try(self, save: Save, date: str) -> bool:
        """Tell whether a daily deal that was begun as a first try still is one.

        A backup may since have brought an earlier try. And in format 1 all tries at a day had the
        same id, so a hand in play whose id already has a result is a second try.
        """
        logs = self._records.read(date).logs
        own = next((log for log in logs if log.id == save.id), None)
        if own is None:
            return True
        return save.id in first_tries(logs) and not (own.entries and save.match.turn is not None)

    def step_down(self) -> None:
        if self._reception and self.slot and not self._tab.may_take(self.slot):
            self._reception.hang_up()
        if self.slot:
            self._tab.release(self.slot)
        self.slot = self._host = None
        self._show_guests_in()

    def _keep(self, slot: str, save: Save) -> None:
        number = save.match.hand_number
        if save.match.turn is None:
            self._add_to_records(save, number)
            if save.occasion == "challenge":
                self._note_attempt(save)
        shelve(self._shelf, slot, save, new_hands=self._hands_stored < number - 1)
        self._hands_stored = number - 1

    def _add_to_records(self, save: Save, first_hand: int) -> None:
        log = log_of(save, self._settings.people, first_hand)
        if OCCASIONS[save.occasion].recorded and save.first_try and (log.entries or log.daily):
            self._records.add(log)

    def _note_attempt(self, save: Save) -> Challenge:
        sent = challenge.of(save)
        person = self._settings.people.current_id(next(filter(None, save.notes[-1].persons)))
        answer = sent.attempts[1] if save.challenge else None  # a challenger has only seen it
        self._challenges.note(sent.deal_id, person, answer)
        return sent

    def _meet_people(self, save: Save, meet: Callable[[Person], object]) -> None:
        if OCCASIONS[save.occasion].kept:
            before = self._settings.people.to_dict()
            for seat in save.seats:
                if seat.person:
                    meet(Person(seat.person, seat.name, seat.face))
            if self._settings.people.to_dict() != before:
                self._settings.store(self._storage)

    def _name_seats(self, save: Save) -> None:
        """Show each person as they are now, after any new name, new face or merge."""
        found = [(seat, self._settings.people.find(seat.person)) for seat in save.seats]
        worn = {seat.face for seat, person in found if person and person.face == seat.face}
        for player, (seat, person) in enumerate(found):
            if person:
                face = seat.face if person.face in worn else person.face  # a lent one is kept
                save.set_seat(player, seat._replace(name=person.name, face=face, person=person.id))
        save.tell_seats_apart()
