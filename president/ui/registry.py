"""Every feature, in the order that a player is likely to need them."""

# Each is imported only when a search gets that far, so the first screen waits for none but its own.
# ruff: noqa: PLC0415

from collections.abc import Iterator

from president.ui.shared.app import Feature


def features() -> Iterator[Feature]:
    yield from first_features()
    yield from _on_demand()


def first_features() -> Iterator[Feature]:
    """Give the features that are loaded ahead, while the start screen is being read."""
    from president.ui.features.general import GENERAL

    yield GENERAL
    from president.ui.features.start.screen import START

    yield START
    from president.ui.features.table.opening import OPENING

    yield OPENING
    from president.ui.features.table.commands import TABLE

    yield TABLE
    from president.ui.features.seating.commands import SEATING

    yield SEATING
    from president.ui.features.rules.commands import RULES

    yield RULES
    from president.ui.features.settings import SETTINGS

    yield SETTINGS
    from president.ui.features.people import PEOPLE

    yield PEOPLE
    from president.ui.features.company import COMPANY

    yield COMPANY
    from president.ui.features.share import SHARE

    yield SHARE
    from president.ui.features.calendar import CALENDAR

    yield CALENDAR
    from president.ui.features.journey import JOURNEY

    yield JOURNEY
    from president.ui.features.challenge.commands import CHALLENGE

    yield CHALLENGE
    from president.ui.features.sheet.commands import SHEET

    yield SHEET
    from president.ui.features.transfer import TRANSFER

    yield TRANSFER


def _on_demand() -> Iterator[Feature]:
    """Give the features that no first card needs."""
    from president.ui.features.review.commands import REVIEW

    yield REVIEW
    from president.ui.features.records.commands import RECORDS

    yield RECORDS
    from president.ui.features.invite.commands import INVITE

    yield INVITE
    from president.ui.features.join.commands import JOIN

    yield JOIN
