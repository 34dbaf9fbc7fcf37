"""Codes and links as chat apps and mail deliver them."""

import quopri
import random
import textwrap
from html import escape
from urllib.parse import quote

import pytest

from president.protocol import codes
from president.protocol.challenge import read_code
from president.protocol.codes import CodeError
from tests.devices.test_codes import CONTACT, SITE
from tests.ui.test_challenge import DAMAGED, a_link
from tests.visits import Visit


def inside(sign):
    return lambda text: text[:-20] + sign + text[-20:]


ON_THE_WAY = {
    **{f"then {end}": lambda t, end=end: t + end for end in (".", ")", "!”", ",", "…", ">", "*")},
    "tracked": lambda text: text + "?fbclid=x",
    "tracked again": lambda text: text + "&utm_source=chat",
    "spaced": inside("%20"),
    "zero width": inside("\u200b"),
    "soft hyphen": inside("\xad"),
    "direction": lambda text: f"\u202a{text}\u202c",
    "escaped": lambda text: quote(text, safe="/:#?"),
    "escaped twice": lambda text: quote(quote(text, safe="/:#?"), safe="/:#?"),
    "html": lambda text: escape(escape(text)),
    "mail": lambda text: quopri.encodestring(text.encode()).decode(),
    "markdown": lambda text: text.replace("_", "\\_"),
}
IN_A_LETTER = {
    "words": lambda text: f"Hei! Bli med: {text} Vi ses snart",
    "quoted": lambda text: textwrap.indent(textwrap.fill(text, 40), "> "),
    "italics": lambda text: f"_{text}_",
    "dashes": lambda text: text.replace("--", "\N{EM DASH}").replace("-", "\u2011"),
    "filtered": lambda text: f"https://filter.example/?url={quote(text, safe='')}&data=05",
}


@pytest.mark.parametrize("way", ON_THE_WAY | IN_A_LETTER)
def test_a_whole_code_is_read_whatever_has_happened_round_it(way):
    change = (ON_THE_WAY | IN_A_LETTER)[way]
    assert codes.read_invitation(change(codes.write_invitation(SITE, CONTACT))) == CONTACT
    assert codes.read_reply(change(codes.write_reply(CONTACT, CONTACT))).contact == CONTACT
    assert read_code(change(a_link())) == read_code(a_link())


@pytest.mark.parametrize("way", ON_THE_WAY)
def test_the_page_opens_on_such_a_link(way):
    change = ON_THE_WAY[way]
    assert Visit(fragment=change("#" + a_link().partition("#")[2])).screen == "challenge"
    visit = Visit(change("?players=5&strict_pass=true&preset=boms"))
    setup = visit.state.setup
    assert (setup.players, setup.house.preset, visit.messages) == (5, "boms", "")
    assert setup.rules.strict_pass


@pytest.mark.parametrize("fragment", ["#c=", "#C%3Dabc", "#" + "x" * 60, "#c=" + "a " * 50_000])
def test_anything_less_than_a_code_gets_a_message(fragment):
    assert Visit(fragment=fragment).messages == DAMAGED


def test_a_code_that_has_lost_or_gained_a_letter_is_never_taken_for_another():
    chance, code = random.Random(1), codes.write_reply(CONTACT, CONTACT)
    for _ in range(200):
        at = chance.randrange(2, len(code) - 2)
        with pytest.raises(CodeError):
            codes.read_reply(code[:at] + chance.choice(["", code[at] * 2]) + code[at + 1 :])


def test_a_challenge_pasted_where_an_invitation_belongs_opens():
    visit = Visit().press("join-table").fill("invitation", a_link())
    assert visit.press("accept-invitation").screen == "challenge"
