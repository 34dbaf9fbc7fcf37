"""The whole page: a screen, perhaps a dialog over it, and any messages."""

from collections.abc import Sequence

from president.locale import _
from president.ui.shared.app import App
from president.ui.shared.controls import button, icon_button, under_its_title
from president.ui.shared.state import State
from president.ui.shared.tree import Node, h


def draw(app: App) -> Node:
    state, dialog = app.state, app.dialog
    if app.long_work.is_under_way:
        share = h("progress", value=f"{app.long_work.share:.2f}", aria_labelledby="wait")
        label = h("h1#wait", _("One moment…"))
        return frame(state, h("main.lone", h("div.panel", label, share)))
    notes = [_message(state.messages)] if state.messages else []
    if state.server and not dialog:
        from president.ui.shared.members import claims  # noqa: PLC0415 - not for one device

        notes += (h("div.message", claim) for claim in claims(state))
    return frame(
        state,
        app.screen.draw(state),
        dialog.draw(state) if dialog else None,
        notes,
        storage_warning(app),
    )


def first_picture(app: App) -> Node | None:
    """Draw what the game will next open on, or give None if that is not what is shown now."""
    state = app.state
    if app.long_work.is_under_way:
        return None
    if app.screen.name == "start":
        plain = state.setup is state.data.setup and not state.has_guests
        return frame(state, app.screen.draw(state)) if plain else None
    if (
        app.screen.name == "table"
        and not state.guest
        and app.lobby.slot == state.data.matches.current
    ):
        from president.ui.features.table.screen import draw_for_anyone  # noqa: PLC0415 - as for features

        return frame(state, draw_for_anyone(state))
    return None


def storage_warning(app: App) -> str:
    """Say what is wrong with storage. That it is filling up can wait until no hand is in play."""
    if app.state.data.saving_fails:
        return _("The game cannot save.")
    in_play = app.phase not in {"setup", "results", "finished"}
    return _("Storage is nearly full.") if app.state.data.nearly_full and not in_play else ""


def frame(
    state: State,
    screen: Node,
    dialog: Node | None = None,
    notes: Sequence[Node] = (),
    warning: str = "",
) -> Node:
    settings = state.settings
    messages = h("div.messages", notes, key="messages", role="alert")
    return h(
        "div",
        bool(warning) and _sign(warning, covered=bool(dialog)),
        h("div.stage", screen, key="stage", inert=bool(dialog)),
        under_its_title(dialog, messages) if dialog else messages,
        id="app",
        data_four_colour=settings.four_colour,
        data_large=state.is_large,
        data_back=settings.back,
        data_cloth=settings.cloth,
        data_pace=settings.pace,
    )


def _sign(warning: str, *, covered: bool) -> Node:
    label = h("b", warning), " ", h("u", _("What to do"))
    sign = button("open", label, look="sign", value="storage", disabled=covered)
    return h("div.storage-sign", sign, key="sign", role="alert")


def _message(texts: Sequence[str]) -> Node:
    lines = h("div", (h("p", text) for text in texts))
    return h("div.message", lines, icon_button("dismiss", "close", _("Close")))
