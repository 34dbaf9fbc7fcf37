"""A device that a family has played on for years."""

import json
import random
from dataclasses import replace
from datetime import date, timedelta

from president.host.saved import SavedMatches
from president.protocol.json_text import write_json
from president.protocol.seats import FACES, Person, fresh_id
from president.store.data import LocalData
from president.store.logs import Entry, Log, Try
from president.store.storage import Storage
from president.table.status import Phase
from tests.sessions import until
from tests.visits import fixture

_PERSON = "id", "name", "face"


def years_of_play(hands=20_000, daily_deals=1_000):
    """Make its disk: twelve people, in matches of three to twelve hands at four to seven seats."""
    dice, data = random.Random(1), LocalData(Storage(disk := {}))
    ids = [data.people.put(Person(fresh_id(), f"Person {n}", FACES[n])).id for n in range(12)]

    def hand(number, people, bots):
        order = dice.sample([*people, *bots], len(people) + len(bots))
        return Entry(
            number,
            f"{dice.getrandbits(32):x}",
            1_800_000_000 + dice.randrange(10**8),
            "normal" if bots else None,
            tuple(one if one in people else None for one in order),
            tuple(one for one in people if dice.random() < 0.2),
            characters=tuple(one if one in bots else None for one in order) if bots else (),
        )

    logs = []
    for day in range(daily_deals):
        when, person = str(date(2027, 1, 1) + timedelta(day)), dice.choice(ids)
        played = hand(1, [person], FACES[-3:])
        begun = Try(played.at, when, person, when)
        logs.append(Log(f"{when}-{fresh_id()}", (played,), person, begun))
    left = hands - daily_deals
    while left:
        seats, length = dice.randint(4, 7), min(dice.randint(3, 12), left)
        people = dice.sample(ids, dice.randint(1, seats))
        bots = dice.sample(FACES[12:], seats - len(people))
        entries = tuple(hand(number + 1, people, bots) for number in range(length))
        logs.append(Log(fresh_id(), entries, people[0]))
        left -= length
    data.records.add(*logs)
    data.store()
    return disk, logs


def backup_in_format_2(disk):
    """Write the hands on a disk as a backup of format 2."""
    data = LocalData(Storage(disk))

    def written(log):
        here = sorted(log.persons)
        hands = [
            {"hand": one.hand, "trail": one.checksum, "at": one.at, "level": one.level, "away": []}
            | {"places": [who and here.index(who) for who in one.places]}
            | {"aided": list(map(here.index, one.aided))}
            for one in log.entries
        ]
        known = [{key: getattr(data.people.find(who), key) for key in _PERSON} for who in here]
        return {"version": 2, "id": log.id, "people": known, "hands": hands}

    backup = fixture("backup-v2") | {"records": list(map(written, data.records.all()))}
    return json.dumps(backup).encode()


def disk_in_format_2(disk):
    """Write the hands on a disk as format 2 stored them."""
    backup = json.loads(backup_in_format_2(disk))
    logs = {f"v2:record:{log['id']}:0": write_json(log) for log in backup["records"]}
    return logs | {"v2:settings": write_json(backup["settings"])}


def with_unfinished_matches(disk, count=300):
    """Add matches of four that were left in their second hand."""
    saved = SavedMatches(storage := Storage(disk), LocalData(storage))
    save = until(Phase.EXCHANGE, Phase.NOTICE)
    for number in range(count):
        saved.put(f"slot{number}", replace(save, id=fresh_id()), record=False)
    return disk
