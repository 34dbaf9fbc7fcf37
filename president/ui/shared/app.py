"""The screens and dialogs that are open, and the way from a command to whatever carries it out."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from president import locale
from president.protocol import club
from president.protocol.seats import Person
from president.ui.shared.long_work import LongWork
from president.ui.shared.ports import Device, Files, Lobby
from president.ui.shared.state import State
from president.ui.shared.tree import Node

if TYPE_CHECKING:
    from president.table.session import TableSession
    from president.ui.shared.weights import WeightsLoader

Handler = TypeVar("Handler", bound=Callable[..., None])
Draw = Callable[[State], Node]


class Request(NamedTuple):
    """A command with its button's value, or a field with its text, and any answers to it so far."""

    name: str
    value: str = ""
    is_field: bool = False
    person: Person | None = None  # who has been picked
    confirmed: bool = False

    @property
    def key(self) -> str:
        """What its handler is listed under. The field `holder` also covers `holder.1`."""
        return f"field {self.name.partition('.')[0]}" if self.is_field else self.name


def on_command(*actions: str) -> Callable[[Handler], Handler]:
    """Mark the method of a screen that a button with this `data-action` calls, with its value."""

    def mark(method: Handler) -> Handler:
        vars(method)["handles"] = actions
        return method

    return mark


def on_field(*names: str) -> Callable[[Handler], Handler]:
    """Mark the method that a change to a field calls, with its whole name and its text."""
    return on_command(*(f"field {name}" for name in names))


@dataclass
class Screen:
    """One page, or a dialog over one. It owns its state, and takes commands while it is open.

    A reload brings back the fields that `__init__` takes, and `enter` works out the others.
    """

    name: ClassVar[str]
    handlers: ClassVar[dict[str, Callable[..., None]]] = {}
    is_main: ClassVar[bool] = False  # the browser's Back button leaves the game from here

    def __init_subclass__(cls) -> None:
        methods = (method for base in reversed(cls.__mro__) for method in vars(base).values())
        cls.handlers = {key: one for one in methods for key in getattr(one, "handles", ())}

    def draw(self, state: State) -> Node:
        raise NotImplementedError

    def enter(self, app: App) -> None:
        """Get ready to be shown, also after a reload."""

    def catch_up(self, app: App) -> None:
        """Follow whatever a command, another tab or another device may have changed."""

    def back(self, app: App) -> None:
        """Do what Close, Back and Escape should."""
        app.close()

    def gives_way(self, _state: State) -> bool:
        """Tell whether it is only a way to other dialogs, and so closes when one opens."""
        return False

    def restore(self, app: App) -> None:
        """Come back as the first screen after a reload."""
        app.show(self)

    def phase(self, state: State) -> str:
        """Give the value of `<body data-phase>`."""
        if state.session:
            return "waiting" if state.session.ready else state.session.phase.value
        return "setup"

    def page(self, _state: State) -> object:
        """Tell its pages apart, if it has several. Each is first shown from its top."""
        return self.name

    @property
    def outside_facts(self) -> object:
        """What it shows that changes without a tap, beyond what `App.outside_facts` has."""
        return None

    @on_field("draft")
    def type_in(self, _app: App, name: str, text: str) -> None:
        """Keep what is typed in the field `draft.X` as the attribute X."""
        if hasattr(self, attribute := name.removeprefix("draft.")):
            setattr(self, attribute, text)


def stateless(
    name: str, draw: Draw, gives_way: Callable[[State], bool] = lambda _state: False
) -> type[Screen]:
    """Make a screen or a dialog that has nothing to keep."""
    methods = {"draw": staticmethod(draw), "gives_way": staticmethod(gives_way)}
    return type(name, (Screen,), {"name": name, **methods})


class Feature:
    """Some screens and dialogs, and the commands that can be given from anywhere."""

    def __init__(self, *screens: type[Screen]) -> None:
        self.screens = {screen.name: screen for screen in screens}
        self.handlers: dict[str, Callable[..., None]] = {}

    def command(self, *actions: str) -> Callable[[Handler], Handler]:
        """Register a function as `on_command` does a method."""

        def register(handler: Handler) -> Handler:
            self.handlers |= dict.fromkeys(actions, handler)
            return handler

        return register

    def field(self, *names: str) -> Callable[[Handler], Handler]:
        """Register a function as `on_field` does a method."""
        return self.command(*(f"field {name}" for name in names))


class App:
    """What every command is given: the state, the open screens, and the ways out of the interface.

    The host is made when it is first needed, so that the start screen waits for no engine.
    """

    def __init__(
        self,
        state: State,
        device: Device,
        tab: str,
        make_lobby: Callable[[], Lobby],
        make_files: Callable[[], Files],
        features: Callable[[], Iterable[Feature]],
    ) -> None:
        self.state = state
        self.device = device
        self.tab = tab  # its name among the browser's tabs
        self.screens: list[Screen] = []  # the last is in sight, and closing it shows the one before
        self.dialogs: list[Screen] = []  # likewise
        self.request = Request("")  # the one being carried out
        self.opening = False  # another tab is being asked whether it still has the match
        self._restoring: tuple[list[Screen], list[Screen]] | None = None
        self._make_lobby, self._make_files = make_lobby, make_files
        self._features = features
        self.long_work = LongWork()
        self.begin = self.long_work.begin
        self._fetching: set[str] = set()  # languages

    @cached_property
    def lobby(self) -> Lobby:
        return self._make_lobby()

    @cached_property
    def files(self) -> Files:
        return self._make_files()

    @cached_property
    def weights(self) -> WeightsLoader:
        from president.ui.shared.weights import WeightsLoader  # noqa: PLC0415 - not for the start screen

        return WeightsLoader(self.device)

    # Commands

    def run(self, action: str, value: str = "") -> bool:
        """Give a command, which may be another feature's."""
        return self.carry_out(Request(action, value))

    def carry_out(self, request: Request) -> bool:
        """Find a request's handler and call it. False if it was for something that has closed."""
        self.request, key = request, request.key
        given = (self, request.name, request.value) if request.is_field else (self, request.value)
        for screen in (*reversed(self.dialogs), *self.screens[-1:]):
            if method := screen.handlers.get(key):
                method(screen, *given)
                return True
        for feature in self._features():
            if handler := feature.handlers.get(key):
                handler(*given)
                return True
        return False

    def leave_match(self) -> None:
        """Leave any match that this tab hosts. It stays stored."""
        self.state.return_slot = None
        if "lobby" in vars(self):
            self.lobby.leave()

    def save_settings(self) -> None:
        """Store the settings, the people and the table."""
        self.state.data.store()
        self.state.setup.follow(self.state.people)

    def set_language(self) -> None:
        """Use the chosen language, or else the club's or the browser's, once it has arrived."""
        code = self.state.settings.lang or club.current().language or self.device.language()
        if locale.is_installed(code):
            locale.use(code)
        elif code not in self._fetching:
            self._fetching.add(code)
            self.device.fetch_language(code, partial(locale.install, code))

    # Screens and dialogs

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def dialog(self) -> Screen | None:
        return self.dialogs[-1] if self.dialogs else None

    def kind_of_screen(self, name: str) -> type[Screen]:
        """Find a screen or a dialog by its name. KeyError if there is none."""
        for feature in self._features():
            if name in feature.screens:
                return feature.screens[name]
        raise KeyError(name)

    def show(self, screen: Screen | str, session: TableSession | None = None) -> None:
        """Leave everything that is open for one screen, which is at the table of any `session`."""
        screen = self.kind_of_screen(screen)() if isinstance(screen, str) else screen
        self.state.session, self.state.sheet = session, None
        self.screens = []
        self.push(screen)
        if self._restoring and self._restoring[0][0] == screen:
            (_first, *screens), dialogs = self._restoring
            self._restoring = None
            for one in screens:
                self.push(one)
            for one in dialogs:
                self.open(one)

    def push(self, screen: Screen) -> None:
        """Go on to a screen, from which Back leads here again."""
        self.screens, self.dialogs = [*self.screens, screen], []
        screen.enter(self)

    def open(self, dialog: Screen | str) -> None:
        """Show a dialog over the screen, or in place of another until it is closed."""
        dialog = self.kind_of_screen(dialog)() if isinstance(dialog, str) else dialog
        others = (one for one in self.dialogs if one.name != dialog.name)
        self.dialogs = [*(one for one in others if not one.gives_way(self.state)), dialog]
        dialog.enter(self)

    def close(self) -> None:
        """Go back by one dialog or screen, and from the last to the start screen."""
        if self.dialogs:
            self.dialogs.pop()
        elif self.screens[1:]:
            self.screens.pop()
        else:
            self.run("new-match")

    def restore(self, screens: list[Screen], dialogs: list[Screen]) -> None:
        """Bring back what was open. The first screen may take time, and the rest follows it."""
        self._restoring = screens, dialogs
        screens[0].restore(self)

    def stop_restoring(self) -> None:
        self._restoring = None

    @property
    def draws_the_table(self) -> bool:
        """Whether the page is a table, with no progress of long work in its place."""
        return self.screen.name == "table" and not self.long_work.is_under_way

    @property
    def phase(self) -> str:
        return self.screen.phase(self.state)

    @property
    def can_go_back(self) -> bool:
        """Whether the browser's Back button has something to do in the game, short of leaving."""
        # Leaving a table of several devices would cut it off from the others.
        together = self.state.session and (self.state.guest or self.state.has_guests)
        return bool(together or self.dialogs or not self.screen.is_main)

    @property
    def must_stay_awake(self) -> bool:
        """Whether to keep the screen on: in a hand, and in company from invitation to podium."""
        state, in_sight = self.state, (self.dialog or self.screen).name
        if in_sight == "invite":
            return True
        if self.phase == "finished" or (state.has_seen_the_podium and not state.session):
            return False
        together = state.has_guests or state.guest or self.screen.name == "join"
        return bool(together or (self.screen.name == "table" and self.phase != "results"))

    @property
    def outside_facts(self) -> object:
        """All that other devices and the clock can change. The page is drawn when this differs."""
        state = self.state
        session, host, guest = state.session, state.server, state.guest
        return (
            [(id(one), one.outside_facts) for one in (*self.screens, *self.dialogs)],
            (*state.messages, state.data.saving_fails, *state.people),
            session and (session, session.messages),
            host and (host.guests, host.away, host.arriving, host.failure),
            guest and (guest, guest.messages, guest.connection.present, guest.is_lost),
        )
