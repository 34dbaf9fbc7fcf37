"""Words that several features need: titles, places, counts, the bots' levels, days and times."""

import time

from president.engine.standings import Title, title
from president.locale import N_, _, ngettext, pgettext
from president.protocol import club
from president.protocol.house import HouseRules
from president.protocol.text import tidy

_LEVELS = {
    "easy": N_("Easy"),
    "casual": N_("Casual"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}
_YARDSTICKS = {"random": N_("Random"), "greedy": N_("Greedy")}  # only a link asks for these


_PLACES = (
    *(N_("first"), N_("second"), N_("third"), N_("fourth"), N_("fifth"), N_("sixth")),
    *(N_("seventh"), N_("eighth"), N_("ninth"), N_("tenth"), N_("eleventh"), N_("twelfth")),
    N_("thirteenth"),
)


def place_name(place: int, seats: int) -> str:
    """Name a place, counted from 0, as it stands after "came"."""
    return _("last") if place == seats - 1 else _(_PLACES[place])


def sender_name(name: str) -> str:
    """Name whoever has sent a challenge."""
    return name or _("A friend")


def usual_title(which: Title, preset: str) -> str:
    boms = preset in {"boms", "cabin"}
    return {
        Title.PRESIDENT: pgettext("title", "President"),
        Title.VICE_PRESIDENT: pgettext("title", "Vice President"),
        Title.CITIZEN: pgettext("boms", "Citizen") if boms else pgettext("title", "Citizen"),
        Title.VICE_SCUM: pgettext("boms", "Vice Scum") if boms else pgettext("title", "Vice Scum"),
        Title.SCUM: pgettext("boms", "Scum") if boms else pgettext("title", "Scum"),
    }[which]


def own_title(which: Title, house: HouseRules) -> str:
    """Give a title as it stands in mid-sentence, where Norwegian has no capital."""
    return tidy(house.titles.get(which, "")) or usual_title(which, house.preset)


def title_name(place: int, seats: int, house: HouseRules) -> str:
    return own_title(title(place, seats, house.rules), house)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def point_count(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def hand_count(count: int) -> str:
    return ngettext("{count} hand", "{count} hands", count).format(count=count)


def star_count(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def level_name(level: str) -> str:
    """Name one of our bots in the reader's language, and anyone's own by its factory."""
    ours = (_LEVELS | _YARDSTICKS).get(level)
    return _(ours) if ours else level.partition(":")[2]


def level_options(*also: str) -> dict[str, str]:
    return {level: level_name(level) for level in (*_LEVELS, *club.current().bots, *also)}


def bot_options(*also: str) -> dict[str, str]:
    """Name the levels for a list that also has other things than bots."""
    return {key: _("Bot: {level}").format(level=text) for key, text in level_options(*also).items()}


def deck_note(house: HouseRules, players: int) -> str | None:
    """Say why this many players cannot be dealt in, or that they have brought a second deck."""
    if players > house.rules.seats[-1]:
        return _("One deck is too few cards for eight or more. Choose two under House rules.")
    if players not in house.rules.seats:
        return _("Two decks need four players or more. Choose one deck under House rules.")
    return _("With eight or more players, two decks are used.") if house.deck_added else None


def percent(number: int) -> str:
    return _("{number}%").format(number=number)


_LATEST = 32_000_000_000  # seconds since 1970; a stored time beyond this is damaged


def day_name(date: str) -> str:
    """Write a date such as 2026-12-24 in the reader's order."""
    year, month, day = [*date.split("-"), "", ""][:3]
    return _("{day}/{month}/{year}").format(day=day.lstrip("0"), month=month.lstrip("0"), year=year)


def deal_name(date: str, today: str) -> str:
    if date == today:
        return _("Today’s deal")
    return _("The deal of {date}").format(date=day_name(date))


def day_and_time(local_seconds: int, today: str) -> str:
    """Write a time such as "Today 14:05", with the date if it is not today's."""
    when = time.gmtime(min(max(local_seconds, 0), _LATEST))
    date = f"{when.tm_year:04}-{when.tm_mon:02}-{when.tm_mday:02}"
    day = _("Today") if date == today else day_name(date)
    return f"{day} {when.tm_hour:02}:{when.tm_min:02}"
