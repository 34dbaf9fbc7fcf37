"""Choosing house rules: a set first, and then any rule by itself."""

from collections.abc import Mapping

from president.engine.rules import CHOICES, LIMITS
from president.engine.standings import Title
from president.locale import _
from president.locale.names import PRESET_WORDS
from president.locale.rules import CLASSIC_OWN, RULE_WORDS, SECTIONS
from president.protocol.house import HouseRules, as_text
from president.protocol.text import as_read
from president.ui.shared.controls import (
    button,
    dialog,
    done_button,
    draft_input,
    field,
    icon_button,
    segments,
    setting,
    switch,
    text_input,
    with_button,
)
from president.ui.shared.examples import example
from president.ui.shared.rule_choice import chosen_set, is_reached, last_title_field, length_field
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node, h
from president.ui.shared.words import capital, deck_note, usual_title


def draw(state: State, unfolded: str, set_name: str, limits: Mapping[str, str]) -> Node:
    house = state.house
    titles = (
        field(
            usual := capital(usual_title(title, house.preset)),
            text_input(f"title.{title}", house.titles.get(title, ""), usual),
        )
        for title in Title
    )
    name = draft_input("set_name", set_name, _("Cabin rules"), "save-rules")
    return dialog(
        _("House rules"),
        _sets(state),
        last_title_field(state),
        h("h3", _("The most common house rules")),
        (_rule(rule, house) for rule in CLASSIC_OWN),
        h("p.form-note", deck_note(house, state.player_count), role="status"),
        (_section(state, section, unfolded) for section in SECTIONS),
        _fold(unfolded, "length", _("Length of the match"), None, _length(state, limits)),
        _fold(unfolded, "titles", _("Your own titles"), None, h("div.fields", titles)),
        h("h3", _("Keep these rules")),
        with_button(_("Name"), name, "save-rules", _("Save"), typed=set_name),
        footer=[done_button()],
    )


def _sets(state: State) -> Node:
    house, chosen = state.house, chosen_set(state.house, state.data.rule_sets)

    def offer(key: str, name: str, line: str | None) -> Node:
        caption = h("span.caption", h("b", name), line and h("small", line))
        # A preset that has been changed still shows where the rules came from.
        based = not chosen and key == f"preset:{house.preset}"
        pressed = "mixed" if based else key == chosen
        return button("ruleset", caption, look="set", value=key, aria_pressed=pressed)

    presets = (offer(f"preset:{name}", *map(_, PRESET_WORDS[name])) for name in PRESET_WORDS)
    saved = (
        h(
            "div.saved-set",
            offer(f"saved:{name}", name, None),
            name in state.data.rule_sets.by_name
            and icon_button("forget-rules", "trash", _("Delete {name}").format(name=name), name),
            key=name,
        )
        for name in state.data.rule_sets.offered
    )
    return h("div.sets", presets, saved, role="group", aria_label=_("Rules"))


def _section(state: State, section: str, unfolded: str) -> Child:
    rules = [r for r, w in RULE_WORDS.items() if w.section == section and r not in CLASSIC_OWN]
    in_force = [
        _(RULE_WORDS[r].badge(v)) for r, v in state.house.rules.differences().items() if r in rules
    ]
    changed = not state.house.departures().keys().isdisjoint(rules)
    body = (_rule(rule, state.house) for rule in rules)
    note = h("small", ", ".join(in_force) or _("As in the classic game"), data_changed=changed)
    return _fold(unfolded, str(list(SECTIONS).index(section)), _(section), note, body)


def _fold(unfolded: str, name: str, title: str, note: Child, body: Child) -> Child:
    """Make a heading that opens and closes. One is open at a time, to keep the list short."""
    is_open = unfolded == name
    caption = h("span.caption", h("b", title), note)
    reveal = name if is_open else None
    heading = button(
        "fold", caption, look="fold", value=name, aria_expanded=is_open, data_reveal=reveal
    )
    return [heading, is_open and body]


def _rule(rule: str, house: HouseRules) -> Node:
    words, value = RULE_WORDS[rule], getattr(house.rules, rule)
    name = _(words.name)
    if words.labels:
        options = {as_text(choice): _(words.labels[choice]) for choice in CHOICES[rule]}
        # With the rule off, say what it would do.
        sentence = words.sentences.get(value) or next(iter(words.sentences.values()))
        control = setting(
            name, segments(f"rule.{rule}", name, options, as_text(value)), _(sentence)
        )
    else:
        control = switch(f"rule.{rule}", name, on=value, note=_(words.sentences[True]))
    changed = rule in house.departures()
    tag = changed and h(
        "span.changed", _("Not as in {preset}").format(preset=_(PRESET_WORDS[house.preset][0]))
    )
    return h(
        "div.rule", control, h("div.rule-notes", example(rule), tag), key=rule, data_changed=changed
    )


def with_limit(state: State, rule: str, text: str) -> HouseRules | None:
    """Give the rules with a target or a number of hands as typed, if that is one."""
    try:
        return state.house.with_rule(rule, as_read(text).strip() or "none")
    except ValueError:
        return None


def _about_limit(state: State, rule: str, text: str) -> Child:
    """Say why what has been typed is not in force, if it is not."""
    if (house := with_limit(state, rule, text)) is None:
        note = _("That is not a number from 1 to {most}, so nothing has changed.")
        return h("p.form-note", note.format(most=LIMITS[rule]), role="status", data_blocking=True)
    return is_reached(state, house) and [
        h("p.form-note", _("The match has come that far already."), role="status"),
        button("use-limit", _("Shorten the match"), value=rule),
    ]


def _length(state: State, limits: Mapping[str, str]) -> Child:
    def number(rule: str, label: str) -> Node:
        text = limits.get(rule, str(getattr(state.house.rules, rule) or ""))
        digits = len(str(LIMITS[rule]))
        entry = text_input(
            f"limit.{rule}", text, _("No limit"), inputmode="numeric", maxlength=digits
        )
        return field(label.format(most=LIMITS[rule]), entry)

    return [
        length_field(state),
        h(
            "div.fields",
            number("target", _("Points to win, from 1 to {most}")),
            number("hands", _("Hands, from 1 to {most}")),
        ),
        [_about_limit(state, rule, text) for rule, text in limits.items()],
    ]
