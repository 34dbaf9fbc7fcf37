"""Count how often one device changes hands among four people: `-m benchmarks.hand_overs`.

`normal` bots make the people's moves. Those who stay out do so when they cannot play.
"""

from president import bots
from president.engine.moves import PASS
from president.table.status import Phase
from tests.sessions import act, new_save, run, sit

HANDS = 200
WAYS = {
    "no automatic passes": ({"auto_pass_shared": False}, False),
    "the default": ({}, False),
    "the default, staying out": ({}, True),
    "passes for anyone who cannot play": ({"auto_pass_secret": True}, False),
}


def hand_overs(seed: int, preferences: dict[str, bool], *, stay_out: bool) -> int:
    session, count = sit(new_save(humans=4, seed=seed), **preferences), 0
    while session.phase is not Phase.RESULTS:
        view = session.scene.view
        if session.phase is not Phase.TURN:
            count += 1
            act(session)
        elif stay_out and view.legal_moves == (PASS,) and session.can_stay_out:
            session.stay_out()
        elif (move := bots.create("normal").choose(view)) == PASS:
            session.pass_turn()
        else:
            session.selection.show(move)
            session.play()
        run(session)
    return count


def main() -> None:
    for name, (preferences, stay_out) in WAYS.items():
        total = sum(hand_overs(seed, preferences, stay_out=stay_out) for seed in range(HANDS))
        print(f"{name:36}{total / HANDS:6.1f}")


if __name__ == "__main__":
    main()
