"""The matches to go on with, each with enough to tell it from the others."""

from president.locale import _
from president.protocol.house import shows_points
from president.protocol.names import shown
from president.protocol.seats import Person
from president.store.listing import Label
from president.ui.parts.controls import button, icon_button
from president.ui.parts.dates import day_and_time, deal_name
from president.ui.parts.faces import avatar
from president.ui.parts.icons import icon
from president.ui.parts.tree import Node, h
from president.ui.rules.choice import set_name
from president.ui.state import State

_MOST_FACES = 3
_DOT = "\N{NO-BREAK SPACE}· "  # so that no line starts with it


def unfinished(state: State, matches: list[Label]) -> Node:
    rows = (_row(state, match) for match in matches)
    return h("section.unfinished", h("h2", _("Unfinished matches")), h("ul", rows))


def describe(state: State, match: Label) -> tuple[str, str]:
    """Say which match it is, in a title and a line of detail."""
    if match.error:
        why = _("It is from a newer release.") if match.too_new else _("It is damaged.")
        return _("A match that cannot be opened"), why
    return _company(match, _people(state, match)), _detail(state, match)


def _people(state: State, match: Label) -> list[Person | None]:
    return [state.settings.people.find(person) for person in match.persons]


def _row(state: State, match: Label) -> Node:
    # A child who cannot read finds her match by them.
    faces = [avatar(person.face) for person in _people(state, match) if person][:_MOST_FACES]
    if match.error:
        action, sign = "export-raw", icon("download")
    else:
        action, sign = "resume", h("span.go-on", _("Continue"))
    title, detail = describe(state, match)
    caption = h("span.caption", h("b", title), h("small", detail))
    return h(
        "li",
        button(
            action,
            bool(faces) and h("span.huddle", faces),
            caption,
            sign,
            look="row",
            value=match.slot,
        ),
        icon_button("discard", "trash", _("Delete"), match.slot),
        key=match.slot,
    )


def _company(match: Label, people: list[Person | None]) -> str:
    """List the players by the names that they have now."""
    known = zip(people, match.names, strict=True)
    names = [shown(person.name if person else name) for person, name in known]
    if not (any(match.scores) and shows_points(match.house.rules)):
        # People go first, since a phone cuts the line short.
        people_first = sorted(zip(names, people, strict=True), key=lambda one: one[1] is None)
        return ", ".join(name for name, _person in people_first)
    leaders_first = sorted(zip(names, match.scores, strict=False), key=lambda one: -one[1])
    return ", ".join(f"{name} ({score})" for name, score in leaders_first)


def _detail(state: State, match: Label) -> str:
    when = day_and_time(match.saved_at + state.utc_offset, state.today)
    if match.date:
        return _DOT.join([when, deal_name(match.date, state.today)])
    hand = _("Hand {number}").format(number=match.hand)
    return _DOT.join([when, set_name(match.house, state.settings), hand])
