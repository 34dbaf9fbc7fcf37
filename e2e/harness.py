"""What the browser tests share: building, serving, launching, and watching for errors."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, Page

from environment import ROOT, find_chromium
from president.cli.serve import SiteHandler, SiteServer

TABLET = (1180, 820)
# Phones have this much left under their browser's bars.
PHONES = ((390, 664), (375, 553), (750, 342), (667, 331))
SIZES = (TABLET, (820, 1180), *PHONES)
# From the Home Screen a phone has no bars. Enlarged text is tried only there.
WHOLE_SCREENS = (TABLET, (820, 1180), (390, 844), (844, 390))
# The smallest phones, and the least that the game allows.
SMALL_SIZES = ((320, 454), (568, 300), (320, 300))
# A sub-path, as on GitHub Pages.
PATH = "/games/president/"
TIMEOUT_MS = 30_000
# Each context would start a renderer for an address bar that nobody sees. Chromium heeds only the
# last such list, so after those two comes Playwright's own.
NO_FRILLS = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,"
    "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning"
)
# To optimise Python's WebAssembly doubles the work of a start, which a short test never earns back.
# Nor does it earn back a GPU that is emulated.
THRIFTY = ("--js-flags=--liftoff-only", "--disable-gpu")


def build_site(out: Path, checkout: Path = ROOT, **environment: str) -> Path:
    command = [sys.executable, checkout / "scripts" / "build_site.py", out]
    subprocess.run(command, check=True, env=os.environ | environment, stdout=subprocess.DEVNULL)
    return out


def site_to_test(otherwise_in: Path) -> Path:
    """Give the site that PRESIDENT_SITE names, or else build one."""
    built = os.environ.get("PRESIDENT_SITE")
    return Path(built).resolve() if built else build_site(otherwise_in)


def copy_checkout(target: Path) -> Path:
    """Copy what a build reads, for a test to change. Packages and the cache are shared."""
    for name in ("president", "scripts", "static"):
        shutil.copytree(ROOT / name, target / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyscript.toml", "package.json", "package-lock.json", "LICENSE"):
        shutil.copy(ROOT / name, target)
    for name in ("node_modules", ".cache"):
        (ROOT / name).mkdir(exist_ok=True)
        (target / name).symlink_to(ROOT / name, target_is_directory=True)
    return target


def launch_options() -> dict:
    executable = find_chromium()
    return {"executable_path": executable} if executable else {"channel": "chromium"}


def thrifty_launch_options() -> dict:
    """Halve the cost of each page. Not for a benchmark."""
    return launch_options() | {"args": [NO_FRILLS, *THRIFTY]}


def context_options(size: tuple[int, int] = TABLET, **options) -> dict:
    viewport = {"width": size[0], "height": size[1]}
    return {"viewport": viewport, "has_touch": True, "locale": "en-GB"} | options


def wait_until_loaded(page: Page) -> None:
    """Wait until Python has started, or the loader has given up."""
    page.wait_for_selector("body[data-phase]:not([data-phase=loading])", state="attached")


def wait_for_phase(page: Page, *phases: str) -> str:
    """Wait for one of these phases, and return which it was."""
    selector = ",".join(f"body[data-phase={name}]" for name in phases)
    page.wait_for_selector(selector, state="attached")
    return phase(page)


def phase(page: Page) -> str:
    return page.evaluate("document.body.dataset.phase")


def watch(context: BrowserContext, origin: str, *, peers: bool = False) -> list[str]:
    """Return a list that collects console errors, page errors and requests to other hosts."""
    problems = []

    def on_console(message):
        if message.type == "error":
            problems.append(f"console: {message.text} ({message.location['url']})")

    def on_request(request):
        url = urlsplit(request.url)
        if url.scheme not in {"blob", "data"} and url.netloc != urlsplit(origin).netloc:
            problems.append(f"request to another host: {request.url}")

    if not peers:
        # A peer connection would send on the machine's real network. See `e2e/peers/wifi.py`.
        context.add_init_script("delete globalThis.RTCPeerConnection")
    context.set_default_timeout(TIMEOUT_MS)
    context.on("console", on_console)
    context.on("weberror", lambda event: problems.append(f"page error: {event.error}"))
    context.on("request", on_request)
    return problems


class Host:
    """A web server for built sites, which a test can change, break, stop and start again.

    Attributes:
        sites: The folder to serve under each path.
        requests: The path of every request so far.
        interfere: Called with the handler of each request; returns True if it has answered.
    """

    def __init__(self, site: Path, address: str = "127.0.0.1") -> None:
        self._address = address
        self.sites = {PATH: site}
        self.requests: list[str] = []
        self.interfere: Callable[[SiteHandler], bool] = lambda _: False
        self._port = 0
        self.start()
        self.origin = f"http://127.0.0.1:{self._port}"
        self.url = self.origin + PATH

    def start(self) -> None:
        self._server = SiteServer((self._address, self._port), _Handler)
        self._server.host = self
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()


class _Handler(SiteHandler):
    def do_GET(self):
        host = self.server.host
        host.requests.append(urlsplit(self.path).path)
        # A test may swap releases within a second, which is all that a date can tell apart.
        del self.headers["If-Modified-Since"]
        if not host.interfere(self):
            super().do_GET()

    def translate_path(self, path):
        sites = self.server.host.sites
        prefix = max((prefix for prefix in sites if path.startswith(prefix)), key=len, default=None)
        if prefix is None:
            return ""
        self.directory = str(sites[prefix])
        return super().translate_path(path[len(prefix) - 1 :])
