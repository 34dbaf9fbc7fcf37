"""The two choices that stand outside the list of rules: which set, and how long a match."""

from math import inf

from president.engine.rules import PRESETS, Rules
from president.engine.standings import Title
from president.locale import _
from president.locale.names import PRESET_WORDS
from president.protocol.house import HouseRules, as_text
from president.store.settings import RuleSets
from president.ui.shared.controls import button, field, segments, select, setting
from president.ui.shared.icons import icon
from president.ui.shared.length import minutes
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital, hand_count, own_title, point_count, usual_title

# A target and a number of hands.
_LENGTHS = ((None, 1), (None, 3), (None, 5), (5, None), (11, None), (21, None), (None, None))


def chosen_set(house: HouseRules, sets: RuleSets) -> str:
    """Name the saved set or the preset that `house` is, as `saved:NAME` or `preset:NAME`."""
    # A second deck may be the set's own, or have come with the players.
    forms = house._replace(deck_added=False), house.as_chosen()
    alike = [name for name, saved in sets.offered.items() if saved.with_length_of(house) in forms]
    if alike:
        return "saved:" + min(alike, key=lambda name: sets.offered[name] not in forms)
    fitting = (name for name in (house.preset, *PRESETS) if not house.departures(name))
    return next((f"preset:{name}" for name in fitting), "")


def is_reached(state: State, house: HouseRules) -> bool:
    """Tell whether a new length is one that the match under way has come to already."""
    results, rules = state.results, house.rules
    if not results or house == house.with_length_of(state.house):
        return False
    return max(results[-1].scores) >= (rules.target or inf) or len(results) >= (rules.hands or inf)


def set_name(house: HouseRules, sets: RuleSets) -> str:
    """Say what these rules are called."""
    return _sets(sets).get(chosen_set(house, sets), _("Our own"))


def rules_field(state: State) -> Node:
    """Offer the presets, then the family's own sets."""
    chosen = chosen_set(state.house, state.data.rule_sets)
    options = _sets(state.data.rule_sets) | ({} if chosen else {"": _("Our own")})
    return field(_("Rules"), select("ruleset", options, chosen))


def rules_button(state: State) -> Node:
    """Show the rules and the length in the middle of a table, as the way to change them."""
    rules = state.house.rules
    length = length_name(state, rules.target, rules.hands).replace(" ·", "\N{NO-BREAK SPACE}·")
    words = h(
        "span.caption", h("b", set_name(state.house, state.data.rule_sets)), h("small", length)
    )
    dialog = "house_rules" if state.session or state.sheet else "terms"
    return button("open", words, icon("pencil"), look="terms", value=dialog)


def length_field(state: State) -> Node:
    """Offer the usual lengths, each with about how long it takes at this table."""
    rules = state.house.rules
    own = rules.target, rules.hands
    options = {
        _length_key(*length): length_name(state, *length)
        for length in dict.fromkeys((*_LENGTHS, own))
    }
    return field(_("Length"), select("length", options, _length_key(*own)))


def _sets(sets: RuleSets) -> dict[str, str]:
    presets = {f"preset:{name}": _(PRESET_WORDS[name][0]) for name in PRESET_WORDS}
    return presets | {f"saved:{name}": name for name in sets.offered}


def _length_key(target: int | None, hands: int | None) -> str:
    return f"{as_text(target)},{as_text(hands)}"


def length_name(state: State, target: int | None, hands: int | None) -> str:
    if target and hands:
        name = _("To {points}, or {hands}").format(
            points=point_count(target), hands=hand_count(hands)
        )
    elif target:
        name = _("To {points}").format(points=point_count(target))
    elif hands:
        name = hand_count(hands)
    else:
        return _("No end, and no points")
    if state.sheet or state.session:
        return name  # real cards, or a match that is partly played, take another time
    rules = state.house.rules.changed(target=target, hands=hands)
    estimate = minutes(rules, state.party(state.next_table))
    if estimate and estimate >= 120:
        return _("{length} · about {hours} hours").format(length=name, hours=round(estimate / 60))
    return _("{length} · about {minutes} min").format(length=name, minutes=estimate)


def house_rule_sentences(rules: Rules) -> list[str]:
    """Give a sentence for each rule that differs from the classic game's."""
    from president.locale.rules import RULE_WORDS  # noqa: PLC0415 - not for the start screen

    sentences = (
        RULE_WORDS[rule].sentences.get(value)
        for rule, value in rules.differences().items()
        if rule in RULE_WORDS
    )
    return [_(sentence) for sentence in sentences if sentence]


def last_title_field(state: State) -> Child:
    """Offer the milder word for last place, in a language that has one."""
    usual, milder = (usual_title(Title.SCUM, preset) for preset in (state.house.preset, "boms"))
    label, chosen = _("Last place is called"), own_title(Title.SCUM, state.house)
    words = {"usual": capital(usual), "milder": capital(milder)}
    if usual == milder or chosen not in {usual, milder}:
        return None
    return setting(
        label, segments("last_title", label, words, "usual" if chosen == usual else "milder")
    )
