"""One person against the bots, by touch."""

import struct

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.harness import SIZES, phase, wait_for_phase
from e2e.player import action, at_table, hand, moves, press, prompt, quickly, raised, tap_card
from president import Match
from president.table.status import Phase
from tests.positions import after_a_hand, position
from tests.sessions import save_of, until

# Notes the class of everything that Python sets in motion, and the properties that it moves.
WATCH_MOTION = """() => {
    const { animate } = Element.prototype;
    globalThis.moved = new Set();
    globalThis.properties = new Set();
    globalThis.styled = new Set();
    addEventListener("animationstart", (event) => styled.add(event.animationName));
    addEventListener("transitionrun", (event) => styled.add(event.propertyName));
    Element.prototype.animate = function (frames, timing) {
        moved.add((this.closest("#hand") ? "hand " : "") + this.className);
        for (const name of frames.flatMap(Object.keys)) properties.add(name);
        return animate.call(this, frames, timing);
    };
}"""


def test_a_whole_match_by_touch_and_a_rematch(open_page):
    page = open_page("seed=7&pace=instant")
    player.name_seat(page, 0, "Åse")
    player.choose_terms(page, length="none,3")
    player.start(page)
    dealt = Match(list("ABCD"), seed=7)
    dealt.deal()
    assert tuple(hand(page)) == dealt.view(0).cards

    player.play_until(page, "notice", use=press)
    expect(page.locator(".exchange")).to_be_visible()
    player.play_until(page, "finished", use=press)
    match = Match.from_record(player.saved(page)["record"], check_all=True)
    expect(page.locator(".results h1")).to_have_text("You came third!")
    expect(page.locator(".standings b").first).to_have_text(match.players[match.winner])
    totals = page.locator(".standings .total").all_text_contents()
    assert list(map(int, totals)) == sorted(match.scores, reverse=True)

    picture = player.download(page, "share-picture")
    assert picture.startswith(b"\x89PNG")
    assert struct.unpack(">II", picture[16:24]) == (1080, 1280)  # with a row for the fourth player

    press(page, "rematch")
    assert player.rest(page) == "turn"
    assert player.saved(page)["record"]["players"] == list(match.players)


def test_play_needs_nothing_else_touched_and_a_double_tap_deals_once(open_page):
    page = open_page(clock=True)
    player.double_tap(page, "start")
    expect(page.locator("#hand [data-card]")).to_have_count(13)
    assert sum(key.startswith("v3:summary:") for key in player.stored(page)) == 1


def test_one_tap_takes_a_pair_and_a_dimmed_card_says_why(sit_down):
    page = sit_down("2c 4c 4d 9c Kc Kd / 3c 8c 8d 2d", "2c, 3c, pass, 8c 8d")
    assert hand(page, player.PLAYABLE) == ["Kc", "Kd"]
    expect(page.locator(".pile-label")).to_contain_text("B· two eights")
    tap_card(page, "4c")
    assert (prompt(page), raised(page)) == ("Too low: that does not beat two eights.", [])
    tap_card(page, "9c")
    assert prompt(page) == "Too few of these: you need 2 cards of one rank."
    expect(action(page, "play")).to_be_disabled()

    places = "cards => cards.map(card => card.getBoundingClientRect().toJSON())"
    before = page.eval_on_selector_all("#hand [data-card]", places)
    tap_card(page, "Kd")
    assert raised(page) == ["Kc", "Kd"]
    assert page.eval_on_selector_all("#hand [data-card]", places) == before


def test_a_selection_survives_the_bots_moves_and_turning_the_device(sit_down):
    page = sit_down("3h 4d Ac / 5h 6h / 7h 8h / Qh Kh", pace="slow")
    tap_card(page, "3h")
    press(page, "play")
    tap_card(page, "Ac")
    assert phase(page) == "waiting"
    for size in SIZES:
        player.resize(page, size)
    assert (player.rest(page), raised(page)) == ("turn", ["Ac"])
    expect(action(page, "play")).to_be_enabled()


def test_a_card_tapped_before_a_move_is_drawn_is_raised_and_not_played(sit_down):
    page = sit_down("3h 4d Ac / 5h 6h / 7h 8h", pace="slow", clock=True)
    tap_card(page, "3h")
    with player.stopped_clock(page):
        for target in action(page, "play"), page.locator('[data-card="Ac"]'):
            box = target.bounding_box()
            page.touchscreen.tap(box["x"] + 16, box["y"] + 24)
        assert (player.moves(page), raised(page)) == (["3h"], ["Ac"])


def test_a_tapped_card_is_up_and_can_be_played_before_the_next_draw(sit_down):
    page = sit_down("5c 5d 9c / 6c 7c", pace="normal", clock=True)
    with player.stopped_clock(page):
        box = page.locator('[data-card="5c"]').bounding_box()
        page.touchscreen.tap(box["x"] + 12, box["y"] + 24)
        assert (raised(page), action(page, "play").is_enabled()) == (["5c", "5d"], True)
        expect(action(page, "play")).to_have_text("Choose cards")
        page.clock.run_for(50)
        expect(action(page, "play")).to_have_text("Play two fives")
        assert raised(page) == ["5c", "5d"]


@pytest.mark.parametrize(("slide", "up"), [(0, ["5c"]), (20, ["5c"]), (60, [])])
def test_a_finger_may_slide_a_little_on_a_card(sit_down, slide, up):
    page = sit_down("5c 9c / 6c 7c")
    box, devtools = (
        page.locator('[data-card="5c"]').bounding_box(),
        page.context.new_cdp_session(page),
    )
    start = {"x": box["x"] + 12, "y": box["y"] + 24}
    end = start | {"y": start["y"] + slide}
    for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert raised(page) == up


def test_the_hand_closes_up_after_a_play_as_if_it_were_drawn_afresh(sit_down):
    page = sit_down("3h 4d 9s Ac / 5h 6h / 7h 8h", pace="slow", clock=True)
    spots = "cards => cards.map(card => card.style.getPropertyValue('--spot'))"
    tap_card(page, "3h")
    with player.stopped_clock(page):
        box = action(page, "play").bounding_box()
        page.touchscreen.tap(box["x"] + 16, box["y"] + 24)
        page.clock.run_for(300)
        closed = page.eval_on_selector_all("#hand [data-card]", spots)
        page.evaluate("dispatchEvent(new Event('resize'))")
        assert (len(closed), page.eval_on_selector_all("#hand [data-card]", spots)) == (3, closed)


@pytest.mark.parametrize("part", [".pile", "#prompt"])
def test_a_tap_on_the_felt_hurries_the_others(sit_down, part):
    page = sit_down("3h 4d Ac / 5h 2h / 7h 2s / Qh 2d", pace="slow", clock=True)
    tap_card(page, "3h")
    with player.stopped_clock(page):
        quickly(page, "play")
        box = page.locator(part).bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.clock.run_for(1500)  # less than one play takes at this pace
        assert (phase(page), len(moves(page))) == ("turn", 4)


def test_a_forced_pass_is_named_and_can_be_left_to_the_game(sit_down):
    page = sit_down("2c 3c 4c / 6c 7c 8c", "2c, 6c", auto_pass=False)
    assert prompt(page) == "You cannot beat a six. Tap Pass."
    press(page, "auto-pass")
    wait_for_phase(page, "results")
    assert moves(page) == ["2c", "6c", "pass", "7c", "pass", "8c"]


def test_a_card_can_be_dragged_to_the_pile_but_a_nudge_plays_nothing(sit_down):
    page = sit_down("5c 9c Kc / 6c 7c")
    box = page.locator('[data-card="5c"]').bounding_box()
    x, y = box["x"] + 12, box["y"] + 30
    for rise, made in (20, []), (200, ["5c"]):
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y - rise, steps=4)
        page.wait_for_timeout(150)  # too slow for a flick
        page.mouse.up()
        assert moves(page)[:1] == made


def test_a_dropped_card_flies_on_from_where_the_finger_let_go(sit_down):
    page = sit_down("5c 9c Kc / 6c 7c", pace="slow")
    page.evaluate("""() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...how) {
            const flight = animate.apply(this, how);
            globalThis.start ??= this.getBoundingClientRect().toJSON();
            return flight;
        };
    }""")
    card = page.locator('[data-card="5c"] .card')
    box = card.bounding_box()
    page.mouse.move(box["x"] + 12, box["y"] + 30)
    page.mouse.down()
    page.mouse.move(box["x"] + 12, box["y"] - 270, steps=4)
    dropped = card.bounding_box()
    page.mouse.up()
    start = page.wait_for_function("() => globalThis.start").json_value()
    middles = [spot["y"] + spot["height"] / 2 for spot in (start, dropped)]
    assert middles[0] == pytest.approx(middles[1], abs=5)


def test_the_rest_of_a_hand_can_be_skipped_once_you_are_out(sit_down):
    page = sit_down("5c / 2c 3c 4c 2h 3h 4h / 6d 7d 8d 9d", pace="slow")
    player.move(page, press)
    expect(page.locator(".banner")).to_have_text("You are out, as President!")
    page.evaluate("""() => {
        globalThis.unfolded = 0;
        const html = document.documentElement;
        new MutationObserver(() => (unfolded += html.dataset.unfolding === "all"))
            .observe(html, { attributeFilter: ["data-unfolding"] });
    }""")
    press(page, "skip")
    expect(page.locator(".results h1")).to_have_text("You are President!")
    page.evaluate(WATCH_MOTION)
    press(page, "continue")
    page.wait_for_function("() => moved.has('seat')")  # C has risen past B
    page.wait_for_function("() => unfolded === 2")  # the results and the deal, each in steps


def test_the_menu_pauses_the_game_and_can_end_the_match(open_page):
    page = open_page(before=at_table(until(Phase.RESULTS), pace="normal"), clock=True)
    player.rest(page)
    press(page, "continue")
    press(page, "menu")
    shown = player.announced(page)
    page.clock.run_for(10_000)
    assert (phase(page), player.announced(page)) == ("waiting", shown)
    press(page, "end")
    press(page, "confirm")
    wait_for_phase(page, "finished")
    expect(page.locator(".standings .total")).to_have_text(["2", "1", "0", "0"])


def test_the_exchange_waits_for_the_president_and_then_to_be_read(open_page):
    match = after_a_hand([0, 1, 2, 3])
    match.deal(["2c 5h 9d", "6c 6d", "7c 7d", "4c Ac"])
    page = open_page(before=at_table(save_of(match)))
    assert player.rest(page) == "exchange"
    assert prompt(page) == "D gave you the ace of clubs. Choose a card to give back."
    player.move(page, press)
    assert player.rest(page) == "notice"
    sides = page.locator(".exchange [role=img]")
    assert [side.get_attribute("aria-label") for side in sides.all()] == [
        "ace of clubs",
        "two of clubs",
    ]
    assert moves(page) == ["2c"]


@pytest.mark.parametrize("calm", [False, True])
def test_cards_travel_by_transform_and_opacity_unless_motion_is_unwelcome(open_page, calm):
    save = save_of(position("Ac 5c / 2c 3d / 6c"))
    options = {"reduced_motion": "reduce" if calm else "no-preference"}
    page = open_page(before=at_table(save, pace="fast"), **options)
    page.evaluate(WATCH_MOTION)
    player.rest(page)
    tap_card(page, "Ac")
    player.play_until(page, "exchange")
    travellers = {"play", "pile", "back", "hand ", "hand card", "seat"}
    assert set(page.evaluate("[...moved]")) == (set() if calm else travellers)
    # These two only hide something for a while.
    assert (set(page.evaluate("[...styled]")) <= {"give-way", "stand-back"}) == calm
    assert set(page.evaluate("[...properties]")) <= {"transform", "opacity", "offset"}


@pytest.mark.parametrize("drawn_again", [False, True])
def test_players_walk_from_where_their_old_seats_are_now_after_a_reload_and_a_turn(
    open_page, drawn_again
):
    page = open_page(before=at_table(save_of(after_a_hand([0, 2, 1, 3])), pace="slow"))
    player.rest(page)
    player.resize(page, (390, 844))
    page.evaluate("""() => {
        const { animate } = Element.prototype;
        globalThis.starts = {};
        Element.prototype.animate = function (...how) {
            const [walk, { seat }] = [animate.apply(this, how), this.dataset];
            if (seat) starts[seat] = Math.round(this.getBoundingClientRect().x);
            return walk;
        };
    }""")
    if drawn_again:  # between the new table's first frame and the walk
        page.evaluate("""() => new MutationObserver((_, observer) => {
            observer.disconnect();
            dispatchEvent(new Event("resize"));
        }).observe(document.documentElement, { attributeFilter: ["data-unfolding"] })""")
    press(page, "continue")
    page.wait_for_function("() => Object.keys(starts).length && !document.getAnimations().length")
    ends = {seat: page.locator(f'[data-seat="{seat}"]').bounding_box()["x"] for seat in "12"}
    assert page.evaluate("starts") == pytest.approx({"1": ends["2"], "2": ends["1"]}, abs=1)


def test_turning_the_device_does_not_leave_the_page_marked_as_scrolling(open_page):
    page = open_page(size=(844, 390), before=at_table(until(Phase.FINISHED, target=3)))
    player.rest(page)
    player.resize(page, (390, 844))
    assert page.get_attribute(".stage", "data-scrolls") is None


def test_a_name_stays_text(open_page):
    page = open_page("seed=7&pace=instant")
    player.name_seat(page, 0, "<img src=x><b>Åse</b>")
    player.start(page)
    expect(page.locator(".own-seat .seat-name")).to_have_text("<img src=x><b>Åse</b>")
    expect(page.locator(".seat-name img")).to_have_count(0)


def test_the_language_changes_in_mid_hand_and_the_rules_are_one_tap_away(sit_down):
    page = sit_down("5c 9c / 6c 7c")
    press(page, "open", "preferences")
    player.tick(page.get_by_label("Norsk"))
    press(page, "close")
    press(page, "close")
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    expect(page.locator('[data-card="5c"]')).to_have_accessible_name("kløver fem")
    press(page, "open", "rules")
    expect(page.get_by_role("dialog")).to_contain_text("Slik spiller du")


def test_sounds_are_played_until_muted_and_the_mute_is_remembered(sit_down):
    count_rustles = """() => {
        const { start } = AudioBufferSourceNode.prototype;
        globalThis.rustles = 0;
        AudioBufferSourceNode.prototype.start = function (...when) {
            rustles += 1;
            start.apply(this, when);
        };
    }"""
    page = sit_down("2c 5c 9c Kc / 3c 6c 7c 8c")
    page.evaluate(count_rustles)
    player.move(page, press)
    page.wait_for_function("() => rustles > 1")
    quickly(page, "open", "preferences")
    player.tick(page.get_by_label("Sound"), on=False)
    player.reload(page)
    quickly(page, "close")
    quickly(page, "close")
    page.evaluate(count_rustles)
    player.move(page, press)
    player.rest(page)
    player.resize(page, SIZES[0])  # a sound follows its frame
    assert page.evaluate("rustles") == 0


def test_an_unexpected_error_keeps_the_match_and_offers_a_report(open_page):
    page = open_page(
        before=at_table(until(Phase.TURN, turns=2)),
        expected_errors=["KeyError"],
        permissions=["clipboard-read", "clipboard-write"],
    )
    player.rest(page)
    held = hand(page)
    player.break_something(page)
    press(page, "copy-report")
    expect(player.messages(page)).to_have_text("Copied")
    assert "KeyError" in page.evaluate("navigator.clipboard.readText()")
    press(page, "continue")
    assert (player.rest(page), hand(page)) == ("turn", held)
