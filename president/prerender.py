"""What the loader draws before Python is ready, made at build time by the code that takes over."""

from president import locale
from president.engine.cards import Card
from president.engine.standings import Title
from president.locale import _
from president.protocol import club
from president.protocol.seats import FACES
from president.store.data import LocalData
from president.store.storage import Storage
from president.ui import page
from president.ui.features.start.screen import StartScreen
from president.ui.shared.cards import face
from president.ui.shared.faces import portrait
from president.ui.shared.icons import icon
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h


def trees(ours: club.Club) -> dict[str, dict[str, object]]:
    """Give a new device's first screens and the loader's words, by language."""
    spoken, before = locale.language(), club.current()
    club.use(ours)
    try:
        return {code: _in_language(code) for code in locale.LANGUAGES}
    finally:
        locale.use(spoken)
        club.use(before)


def _rules_in_pictures() -> Node:
    """Draw what someone who has tapped Play looks at until the cards come."""

    def cards(text: str) -> Node:
        return h("span.stack", (face(Card(card)) for card in text.split()))

    pictures = (
        ([cards("5h"), icon("arrow"), cards("9s")], _("Beat the card on the table, or pass.")),
        ([cards("4c 4d"), icon("arrow"), cards("8h 8s")], _("Only a pair beats a pair.")),
        (portrait(FACES[0], Title.PRESIDENT), _("The first with no cards left is President.")),
    )
    steps = (h("li", h("div", one, aria_hidden=True), h("p", words)) for one, words in pictures)
    return h("main.in-short", h("h1", _("How to play")), h("ol", steps))


def _in_language(code: str) -> dict[str, object]:
    locale.use(code)
    state, name = State(LocalData(Storage({}))), club.current().name
    return {
        "start": page.frame(state, StartScreen().draw(state)),
        "splash": page.frame(state, h("main.lone", h("h1.name", icon("crown"), name))),
        "rules": page.frame(state, _rules_in_pictures()),
        "text": {
            "loading": _("Fetching the cards…"),
            "seconds_left": _("about {count} seconds left"),
            "minutes_left": _("about {count} minutes left"),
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
