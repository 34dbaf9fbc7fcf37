"""What the loader draws before Python is ready, made at build time by the code that takes over."""

from president import locale
from president.locale import _
from president.store.data import LocalData
from president.store.storage import Storage
from president.ui import page
from president.ui.features.start.screen import StartScreen
from president.ui.shared.icons import icon
from president.ui.shared.state import State
from president.ui.shared.tree import h


def trees() -> dict[str, dict[str, object]]:
    """Give a new device's first screens and the loader's words, by language."""
    spoken = locale.language()
    try:
        return {code: _in_language(code) for code in locale.LANGUAGES}
    finally:
        locale.use(spoken)


def _in_language(code: str) -> dict[str, object]:
    locale.use(code)
    state = State(LocalData(Storage({})))
    return {
        "start": page.frame(state, StartScreen().draw(state)),
        "splash": page.frame(state, h("main.lone", h("h1.name", icon("crown"), "President"))),
        "text": {
            "loading": _("Fetching the cards…"),
            "starting": _("Getting the cards out…"),
            "not_yet": _("One moment: the game is starting…"),
            "tap_again": _("Now it is ready. Tap again."),
            "failed_title": _("The game could not start"),
            "waiting_title": _("Waiting for the network"),
            "failed_download": _(
                "Part of the game did not arrive. Check your connection, and whether the network"
                " wants you to log in."
            ),
            "failed_stall": _("The download has stopped. Check your connection."),
            "failed_login": _(
                "The network sent a web page in place of the game. It may want you to log in."
            ),
            "failed_changed": _(
                "Part of the game is missing or has changed. Loading the page again may help."
            ),
            "retrying": _("The game keeps trying."),
            "failed_webassembly": _(
                "The game needs WebAssembly, which is switched off in this browser. If you use"
                " Lockdown Mode or a similar setting, make an exception for this site."
            ),
            "failed_start": _("Something went wrong while starting. Your saved matches are safe."),
            "failed_old_browser": _("This browser is too old for the game. Please update it."),
            "retry": _("Try again"),
            "close": _("Close"),
        },
    }
