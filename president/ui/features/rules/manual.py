"""The rules of this table, and no others."""

from president.engine.rules import CHOICES, Rules
from president.locale import _
from president.locale.cards import rank_plural
from president.locale.rules import CARDS, OUT, RULE_WORDS, SECTIONS
from president.protocol.house import HouseRules, shows_points
from president.ui.shared.cards import rank_label
from president.ui.shared.controls import dialog
from president.ui.shared.examples import example
from president.ui.shared.rule_choice import set_name
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital, hand_count, point_count, title_name


def draw(state: State) -> Node:
    house, seats = state.house, state.player_count
    keys = _("With a keyboard: ← and → move along your cards, Space picks, ↑ plays and ↓ passes.")
    return dialog(
        _("How to play"),
        _differences(state),
        (_section(section, house, seats) for section in SECTIONS),
        _end(house, seats),
        h("p.fine-print", keys),
    )


def _differences(state: State) -> Child:
    """List what differs from the classic game, which is all that most players come for."""
    rows = [
        h(
            "div.rule",
            h("span.caption", h("b", _(words.badge(value))), h("small", _(words.sentences[value]))),
            example(rule),
        )
        for rule, value in state.house.rules.differences().items()
        if rule in CHOICES and (words := RULE_WORDS[rule])
    ]
    name, intro = (
        set_name(state.house, state.data.rule_sets),
        _("These rules differ from the classic game."),
    )
    return bool(rows) and [h("h3", name), h("p", intro), rows]


def _section(section: str, house: HouseRules, seats: int) -> Child:
    values, changed = house.rules.to_dict(), house.rules.differences()
    lines = [h("li", _(SECTIONS[section]))]
    for rule, words in RULE_WORDS.items():
        overruled = rule == "twos_high" and house.rules.twos_clear
        if (
            words.section == section
            and not overruled
            and (said := words.sentences.get(values[rule]))
        ):
            lines.append(h("li", _(said), data_house_rule=rule in changed))
    if section == CARDS and seats == 2:
        lines.append(h("li", _("Each of you gets a third of the deck. The rest stays unseen.")))
    if section == OUT:
        titles = dict.fromkeys(title_name(place, seats, house) for place in range(seats))
        lines.append(
            h("li", _("The titles, best first: {titles}.").format(titles=", ".join(titles)))
        )
    return [h("h3", _(section)), h("ul.steps", lines), section == CARDS and _ladder(house.rules)]


def _ladder(rules: Rules) -> Node:
    ranks = rules.ranking().ranks
    spoken = _("From low to high: {ranks}").format(ranks=", ".join(map(rank_plural, ranks)))
    rungs = (h("span.chip", rank_label(rank)) for rank in ranks)
    ends = h("small", _("low")), h("small", _("high"))
    return h("div.ladder", ends[0], rungs, ends[1], role="img", aria_label=spoken)


def _end(house: HouseRules, seats: int) -> Child:
    rules = house.rules
    if not shows_points(rules):
        return h("p", _("There are no points: play as many hands as you like."))
    lines = []
    if rules.scoring == "classic":
        both, one = _("{first} scores 2 points and {second} 1."), _("{first} scores 2 points.")
        first, second = capital(title_name(0, seats, house)), title_name(1, seats, house)
        lines.append((both if seats > 2 else one).format(first=first, second=second))
    if rules.target:
        lines.append(
            _("The match ends when someone has {points}.").format(points=point_count(rules.target))
        )
    if rules.hands:
        lines.append(_("The match lasts {hands} at most.").format(hands=hand_count(rules.hands)))
    lines.append(_("The most points win. A tie goes to the better place in the last hand."))
    return [h("h3", _("Points")), h("ul.steps", (h("li", line) for line in lines))]
