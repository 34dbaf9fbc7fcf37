"""A person at the page, who knows only the page hooks."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from e2e.harness import PATH, phase, wait_for_phase
from tests.visits import IN_A_MENU, MENUS, as_file, disk_with, save_on

PREFIX = f"president:{PATH}:"
AT_REST = ("turn", "exchange", "notice", "pass-device", "results", "finished")
PLAYABLE = '#hand [data-card][aria-disabled="false"]'


def action(page, name, value=None):
    """Find a button that can be reached: while a dialog is open, one of its own."""
    selector = f'[data-action="{name}"]' + (f'[data-value="{value}"]' if value else "")
    return page.locator(f"{selector}:not([inert] *)").first


def press(page, name, value=None):
    find_in_the_menus(page, name, value, press)
    action(page, name, value).tap()


def quickly(page, name, value=None):
    """Use a button as a keyboard does, without the pause that follows a tap."""
    find_in_the_menus(page, name, value, quickly)
    action(page, name, value).dispatch_event("click")


def find_in_the_menus(page, name, value, use):
    """Open the menus that lead to a button which is one or two taps down."""
    if name in {"resume", "discard", "export-raw"} and not action(page, name, value).count():
        use(page, "open", "matches")
    if (value if name == "open" else name) in IN_A_MENU:
        for way in MENUS:
            if not action(page, name, value).count() and action(page, *way).count():
                use(page, *way)


def tick(field, *, on=True):
    """Set a switch or a radio button, once the last tap's guard has let go of it."""
    expect(field.page.locator("[data-guarded]")).to_have_count(0)
    field.set_checked(on)


def tap_card(page, card):
    """Tap a card where it shows: in its top left corner."""
    locator = page.locator(f'#hand [data-card="{card}"]').first if isinstance(card, str) else card
    locator.tap(position={"x": 12, "y": 24}, force=True)


def hand(page, selector="#hand [data-card]"):
    return page.eval_on_selector_all(selector, "cards => cards.map(card => card.dataset.card)")


def messages(page):
    return page.locator(".message")


def announced(page):
    return page.locator("#announcer p").all_text_contents()


def resize(page, size):
    """Turn the device, and wait until the page has been drawn for it."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


def double_tap(page, name, value=None, *, by_key=False, gap=150):
    """Use a button, and after `gap` milliseconds whatever has taken its place or its focus.

    The page's clock stands still meanwhile, so a busy machine cannot stretch the gap.
    """
    find_in_the_menus(page, name, value, quickly)
    button = action(page, name, value)
    button.tap(trial=True)
    box = button.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    button.focus()
    with stopped_clock(page):
        for _ in range(2):
            page.keyboard.press("Enter") if by_key else page.touchscreen.tap(*spot)
            page.clock.run_for(gap)


@contextmanager
def stopped_clock(page):
    """Let time pass only by `page.clock.run_for`. The page must be opened with a `clock`."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    yield
    page.clock.resume()


def name_seat(page, seat, name):
    quickly(page, "edit-seat", str(seat))
    page.locator("[name='draft.new_name']").fill(name)
    quickly(page, "seat-done")


@contextmanager
def terms(page):
    """Open the dialog behind the line under Play."""
    quickly(page, "open", "terms")
    yield
    quickly(page, "close")


def seats_for(page, players):
    """Add bots to the start screen's table, or remove them."""
    while (count := seats_at_the_start(page).count()) != players:
        if count < players:
            quickly(page, "add-seat")
            page.locator(f"[name='holder.{count}']").last.dispatch_event("click")
            quickly(page, "seat-done")
        else:
            quickly(page, "edit-seat", str(count - 1))
            quickly(page, "remove-seat")


def choose_terms(page, **fields):
    with terms(page):
        for name, value in fields.items():
            page.locator(f"[name={name}]").select_option(value)


def give_help(page, seat, *names):
    """Switch on some of the help at a seat of the start screen's table."""
    quickly(page, "edit-seat", str(seat))
    for name in names:
        page.locator(f"[name='help.{name}']").dispatch_event("click")
    quickly(page, "seat-done")


def seats_at_the_start(page):
    return page.locator("[data-action=edit-seat]")


def download(page, name, value=None):
    find_in_the_menus(page, name, value, press)
    with page.expect_download() as started:
        press(page, name, value)
    return started.value.path().read_bytes()


def upload(page, content):
    file = {"name": "file.json", "mimeType": "application/json", "buffer": content}
    page.locator("[type=file]:not([inert] *)").set_input_files(file)


def raised(page):
    return hand(page, '#hand [aria-pressed="true"]')


def prompt(page):
    return page.text_content("#prompt")


def rest(page):
    """Wait until the table needs a person, and return the phase."""
    return wait_for_phase(page, *AT_REST)


def reload(page):
    page.reload()
    return rest(page)


def start(page):
    press(page, "start")
    return rest(page)


def move(page, use=quickly):
    """Make whatever move the phase calls for: the lowest play, or else a pass."""
    now = phase(page)
    if now not in {"turn", "exchange"}:
        use(page, "continue")
    elif not hand(page, PLAYABLE):
        use(page, "pass")
    else:
        while not action(page, "play").is_enabled():
            card = page.locator(f'{PLAYABLE}[aria-pressed="false"]').first
            tap_card(page, card) if use is press else card.dispatch_event("click")
        use(page, "play")


def play_until(page, *phases, use=quickly):
    while (now := rest(page)) not in phases:
        assert now != "finished", f"the match ended before {phases}"
        move(page, use)
    return now


def stored(page):
    """Read all that the game has stored, without the prefix, apart from the loader's picture."""
    items = page.evaluate("({...localStorage})")
    picture = f"{PREFIX}v3:first-screen"
    return {key.removeprefix(PREFIX): text for key, text in items.items() if key != picture}


def saved(page):
    """Give the match in play, as a match file would have it."""
    return as_file(save_on(stored(page)))


def moves(page):
    return saved(page)["record"]["hands"][-1]["moves"]


def with_storage(items):
    """Make a `before` for `open_page` that fills the storage, for the first visit only."""
    entries = json.dumps({PREFIX + key: text for key, text in items.items()})
    script = f"if (!localStorage.length) Object.assign(localStorage, {entries})"
    return lambda page: page.add_init_script(script)


def fill_storage(page, *, leaving):
    """Take up all the origin's room but so many characters, as another site of its owner might."""
    page.evaluate(
        """spare => {
            let taken = 0;
            for (let step = 1 << 23; step; step >>= 1) {
                try {
                    localStorage.setItem("other", "x".repeat(taken + step));
                    taken += step;
                } catch {}
            }
            localStorage.setItem("other", "x".repeat(taken - spare));
        }""",
        leaving,
    )


def at_table(save, **settings):
    """Make a `before` for `open_page` that finds `save` in play."""
    return with_storage(disk_with(save, **{"pace": "instant"} | settings))


def break_something(page):
    """Cause an error that Python does not expect, with a button for a dialog that there is not."""
    page.evaluate("""() => {
        const button = document.querySelector("#app [data-action=menu]");
        Object.assign(button.dataset, { action: "open", value: "no-such-dialog" });
        button.click();
    }""")
    page.wait_for_selector("[data-action=copy-report]")
