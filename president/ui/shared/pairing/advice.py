"""Why devices do not meet, as far as the page can know, and what to do about it."""

import re

from president.locale import _
from president.protocol.guests import PairingReport
from president.ui.shared.app import App
from president.ui.shared.controls import button
from president.ui.shared.state import Installation, State
from president.ui.shared.tree import Child, h

_CHAT_APPS = re.compile(r"FBAN|FBAV|FB_IAB|Instagram|Snapchat|MicroMessenger|\bLine/|; wv\)")
_IOS_VERSION = re.compile(r"Version/(\d+)\.(\d+)|OS (\d+)_(\d+)(?:_\d+)? like Mac")
_HOME_SCREEN_WAKE_LOCK = 18, 4  # before this iOS, an icon's page has the call but sleeps anyway


def is_a_chat_app(browser: Installation) -> bool:
    """Tell whether the page is inside another app. On iOS only a browser calls itself Safari."""
    unnamed = browser.needs_home_screen and "Safari/" not in browser.browser
    return unnamed or bool(_CHAT_APPS.search(browser.browser))


def chat_app_advice() -> str:
    return _(
        "This is a chat app’s own browser, which may not reach other devices. First open the page"
        " in Safari or Chrome, from the app’s menu."
    )


def no_network_advice() -> str:
    return _("This device is on no network. Join the Wi-Fi. It needs no internet.")


def advice(browser: Installation, report: PairingReport, *, had_the_camera: bool) -> str:
    """Name the likeliest cause of a pairing that has come to nothing."""
    if is_a_chat_app(browser):
        return chat_app_advice()
    if not browser.online or (had_the_camera and not report.own):
        return no_network_advice()
    if not report.own:
        return _(
            "The browser gives out no address until the camera is allowed. Allow it, and try again."
        )
    if not report.other:
        return _(
            "The other device gave no address. On it, tap Join and allow the camera, or open the"
            " page in Safari or Chrome if it is in a chat app."
        )
    return _(
        "Put both on the same Wi-Fi, and switch off any VPN. If the Wi-Fi keeps devices apart, use"
        " the hotspot of a phone that is not playing."
    )


def report_text(browser: Installation, report: PairingReport, role: str, camera: str) -> str:
    """Write down a failed pairing for whoever mends the game. It names nobody and no address."""
    facts = {
        "President pairing, as": role,
        "Browser": browser.browser,
        "Home Screen": browser.standalone,
        "Online": browser.online,
        "Camera": camera,
        "Own addresses": ", ".join(report.own) or "none",
        "The other's": ", ".join(report.other) or "none",
        "States": ", ".join(report.states) or "none",
    }
    return "\n".join(f"{name}: {value}" for name, value in facts.items())


def copy_report(app: App, text: str) -> None:
    def tell(copied: bool) -> None:
        by_hand = _("Select the text and copy it yourself.")
        app.state.tell(_("Copied") if copied else f"{by_hand} {text}")

    app.device.copy(text, tell)


def can_stay_awake(browser: Installation) -> bool:
    if not (browser.is_ios and browser.standalone):
        return browser.has_a_wake_lock
    found = _IOS_VERSION.findall(browser.browser)
    versions = [tuple(int(number) for number in one if number) for one in found]
    return browser.has_a_wake_lock and max(versions, default=()) >= _HOME_SCREEN_WAKE_LOCK


def notes_on_this_browser(state: State) -> Child:
    """Say what is known to be in the way, before anything has failed."""
    browser = state.installation
    if browser.is_ios:
        how = _("Under Settings → Display & Brightness, set Auto-Lock to Never while you play.")
    else:
        how = _("Give it a long screen timeout in the device’s settings while you play.")
    sleeps = not (can_stay_awake(browser) or state.settings.knows_auto_lock)
    note = h("p", _("The game cannot keep this screen on."), " ", how)
    return [
        is_a_chat_app(browser) and h("div.advice", h("p", chat_app_advice()), role="status"),
        sleeps and h("div.advice", note, button("knows-auto-lock", _("Got it"))),
    ]
