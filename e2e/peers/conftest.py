"""Fixtures for several real browsers at one table. Run by `unshare -rn`: see `wifi.py`."""

import pytest

from e2e import harness
from e2e.peers.devices import Chromium, Firefox
from e2e.peers.wifi import Wifi


@pytest.fixture(scope="session")
def wifi():
    wifi = Wifi()
    yield wifi
    wifi.close()


@pytest.fixture
def server(site, wifi):  # noqa: ARG001 - it must not listen before the namespace has been checked
    server = harness.Host(site, address="")
    yield server
    server.stop()


@pytest.fixture
def device(chromium, wifi, server, tmp_path):
    """Start a browser. An error in any page fails the test."""
    started = []

    def device(*, firefox=False, **options):
        port = int(server.origin.rpartition(":")[2])
        one = (
            Firefox(wifi, port) if firefox else Chromium(chromium, wifi, port, tmp_path, **options)
        )
        started.append(one)
        return one

    yield device
    for one in started:
        one.close()
    assert not [problem for one in started for problem in one.problems]


@pytest.fixture
def tablet(device):
    """The host, with a camera, on its start screen."""
    tablet = device(size=harness.TABLET, camera=True)
    tablet.open("?seed=53&pace=instant&hands=2")
    tablet.wait_for("setup")
    return tablet
