"""The screens of the characters, the calendar and challenges, for `scenes.py`."""

from datetime import date

from e2e import player
from e2e.player import at_table, quickly, with_storage
from president.host.kinds import challenge
from president.protocol.challenge import FRAGMENT, write_code
from president.protocol.seats import Seat
from president.store.data import LocalData
from president.store.logs import Entry, Log, Try
from president.store.storage import Storage
from president.table.status import Phase
from tests.positions import position
from tests.sessions import new_save, save_of, until
from tests.visits import known

NAME = "<b>Åse</b> Wilhelmine"
KEEP_REMARKS = "document.styleSheets[0].insertRule('.seat .bubble { visibility: visible }')"
BOTS = ("bear", "owl", "wolf")


def played(choice):
    """Play a hand in which the person always makes the first legal move, or always the last."""
    save = new_save(preset="party", name__0=NAME)
    while (turn := save.match.turn) is not None:
        save.match.play(save.match.legal_moves()[choice if turn == 0 else 0])
    return challenge.of(save)


def a_regulars_disk(today):
    """Give Åse twenty good hands, and a daily deal on most days of the month so far."""
    data = LocalData(Storage(disk := {}))
    data.setup.put(0, Seat.of(person := known(data.people, "Åse")))
    data.store()

    def hand(number, place, level):
        places = (*[None] * place, person.id, *[None] * (3 - place))
        faces = (*BOTS[:place], None, *BOTS[place:])
        return Entry(number, "", number, level, places, characters=faces)

    records = data.records
    records.add(Log("a", tuple(hand(number, number % 3 // 2, "normal") for number in range(1, 21))))
    for number in range(1, int(today[-2:])):
        day = f"{today[:-2]}{number:02}"
        begun = Try(number, day, person.id, today if number % 7 == 3 else day)
        if number % 11:
            records.add(Log(day, (hand(1, number % 4, "hard"),), daily=begun))
    return disk


def follow(page, sent):
    page.evaluate("fragment => { location.hash = fragment }", FRAGMENT + write_code(sent))


def cast_and_challenge(open_page):
    page = open_page(before=with_storage(a_regulars_disk(date.today().isoformat())))  # noqa: DTZ011
    quickly(page, "edit-seat", "1")
    quickly(page, "pick-character")
    yield page, "characters"
    quickly(page, "close")
    quickly(page, "close")
    quickly(page, "records")
    yield page, "records with a next level"
    quickly(page, "new-match")
    quickly(page, "calendar")
    yield page, "calendar"
    sent = played(0)
    follow(page, sent)
    page.wait_for_selector("[data-action=take-challenge]")
    yield page, "a challenge"
    follow(page, sent._replace(attempts=sent.attempts + played(-1).attempts))
    page.wait_for_selector(".attempts")
    yield page, "side by side"


def answering(open_page):
    page = open_page("pace=instant" + FRAGMENT + write_code(played(0)))
    quickly(page, "take-challenge")
    player.play_until(page, "finished")
    yield page, "end of a challenge"
    quickly(page, "compare")
    yield page, "comparing"
    quickly(page, "send-challenge")
    yield page, "sending it back"


def after_a_revolution(seats):
    """Make a table at which a character has just spoken, as one always does at a revolution."""
    others = [f"{rank}h" for rank in "2345789TJQKA"] + ["2s"]
    hands = " / ".join(["3c 4c 4d 4s X 9s Kc", *others[: seats - 2], "6c 6d 6h 6s 9c Ac"])
    moves = ", ".join(["3c", *["pass"] * (seats - 2), "Ac", *["pass"] * (seats - 1), "6c 6d 6h 6s"])
    cards = {"decks": 1 + (seats > 7), "jokers": True}
    return save_of(position(hands, moves, revolution="rank", **cards))


def challenging(open_page):
    page = open_page(before=at_table(until(Phase.RESULTS)))
    player.rest(page)
    yield page, "results that can be sent"
    quickly(page, "challenge-friend")
    yield page, "sending a challenge"


def remarks(open_page):
    for seats in 4, 14:
        page = open_page(before=at_table(after_a_revolution(seats)))
        player.rest(page)
        page.evaluate(KEEP_REMARKS)
        page.wait_for_selector(".bubble")
        yield page, f"a remark at {seats}"
    # Its own button is there only with another device, so this borrows one.
    player.action(page, "open", "log").evaluate("button => { button.dataset.value = 'reactions' }")
    quickly(page, "open", "reactions")
    yield page, "reactions"


CAST_SCENES = cast_and_challenge, challenging, answering, remarks
