"""How long a solo hand keeps its player waiting at normal pace: `-m benchmarks.pauses`."""

from statistics import mean

from president.table.status import Phase
from tests.sessions import make_a_move, new_save, sit

MATCHES, HANDS = 20, 5


def main() -> None:
    """Add up the pauses, for a player who makes the first legal move and never taps the table."""
    first, later = [], []
    for seed in range(MATCHES):
        session = sit(new_save(seed=seed, target="none"))
        for hand in range(HANDS + 1):
            seconds = 0.0
            if hand == 0:  # show this one from the deal too
                session._cursor.start_at_the_deal(session.scene.view)  # noqa: SLF001
                session.refresh()
            else:
                session.proceed()
            while session.phase is not Phase.RESULTS:
                if session.host.busy:
                    session.host.think()
                elif (pause := session.pause()) is not None:
                    seconds += pause
                    session.advance()
                else:
                    make_a_move(session)
            (later if hand else first).append(seconds)
    for name, times in ("A first hand", first), ("A hand with an exchange", later):
        print(
            f"{name}: {mean(times):.1f} s on average, {max(times):.1f} s at most, of {len(times)}"
        )


if __name__ == "__main__":
    main()
