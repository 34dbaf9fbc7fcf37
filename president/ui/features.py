"""Every feature, in the order that a player is likely to need them."""

# Each is imported only when a search gets that far, so the first screen waits for none but its own.
# ruff: noqa: PLC0415

from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import TypeVar

from president.ui.feature import Feature

T = TypeVar("T")


def features() -> Iterator[Feature]:
    from president.ui.general.commands import GENERAL

    yield GENERAL
    from president.ui.start.commands import START

    yield START
    from president.ui.table.commands import TABLE

    yield TABLE
    from president.ui.seating.commands import SEATING

    yield SEATING
    from president.ui.cast.commands import CAST

    yield CAST
    from president.ui.rules.commands import RULES

    yield RULES
    from president.ui.settings.commands import SETTINGS

    yield SETTINGS
    from president.ui.people.commands import PEOPLE

    yield PEOPLE
    from president.ui.company.commands import COMPANY

    yield COMPANY
    from president.ui.share.commands import SHARE

    yield SHARE
    from president.ui.calendar.commands import CALENDAR

    yield CALENDAR
    from president.ui.challenge.commands import CHALLENGE

    yield CHALLENGE
    from president.ui.sheet.commands import SHEET

    yield SHEET
    from president.ui.transfer.commands import TRANSFER

    yield TRANSFER


def _on_demand() -> Iterator[Feature]:
    """Give the features that are not even loaded ahead, since no first card needs them."""
    from president.ui.review.commands import REVIEW

    yield REVIEW
    from president.ui.records.commands import RECORDS

    yield RECORDS
    from president.ui.invite.commands import INVITE

    yield INVITE
    from president.ui.join.commands import JOIN

    yield JOIN


def find(name: str, part: Callable[[Feature], Mapping[str, T]]) -> T:
    """Find the screen, dialog, command or field called `name`."""
    for feature in chain(features(), _on_demand()):
        if name in part(feature):
            return part(feature)[name]
    raise KeyError(name)
