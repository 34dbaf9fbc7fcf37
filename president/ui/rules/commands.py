"""Changing the rules: of the start screen's table, of a match between hands, or of the sheet."""

from contextlib import suppress
from functools import partial

from president.engine.rules import LIMITS
from president.locale import _
from president.protocol.house import HouseRules
from president.protocol.intent import ChangeRules
from president.protocol.names import tidy
from president.ui.app import App
from president.ui.feature import Feature
from president.ui.rules import editor, manual
from president.ui.sheet.keeping import changing_sheet

RULES = Feature(
    dialogs={"house_rules": editor.draw, "rules": manual.draw, "differences": manual.differences}
)


def _adopt(app: App, house: HouseRules) -> None:
    state = app.state
    if state.sitting:
        state.sitting.ask(ChangeRules(house))
    elif state.sheet:
        with changing_sheet(state) as sheet:
            sheet.house = house
    else:
        state.setup.house = house
        app.keep_settings()


def _forget_typed_limits(app: App) -> None:
    for rule in LIMITS:
        app.state.drafts.pop(rule, None)


@RULES.command("ruleset")
def choose_set(app: App, key: str) -> None:
    state = app.state
    house, sets = state.house, state.settings.house_rules
    kind, _colon, name = key.partition(":")
    unsaved = any(house.titles.values()) and all(s.titles != house.titles for s in sets.values())

    def take(chosen: HouseRules) -> None:
        _forget_typed_limits(app)
        _adopt(app, chosen.for_players(state.player_count))

    if kind == "preset":
        # Titles go with the set that they are saved in. Any others would be lost, so they stay.
        take(house.with_preset(name)._replace(titles=house.titles if unsaved else {}))
    elif kind == "saved" and name not in sets:
        state.answer(_("That set of rules has been deleted."))
    elif kind == "saved" and unsaved:
        text = _("Your own titles are not saved, and this set has others.")
        app.ask(text, _("Replace the titles"), partial(take, sets[name]))
    elif kind == "saved":
        take(sets[name])


@RULES.field("ruleset")
def select_set(app: App, _name: str, key: str) -> None:
    choose_set(app, key)


@RULES.field("rule")
def set_rule(app: App, name: str, text: str) -> None:
    _adopt(app, app.state.house.with_rule(name.removeprefix("rule."), text))


@RULES.field("length")
def set_length(app: App, _name: str, text: str) -> None:
    target, hands = text.split(",")
    _forget_typed_limits(app)
    _adopt(app, app.state.house.with_rule("target", target).with_rule("hands", hands))


@RULES.field("limit")
def type_limit(app: App, name: str, text: str) -> None:
    rule = name.removeprefix("limit.")
    app.state.drafts[rule] = text
    with suppress(ValueError):  # a number may be half typed
        _adopt(app, app.state.house.with_rule(rule, text.strip() or "none"))


@RULES.field("title")
def type_title(app: App, name: str, text: str) -> None:
    house = app.state.house
    titles = {**house.titles, name.removeprefix("title."): text}
    _adopt(app, house._replace(titles={title: own for title, own in titles.items() if own}))


@RULES.command("fold")
def fold(app: App, name: str) -> None:
    drafts = app.state.drafts
    _forget_typed_limits(app)
    drafts["fold"] = "" if drafts.get("fold") == name else name


@RULES.command("save-rules")
def save_rules(app: App, _value: str) -> None:
    state = app.state
    name, house = tidy(state.drafts.get("set_name", "")), state.house.as_chosen()

    def save() -> None:
        state.settings.house_rules[name] = house
        state.drafts.pop("set_name", None)
        app.keep_settings()
        if not (state.storage.failing or state.settings.too_new):
            state.answer(_("The rules are saved as {name}.").format(name=name))

    if name and state.settings.house_rules.get(name, house) != house:
        text = _("There is already a set called {name}, with other rules.").format(name=name)
        app.ask(text, _("Replace it"), save)
    elif name:
        save()


@RULES.command("forget-rules")
def forget_rules(app: App, name: str) -> None:
    def forget() -> None:
        app.state.settings.house_rules.pop(name, None)
        app.keep_settings()

    app.ask(_("The set {name} is deleted.").format(name=name), _("Delete"), forget)
