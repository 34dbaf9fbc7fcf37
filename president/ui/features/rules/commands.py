"""Changing the rules: of the start screen's table, of a match between hands, or of the sheet."""

from dataclasses import dataclass, field

from president.engine.standings import Title
from president.locale import _
from president.protocol import club
from president.protocol.house import HouseRules
from president.protocol.intent import ChangeRules
from president.protocol.text import tidy
from president.ui.features.rules import editor, manual
from president.ui.shared.app import App, Feature, Screen, on_command, on_field, stateless
from president.ui.shared.asking import confirmed
from president.ui.shared.rule_choice import is_reached
from president.ui.shared.state import State
from president.ui.shared.tree import Node
from president.ui.shared.words import usual_title


@dataclass
class HouseRulesDialog(Screen):
    """The editor of the rules. A rule applies at once, and only what is half typed waits here."""

    name = "house_rules"

    unfolded: str = ""  # the one heading that is open
    set_name: str = ""
    limits: dict[str, str] = field(default_factory=dict)  # as typed, by rule

    def draw(self, state: State) -> Node:
        return editor.draw(state, self.unfolded, self.set_name, self.limits)

    @on_command("fold")
    def fold(self, _app: App, name: str) -> None:
        self.unfolded, self.limits = "" if self.unfolded == name else name, {}

    @on_command("ruleset")
    def choose_set(self, app: App, key: str) -> None:
        self.limits = {}
        choose_set(app, "", key)

    @on_field("length")
    def set_length(self, app: App, name: str, text: str) -> None:
        self.limits = {}
        set_length(app, name, text)

    @on_field("rule")
    def set_rule(self, app: App, name: str, text: str) -> None:
        _adopt(app, app.state.house.with_rule(name.removeprefix("rule."), text))

    @on_field("limit")
    def type_limit(self, app: App, name: str, text: str) -> None:
        rule = name.removeprefix("limit.")
        self.limits[rule] = text
        # A number may be half typed, so one that would end the match waits for its button.
        if (house := editor.with_limit(app.state, rule, text)) and not is_reached(app.state, house):
            _adopt(app, house, with_a_length=True)

    @on_command("use-limit")
    def use_limit(self, app: App, rule: str) -> None:
        if house := editor.with_limit(app.state, rule, self.limits.get(rule, "?")):
            _adopt(app, house, with_a_length=True)

    @on_field("title")
    def type_title(self, app: App, name: str, text: str) -> None:
        house = app.state.house
        titles = {**house.titles, name.removeprefix("title."): text}
        _adopt(app, house._replace(titles={title: own for title, own in titles.items() if own}))

    @on_command("save-rules")
    def save(self, app: App, _value: str) -> None:
        state, sets = app.state, app.state.data.rule_sets.by_name
        name, house = tidy(self.set_name), state.house._replace(deck_added=False)
        text = _("There is already a set called {name}, with other rules.").format(name=name)
        if name and (sets.get(name, house) == house or confirmed(app, text, _("Replace it"))):
            sets[name], self.set_name = house, ""
            app.save_settings()
            if not state.data.saving_fails:
                state.tell(_("The rules are saved as {name}.").format(name=name))

    @on_command("forget-rules")
    def forget(self, app: App, name: str) -> None:
        if confirmed(app, _("The set {name} is deleted.").format(name=name), _("Delete")):
            app.state.data.rule_sets.by_name.pop(name, None)
            app.save_settings()


RULES = Feature(HouseRulesDialog, stateless("rules", manual.draw))


def _adopt(app: App, house: HouseRules, *, with_a_length: bool = False) -> None:
    state = app.state
    text = _("The match has come that far already, so the next hand would be its last.")
    if is_reached(state, house) and not confirmed(app, text, _("Shorten the match")):
        return
    if state.session:
        state.session.ask(ChangeRules(house))
    elif state.sheet:
        state.sheet.house = house
        app.run("keep-sheet")
    else:
        # A length or a deck that only follows from who is at the table has not been chosen.
        setup = state.setup
        setup.length_is_chosen |= with_a_length
        chosen = house if setup.has_a_length else house.with_length_of(setup.house)
        setup.house = chosen.for_players(setup.players) if chosen.deck_added else chosen
        app.save_settings()


@RULES.field("ruleset")
def choose_set(app: App, _name: str, key: str) -> None:
    state = app.state
    house, sets, usual = state.house, state.data.rule_sets.offered, club.current().house
    kind, _colon, name = key.partition(":")
    kept = (usual, *sets.values())
    unsaved = any(house.titles.values()) and all(one.titles != house.titles for one in kept)
    text = _("Your own titles are not saved, and this set has others.")
    if kind == "preset":
        # Titles go with the set that they are saved in. Any others would be lost, so they stay.
        chosen = house.with_preset(name)._replace(titles=house.titles if unsaved else usual.titles)
        _adopt(app, chosen.for_players(state.player_count))
    elif kind == "saved" and name not in sets:
        state.tell(_("That set of rules has been deleted."))
    elif kind == "saved" and (not unsaved or confirmed(app, text, _("Replace the titles"))):
        under_way = state.session or state.results
        chosen = sets[name].with_length_of(house) if under_way else sets[name]
        _adopt(app, chosen.for_players(state.player_count), with_a_length=True)


@RULES.field("length")
def set_length(app: App, _name: str, text: str) -> None:
    target, hands = text.split(",")
    _adopt(
        app,
        app.state.house.with_rule("target", target).with_rule("hands", hands),
        with_a_length=True,
    )


@RULES.field("last_title")
def set_last_title(app: App, _name: str, word: str) -> None:
    house, low = app.state.house, (Title.VICE_SCUM, Title.SCUM)
    titles = {title: own for title, own in house.titles.items() if title not in low}
    if word == "milder":
        titles |= {title.value: usual_title(title, "boms") for title in low}
    _adopt(app, house._replace(titles=titles))
