"""Browsers on the test's Wi-Fi, driven through the page hooks in one way whatever their make."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from e2e import harness
from e2e.peers.wifi import SERVER, inside
from e2e.player import AT_REST
from environment import ROOT, find_chromium
from tests.visits import IN_A_MENU, MENUS

PHONE = (390, 844)
_CAMERA = (640, 480)
# Seconds, only to end a hang. The game's own deadlines are tested on CPython, by a fake clock.
_PATIENCE = 120
_MOVE = """
const { phase } = document.body.dataset;
const usable = (name) => document.querySelector(`[data-action=${name}]:not(:disabled, [inert] *)`);
if (!args[0].includes(phase) || phase === "finished") return false;
if (phase !== "turn" && phase !== "exchange") return usable("continue")?.click() ?? true;
const next = () => document.querySelector("#hand [aria-disabled=false][aria-pressed=false]");
for (let taps = 0; taps < 20 && !usable("play") && next(); taps++) next().click();
(usable("play") ?? usable("pass")).click();
return true;
"""
_PRESS = """
const at = [...args].findIndex((selector) => document.querySelector(selector));
if (at >= 0) document.querySelector(args[at]).click();
return at === 0;
"""
# Whatever really arrives over a data channel, before the game has seen it.
_EAVESDROP = """
window.arrived = [];
window.arrivedAt = [];
const create = RTCPeerConnection.prototype.createDataChannel;
RTCPeerConnection.prototype.createDataChannel = function (...options) {
  const channel = create.apply(this, options);
  channel.addEventListener("message", ({ data }) => {
    arrived.push(data);
    arrivedAt.push(Date.now());
  });
  (window.channels ??= []).push(channel);
  return channel;
};
"""
_TO_GREY = """require("sharp")(require("fs").readFileSync(0)).removeAlpha().greyscale().raw()
    .toBuffer().then((pixels) => process.stdout.write(pixels))"""


def _button(action, value):
    valued = f'[data-value="{value}"]' if value else ""
    return f"[data-action={action}]{valued}:not(:disabled, [inert] *)"


def until(holds, seconds=None):
    """Wait for something to be true, and give it."""
    deadline = time.monotonic() + (seconds := seconds or _PATIENCE)
    while not (found := holds()):
        assert time.monotonic() < deadline, f"not within {seconds} s"
        time.sleep(0.1)
    return found


class Device:
    """What a person can see and do. `run` evaluates a function's body, with `args`."""

    def run(self, body, *args):
        raise NotImplementedError

    @property
    def phase(self):
        return self.run("return document.body?.dataset.phase")

    @property
    def text(self):
        return self.run("return document.body.innerText")

    @property
    def cards(self):
        return self.run(
            "return [...document.querySelectorAll('#hand [data-card]')].map(c => c.dataset.card)"
        )

    @property
    def code(self):
        return self.run("return document.querySelector('[data-code]')?.dataset.code")

    def has(self, selector):
        return self.run("return !!document.querySelector(args[0])", selector)

    def wait_for(self, *phases):
        try:
            until(lambda: self.phase in phases)
        except AssertionError:
            raise AssertionError(f"{self.phase}, not {phases}: {self.text}") from None

    def press(self, action, value=None):
        """Wait for a button, and use it. One that may be in a menu is looked for there."""
        is_in_a_menu = (value if action == "open" else action) in IN_A_MENU
        ways = [_button(action, value), *(_button(*way) for way in MENUS * is_in_a_menu)]
        until(lambda: self.phase != "loading" and self.run(_PRESS, *ways))

    def enter(self, name, text):
        self.run(
            """const field = document.querySelector(`[name="${args[0]}"]`);
            field.value = args[1];
            field.dispatchEvent(new Event("input", { bubbles: true }));
            field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));""",
            name,
            text,
        )

    def move(self, but_not_in=None):
        """Do whatever is called for, and tell whether anything was."""
        return self.run(_MOVE, [phase for phase in AT_REST if phase != but_not_in])


class Chromium(Device):
    """A browser in a namespace of its own. With a `camera`, that sees what `hold_up` is given."""

    def __init__(
        self, playwright, wifi, port, folder: Path, size=PHONE, *, camera=False, thrifty=True
    ):
        self.place = wifi.add_device()
        origin = f"http://{SERVER}:{port}"
        self.url = origin + harness.PATH
        wrapper, self._film = folder / f"chromium-{self.place}", folder / f"{self.place}.y4m"
        command = shlex.join([*inside(self.place), find_chromium() or playwright.executable_path])
        wrapper.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        wrapper.chmod(0o755)
        self._film.touch()
        self._expose(bytes([128]) * (_CAMERA[0] * _CAMERA[1]))
        flags = [
            harness.NO_FRILLS,
            *(harness.THRIFTY if thrifty else ()),
            f"--unsafely-treat-insecure-origin-as-secure={origin}",
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-video-capture={self._film}",
            *([] if camera else ["--deny-permission-prompts"]),
        ]
        self._browser = playwright.launch(executable_path=wrapper, args=flags)
        options = harness.context_options(size, permissions=["camera"] if camera else [])
        self.context = self._browser.new_context(**options)
        self.problems = harness.watch(self.context, origin, peers=True)
        self.context.add_init_script(_EAVESDROP)
        self.page = self.context.new_page()

    def run(self, body, *args):
        return self.page.evaluate(f"(args) => {{ {body} }}", list(args))

    def open(self, ending=""):
        self.page.goto(self.url + ending)

    def reload(self):
        self.page.reload()

    def close(self):
        self._browser.close()

    @contextmanager
    def frozen(self):
        """Stop every process of the browser, as a phone does when it is locked."""
        session = self._browser.new_browser_cdp_session()
        processes = [one["id"] for one in session.send("SystemInfo.getProcessInfo")["processInfo"]]
        try:
            for process in processes:
                os.kill(process, signal.SIGSTOP)
            yield
        finally:
            for process in processes:
                os.kill(process, signal.SIGCONT)

    def hold_up(self, other):
        """Show the camera the code on another screen: tilted, blurred and washed out."""
        code = other.page.locator("[data-code]").evaluate("code => code.innerHTML")
        scene = self.context.new_page()
        scene.set_viewport_size({"width": _CAMERA[0], "height": _CAMERA[1]})
        scene.set_content(
            '<body style="margin:0;background:#665;perspective:700px;overflow:hidden">'
            '<div style="width:300px;height:300px;margin:90px auto;background:#fff;filter:'
            "blur(1.2px) contrast(0.6);transform:rotateY(25deg) rotateX(15deg) rotateZ(17deg)"
            f'">{code}</div>'
        )
        picture = scene.screenshot()
        scene.close()
        self._expose(subprocess.check_output(["node", "-e", _TO_GREY], input=picture, cwd=ROOT))

    def _expose(self, grey):
        # In place, since the browser goes on reading the file that it opened.
        with self._film.open("r+b") as film:
            heading = "YUV4MPEG2 W{} H{} F10:1 Ip A1:1 C420jpeg\nFRAME\n".format(*_CAMERA)
            film.write(heading.encode() + grey + bytes([128]) * (len(grey) // 2))


class Firefox(Device):
    """It runs in the test's own namespace, where its driver can be reached."""

    def __init__(self, wifi, port):
        self.place = wifi.here
        self.url = f"http://127.0.0.1:{port}{harness.PATH}"
        self.problems = []
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr")
        options.add_argument("--headless")
        service = webdriver.FirefoxService(shutil.which("geckodriver"))
        self._driver = webdriver.Firefox(options, service)

    def run(self, body, *args):
        return self._driver.execute_script(f"const args = arguments; {body}", *args)

    def open(self, ending=""):
        self._driver.get(self.url + ending)

    def reload(self):
        self._driver.get(self._driver.current_url)  # `refresh` goes past the service worker

    def close(self):
        self._driver.quit()


def invitation_of(host):
    """Give the end of the invitation's link. Each device has its own address for the site."""
    return "#" + until(lambda: host.code).partition("#")[2]


def pair(host, guest, query="?pace=instant"):
    """Let a guest in by copying and pasting, while the host's invitation is up."""
    invitation = invitation_of(host)
    guest.open(query + invitation)
    guest.wait_for("joining")
    host.enter("reply", until(lambda: guest.code))
    guest.wait_for("waiting", *AT_REST)
    until(lambda: invitation_of(host) != invitation)


def spare_of(guest):
    text = guest.run(
        "return Object.entries(localStorage).find(([k]) => /:last-host$/.test(k))?.[1]"
    )
    return text and json.loads(text)["pair"]["own"]["name"]


def play(devices, done, *, but_not_in=None):
    """Let each device do what it is asked to, until `done`."""

    def step():
        for one in devices:
            if not done():
                one.move(but_not_in)
        return done()

    until(step, 5 * _PATIENCE)
