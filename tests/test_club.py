"""A club's own game: its file, its defaults, and its bots at the table."""

import sys
from pathlib import Path

import pytest

from president import Rules
from president.bots import own
from president.cli.club_file import read_club
from president.cli.site import SiteError
from president.protocol import club
from president.protocol.club import Club
from tests.test_docs import examples
from tests.visits import Visit

[EXAMPLE] = examples("your-own.md", "toml")
BOT = """
class Bold:
    def __init__(self, seed):
        self.turns = 0

    def choose(self, view):
        self.turns += 1
        if self.turns == 2:
            {fault}
        return view.legal_moves[0]
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "club.toml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_club(file)

    return read


@pytest.fixture
def with_a_bot(tmp_path, monkeypatch):
    def with_a_bot(fault="pass"):
        Path(tmp_path, "mine.py").write_text(BOT.format(fault=fault))
        monkeypatch.syspath_prepend(tmp_path)
        club.use(Club(bots=("mine:Bold",)))

    yield with_a_bot
    sys.modules.pop("mine", None)
    own._bot.cache_clear()  # noqa: SLF001


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_file_reads_the_same_however_it_was_saved(read, encoding, line_end):
    ours = read(EXAMPLE.replace("\n", line_end).encode(encoding))
    assert (ours.name, ours.language, ours.bots) == ("Hytteboms", "nb", ("mine:Bold",))
    assert ours.house.rules == Rules.preset("boms").changed(jokers=True, hands=5, target=None)
    assert ours.rule_sets["Påske"].rules == Rules.preset("daifugo").changed(target=21)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\nnavn = 'A'", "line 2: navn: the key must be one of name, language, bots, rules"),
        ("name = 7", "line 1: name: it must be text"),
        (f"name = '{'a' * 41}'", "1 to 40 letters"),
        ("language = 'de'", "one of nb, en, not 'de'"),
        (
            "# c\nbots = [\n'mine',\n]",
            'line 2: bots: each must be a module and a factory, as in ["',
        ),
        ("[rules]\njokers = true\n\nequal = 'yes'", "line 4: rules.equal: it must be one of no, "),
        ("[rules]\njoker = true", "line 2: rules.joker: the key must be one of preset, target"),
        ("[rules]\ntarget = 0", "not a number from 1 to 999"),
        ("rules = 'boms'", "begun with [rules]"),
        (
            "[rules]\npreset='boms'\n[rule_sets.A]\npreset='x'",
            "line 4: rule_sets.A.preset: it must",
        ),
        ("[titles]\nking = 'A'", "one of president, vice_president"),
        ("\nname = “A”", "line 2"),
        ("#" * 30_000, "is over 20,000 bytes"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_what_is_allowed(read, text, said):
    with pytest.raises(SiteError) as error:
        read(text)
    assert said in str(error.value)


def test_an_empty_file_is_the_game_as_it_comes(read):
    assert read("") == Club()


def test_the_clubs_defaults_hold_until_a_person_chooses(read):
    club.use(ours := read(EXAMPLE)._replace(bots=()))
    visit = Visit()
    assert (visit.texts("name"), visit.texts("primary")) == (["Hytteboms"], ["Spill"])
    assert visit.table_for(4, humans=2).press("start").save.house == ours.house
    visit.leave().terms(ruleset="saved:Påske").press("open", "settings").fill("settings.lang", "en")
    visit = Visit(disk=visit.disk)
    assert (visit.texts("offer")[0], visit.state.house) == ("New match", ours.rule_sets["Påske"])


def test_a_shared_link_has_the_titles_and_means_the_same_on_any_site(read):
    visit = (
        Visit()
        .house_rules()
        .press("fold", "titles")
        .fill("title.scum", "Øl & Vaffel-Per")
        .press("close")
        .press("close")
    )
    query = visit.press("share").app.dialog.link.partition("?")[2]
    club.use(read(EXAMPLE))
    assert Visit(query.upper()).state.setup.house == visit.state.setup.house
    assert Visit("players=5").state.setup.house == club.current().house


def test_an_own_bot_takes_a_seat_once_and_can_be_linked_to_in_any_case(with_a_bot):
    visit = Visit().seat("Åse")
    with_a_bot()
    visit, on_a_new_device = Visit(disk=visit.disk), Visit()
    for one in visit, on_a_new_device:
        assert one.state.setup.levels == ["mine:Bold", "casual", "casual"]
    assert Visit(disk=visit.terms(bots="easy").disk).state.setup.levels == ["easy"] * 3
    visit = Visit("bots=MINE:bold&hands=1").press("start").play_until("finished")
    assert (visit.told, "Bots: Bold" in visit.command("records").text) == ("", True)


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("return 1 / 0", "mine.py:9: ZeroDivisionError: division by zero"),
        ("return 'X X'", "mine.py:9: IllegalMoveError: not your cards"),
        ("return None", "mine.py:9: IllegalMoveError"),
        ("raise SystemExit", "mine.py:9: SystemExit"),
    ],
)
def test_a_fault_is_shown_with_its_line_and_the_match_goes_on(with_a_bot, fault, said):
    with_a_bot(fault)
    visit = Visit("bots=mine:Bold&hands=1&seed=7").press("start").play_until("finished")
    assert f"mine:Bold made an error, so Normal made that move. {said}" in visit.told


def test_no_link_brings_code(with_a_bot):
    with_a_bot()
    club.use(Club())
    assert "bots=mine:bold" in Visit("bots=mine:Bold").messages
    assert "mine" not in sys.modules


def test_a_save_or_a_challenge_with_a_bot_that_the_site_lacks_offers_a_stand_in(with_a_bot):
    with_a_bot()
    visit = Visit("bots=mine:Bold&seed=7").press("start").play_until("results")
    link = visit.press("challenge-friend").app.dialog.link
    file = visit.press("close").save
    club.use(Club())
    del sys.modules["mine"]
    challenged = Visit(fragment="#" + link.partition("#")[2]).press("take-challenge")
    for one in challenged, Visit().open_file(file).reloaded():
        assert "does not have the bot mine:Bold" in one.text
        one.press("stand-in").move().play_until("results", "finished")
        assert {seat.bot for seat in one.state.table.snapshot.seats} == {None, "normal"}
    assert "mine" not in sys.modules
