"""Every test starts alike: in English, with no club, and with the same luck at each run."""

import random

import pytest

from president import locale
from president.protocol import club


@pytest.fixture(autouse=True)
def _english():
    locale.use("en")
    club.use(club.Club())


@pytest.fixture(autouse=True)
def _seeded(request, monkeypatch):
    """The game draws all its seeds and ids from `os.urandom`."""
    monkeypatch.setattr("os.urandom", random.Random(request.node.name).randbytes)
