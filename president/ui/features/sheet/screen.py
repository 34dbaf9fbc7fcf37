"""The score sheet for a game with real cards."""

from collections.abc import Sequence

from president.engine.head_start import FEWEST_KEPT
from president.engine.rules import Rules
from president.engine.standings import Standings, Title, title
from president.locale import _, ngettext
from president.locale.rules import RULE_WORDS
from president.protocol.house import shows_points
from president.store.sheet import ScoreSheet
from president.ui.shared.controls import button, switch
from president.ui.shared.faces import portrait
from president.ui.shared.icons import icon
from president.ui.shared.scores import score_table
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital, point_count, title_name


def draw(
    sheet: ScoreSheet,
    players: Sequence[int],
    places: Sequence[int],
    correcting: str | None,
    page: int,
) -> Child:
    """Draw a sheet, with the `places` so far among the `players` of a new hand or `correcting`."""

    def correct(number: int) -> Node:
        label, hand = _("Correct hand {number}").format(number=number), sheet.hands[number - 1]
        return button("sheet-correct", str(number), icon("pencil"), value=hand.id, aria_label=label)

    names, results = sheet.names, sheet.results
    faces, deciding = [person.face for person in sheet.players], sheet.deciding_hand
    return [
        (deciding is None or correcting is not None) and _entry(sheet, players, places, correcting),
        bool(results)
        and [
            _next_hand(sheet, names) if deciding is None else _win(sheet, names, deciding),
            h(
                "section.panel.whole",
                score_table(names, faces, results, sheet.house, correct, page),
            ),
        ],
    ]


def _entry(
    sheet: ScoreSheet, players: Sequence[int], places: Sequence[int], correcting: str | None
) -> Node:
    at, called = sheet.find(correcting), sheet.names
    number = (len(sheet.hands) if at is None else at) + 1
    rules = sheet.house.rules if at is None else sheet.hands[at].rules
    bearing = ("first_card" if number == 1 else "downfall", "clean_finish", "strict_finish")
    last = sheet.results[-1] if sheet.hands and at is None else None
    titles = dict(zip(last.places, last.titles, strict=True)) if last else {}

    def score(player: int) -> Child:
        return bool(last) and shows_points(rules) and h("small", point_count(sheet.scores[player]))

    names = (
        button(
            "sheet-tap",
            portrait(sheet.players[player].face, titles.get(player)),
            h("span.caption", h("b", called[player]), score(player)),
            player in places and h("span.place", str(places.index(player) + 1)),
            look="row",
            value=player,
            aria_pressed=player in places,
            data_focus=True,
        )
        for player in players
    )
    if at is None:
        actions = [button("open", _("Players and rules"), value="sheet-company")]
    else:
        actions = [
            button("sheet-strike", _("Delete this hand")),
            button("sheet-correct", _("Cancel")),
        ]
    return h(
        "section.panel",
        h("h2", _("Hand {number}").format(number=number)),
        h("p", _("Tap the names from first place to last.")),
        h("p.fine-print", " ".join(_reminders(rules, *bearing))),
        not sheet.hands and h("ul.steps", (h("li", line) for line in _head_starts(sheet))),
        h("div.name-grid", names),
        h("div.actions", actions),
        at is not None and _who_played(called, players),
        key=f"entry {correcting}",
        data_reveal=correcting,
    )


def _who_played(names: Sequence[str], players: Sequence[int]) -> Child:
    switches = (switch(f"in_hand.{at}", name, on=at in players) for at, name in enumerate(names))
    return [h("h3", _("Who was in this hand?")), switches]


def _player(sheet: ScoreSheet, player: int, hat: Title | None, line: str) -> Node:
    face = portrait(sheet.players[player].face, hat)
    return h("li", face, h("b", sheet.names[player]), h("small", capital(line)))


def _win(sheet: ScoreSheet, names: list[str], deciding: int) -> Node:
    result = sheet.results[deciding]
    standings = (
        _player(
            sheet, player, None if place else Title.PRESIDENT, point_count(result.scores[player])
        )
        for place, player in enumerate(Standings(result.scores, result.places).order())
    )
    note = _("It was decided in hand {number}.").format(number=deciding + 1)
    return h(
        "section.panel",
        h("h2", _("{name} wins the match!").format(name=names[result.winner or 0])),
        h("p", note),
        h("ol.line-up", standings),
        aria_live="polite",
    )


def _next_hand(sheet: ScoreSheet, names: list[str]) -> Node:
    rules, (seating, dealer, order) = sheet.house.rules, sheet.lineup()
    titles = (
        _player(
            sheet,
            player,
            title(place, len(order), rules),
            title_name(place, len(order), sheet.house),
        )
        for place, player in enumerate(order)
    )
    same_company = set(order) == set(sheet.hands[-1].places)
    steps = [
        _("Everyone keeps their seat.")
        if same_company and not rules.reseat
        else _("Sit clockwise: {names}.").format(names=", ".join(names[p] for p in seating)),
        _("{name} deals").format(name=names[dealer]) + ".",
        *_head_starts(sheet),
        *(
            ngettext(
                "{name} gives {other} their best card, and gets one back.",
                "{name} gives {other} their two best cards, and gets two back.",
                count,
            ).format(name=names[payer], other=names[receiver])
            for payer, receiver, count in rules.tributes(order)
        ),
        *(_reminders(rules, "returns") if rules.tributes(order) else ()),
        _("{name} leads.").format(name=names[rules.next_opener(order)]),
    ]
    return h(
        "section.panel",
        h("h2", _("The next hand")),
        h("ol.line-up", titles),
        h("ul.steps", (h("li", step) for step in steps)),
        aria_live="polite",
    )


def _head_starts(sheet: ScoreSheet) -> list[str]:
    """Say who puts how many aside. Everyone keeps three, which a big table may not allow."""
    rules, seats = sheet.house.rules, len(sheet.company)
    spare = max(rules.cards_dealt(seats) // seats - FEWEST_KEPT, 0)
    lines = []
    for player in sheet.company:
        if count := sheet.players[player].help.head_start:
            line = ngettext(
                "{name} puts their lowest card aside, face up.",
                "{name} puts their {count} lowest cards aside, face up.",
                count,
            )
            keeping = " " + _("They keep at least three.") if count > spare else ""
            lines.append(line.format(name=sheet.names[player], count=count) + keeping)
    return lines


def _reminders(rules: Rules, *names: str) -> list[str]:
    """Give the sentence of each of these rules that is on."""
    chosen = rules.differences()
    return [_(RULE_WORDS[name].sentences[chosen[name]]) for name in names if name in chosen]
