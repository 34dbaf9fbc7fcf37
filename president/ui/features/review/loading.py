"""Importing the coach a few modules at a time, since all at once would hold the page."""

# Each is listed after those that it imports.
# ruff: noqa: F401, PLC0415

from president.bots.bot import Thinking


def load_the_coach() -> Thinking[None]:
    from president.bots import options

    yield
    from president.bots import certain

    yield
    from president.bots import appraisal

    yield
    from president.bots import costs

    yield
    from president.bots import hints

    yield
    from president.bots import review

    yield
    from president.table import retry, study

    yield
    from president.ui.features.review import marking

    yield
    from president.ui.features.review import retry_screen

    yield
    from president.ui.features.review import screen

    yield
    from president.ui.features.review import commands
