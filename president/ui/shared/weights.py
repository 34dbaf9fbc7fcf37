"""Getting the network's weights ready, for whichever needs them first: a bot or the coach."""

from president.bots import weights
from president.bots.bot import Thinking
from president.ui.shared.ports import Device


class WeightsLoader:
    """Downloads the weights, and installs them a few milliseconds at a time."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._asked = False
        self._installing: Thinking[None] | None = None

    def request(self) -> None:
        if not (self._asked or weights.installed()):
            self._asked = True
            self._device.fetch_weights(self._arrive)

    def work(self) -> bool:
        """Install some more. Tell whether there was anything to do."""
        self.request()
        if (installing := self._installing) and next(installing, True):
            self._installing = None
        return installing is not None

    def _arrive(self, data: bytes) -> None:
        self._installing = weights.install(data)
