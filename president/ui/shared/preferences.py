"""Preferences, which can be changed at any time."""

from president.locale import LANGUAGES, _, language
from president.store.settings import Settings
from president.ui.shared.controls import segments, setting, switch
from president.ui.shared.state import State
from president.ui.shared.tree import Child, Node


def preferences(state: State) -> Child:
    settings = state.settings

    def choice(name: str, label: str, options: dict[str, str], chosen: str) -> Node:
        return setting(label, segments(f"settings.{name}", label, options, chosen))

    def toggle(name: str, label: str, note: str | None = None) -> Node:
        return switch(f"settings.{name}", label, on=getattr(settings, name), note=note)

    paces = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
    themes = {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}
    if state.session and state.session.status.shared:
        auto_pass = shared_passing(settings)
    else:
        note = _("When passing is your only move, the game does it for you.")
        auto_pass = toggle("auto_pass", _("Automatic pass"), note)
    silenced = _("An iPhone or iPad in silent mode stays silent.")
    return [
        choice("lang", _("Language"), LANGUAGES, language()),
        choice("pace", _("Pace"), paces, settings.pace),
        auto_pass,
        toggle("sound", _("Sound"), silenced if state.installation.is_ios else None),
        toggle("reactions", _("Reactions"), _("Short remarks from bots and other players.")),
        choice("theme", _("Look"), themes, settings.theme),
        toggle("four_colour", _("Four-colour deck"), _("Green clubs and blue diamonds.")),
    ]


def shared_passing(settings: Settings) -> Child:
    """Offer the automatic passes of a device that is handed round."""
    return [
        switch(
            "settings.auto_pass_shared",
            _("Automatic pass"),
            on=settings.auto_pass_shared,
            note=_("For someone who everyone can see has no answer."),
        ),
        settings.auto_pass_shared
        and switch(
            "settings.auto_pass_secret",
            _("For anyone who cannot play"),
            on=settings.auto_pass_secret,
            note=_("Less handing round, but it tells the others about your cards."),
        ),
    ]
