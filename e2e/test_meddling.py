"""Translators, extensions and the browser's own colour modes leave the game playable."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import player

pytestmark = pytest.mark.slow

SCRIPT = Path(__file__).with_name("meddlers.js")
MEDDLERS = re.findall(r'^  "(.+)"\(\)', SCRIPT.read_text(encoding="utf-8"), re.MULTILINE)


def with_meddlers(page):
    page.add_init_script(path=SCRIPT)


def words(page):
    return re.sub("[«»]", "", page.text_content("#app"))


@pytest.mark.parametrize("meddler", MEDDLERS)
def test_a_page_that_is_meddled_with_says_what_an_untouched_one_does(open_page, meddler):
    link = "seed=7&pace=instant&bots=easy,easy,easy"
    plain, meddled = open_page(link), open_page(link, before=with_meddlers)
    seen = set()
    for turn in range(6):
        meddle = "name => (meddlers[name](), document.getElementById('app').textContent)"
        assert "«" in meddled.evaluate(meddle, meddler)
        for page in (plain, meddled):
            player.move(page) if turn else player.quickly(page, "start")
            player.rest(page)
        assert words(meddled) == words(plain)
        seen.add(words(plain))
    assert len(seen) == 6


def test_a_draw_leaves_unchanged_words_translated_and_the_focus_alone(open_page):
    def tree(count):
        field = {"sel": "input", "data": {}, "children": []}
        title = {"sel": "h1", "data": {}, "children": [{"text": "Title"}]}
        children = [title, {"text": count}, field]
        return json.dumps({"sel": "div#app", "data": {}, "children": children})

    page = open_page(before=with_meddlers)
    # In one go, since Python draws too.
    text, focused = page.evaluate(
        """([first, second]) => {
            shell.draw(first);
            document.querySelector("#app input").focus();
            meddlers["swaps text"]();
            shell.draw(second);
            return [document.getElementById("app").textContent, document.activeElement.tagName];
        }""",
        [tree("one"), tree("two")],
    )
    assert (text, focused) == ("«Title»two", "INPUT")


def test_the_loader_still_has_words_when_a_translator_changes_the_language(open_page):
    page = open_page(before=with_meddlers, expected_errors=["weights.bin"])
    page.route("**/weights.bin", lambda route: route.abort())
    page.evaluate("() => { meddlers['swaps text'](); shell.download('weights.bin') }")
    expect(page.locator("#trouble-text")).to_contain_text("did not arrive")


def test_a_high_contrast_mode_leaves_cards_and_choices_readable(open_page):
    page = open_page(color_scheme="dark")
    player.press(page, "open", "settings")
    looks = """() => [".card", ".switch", ".segments :checked + span"].map((selector) => {
        const { color, backgroundColor, backgroundImage } = getComputedStyle(
            document.querySelector(selector)
        );
        return [selector === ".switch" || color, backgroundColor, backgroundImage];
    })"""
    usual = page.evaluate(looks)
    page.emulate_media(forced_colors="active")
    assert page.evaluate(looks) == usual
    expect(player.action(page, "close")).to_have_css("outline-style", "solid")


def brightness(page, selector):
    """Give the mean of the pixels, since two paintings of a turned card differ at its edges."""
    mean = """async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        canvas.drawImage(picture, 0, 0);
        const { data } = canvas.getImageData(0, 0, picture.width, picture.height);
        const colours = data.filter((_, at) => at % 4 < 3);
        return colours.reduce((sum, colour) => sum + colour, 0) / colours.length;
    }"""
    return page.evaluate(mean, list(page.locator(selector).screenshot(animations="disabled")))


def test_a_browser_that_darkens_pages_leaves_the_cards_alone(open_page):
    light = player.with_storage({"settings": '{"version": 1, "theme": "light"}'})
    page = open_page("seed=7&pace=instant", before=light, color_scheme="dark")
    player.start(page)
    usual = brightness(page, "#hand")
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert brightness(page, "#hand") == pytest.approx(usual, rel=0.02)
