"""How long the table waits before it shows the next event."""

from president.engine.events import (
    Cleared,
    Dealt,
    Fell,
    Gave,
    HandEnded,
    HeldFirstCard,
    JackBack,
    Locked,
    Passed,
    Played,
    PutAside,
    Revolution,
    Skipped,
    WentOut,
)
from president.protocol.house import LONGEST_ROUND, TEMPO
from president.table.scene import Scene

# In seconds at normal pace.
_PLAY_IN_SIGHT = 0.8  # before the next one lies on it, or it is swept away
_GLANCE = 0.5  # at one's own play, or at any once one is out
_FIRST_PASS, _NEXT_PASS = 0.4, 0.08  # a run of passes is one beat
_AFTER_PASSES = 0.4  # the play that they let go has been in sight all the while
_BEFORE_A_LEAD = 0.3
_BEFORE: dict[type, float] = {Gave: 1.0, HandEnded: 1.4, Skipped: 0.5, WentOut: 0.3}
_LAST_PLAY = 0.6  # before the crown or the cap hides it
_BEFORE_AN_EFFECT = 0.4  # such as a revolution, which follows from the play just shown
_AFTER: dict[type, float] = {
    Dealt: 1.3,
    PutAside: 2.0,
    HeldFirstCard: 1.7,
    Gave: 1.5,
    Revolution: 1.8,
    JackBack: 1.4,
    Locked: 1.2,
    WentOut: 0.9,
    Fell: 1.9,
    Skipped: 0.9,
}
_AFTER_A_CROWNING = 1.35
_LONGEST_SENTENCE = 4.0
MOST_EVENTS_BEHIND = 6
_WALK = 0.6  # to new seats, before the deal


def pause(scene: Scene, pace: str, *, seen: bool = False, speaking: bool = False) -> float:
    """Give the seconds until the next event, or with none waiting, until an automatic pass.

    `seen` says that the person is done with the latest, so that it needs no more time.
    """
    latest, coming = scene.latest, scene.coming
    seconds = _BEFORE.get(type(coming), _BEFORE_AN_EFFECT)
    if coming is None or isinstance(coming, Passed):
        seconds = _NEXT_PASS if isinstance(latest, Passed) else _FIRST_PASS
    elif isinstance(coming, Played | Cleared):
        following = {Passed: _AFTER_PASSES, Cleared: _BEFORE_A_LEAD}
        own = isinstance(latest, Played) and latest.player == scene.view.player
        out = scene.view.player in scene.place_of
        seconds = following.get(type(latest), _GLANCE if own or out else _PLAY_IN_SIGHT)
    elif isinstance(coming, WentOut) and len(scene.place_of) in {0, len(scene.view.seating) - 2}:
        seconds = _LAST_PLAY
    if isinstance(coming, Played):  # a big table is quicker
        seconds = min(seconds, LONGEST_ROUND / (len(scene.view.seating) - 1))
    crowned = isinstance(latest, WentOut) and latest.place == 0
    moment = _AFTER_A_CROWNING if crowned else _AFTER.get(type(latest), 0)
    moment += _WALK * scene.is_reseating
    sentence = _LONGEST_SENTENCE if speaking and pace not in {"hurried", "instant"} else 0
    return max(max(seconds, 0 if seen else moment) * TEMPO[pace], sentence)
