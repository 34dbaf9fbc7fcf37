"""Nothing is lost: to a reload, a link, another tab, a full disk or a damaged file."""

import json

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.harness import phase, wait_for_phase
from e2e.player import at_table, hand, messages, moves, press, saved, stored, with_storage
from president.cli.main import main
from president.host.files import read_match
from president.table.status import Phase
from tests.positions import position
from tests.sessions import save_of, until
from tests.visits import fixture
from tests.years import disk_in_format_2, years_of_play

FULL_DISK = """Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
};"""
NOTE_PROGRESS = """() => {
    Object.assign(globalThis, { shares: new Set(), phases: new Set() });
    new MutationObserver(() => {
        for (const bar of document.querySelectorAll("progress")) {
            if (!bar.offsetWidth) continue;
            shares.add(bar.value);
            phases.add(document.body.dataset.phase);
        }
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["value"] });
}"""
AS_AN_IPAD = {"user_agent": "Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) Safari/605.1.15"}


def another_tab(page, query=""):
    other = page.context.new_page()
    other.goto(page.url.partition("?")[0] + query)
    return other


def test_a_reload_in_any_phase_returns_to_the_same_place(open_page):
    page = open_page(before=at_table(save_of(position("Ac / 2c", target=3))))
    for now in "turn", "results", "exchange", "notice", "finished":
        if now == "finished":
            player.quickly(page, "menu")
            player.quickly(page, "end")
            player.quickly(page, "confirm")
        player.play_until(page, now)
        before = hand(page), saved(page)
        assert player.reload(page) == now
        assert (hand(page), saved(page)) == before


def test_a_reload_during_the_deal_gives_the_same_cards(open_page):
    page = open_page("players=5&pace=slow")
    press(page, "start")
    expect(page.locator("#hand [data-card]").first).to_be_attached()
    dealt = hand(page)
    page.reload()
    wait_for_phase(page, "waiting", "turn")
    assert hand(page) == dealt


def test_a_friends_link_replaces_neither_the_familys_match_nor_its_table(open_page):
    page = open_page("pace=instant")
    player.name_seat(page, 0, "Åse")
    player.seats_for(page, 6)
    player.start(page)
    held = hand(page)

    page.goto(f"{page.url}?players=3")
    wait_for_phase(page, "setup")
    player.start(page)
    press(page, "menu")
    press(page, "new-match")
    expect(player.seats_at_the_start(page)).to_have_count(6)
    press(page, "open", "matches")
    expect(page.locator(".dialog [data-action=resume]")).to_have_count(2)
    page.locator(".dialog [data-action=resume]", has_text="Idun").tap()
    assert (player.rest(page), hand(page)) == ("turn", held)


@pytest.mark.parametrize(("text", "said"), [("{", "damaged"), ('{"version":99}', "newer release")])
def test_a_save_that_cannot_be_read_is_named_and_kept(open_page, text, said):
    page = open_page(before=with_storage({"match:old": text, "current": "old"}))
    expect(messages(page)).to_contain_text(said)
    assert player.download(page, "export-raw") == text.encode()
    press(page, "close")
    press(page, "start")
    expect(page.locator("#hand")).to_be_visible()
    assert stored(page)["v3:match:old:head"] == text


def test_damage_to_an_earlier_hand_is_named_when_it_is_reviewed(open_page):
    page = open_page(before=at_table(until(Phase.NOTICE, Phase.EXCHANGE, seed=1, players=2)))
    player.rest(page)
    first = json.loads(stored(page)["v3:match:slot:hand:1"])
    first["record"]["moves"][0] = "pass"
    store = "([key, text]) => localStorage.setItem(key, text)"
    page.evaluate(store, [f"{player.PREFIX}v3:match:slot:hand:1", json.dumps(first)])
    player.reload(page)
    press(page, "menu")
    press(page, "open", "scores")
    press(page, "review", "1")
    expect(messages(page)).to_contain_text("cannot pass a lead")


def test_with_storage_full_the_game_plays_and_says_that_it_cannot_save(open_page):
    page = open_page("seed=7&pace=instant", before=lambda page: page.add_init_script(FULL_DISK))
    player.start(page)
    expect(page.locator(".storage-sign")).to_contain_text("cannot save")
    assert (player.play_until(page, "results"), stored(page)) == ("results", {})


def test_one_tab_owns_a_match_and_the_other_offers_to_play_here(sit_down):
    page = sit_down("2c 5c 9c / 3c 6c 7c")
    other = another_tab(page)
    other.get_by_role("button", name="Play here").tap()
    expect(page.get_by_role("button", name="Play here")).to_be_visible()
    assert hand(page) == []
    player.rest(other)
    player.move(other)
    player.rest(other)

    page.bring_to_front()
    press(page, "continue")
    assert (wait_for_phase(page, "turn"), hand(page)) == ("turn", ["5c", "9c"])


def test_the_start_screen_follows_a_match_that_another_tab_plays_on(sit_down):
    page = sit_down("2c / 3c 6c")
    press(page, "menu")
    press(page, "new-match")
    expect(page.locator(".go-on")).not_to_contain_text("(")
    other = another_tab(page)
    press(other, "resume")
    player.play_until(other, "results")
    expect(page.locator(".go-on")).to_contain_text("A (2), B (0)")


def test_an_exported_match_opens_on_another_device_and_in_replay(open_page, tmp_path, capsys):
    page = open_page(before=at_table(until(Phase.TURN, turns=40, name__0="Åse")))
    player.play_until(page, "turn")
    press(page, "menu")
    file = player.download(page, "export")
    edited = json.dumps(json.loads(file), indent=2, sort_keys=True, ensure_ascii=False)
    edited = edited.replace("\n", "\r\n").encode("utf-16")

    other = open_page()
    press(other, "open", "settings")
    player.upload(other, edited)
    assert (player.rest(other), hand(other), moves(other)) == ("turn", hand(page), moves(page))
    (tmp_path / "match.json").write_bytes(file)
    assert main(["replay", str(tmp_path / "match.json")]) == 0
    assert "Åse" in capsys.readouterr().out


def test_any_other_file_is_refused_with_its_cause(open_page):
    page = open_page()
    press(page, "open", "settings")
    before = stored(page)
    for content, cause in {
        b" " * 12_000_001: "larger than any",
        b"[" * 100_000: "nested too deeply",
        b"\x89PNG\xff": "not text",
        b'{"format": "president-ma': "cut short",
        b'{"a": 1}': "neither a match nor a backup",
        b'{"format": "president-match", "version": 1}': "'record' is missing",
        b'{"format": "president-match", "version": 4}': "newer release",
    }.items():
        player.upload(page, content)
        expect(messages(page)).to_contain_text(cause)
        press(page, "dismiss")
    assert (phase(page), stored(page)) == ("setup", before)


def test_a_long_match_shows_progress_while_it_is_saved_and_then_the_table_again(open_page):
    page = open_page(before=at_table(read_match(fixture("match-30-hands"))))
    before = player.rest(page), hand(page)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 8})
    page.evaluate(NOTE_PROGRESS)
    assert len(json.loads(player.download(page, "export"))["record"]["hands"]) == 31
    assert page.evaluate("[...phases]") == ["waiting"]
    expect(page.locator("#hand [data-card]")).to_have_count(len(before[1]))
    assert (player.rest(page), hand(page)) == before


def test_an_upgrade_of_many_records_moves_the_loaders_bar(open_page):
    old = disk_in_format_2(years_of_play(hands=3000, daily_deals=0)[0])

    def prepare(page):
        with_storage(old)(page)
        page.add_init_script(f"({NOTE_PROGRESS})()")

    page = open_page(before=prepare)
    shares = page.evaluate("[...shares]")
    assert len(shares[shares.index(1) :]) > 3  # the download's share is whole before it begins
    assert not [key for key in stored(page) if key.startswith("v2:")]


def test_safari_on_an_ipad_promises_nothing_and_offers_its_matches(open_page):
    seat = at_table(until(Phase.TURN))
    page = open_page("lang=en", before=seat, service_workers="allow", **AS_AN_IPAD)
    page.wait_for_function("() => shell.releases.state === 'ready'")
    expect(page.locator("[data-offline=ready]")).to_have_count(0)
    press(page, "open", "install")
    expect(page.locator(".steps li").last).to_contain_text("icon once while you are online")
    assert json.loads(player.download(page, "export"))["format"] == "president-match"

    page.add_init_script("navigator.standalone = true")
    page.reload()
    expect(page.locator("[data-offline=ready]")).to_be_visible()
