"""One seat at the start screen's table: who has it, and with what face or at what level."""

from __future__ import annotations

from dataclasses import dataclass

from president.locale import _
from president.protocol.cast import Opponent, is_taken
from president.protocol.help import Help
from president.protocol.names import numbered
from president.protocol.seats import (
    DEFAULT_LEVEL,
    FACES,
    SEATS,
    Face,
    Person,
    Seat,
    free_face,
    fresh_id,
)
from president.protocol.text import as_read, tidy
from president.store.setup import Setup
from president.ui.shared.app import App, Screen, on_command, on_field
from president.ui.shared.asking import picked
from president.ui.shared.controls import button, dialog, draft_input, field, segments
from president.ui.shared.faces import character
from president.ui.shared.helping import help_fields, with_field
from president.ui.shared.icons import icon
from president.ui.shared.members import face_picker, faces_in_use, person_button
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import level_options

PERSON = "person"  # in the choice of who has a seat, beside the bots' levels


@dataclass
class SeatDialog(Screen):
    """A draft of one seat, which may be a new one. The table changes once, when it is closed."""

    name = "seat"

    number: int
    person: Person  # who sits here, unless it `is_a_bot`
    bot: Seat
    is_a_bot: bool
    face: Face | None = None  # as picked here
    new_name: str = ""  # for someone who has none
    help: Help | None = None  # as changed here

    @classmethod
    def of(cls, state: State, number: int) -> SeatDialog:
        setup = state.setup
        seat = setup.seats[number] if number < setup.players else None
        if seat and seat.person:
            return cls(number, seat.as_person(), setup.bot_for(number), is_a_bot=False)
        worn = [*state.people.faces, *(one.face for one in setup.seats if one is not seat)]
        face = free_face(worn, seat.face if seat else FACES[number])
        return cls(
            number, Person(fresh_id(), None, face), seat or setup.bot_for(number), seat is not None
        )

    def catch_up(self, app: App) -> None:
        people = app.state.people
        self.number = min(self.number, app.state.setup.players, SEATS[-1] - 1)
        if people.current_id(self.person.id) in people.removed:
            self.person = Person(fresh_id(), None, self.person.face)
        self.person = people.find(self.person.id) or self.person

    def draw(self, state: State) -> Node:
        setup, name, level = state.setup, f"holder.{self.number}", self.bot.bot or DEFAULT_LEVEL
        is_the_only_person = setup.person_seats == [self.number]
        kinds: dict[str, Child] = {
            PERSON: [icon("people"), _("A person")],
            level: [icon("bot"), _("A bot")],
        }
        choices: Child = [
            self._who(state),
            help_fields(state, self._help(setup)),
            self._faces(state),
        ]
        if self.is_a_bot:
            who = button("pick-character", character(self.bot.face), icon("swap"), look="person")
            choices = [who, segments(f"{name}.level", _("Level"), level_options(level), level)]
        nameless = numbered(self.number) if self.number < setup.players else _("New player")
        is_needed = is_the_only_person or self.number < setup.players <= SEATS[0]
        return dialog(
            (self.bot.name if self.is_a_bot else self.person.name) or nameless,
            not is_the_only_person
            and segments(name, _("Who sits here?"), kinds, level if self.is_a_bot else PERSON),
            choices,
            footer=[
                button("remove-seat", _("Remove the seat"), disabled=is_needed),
                button("seat-done", _("Done"), look="primary"),
            ],
            key=self.name,
        )

    def _help(self, setup: Setup) -> Help:
        """Give the person's help, with any head start that a link has given the seat."""
        linked = setup.linked_head_starts[self.number : self.number + 1]
        own = self.person.help
        return self.help or own._replace(head_start=next(iter(linked), own.head_start))

    @on_field("help")
    def set_help(self, app: App, name: str, text: str) -> None:
        self.help = with_field(self._help(app.state.setup), name, text)

    def _who(self, state: State) -> Child:
        """Offer to swap or rename someone with a name, and else ask for one."""
        person = self.person._replace(face=self.face or self.person.face)
        seated = {seat.person for seat in state.setup.seats} - {person.id}
        name = person.name or state.names(person)[person.id]
        pick = person_button("pick-seat", self.number, person, name)
        if person.name:
            return h("div.seat-choice", pick, button("edit-person", _("Rename"), value=person.id))
        can_pick = any(one.id not in seated for one in state.people)
        label = _("Or type it here") if can_pick else _("What is your name?")
        entry = draft_input("new_name", self.new_name, _("Name"), "seat-done")
        return h("div.naming", can_pick and pick, field(label, entry))

    def _faces(self, state: State) -> Node:
        """Let someone who is away sit down by their own face, unless another is typing a name."""
        owners, names = faces_in_use(state, self.person.id), state.names()
        typed, seated = as_read(tidy(self.new_name)), state.setup.persons
        may_sit = [
            face
            for face, owner in owners.items()
            if owner not in seated and as_read(owner.name or "").startswith(typed)
        ]
        named = {face: names[owner.id] for face, owner in owners.items()}
        return face_picker("seat-face", self.face or self.person.face, named, may_sit)

    @on_field("holder")
    def set_holder(self, _app: App, _name: str, holder: str) -> None:
        self.is_a_bot = holder != PERSON
        self.bot = self.bot._replace(bot=holder) if self.is_a_bot else self.bot

    @on_command("seat-face")
    def set_face(self, _app: App, face: str) -> None:
        self.face = face

    @on_command("pick-character")
    def pick_character(self, app: App, _value: str) -> None:
        app.open(CharacterPicker(self.bot.face, self.number))

    @on_command("seat-character")
    def set_character(self, app: App, face: str) -> None:
        if app.dialog is not self:
            self.bot = Opponent(face, self.bot.bot or DEFAULT_LEVEL).seat
            app.close()

    @on_command("pick-seat")
    def pick_person(self, app: App, _value: str) -> None:
        if person := picked(app, _("Who sits here?")):
            self.person, self.face, self.new_name, self.help = person, None, "", None

    @on_command("seat-owner")
    def seat_the_owner(self, app: App, face: str) -> None:
        """Seat whoever has this face, and close: one more tap would change their face."""
        if owner := faces_in_use(app.state, self.person.id).get(face):
            self.person, self.face, self.new_name, self.help = owner, None, "", None
        self.finish(app, "")

    @on_command("remove-seat")
    def remove(self, app: App, _value: str) -> None:
        setup = app.state.setup
        if self.number < setup.players > SEATS[0] and setup.person_seats != [self.number]:
            setup.remove(self.number)
            app.save_settings()
        app.close()

    @on_command("seat-done")
    def finish(self, app: App, _value: str) -> None:
        if self._check_the_name(app.state):  # one that is refused can be put right
            self.commit(app)
            app.close()

    def back(self, app: App) -> None:
        """Keep what was chosen. A seat added for a person who got no name or face was a slip."""
        state = app.state
        if not self._check_the_name(state):
            self.new_name = ""
        is_changed = self.is_a_bot or self.face or self.help or tidy(self.new_name)
        is_chosen = is_changed or state.people.find(self.person.id)
        if is_chosen or self.number < state.setup.players:
            self.commit(app)
        app.close()

    def _check_the_name(self, state: State) -> bool:
        known = None if self.is_a_bot else state.people.named(tidy(self.new_name))
        if known and known.id in {
            seat.person for at, seat in enumerate(state.setup.seats) if at != self.number
        }:
            state.tell(_("{name} is already at the table.").format(name=known.name))
            return False
        return True

    def commit(self, app: App) -> None:
        setup, people, name = app.state.setup, app.state.people, tidy(self.new_name)
        person = people.named(name) or self.person._replace(name=self.person.name or name or None)
        person = person._replace(face=self.face or person.face, help=self.help or person.help)
        if self.is_a_bot and setup.person_seats != [self.number]:
            setup.put(self.number, self.bot)
        elif not self.is_a_bot:
            if name or self.face or self.help:
                people.put(person)
            first = setup.persons[0].id
            # Someone new replaces a bot while there is one.
            is_new = self.number == setup.players
            number = next(iter(setup.bot_seats * is_new), self.number)
            setup.put(number, Seat.of(person))
            if self.help and (linked := setup.linked_head_starts)[number:]:
                own = self.help.head_start
                setup.linked_head_starts = (*linked[:number], own, *linked[number + 1 :])
            setup.solo = setup.solo if setup.persons[0].id == first else ""
        app.save_settings()


@dataclass
class CharacterPicker(Screen):
    """The list of characters, for the dialog of a seat to pick from."""

    name = "characters"

    chosen: Face
    number: int

    def draw(self, state: State) -> Node:
        people = [
            seat for at, seat in enumerate(state.setup.seats) if seat.person and at != self.number
        ]
        choices = (
            button(
                "seat-character",
                character(face),
                look="row",
                value=face,
                aria_pressed=face == self.chosen,
            )
            for face in FACES
            if not is_taken(face, people)
        )
        return dialog(_("Who sits here?"), h("div.characters", choices))
