"""Help in a real page: speech, Large, dimmed cards and a head start."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.harness import PHONES, TABLET
from e2e.player import press, quickly

pytestmark = pytest.mark.slow

VOICES = Path(__file__).with_name("voices.js")
# The contrast of each dimmed card's rank with its paper, as painted: through filters and opacity.
CONTRASTS = """async (picture) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(picture)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const linear = (c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4);
    return [...document.querySelectorAll('#hand [aria-disabled="true"] .index')].map((rank) => {
        const { x, y, width, height } = rank.getBoundingClientRect();
        const { data } = canvas.getImageData(x + 2, y + 3, width - 4, height - 6);
        const light = [];
        for (let at = 0; at < data.length; at += 4) {
            const [r, g, b] = [...data.slice(at, at + 3)].map(linear);
            light.push(0.2126 * r + 0.7152 * g + 0.0722 * b);
        }
        light.sort((a, b) => a - b);
        const [ink, paper] = [0.08, 0.8].map((share) => light[Math.floor(light.length * share)]);
        return (paper + 0.05) / (ink + 0.05);
    });
}"""


def with_voices(page):
    page.add_init_script(path=VOICES)


def spoken(page):
    return page.evaluate("spoken")


def test_it_speaks_with_the_devices_own_voice_never_queues_and_repeats_at_a_tap(open_page):
    page = open_page("voice=on&seed=7&pace=fast", before=with_voices)
    player.start(page)
    player.move(page, press)
    player.rest(page)
    prompt = player.prompt(page)
    page.wait_for_function("text => spoken.at(-1).text.includes(text)", arg=prompt)
    said = spoken(page)
    assert {(one["voice"], one["waits"]) for one in said} == {("Near", False)}
    assert any(" plays " in one["text"] for one in said)
    assert [line for line in player.announced(page) if line in said[-1]["text"]] == []
    page.locator("#prompt").tap()
    page.wait_for_function("count => spoken.length > count", arg=len(said))
    assert prompt in spoken(page)[-1]["text"]


def test_a_voice_on_a_server_is_not_used_and_the_game_says_how_to_get_one(open_page):
    page = open_page("voice=on&lang=nb&pace=instant", before=with_voices)
    player.start(page)
    expect(player.messages(page)).to_contain_text("norsk stemme")
    assert spoken(page) == []


@pytest.mark.parametrize("size", [TABLET, PHONES[0]])
def test_large_and_the_browsers_text_size_each_enlarge_what_matters(open_page, size):
    def sizes(*helps, text=""):
        page = open_page("seed=7&pace=instant", size, reduced_motion="reduce")
        page.evaluate("size => { document.documentElement.style.fontSize = size }", text)
        player.give_help(page, 0, *helps)
        quickly(page, "start")
        player.play_until(page, "turn")
        parts = "#hand .index", ".seat-name", ".count", "#prompt", ".moves button"
        font_size = "one => parseFloat(getComputedStyle(one).fontSize)"
        return {part: page.locator(part).first.evaluate(font_size) for part in parts}

    usual = sizes()
    for larger in sizes("large"), sizes(text="150%"):
        assert [part for part in usual if larger[part] < usual[part] * 1.15] == [], (usual, larger)


@pytest.mark.parametrize("four_colour", [False, True])
def test_a_card_that_cannot_be_played_is_easy_to_read(sit_down, four_colour):
    page = sit_down("2c 3c 4d 5h 6s Ac / 9c Tc", "2c, 9c", four_colour=four_colour)
    picture = page.screenshot(animations="disabled")
    contrasts = page.evaluate(CONTRASTS, list(picture))
    assert (len(contrasts), min(contrasts) >= 4.5) == (4, True), contrasts


def test_a_head_start_is_seen_to_go_aside(open_page):
    page = open_page("head_start=3&seed=3")
    press(page, "start")
    expect(page.locator(".put-aside .card")).to_have_count(3)
    player.rest(page)
    assert len(player.hand(page)) == 10
