"""Fuzz one of our readers: `python -m tests.fuzz READER [-max_total_time=SECONDS ...]`.

A reader must raise a ValueError, or give something that the game can then use. Whatever is
found here belongs among the tests of that reader.
"""

import json
import sys
from contextlib import suppress
from urllib.parse import parse_qsl

import atheris

# Whatever was imported before this would give the fuzzer no guidance.
with atheris.instrument_imports(
    include=["president.engine", "president.protocol", "president.store", "president.host"]
):
    from tests.fuzz import peer_readers, readers

from president.host.files import read_match
from president.host.host import Host, Screen
from president.store.links import KEYS
from tests.visits import FIXTURES
from tests.wires import write_message

ODD_VALUES = (
    *(None, True, False, 0, 1, 2, -1, 3, 14, 999, 10**30, 1.5, float("nan")),
    *("", " ", "X", "pass", "3c", "\ud800", "none", "daily", "lesson", "expert", "person", "{x}"),
    *("Passed 9", "Played 0 (X) (5h)", "Gave 0 1 2 True (3c)", "Dealt 0 0 ()", "HandEnded (0)"),
    *([], [[]], [0], [1, 0], [None], [""], {}, {"": {}}),
)
LINK_VALUES = ("", "0", "1", "4", "14", "true", "none", "full", "boms", "easy,", "2026-12-25", "nb")


def slots(value):
    """List every (container, key) within a JSON value."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            # Lists of moves are long and all alike, and would draw most of the fire.
            yield from list(slots(value[key]))[: 6 if key == "moves" else None]


def damaged(data, sample):
    """Make a file: the bytes as they come, a sample with bytes spliced in, or with odd values."""
    dice = atheris.FuzzedDataProvider(data)
    way = dice.ConsumeIntInRange(0, 7)
    if way == 0:
        return dice.ConsumeBytes(len(data))
    if way == 1:
        at, length = dice.ConsumeIntInRange(0, len(sample)), dice.ConsumeIntInRange(0, 9)
        return sample[:at] + dice.ConsumeBytes(len(data)) + sample[at + length :]
    tree = json.loads(sample)
    for _ in range(dice.ConsumeIntInRange(1, 3)):
        if not (places := list(slots(tree))):
            break
        container, key = dice.PickValueInList(places)
        change = dice.ConsumeIntInRange(0, 4)
        if change == 0:
            del container[key]
        elif change == 1:
            container[key] = dice.ConsumeUnicode(12)
        else:
            source, other = dice.PickValueInList(places)
            value = source[other] if change == 2 else dice.PickValueInList(list(ODD_VALUES))
            container[key] = json.loads(json.dumps(value))
    return json.dumps(tree).encode()


def text(data):
    return data.decode(errors="replace")


def link(data):
    dice = atheris.FuzzedDataProvider(data)
    pairs = [
        (
            dice.PickValueInList(list(KEYS)),
            dice.PickValueInList([*LINK_VALUES, dice.ConsumeUnicode(6)]),
        )
        for _ in range(dice.ConsumeIntInRange(0, 5))
    ]
    return pairs + parse_qsl(dice.ConsumeUnicode(len(data)), errors="replace")


def samples(name):
    return [(FIXTURES / f"{name}-v{version}.json").read_bytes() for version in (1, 2, 3)]


def snapshots_of(file):
    sent = []
    Host(read_match(json.loads(file)), id).connect(Screen(sent.append))
    return write_message(sent[0]).encode()


def damaging(files):
    return lambda data: damaged(data, files[len(data) % len(files)])


def damaging_frames(*, to_host):
    # Collecting them takes a hand's play, which only their own runs should wait for.
    def make(data):
        return damaging(peer_readers.frames(to_host=to_host))(data)

    return make


MATCHES = samples("match")
RECORDS = [json.dumps(json.loads(file)["record"]).encode() for file in MATCHES]
READERS = {
    "moves": (text, readers.read_move, readers.use_move),
    "deals": (text, readers.read_deal, readers.use_match),
    "records": (damaging(RECORDS), readers.read_record, readers.use_match),
    "snapshots": (
        damaging(list(map(snapshots_of, MATCHES))),
        readers.read_snapshots,
        readers.use_snapshots,
    ),
    "codes": (peer_readers.sealed, peer_readers.read_code, peer_readers.use_contact),
}
# These go in through the page, which must itself turn every refusal into a message.
THROUGH_THE_PAGE = {
    "links": (link, readers.read_link, readers.use_settings),
    "saves": (damaging(MATCHES), readers.open_file, readers.use_save),
    "backups": (damaging(samples("backup")), readers.open_file, readers.use_settings),
    "challenges": (damaging(readers.challenges()), readers.open_challenge, readers.use_challenge),
    "to-host": (
        damaging_frames(to_host=True),
        peer_readers.send_to_host,
        peer_readers.use_party,
    ),
    "to-guest": (
        damaging_frames(to_host=False),
        peer_readers.send_to_guest,
        peer_readers.use_party,
    ),
}


def main():
    name = sys.argv.pop(1)
    make, read, use = (READERS | THROUGH_THE_PAGE)[name]
    refusals = (ValueError,) if name in READERS else ()

    def try_one(data):
        given, result = make(data), None
        with suppress(*refusals):
            result = read(given)
        if result is not None:
            use(result)

    atheris.Setup(sys.argv, try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
