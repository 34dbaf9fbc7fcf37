"""Each person's records, and the backup."""

from collections.abc import Mapping, Sequence

from president.locale import _
from president.store.careers import FORM_HANDS, Career, Tally
from president.store.marks import Mark
from president.ui.features.records.progress import progress
from president.ui.features.records.rivals import rivals
from president.ui.shared.controls import button, file_tile, icon_button, tile, title_bar
from president.ui.shared.faces import avatar
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import level_name, percent

_SIDE_BY_SIDE = 2  # people; more take turns


def shown(state: State, careers: Sequence[Career], chosen: str) -> list[Career]:
    """Pick the careers that are drawn, with a guest's own first."""
    seasoned = _seasoned(state, careers)
    if len(seasoned) <= _SIDE_BY_SIDE:
        return seasoned
    return [next((one for one in seasoned if one.person.id == chosen), seasoned[0])]


def _seasoned(state: State, careers: Sequence[Career]) -> list[Career]:
    own = state.guest and state.guest.person.id
    played = (one for one in careers if one.hands + one.matches)
    return sorted(played, key=lambda one: one.person.id != own)


def _choice(state: State, everyone: Sequence[Career], chosen: Sequence[Career]) -> Child:
    names = state.names()
    faces = (
        button(
            "whose-records",
            avatar(one.person.face),
            h("span", names[one.person.id]),
            value=one.person.id,
            aria_pressed=one in chosen,
        )
        for one in everyone
    )
    return len(everyone) > len(chosen) and h("section.panel", h("div.followed", faces))


def draw(
    state: State, careers: Sequence[Career], chosen: str, marks: Mapping[str, Sequence[Mark]]
) -> Node:
    empty = h("section.panel.whole", h("p", _("Play a hand, and your results will appear here.")))
    drawn = shown(state, careers, chosen)
    panels = [
        _choice(state, _seasoned(state, careers), drawn),
        [_career(state, one, marks.get(one.person.id, ())) for one in drawn] or empty,
    ]
    if state.session:  # it is only to be looked at
        return h("main.page", title_bar(_("Records"), back="back"), h("div.columns", panels))
    backup = h(
        "section.panel.whole",
        h("h2", _("Backup")),
        h("p", _("Records, people, settings and saved house rules, in one file.")),
        h(
            "div.tiles",
            tile("export-backup", "download", _("Save a backup")),
            file_tile(_("Open a file")),
            tile("erase", "trash", _("Erase records")),
        ),
    )
    bar = title_bar(_("Records"), button("open", _("People"), look="status", value="people"))
    return h("main.page", bar, h("div.columns", panels, backup))


def _career(state: State, career: Career, marks: Sequence[Mark]) -> Node:
    names = state.names()
    figures = {
        _("Hands"): career.hands,
        _("Matches"): career.matches,
        _("Matches won"): career.matches_won,
        _("President in a row"): career.streak,
        _("Best streak"): career.best_streak,
    }
    rows = [_row(_("Without help"), career.unaided)]
    for level, tally in career.by_level.items():
        against = _("Bots: {level}").format(level=level_name(level)) if level else _("People only")
        rows.append(_row(against, tally))
    rows.append(_row(_("With hints or undo"), career.aided))
    rows += [_row(_("With a head start"), career.ahead)] * bool(career.ahead.hands)
    heads = (h("th", text, scope="col") for text in (_("Hands"), _("President"), _("Last")))
    return h(
        "section.panel",
        h(
            "header.who",
            avatar(career.person.face),
            h("h2", name := names[career.person.id]),
            not state.session
            and icon_button(
                "edit-person", "pencil", _("Change {name}").format(name=name), career.person.id
            ),
        ),
        h("dl.figures", (h("div", h("dt", k), h("dd", str(v))) for k, v in figures.items())),
        bool(career.form) and _form_chart(career),
        progress(marks, career.person.id),
        h("table.tallies", h("thead", h("tr", h("td"), heads)), h("tbody", rows)),
        rivals(career, state.people, names),
    )


def _row(label: str, tally: Tally) -> Node:
    shares = (
        f"{count} ({percent(round(100 * count / tally.hands))})" if tally.hands else "–"
        for count in (tally.president, tally.last)
    )
    cells = (h("td", text) for text in (str(tally.hands), *shares))
    return h("tr", h("th", label, scope="row"), cells)


def _form_chart(career: Career) -> Node:
    bars = (
        h("i", css={"height": f"{1 - place / seats:.0%}"}, data_won=place == 0)
        for place, seats in career.form
    )
    places = ", ".join(str(place + 1) for place, _seats in career.form)
    return h(
        "figure.form",
        h("div", bars, css={"hands": FORM_HANDS}, role="img", aria_label=places),
        h("figcaption", _("Form in the latest hands without help: taller is better")),
    )
