"""Links that open a table, and sharing one."""

import pytest
from playwright.sync_api import expect

from e2e import player
from e2e.harness import wait_for_phase
from e2e.player import hand, press, saved
from president import Match, Rules

pytestmark = pytest.mark.slow

LINK = "players=5&humans=2&bots=expert&preset=boms&revolution=full&target=3&seed=7&lang=nb"


def test_a_link_fills_in_the_table_and_then_leaves_the_address(open_page, server):
    page = open_page(f"{LINK}&pace=instant&fbclid=x".upper())
    expect(player.messages(page)).to_have_count(0)
    player.start(page)
    assert page.url == server

    save = saved(page)
    rules = Rules.preset("boms").changed(revolution="full", target=3)
    dealt = Match(list("ABCDE"), rules, seed=7)
    dealt.deal()
    assert [seat["bot"] for seat in save["seats"]] == [None, None, "expert", "expert", "expert"]
    assert save["record"]["rules"] == rules.differences()
    assert save["record"]["hands"][0]["deal"] == dealt.to_record()["hands"][0]["deal"]

    assert player.reload(page) == "pass-device"
    expect(page.locator("html")).to_have_attribute("lang", "nb")
    expect(page.locator("#app")).to_have_attribute("data-pace", "instant")


def test_a_bad_value_is_named_and_the_rest_applies(open_page):
    page = open_page("players=6&jokers=a<b>maybe</b>c")
    expect(player.messages(page)).to_contain_text("jokers=a<b>maybe</b>c")
    expect(player.seats_at_the_start(page)).to_have_count(6)


def test_a_friend_with_a_shared_link_gets_the_same_deal(open_page):
    page = open_page("players=5&preset=party&pace=instant")
    press(page, "share")
    plain = page.locator(".qr path").get_attribute("d")
    player.tick(page.get_by_label("Same deals"))
    assert page.locator(".qr path").get_attribute("d") != plain
    link = page.text_content(".link")
    press(page, "close")
    player.start(page)

    friend = open_page(link.partition("?")[2] + "&pace=instant")
    wait_for_phase(friend, "setup")
    player.start(friend)
    ours, theirs = (Match.from_record(saved(one)["record"]).to_record() for one in (page, friend))
    assert (hand(friend), theirs) == (hand(page), ours)
