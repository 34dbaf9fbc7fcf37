"""A host and one screen, without a page."""

from president.bots.bot import finish
from president.host.host import Host, Screen
from president.host.kinds import match as whole_match
from president.host.notes import Notes
from president.host.save import Save
from president.protocol.house import TableOptions
from president.protocol.seats import FACES, Seat
from president.store.settings import Settings
from president.store.setup import Setup
from president.table.session import TableSession
from president.table.status import Phase


class Seated(TableSession):
    """A session through which a test, and only a test, can also reach the host."""

    def __init__(self, save, settings, keep):
        self.host, self.save, self.settings = Host(save, keep), save, settings
        super().__init__(self._link, settings, from_the_deal=False)

    def __getattr__(self, name):
        """Let a test say `session.phase` for `session.phase`."""
        return getattr(vars(self)["status"], name)

    def _link(self, deliver):
        self.host.connect(screen := Screen(deliver))
        return lambda intent: self.host.receive(screen, intent)


def new_save(**fields):
    """Seat a table as a link with these keys would. `name__0="Åse"` names a person."""
    setup = Setup()
    setup.set("bots", "normal")
    for name, value in ({"seed": 7} | fields).items():
        if name.startswith("name__"):
            at = int(name.removeprefix("name__"))
            setup.put(at, setup.seats[at]._replace(name=value))
        else:
            setup.set(name, str(value))
    return whole_match.begin(setup)


def save_of(match, people=(0,), **options):
    """Wrap a set position. The other seats go to `greedy`, whose moves are easy to foresee."""
    seats = [
        Seat(name, FACES[at], f"person-{at}")
        if at in people
        else Seat(name, FACES[at], bot="greedy")
        for at, name in enumerate(match.players)
    ]
    notes = [Notes.of(seats, match.company)] * match.hand_number
    return Save(match=match, seats=seats, options=TableOptions(**options), notes=notes)


def sit(save, keep=lambda _: None, **preferences):
    settings = Settings()
    vars(settings).update(preferences)
    return run(Seated(save, settings, keep))


def steps(session):
    """Let the host think, and then show what it has done, one event at a time."""
    while session.host.busy or session.pause() is not None:
        session.host.think() if session.host.busy else session.advance()
        yield


def run(session):
    for _ in steps(session):
        pass
    return session


def make_a_move(session):
    """Do what the phase calls for, with the first legal move."""
    if not session.status.choosing:
        session.proceed()
    elif (move := session.scene.view.legal_moves[0]).cards:
        session.selection.show(move)
        session.play()
    else:
        session.pass_turn()


def act(session):
    """Make a move, and let the bots reply."""
    make_a_move(session)
    return run(session)


def act_until(session, *phases):
    while session.phase not in phases:
        assert session.phase is not Phase.FINISHED
        act(session)
    return session


def until(*phases, turns=0, **table):
    """Make the save of a match that has been played up to a phase, and then some turns more."""
    session = act_until(sit(new_save(**table)), *phases)
    for _ in range(turns):
        act(session)
    return session.save


def after_hands(count, **table):
    """Make the save of a match without an end, at the results of its hand `count`."""
    session = act_until(sit(new_save(target="none", **table)), Phase.RESULTS)
    for _ in range(count - 1):
        act_until(act(session), Phase.RESULTS)
    return session.save


def hinted(session):
    session.choice.ask_for_hint()
    if session.choice.hint_wanted:
        finish(session.give_hint())
    return session.choice.hint
