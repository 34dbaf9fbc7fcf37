"""How to take the game where there is no signal."""

from president.locale import _
from president.protocol.names import shown
from president.ui.parts.controls import dialog, tile
from president.ui.parts.tree import Child, Node, h
from president.ui.state import State


def draw(state: State) -> Node:
    installation = state.installation
    if installation.needs_home_screen:
        return dialog(_("Use offline"), _on_an_ipad(state))
    status = {
        "ready": _("The whole game is stored on this device, and works without a network."),
        "preparing": _("The game is being stored on this device. Stay online for a moment."),
        "interrupted": _("Storing the game was interrupted. It goes on when the network is back."),
        "unsupported": _("This browser cannot store the game from this address. It needs https."),
    }[installation.state]
    steps = (_("Open the browser’s menu."), _("Choose “Install” or “Add to Home Screen”."))
    return dialog(
        _("Use offline"),
        h("p", status),
        not installation.standalone
        and [h("h3", _("Put it on the Home Screen")), h("ol.steps", (h("li", s) for s in steps))],
    )


def _on_an_ipad(state: State) -> Child:
    steps = (
        _("Tap Safari’s Share button."),
        _("Choose “Add to Home Screen”."),
        _("Open the new icon once while you are online, and wait until it says “Ready offline”."),
    )
    exports = [
        tile("export", "download", ", ".join(map(shown, match.names)), match.slot)
        for match in state.matches.unfinished()
        if not match.error
    ]
    moving = _(
        "The icon starts with no matches. To bring one along, save it as a file here, "
        "then choose “Open a file” under Settings there."
    )
    return [
        h("p", _("Safari may forget the game after a week. On the Home Screen it stays.")),
        h("ol.steps", (h("li", step) for step in steps)),
        bool(exports) and [h("p", moving), h("div.tiles", exports)],
    ]
