"""`president`: serve the game."""

import argparse
import errno
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from president.cli import custom
from president.cli.site import SiteError

# Saved matches belong to an address, so the port does not change unless it is asked to.
DEFAULT_PORT = 8052


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves files quietly, with the types that browsers insist on."""

    # The system's own table lacks some of these, and on Windows may have them wrong.
    extensions_map = {  # noqa: RUF012 (the base class declares it)
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".webp": "image/webp",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        # A tab that is closed in mid-download is no error.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002 (the base's name)
        """Log nothing."""


class SiteServer(ThreadingHTTPServer):
    """A server that is told when its port is taken."""

    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"
    # The page asks for a dozen files at once.
    request_queue_size = 64


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port on localhost; 0 takes any free one (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    custom.configure(parser)


def run(args: argparse.Namespace) -> int:
    with custom.chosen_site(args) as site:
        return _serve(site, args)


def _serve(site: Path, args: argparse.Namespace) -> int:
    handler = partial(SiteHandler, directory=str(site))
    try:
        server = SiteServer(("127.0.0.1", args.port), handler)
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise SiteError(f"cannot serve on port {args.port}: {cause}; try --port N") from error

    with server, suppress(KeyboardInterrupt):
        address = f"http://localhost:{server.server_port}/"
        print(f"President is at {address} (Ctrl+C stops it)", flush=True)
        if not args.no_browser and _has_screen():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _has_screen() -> bool:
    # Without one, `webbrowser` would start a text browser in this terminal.
    return sys.platform != "linux" or not {"DISPLAY", "WAYLAND_DISPLAY"}.isdisjoint(os.environ)
