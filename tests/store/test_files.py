"""Files that people bring."""

import json
import random
from contextlib import nullcontext

import pytest

from president.bots.bot import finish
from president.host.files import read_match
from president.protocol.json_text import MAX_DEPTH, TooDeepError, parse_json
from president.store import json_steps
from president.store.files import FileError, Flaw, read_file
from tests.sessions import new_save
from tests.visits import FIXTURES, Visit, as_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_opens_the_same_after_an_editor(encoding):
    save = as_file(new_save(name__0='Å"s[e'))
    text = json.dumps(save, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    assert as_file(read_match(finish(read_file(text.encode(encoding))))) == save


def test_a_long_match_is_checked_a_hand_at_a_time():
    shares = list(Visit().app.files.check((FIXTURES / "match-30-hands.json").read_bytes()))
    assert shares == sorted(shares)
    assert len({share for share in shares if share > 0.1}) == 31


def test_parsing_in_steps_agrees_with_the_library_on_any_text():
    def outcome(parse, text):
        try:
            return repr(parse(text))
        except json.JSONDecodeError:
            return None

    dice, sound = random.Random(1), 0
    whole = ' {"a": [1, {"b": [2]}, [ ], "]"] ,"c":{ },\n"a":{"d":null, "e":[[]]}, "f":[3,4]} '
    for _ in range(5000):
        at = dice.randrange(len(whole))
        put_in = "".join(dice.choices('[]{}:,"1 \f', k=dice.randrange(3)))
        text = whole[:at] + put_in + whole[at + dice.choice([0, 1, 2, 99]) :]
        expected = outcome(json.loads, text)
        assert outcome(lambda same: finish(json_steps.loads(same)), text) == expected, text
        sound += expected is not None
    assert sound > 300


def test_a_list_in_a_file_is_parsed_an_item_at_a_time():
    assert len(set(read_file(json.dumps({"records": [{"a": [1]}] * 50}).encode()))) > 50


def test_brackets_in_strings_neither_count_as_depth_nor_hide_it():
    dice = random.Random(1)
    for depth in [MAX_DEPTH, MAX_DEPTH + 1] * 200:
        value = None
        for _ in range(depth):
            word = "".join(dice.choices('[]{}"\\å\ud800', k=dice.randrange(6)))
            value = dice.choice([[word, value], {word: value}])
        text = json.dumps(value, ensure_ascii=dice.random() < 0.5)
        with pytest.raises(TooDeepError) if depth > MAX_DEPTH else nullcontext():
            assert parse_json(text) == value


@pytest.mark.parametrize(
    ("data", "flaw"),
    [
        (b"", Flaw.EMPTY),
        (b" " * 12_000_001, Flaw.TOO_BIG),
        (b"[]," * 300_001, Flaw.TOO_BIG),
        (b"\x89PNG\r\n", Flaw.NOT_TEXT),
        ('{"name": "Åse"}'.encode("cp1252"), Flaw.NOT_TEXT),
        (b'{"format": "president-ma', Flaw.NOT_JSON),
        (b"1" * 5000, Flaw.NOT_JSON),
        (b"[" * 500_000, Flaw.TOO_DEEP),
        (b'{"a":' * 500 + b"1" + b"}" * 500, Flaw.TOO_DEEP),
        (b"[" * 21 + b"]" * 21, Flaw.TOO_DEEP),
        (b"[" * 20 + b"]" * 20, Flaw.WRONG_KIND),
        (b'{"name": "left-pad"}', Flaw.WRONG_KIND),
    ],
    ids=lambda value: value.name if isinstance(value, Flaw) else "",
)
def test_any_other_file_is_refused_with_its_cause(data, flaw):
    with pytest.raises(FileError) as refusal:
        read_match(finish(read_file(data)))
    assert refusal.value.flaw is flaw
