"""Every test starts in English, whatever language the one before it chose."""

import pytest

from president import locale
from president.protocol import club


@pytest.fixture(autouse=True)
def _english():
    locale.use("en")
    club.use(club.Club())
