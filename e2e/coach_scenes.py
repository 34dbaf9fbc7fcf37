"""The coach's screens, as scenes for `scenes.py`."""

from e2e import player
from e2e.player import at_table, quickly
from president.host.files import read_match
from president.table.status import Phase
from tests.sessions import act, new_save, sit, until
from tests.visits import as_file

HINTED = "#hand [aria-pressed=true], [data-suggested]"


def studied(page):
    page.wait_for_selector("[data-studied]")


def after_a_mistake(open_page):
    """Open the results of a hand whose last turn was made in the page, and so is in the records."""
    session = sit(new_save(name__0="Åse"))
    while session.phase is not Phase.RESULTS:
        before = as_file(session.save)
        act(session)
    page = open_page(before=at_table(read_match(before)))
    player.play_until(page, "results")
    return page


def coach(open_page):
    page = after_a_mistake(open_page)
    quickly(page, "review")
    studied(page)
    yield page, "a hand's lesson"
    quickly(page, "review-details")
    yield page, "a hand's summary"
    page.locator(".moments .mistake").first.dispatch_event("click")
    quickly(page, "review-answer")
    yield page, "a mistake"
    quickly(page, "try-again")
    studied(page)
    yield page, "trying again"
    for action in "back", "back", "back", "continue":
        quickly(page, action)
    while player.rest(page) != "turn":
        player.move(page)
    quickly(page, "hint")
    page.wait_for_selector(HINTED)
    yield page, "a hint"
    for action in "menu", "new-match", "records":
        quickly(page, action)
    yield page, "records with accuracy"
    quickly(page, "puzzles")
    studied(page)
    quickly(page, "retry-show")
    yield page, "a puzzle's answer"

    crowd = until(Phase.RESULTS, players=14, humans=3, decks=2, runs="above", jokers="true")
    page = open_page(before=at_table(crowd))
    player.rest(page)
    quickly(page, "review")
    studied(page)
    yield page, "a crowd's lesson"
    quickly(page, "review-details")
    yield page, "a crowd's review"
