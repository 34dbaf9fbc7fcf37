import argparse
import json
import sys

import pytest

from president import Rules
from president.bots import weights
from president.cli import arena, entrants
from president.cli.contest import Contest, estimate, play_round
from president.engine.chance import Chance

OWN_BOTS = """
seen = []

class First:
    def __init__(self, seed):
        pass

    def choose(self, view):
        seen.append(view)
        return view.legal_moves[0]

class Cheat(First):
    def choose(self, view):
        return "X"

class Broken(First):
    def choose(self, view):
        return 1 / 0
"""


@pytest.fixture(autouse=True)
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield
    sys.modules.pop("own_bots", None)
    entrants.factory.cache_clear()


def run(line, *more):
    parser = argparse.ArgumentParser()
    arena.configure(parser)
    return arena.run(parser.parse_args(["--jobs", "1", *line.split(), *more]))


@pytest.fixture
def report(capsys):
    def untimed(line, *more):
        assert run(line + " --json", *more) == 0
        found = json.loads(capsys.readouterr().out)
        assert all(bot.pop("milliseconds") >= 0 for bot in found["bots"])
        return found

    return untimed


def test_the_table_gives_each_bot_a_line(capsys):
    assert run("normal random --hands 40") == 0
    heading, _, columns, normal, random = capsys.readouterr().out.splitlines()
    assert heading.startswith("40 first hands at 4 seats. An equal share is 0.750")
    assert " ".join(columns.split()) == "bot seats points a hand × equal beaten president ms a move"
    assert normal.split()[:2] == ["normal", "1"]
    assert float(normal.split()[2]) > 1 > float(random.split()[2])


def test_the_same_bot_in_every_seat_takes_exactly_an_equal_share(report):
    [bot] = report("greedy --seats 5 --hands 20")["bots"]
    assert bot["points"] == {"mean": 0.6, "margin": 0}
    assert bot["beaten"] == {"mean": 2, "margin": 0}
    assert bot["presidencies"] == {"mean": 0.2, "margin": 0}


def test_a_round_gives_a_bot_each_seats_cards_from_one_deal():
    play_round(Contest(("own_bots:First", "greedy", "greedy", "greedy"), Rules(), False, 0), 0)
    first_views = {view.player: view for view in reversed(sys.modules["own_bots"].seen)}
    cards = [card for view in first_views.values() for card in view.cards]
    assert len(first_views) == 4
    assert len(cards) == len(set(cards)) > 48


def test_results_depend_on_the_seed_but_not_on_the_number_of_processes(report):
    line = "own_bots:First easy --hands 80"
    assert report(line) == report(line + " --jobs 2")
    assert report(line)["bots"] != report(line + " --seed 1")["bots"]


def test_whole_matches_under_any_rules(report):
    line = "normal hoarder never-splits --seats 8 --matches 16 --preset boms"
    found = report(line + " --rule decks=2 --rule target=3 --rule strict_pass=false")
    rules = Rules.preset("boms").changed(decks=2, target=3, strict_pass=False)
    assert found["rules"] == rules.to_dict()
    assert found["hands"] >= 2 * found["matches"] == 32
    assert [bot["seats"] for bot in found["bots"]] == [1, 1, 6]
    assert sum(bot["wins"]["mean"] * bot["seats"] for bot in found["bots"]) == pytest.approx(1)


@pytest.mark.parametrize("none", ["None", "none"])
def test_a_match_can_end_by_its_hands_alone_and_score_by_places(report, none):
    rules = f"--rule target={none} --rule hands=2 --rule first_card={none} --rule runs=above"
    found = report(f"normal easy --matches 8 --preset tournament {rules}")
    assert (found["rules"]["target"], found["rules"]["first_card"]) == (None, "none")
    assert (found["hands"], found["equal_share"]) == (16, 1.5)
    assert all(bot["points"] == bot["beaten"] for bot in found["bots"])


def test_a_rule_is_read_in_any_case_as_in_a_link(report):
    rules = report("greedy --hands 4 --rule first_card=qh --rule jokers=TRUE")["rules"]
    assert (rules["first_card"], rules["jokers"]) == ("Qh", True)


def test_the_expert_can_be_given_other_weights(report, tmp_path):
    data = weights.FILE.read_bytes()
    (tmp_path / "same.bin").write_bytes(data)
    (tmp_path / "blank.bin").write_bytes(data[:100].ljust(len(data), b"\0"))
    same, blank = (
        report(f"expert@{name}.bin expert --hands 8")["bots"][0]["points"]["mean"]
        for name in ("same", "blank")
    )
    assert blank < same == 0.75


def test_the_interval_covers_the_true_mean_19_times_in_20():
    chance, covered = Chance("coverage"), 0
    for _ in range(400):
        sizes = [1 + chance.below(9) for _ in range(60)]
        found = estimate([(size * chance.below(3), size) for size in sizes])
        covered += abs(found.mean - 1) <= found.margin
    assert 0.91 < covered / 400 < 0.98


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ace", "a bot must be one of random, greedy"),
        ("nowhere:Bot", "cannot import nowhere"),
        ("own_bots:Missing", "own_bots has no function or class called Missing"),
        ("own_bots:Cheat greedy", "own_bots:Cheat failed: IllegalMoveError: not your cards"),
        ("own_bots:Broken greedy --jobs 2", "own_bots:Broken failed: ZeroDivisionError"),
        ("expert@missing.bin", "cannot read missing.bin"),
        ("expert@own_bots.py", "own_bots.py: these are not weights"),
        ("easy --seats 9", "decks=1 seats 2 to 7 players, not 9"),
        ("easy --seats 1000000000000", "decks=1 seats 2 to 7 players, not 1000000000000"),
        ("easy normal hard --seats 2", "--seats 2 is too few for the 3 bots"),
        ("easy --rule jokers", "--rule must be NAME=VALUE"),
        ("easy --rule wild=true", "there is no rule called 'wild'"),
        ("easy --rule revolution=yes", "revolution must be one of"),
        ("easy --hands 0", "--hands must be 1 or more"),
        ("easy --matches 4 --rule target=none", "--matches needs a target"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(line, cause, capsys):
    assert run(line) == 1
    output = capsys.readouterr()
    [message] = output.err.splitlines()
    assert cause in message
    assert not output.out


def test_a_character_enters_by_face_and_level_and_its_habit_is_counted(capsys):
    assert run("bear@easy easy --hands 40 --json") == 0
    bear, plain = json.loads(capsys.readouterr().out)["bots"]
    assert bear["habits"]["bear@easy"]["mean"] > 0.9
    assert plain["habits"]["bear@easy"]["mean"] == 0
    assert run("bear@easy easy --hands 8") == 0
    assert "bear@easy: Often dozes through the first trick." in capsys.readouterr().out
