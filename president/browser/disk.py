"""The browser's storage, as a mapping."""

import json
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window


class Disk(MutableMapping[str, str]):
    """This copy of the game's part of `localStorage` or `sessionStorage`.

    Where the browser forbids them, even to be looked at, it is empty and refuses every write.
    """

    def __init__(self, area: str) -> None:
        self._prefix: str = window.shell.prefix
        self._area: Any = None
        with suppress(JsException):
            # An empty storage is a false value too, so look for its method.
            if hasattr(found := getattr(window, area, None), "getItem"):
                self._area = found

    def __getitem__(self, key: str) -> str:
        if self._area is not None:
            with suppress(JsException):
                if isinstance(text := self._area.getItem(self._prefix + key), str):
                    return text
        raise KeyError(key)

    def __setitem__(self, key: str, text: str) -> None:
        if self._area is None:
            raise OSError("storage is switched off")
        try:
            self._area.setItem(self._prefix + key, text)
        except JsException as error:
            raise OSError(str(error)) from error

    def __delitem__(self, key: str) -> None:
        if self._area is not None:
            with suppress(JsException):
                self._area.removeItem(self._prefix + key)

    def __iter__(self) -> Iterator[str]:
        if self._area is None:
            return iter(())
        return iter(_own_keys(window.JSON.stringify(window.Object.keys(self._area)), self._prefix))

    def __len__(self) -> int:
        return sum(1 for _ in self)


@lru_cache(maxsize=1)  # one tap may ask many times, and there may be thousands
def _own_keys(all_as_json: str, prefix: str) -> list[str]:
    return [key.removeprefix(prefix) for key in json.loads(all_as_json) if key.startswith(prefix)]
