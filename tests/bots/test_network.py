import pytest

from president import bots
from president.bots import weights
from president.bots.bot import finish
from president.bots.description import Description
from president.bots.network import OPTION_ROWS, POSITION_ROWS
from president.bots.observing import position_of
from president.bots.option_facts import MOST_OPTION_ROWS, describe_option
from president.bots.options import plays_in
from president.bots.position_facts import describe_position
from president.bots.shortlist import gifts_in
from tests.bots.tables import choices
from tests.positions import position

SHIPPED = weights.FILE.read_bytes()


@pytest.fixture
def in_the_page(monkeypatch, tmp_path):
    monkeypatch.setattr(weights, "FILE", tmp_path / "weights.bin")
    monkeypatch.setattr(weights, "_network", None)


def test_the_weights_are_at_most_350_kb():
    assert len(SHIPPED) <= 350_000


def test_every_description_keeps_to_its_rows():
    for _, view in choices(range(10), bot="random"):
        known, description = position_of(view), Description()
        describe_position(known, description)
        assert all(0 <= row < POSITION_ROWS for row in description.rows)
        for option in gifts_in(known) if view.to_give else finish(plays_in(view, known)):
            description = Description([0] * MOST_OPTION_ROWS)
            describe_option(known, option, description)
            assert all(0 <= row < OPTION_ROWS for row in description.rows)


@pytest.mark.usefixtures("in_the_page")
@pytest.mark.parametrize("name", bots.NAMES)
def test_only_the_bots_that_say_so_need_the_weights(name):
    view = position("4c 5c/6c/7c").view(0)
    if bots.needs_weights(name):
        with pytest.raises(RuntimeError, match="not installed"):
            bots.create(name).choose(view)
    else:
        assert bots.create(name).choose(view) in view.legal_moves


@pytest.mark.usefixtures("in_the_page")
def test_the_page_installs_the_weights_in_slices():
    states = [weights.installed() for _ in weights.install(SHIPPED)]
    assert len(states) > 10
    assert not any(states)
    assert weights.installed()
    assert str(bots.create("expert").choose(position("4c Ac/6c/7c").view(0))) == "Ac"


@pytest.mark.usefixtures("in_the_page")
@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"<!doctype html>", "not weights"), (SHIPPED[:1000], "bytes long, not 1000")],
    ids=["another file", "cut short"],
)
def test_bad_weights_are_refused_and_change_nothing(data, cause):
    with pytest.raises(ValueError, match=cause):
        finish(weights.install(data))
    assert not weights.installed()
