"""A seeded monkey does anything at any moment, at a real pace.

For a long run: `MONKEY_STEPS=1000 MONKEY_SEEDS=8 .venv/bin/pytest e2e/test_monkey.py`.
The seed fixes the monkey's dice but not its timing, so a failure lists the last things it did.
"""

import os
import random

import pytest

from e2e import player
from e2e.harness import SIZES, phase, wait_until_loaded
from president.engine.events import moves_in
from president.host.files import read_match

pytestmark = pytest.mark.slow

STEPS = int(os.environ.get("MONKEY_STEPS", "100"))
SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "2")))
TABLES = (
    "players=4&bots=expert&target=3&pace=normal",
    "players=5&humans=3&preset=daifugo&bots=hard&target=3&pace=fast",
    "players=3&preset=tournament&bots=easy&target=3&pace=fast",
    "players=12&humans=2&preset=party&revolution=full&target=3&pace=fast",
)
# Downloads keep a timer for longer than any pause of the game's.
COUNT_TIMERS = """
const { setTimeout: set, clearTimeout: clear } = globalThis;
globalThis.timers = new Set();
globalThis.setTimeout = (ring, delay, ...rest) => {
    const id = set(() => { timers.delete(id); ring(...rest); }, delay);
    if (!(delay >= 30000)) timers.add(id);
    return id;
};
globalThis.clearTimeout = (id) => { timers.delete(id); clear(id); };
globalThis.setInterval = () => { throw new Error("an interval would never end by itself"); };
"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SPOT = """([selector, lot]) => {
    const all = [...document.querySelectorAll(selector)].filter((e) => !e.closest("[inert]"));
    const element = all[Math.floor(lot * all.length)];
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    return box && [box.x + Math.min(box.width / 2, 14), box.y + 20];
}"""
ONWARD = ("close", "back", "play", "continue", "pass", "skip", "rematch", "resume", "start")


class Monkey:
    def __init__(self, page, seed):
        self.page, self.dice, self.did = page, random.Random(seed), []
        self.tricks = {
            self.move_on: 50,
            self.tap_a_card: 12,
            self.tap_a_control: 12,
            self.tap_anywhere: 5,
            self.double_tap: 8,
            self.undo_at_once: 2,
            self.press_a_key: 4,
            self.turn_the_device: 2,
            self.change_language: 1,
            self.hide_the_tab: 2,
            self.go_back: 1,
            self.reload: 1,
        }

    def step(self):
        [trick] = self.dice.choices(list(self.tricks), list(self.tricks.values()))
        self.did.append(f"{trick.__name__} in {phase(self.page)}")
        trick()
        self.page.wait_for_timeout(self.dice.choice([0, 30, 150, 450]))

    def tap(self, selector):
        if spot := self.page.evaluate(SPOT, [selector, self.dice.random()]):
            self.page.touchscreen.tap(*spot)
        return bool(spot)

    def move_on(self):
        choosing = phase(self.page) in {"turn", "exchange"}
        if choosing and not self.page.locator("[data-action=play]:enabled").count():
            self.tap(player.PLAYABLE)
        for name in *ONWARD, "new-match":
            if self.tap(f"[data-action={name}]:enabled"):
                return

    def tap_a_card(self):
        self.tap("#hand [data-card]")

    def tap_a_control(self):
        self.tap("#app :is(button:not(.held), input:not([type=file]))")

    def tap_anywhere(self):
        size = self.page.viewport_size
        spot = self.dice.random() * size["width"], self.dice.random() * size["height"]
        if not self.page.evaluate(
            "s => document.elementFromPoint(...s).closest('a, select')", spot
        ):
            self.page.touchscreen.tap(*spot)

    def double_tap(self):
        self.tap(player.PLAYABLE)
        self.page.wait_for_selector("[data-leaving]", state="detached")  # or its button may go
        for name in "play", "pass", "continue":
            if self.page.locator(f"[data-action={name}]:enabled:not([inert] *)").count():
                before = self.moves_by_people()
                player.double_tap(self.page, name)
                assert len(self.moves_by_people() - before) <= 1, "a double tap played twice"
                return

    def undo_at_once(self):
        self.move_on()
        self.page.wait_for_timeout(720)
        self.tap("[data-action=undo]")

    def press_a_key(self):
        keys = ["Tab", "Space", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
        self.page.keyboard.press(self.dice.choice(keys))

    def turn_the_device(self):
        player.resize(self.page, self.dice.choice(SIZES))

    def change_language(self):
        self.tap("[data-action=menu]")
        self.tap("[name$=lang]:not(:checked)")

    def hide_the_tab(self):
        self.page.evaluate(HIDE, True)
        self.page.wait_for_timeout(self.dice.choice([20, 600]))
        self.page.evaluate(HIDE, False)

    def go_back(self):
        self.page.go_back()
        if not self.page.url.startswith("http"):
            self.page.go_forward()
        wait_until_loaded(self.page)

    def reload(self):
        self.page.reload()
        wait_until_loaded(self.page)

    def moves_by_people(self):
        if "v3:current" not in player.stored(self.page):
            return set()
        save = read_match(player.saved(self.page))
        return {
            (save.id, save.match.hand_number, number)
            for number, move in enumerate(moves_in(save.match.view(None).history))
            if save.seats[move.player].person and number not in save.made_for
        }

    def check_that_the_table_goes_on(self):
        """Left in peace, the table comes to need a person, and then keeps no timer."""
        while self.page.locator(".dialog").count():
            player.quickly(self.page, "close")
        if not self.page.locator(".coach, .retry").count():
            self.page.wait_for_selector("body:not([data-phase=waiting])", timeout=240_000)
        self.page.wait_for_function("() => timers.size === 0", timeout=20_000)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_table_never_sticks_plays_twice_or_logs_an_error(open_page, seed):
    query = f"{TABLES[seed % len(TABLES)]}&seed={seed}"
    page = open_page(query, clock=True, before=lambda page: page.add_init_script(COUNT_TIMERS))
    page.on("filechooser", lambda _: None)
    player.press(page, "start")
    monkey = Monkey(page, seed)
    try:
        for step in range(1, STEPS + 1):
            monkey.step()
            assert not page.locator(".lone pre").count(), page.text_content(".lone pre")
            if step % 50 == 0:
                monkey.check_that_the_table_goes_on()
    finally:
        print("\n".join(monkey.did[-20:]))


def test_no_timer_outlives_its_hand(open_page):
    page = open_page("seed=7&pace=slow", before=lambda page: page.add_init_script(COUNT_TIMERS))
    player.press(page, "start")
    page.wait_for_function("() => timers.size > 0")
    player.quickly(page, "menu")
    player.quickly(page, "new-match")
    told = player.announced(page)
    page.wait_for_function("() => timers.size === 0")
    assert (phase(page), player.announced(page)) == ("setup", told)
