"""Every screen and dialog of the game, for the tests that look at all of them.

A scene is a function that takes the `open_page` fixture and yields a page and a name at each stop.
"""

from playwright.sync_api import expect

from e2e import player
from e2e.cast_scenes import CAST_SCENES
from e2e.coach_scenes import coach
from e2e.player import at_table, quickly, with_storage
from president.engine.rules import PRESETS
from president.protocol.help import Help
from president.table.status import Phase
from tests.positions import position
from tests.sessions import after_hands, save_of, until
from tests.visits import Visit, disk_with, fixture
from tests.years import with_unfinished_matches

LONG_NAME = "<b>Åse</b> " + "Wilhelmine" * 19
BIG_HANDS = {"decks": 2, "jokers": True, "exchange": "extended"}
ADVANCED = {"revolution": "full", "strict_pass": True}
TOURNAMENT = PRESETS["tournament"] | {"first_card": "none"}
FAMILY = {"humans": 3, "name__0": "Bestemor", "name__1": "Åse", "name__2": "Kristoffer"}


def dialogs(page, *names):
    for name in names:
        quickly(page, "open", name)
        yield page, name
        quickly(page, "close")


def close_all(page):
    while player.action(page, "close").count():
        quickly(page, "close")


def first_visit(open_page):
    page = open_page()
    yield page, "start"
    yield from dialogs(page, "install", "more", "settings", "rules")
    for seat in "0", "1":
        quickly(page, "edit-seat", seat)
        yield page, f"seat {seat}"
        quickly(page, "close")
    quickly(page, "open", "terms")
    yield page, "terms"
    yield from dialogs(page, "house_rules")
    quickly(page, "open", "house_rules")
    for fold in "0", "1", "length", "titles":
        quickly(page, "fold", fold)
        yield page, f"house rules, fold {fold}"
    quickly(page, "close")
    quickly(page, "close")
    quickly(page, "share")
    yield page, "share"
    quickly(page, "close")
    quickly(page, "records")
    yield page, "no records"


def links(open_page):
    yield open_page("players=5&humans=3&target=many"), "start for three, bad link"
    yield open_page("players=7"), "start for seven"
    yield open_page("players=14&humans=14"), "start for fourteen"
    yield open_page("daily=2026-12-24"), "start of a daily deal"


def regulars(open_page):
    disk = fixture("storage-v1")
    del disk["current"]
    page = open_page(before=with_storage(disk | {"match:torn": "{"}))
    yield page, "start with matches"
    yield from dialogs(page, "matches")
    quickly(page, "edit-seat", "0")
    quickly(page, "pick-seat", "0")
    yield page, "picking a person"
    quickly(page, "close")
    quickly(page, "close")
    quickly(page, "records")
    yield page, "records"
    yield from dialogs(page, "people")
    quickly(page, "edit-person")
    page.locator("[name='draft.rename']").fill("Aleksander")
    yield page, "a person"
    quickly(page, "close")
    yield page, "records of someone with a longer name"
    quickly(page, "erase")
    yield page, "question"


def real_cards(open_page):
    page = open_page("players=5&preset=advanced")
    player.name_seat(page, 0, "Kristoffer")
    quickly(page, "sheet")
    yield page, "new sheet"
    quickly(page, "start-sheet")
    for name in "2", "0", "4", "1", "3":
        quickly(page, "sheet-tap", name)
    yield page, "sheet"
    quickly(page, "open", "sheet-company")
    yield page, "sheet-company"
    quickly(page, "sheet-seat", "1")
    yield page, "a seat on the sheet"
    close_all(page)
    quickly(page, "sheet-correct")
    yield page, "a correction on the sheet"
    quickly(page, "new-match")
    yield page, "start with a sheet under way"


def four_seats(open_page):
    page = open_page(before=at_table(until(Phase.TURN, turns=3, name__0="Åse")))
    player.rest(page)
    quickly(page, "hint")
    page.wait_for_selector("#hand [aria-pressed=true], [data-suggested]")
    yield page, "turn"
    yield from dialogs(page, "log")
    quickly(page, "menu")
    yield page, "menu"
    yield from dialogs(page, "preferences", "match")
    quickly(page, "open", "company")
    yield page, "company"
    quickly(page, "edit-player", "0")
    yield page, "a person's seat in a match"


def seven_seats(open_page):
    save = until(Phase.NOTICE, Phase.EXCHANGE, players=7, name__0=LONG_NAME)
    page = open_page(before=at_table(save, show_unseen=True, four_colour=True))
    player.play_until(page, "notice")
    yield page, "notice at seven"
    player.play_until(page, "turn")
    yield page, "turn at seven"
    player.play_until(page, "results")
    yield page, "results at seven"
    yield from dialogs(page, "scores")
    quickly(page, "menu")
    yield page, "more at the results"
    quickly(page, "open", "company")
    for change in ("add-bot", None), ("add-bot", None), ("edit-player", "2"), ("leave", "2"):
        quickly(page, *change)
    yield page, "company between hands"
    close_all(page)
    yield page, "results with a second deck to come"
    quickly(page, "review")
    page.wait_for_selector("[data-studied]")
    yield page, "review"
    quickly(page, "review-details")
    yield page, "review in detail"


def fourteen_seats(open_page):
    save = until(Phase.TURN, turns=1, players=14, preset="daifugo", target=1)
    page = open_page(before=at_table(save))
    player.rest(page)
    yield page, "turn at fourteen"
    player.play_until(page, "finished")
    yield page, "end at fourteen"


def long_lists(open_page):
    disk = with_unfinished_matches(disk_with(after_hands(17, bots="greedy")), 12)
    page = open_page(before=with_storage(disk))
    quickly(page, "open", "scores")
    yield page, "a long score sheet"
    for action in "close", "menu", "new-match":
        quickly(page, action)
    quickly(page, "open", "matches")
    quickly(page, "turn-page", "1")
    yield page, "many unfinished matches"


def biggest_hand(open_page):
    match = position("Ac / 4c / 5c / 2c 2d", "Ac, pass, pass, pass, 4c, 5c", **BIG_HANDS)
    match.deal()
    page = open_page(before=at_table(save_of(match)))
    player.rest(page)
    assert len(player.hand(page)) == 29
    yield page, "exchange with 29 cards"


def shared_device(open_page):
    save = until(Phase.TURN, turns=7, players=5, preset="boms", **FAMILY)
    page = open_page(before=at_table(save))
    player.play_until(page, "pass-device")
    yield page, "cover"
    page = open_page(before=at_table(until(Phase.TURN, turns=1, players=5, **FAMILY)))
    player.play_until(page, "pass-device")
    expect(player.action(page, "stay-out")).to_be_visible()
    yield page, "cover with a pile"
    player.play_until(page, "turn")
    yield page, "a turn on a shared device"
    page = open_page(before=at_table(until(Phase.TURN, players=14, humans=14)))
    player.play_until(page, "pass-device")
    yield page, "cover at fourteen"


def family(open_page):
    names = FAMILY | {"humans": 5, "name__1": "Anne-Marie", "name__3": LONG_NAME, "name__4": "Åse"}
    save = until(Phase.EXCHANGE, players=5, preset="advanced", target=5, **names)
    page = open_page(before=at_table(save))
    player.play_until(page, "exchange")
    yield page, "exchange in a family"
    player.play_until(page, "finished")
    yield page, "podium of a family"


def passes(open_page):
    names = "Bestemor", "Kristoffer", "Ingeborg", "Anne-Marie", "Oldefar", "Åse", "Aleksander"
    seven = {f"name__{seat}": name for seat, name in enumerate(names)}
    for save in (
        until(Phase.TURN, turns=9, players=7, humans=7, preset="advanced", **seven),
        until(Phase.TURN, turns=12, players=14, preset="daifugo"),
    ):
        page = open_page(before=at_table(save))
        while player.play_until(page, "turn") and not page.locator(".tag:not([data-kind])").count():
            player.move(page)
        yield page, f"passes at {len(save.seats)}"


def threes_of_a_kind(open_page):
    hands = "Ac Ad Ah 2c 3s / 2d 2h / 2s 3c / 3d 3h 4s / 5c 5d 5h 9s / 7c 7d 7h 9d / Jc Jd Jh 9h"
    played = f"2c, {'pass, ' * 3}9s, {'pass, ' * 6}5c 5d 5h, 7c 7d 7h, Jc Jd Jh"
    page = open_page(before=at_table(save_of(position(hands, played))))
    player.rest(page)
    yield page, "three jacks at seven"


def revolution(open_page):
    hands = "3c 5d 5h 9s Jd Kc / 2c 7c 7d / 6c 6d 6h 6s 9c 9d Ac / Kh 4d 8c"
    match = position(hands, "3c, pass, Ac, pass, pass, 6c 6d 6h 6s, pass", **ADVANCED)
    page = open_page(before=at_table(save_of(match)))
    player.rest(page)
    yield page, "revolution"


def further_rules(open_page):
    hands = "3h 4h 5h 9h Th X Kc 2s / 6h X 8h 4c / 5c 5d Qs / Kh 4d 8c"
    match = position(hands, "3h 4h 5h, 6h X=7h 8h, pass, pass", **TOURNAMENT)
    page = open_page(before=at_table(save_of(match)))
    player.rest(page)
    player.tap_card(page, "9h")
    yield page, "a run with a joker"
    yield from dialogs(page, "rules")
    match = position(
        "5h 5s 9h 9s 2c / Jh Js 2d / 3d 4d", "5h 5s, Jh Js, pass", **TOURNAMENT, jack_back=True
    )
    page = open_page(before=at_table(save_of(match)))
    player.rest(page)
    yield page, "a lock and a jack"


def lesson(open_page):
    page = open_page("pace=instant")
    quickly(page, "lesson")
    player.rest(page)
    yield page, "lesson"
    player.play_until(page, "finished")
    yield page, "end of the lesson"


def daily_deal(open_page):
    page = open_page("daily=2026-12-24&pace=instant")
    quickly(page, "start")
    player.play_until(page, "finished")
    page.wait_for_selector("[data-action=share-result]:enabled")
    yield page, "end of a daily deal"
    quickly(page, "calendar")
    quickly(page, "day", "2026-12-24")
    yield page, "a day's result"


def three_generations(open_page):
    save = until(Phase.TURN, turns=3, players=5, target="none", hands=3, head_start="0,3", **FAMILY)
    save.seats[0] = save.seats[0]._replace(help=Help(large=True))
    page = open_page(before=at_table(save))
    player.play_until(page, "turn")
    while not page.locator("html[data-large] #hand").count():
        player.move(page)
        player.play_until(page, "turn")
    yield page, "Large"


def a_lopsided_match(open_page):
    save = until(Phase.FINISHED, players=7, bots="hard", target="none", hands=3, seed=4)
    page = open_page(before=at_table(save))
    player.rest(page)
    expect(player.action(page, "even-out")).to_be_visible()
    yield page, "podium with a suggestion"


def journey(open_page):
    page = open_page("pace=instant")
    quickly(page, "journey")
    yield page, "the map"
    yield from dialogs(page, "looks")
    for stop in "lofoten", "alta", "cabin":
        close_all(page)
        quickly(page, "stop", stop)
        yield page, f"the stop {stop}"
    quickly(page, "travel")
    player.play_until(page, "turn")
    yield page, "a turn on the journey"
    player.play_until(page, "finished")
    yield page, "the end of a stop"
    quickly(page, "journey")
    yield page, "the map after a try"


def trouble(open_page):
    page = open_page(before=at_table(until(Phase.TURN)), expected_errors=["KeyError"])
    player.rest(page)
    other = page.context.new_page()
    other.goto(page.url)
    player.rest(other)
    yield other, "another tab"
    player.break_something(page)
    yield page, "error"


def strangers(open_page):
    page = open_page(before=with_storage(a_family_at_the_start()))
    quickly(page, "open", "settings")
    player.upload(
        page,
        Visit()
        .seat("Åse")
        .press("add-seat")
        .press("seat-face", "frog")
        .press("seat-done")
        .backup(),
    )
    page.wait_for_selector(".same-person")
    yield page, "a namesake in a file"
    quickly(page, "same-person")
    yield page, "someone with no name in a file"


def a_family_at_the_start():
    return Visit(disk=fixture("family-v3")["disk"]).leave().disk


def little_room(open_page):
    page = open_page(before=with_storage(a_family_at_the_start()))
    player.fill_storage(page, leaving=100_000)
    page.reload()
    page.wait_for_selector(".storage-sign")
    yield page, "start with little room"
    yield from dialogs(page, "storage")
    quickly(page, "resume")
    player.play_until(page, "turn")
    player.fill_storage(page, leaving=0)
    player.move(page)
    player.play_until(page, "turn")
    page.wait_for_selector(".storage-sign")
    yield page, "a table that cannot save"


def pairing(open_page):
    """Show what needs no other device. Here there is neither a camera nor a peer connection."""
    page = open_page()
    quickly(page, "invite")
    page.wait_for_selector(".no-network")
    yield page, "an invitation that cannot be made"
    yield from dialogs(page, "far-away")
    quickly(page, "close")
    quickly(page, "join-table")
    page.wait_for_selector("[data-action=retry-camera]")
    yield page, "joining without a camera"


SCENES = (
    *(pairing, coach, *CAST_SCENES),
    *(first_visit, links, regulars, real_cards, four_seats, seven_seats, fourteen_seats),
    *(biggest_hand, shared_device, family, passes, revolution, further_rules, long_lists),
    *(lesson, daily_deal, trouble, strangers, little_room),
    *(three_generations, a_lopsided_match, journey),
)
