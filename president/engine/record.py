"""The record of a match: enough to replay each hand, and its result so that nobody has to.

A hand names its `company` and its `rules` only where they differ from the hand before.
"""

from __future__ import annotations

import sys
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from president.engine.checks import NewerFormatError, check_version, entries, entry, expect
from president.engine.counts import padded, trimmed
from president.engine.rules import HEAD_STARTS, Rules

RECORD_VERSION = 3


class Terms(NamedTuple):
    """Who is dealt in to a hand, under which rules, and with what head starts."""

    company: tuple[int, ...]  # those who stay, by index, and then those who join, as they came
    rules: Rules
    head_starts: tuple[int, ...] = ()  # by player, as `trimmed` leaves them

    def carried_on(self) -> Terms:
        """Give the terms of the next hand, if nothing changes."""
        return self._replace(company=tuple(sorted(self.company)))

    def changes_from(self, before: Terms, players: int) -> dict[str, Any]:
        """Write down what differs from `before`, in a match of so many `players`."""
        changes: dict[str, Any] = {}
        if self.company != before.company:
            changes["company"] = list(self.company)
        if self.rules != before.rules:
            changes["rules"] = self.rules.differences()
        if self.head_starts != before.head_starts:
            changes["head_starts"] = padded(self.head_starts, players)
        return changes

    def changed_by(self, data: Mapping[str, Any], players: int) -> Terms:
        """Apply what `changes_from` wrote."""
        company, rules, head_starts = self
        if "company" in data:
            company = tuple(entries(data, "company", int))
        if len(set(company)) < len(company) or not set(company) <= set(range(players)):
            raise ValueError("'company' must list different players of the match")
        if "head_starts" in data:
            counts = entries(data, "head_starts", int)
            if len(counts) != players or not set(counts) <= set(HEAD_STARTS):
                raise ValueError(f"'head_starts' needs 0 to {HEAD_STARTS[-1]} for each player")
            head_starts = trimmed(counts)
        rules = Rules.from_stored(data["rules"]) if "rules" in data else rules
        return Terms(company, rules, head_starts)


class HandRecord(NamedTuple):
    """A hand in notation. `places` is empty while it is in play."""

    deal: tuple[str, ...]  # by player; all are empty if only the result has been kept
    moves: tuple[str, ...]
    places: tuple[int, ...]
    terms: Terms

    @property
    def is_lost(self) -> bool:
        """Whether only the result is known."""
        return not any(self.deal)

    def without_cards(self) -> HandRecord:
        """Keep only the result."""
        return self._replace(deal=("",) * len(self.deal), moves=())

    def to_dict(self) -> dict[str, Any]:
        """Write the hand, without its company and its rules."""
        return {
            "head_starts": padded(self.terms.head_starts, len(self.deal)),
            "deal": list(self.deal),
            "moves": list(self.moves),
            "places": list(self.places),
        }


class Record(NamedTuple):
    """A whole match in notation."""

    players: tuple[str, ...]
    seed: int
    dealer: int
    hands: tuple[HandRecord, ...]
    upcoming: Terms  # those of the next hand

    def to_dict(self) -> dict[str, Any]:
        """Make a JSON-ready copy."""
        first = self.hands[0].terms if self.hands else self.upcoming
        founders = len(self.hands[0].deal) if self.hands else len(self.players)
        terms, hands = Terms(tuple(range(founders)), first.rules), []
        for hand in self.hands:
            hands.append(hand.terms.changes_from(terms, len(hand.deal)) | hand.to_dict())
            terms = hand.terms.carried_on()
        upcoming = self.upcoming.changes_from(terms, len(self.players))
        return {
            "version": RECORD_VERSION,
            "rules": first.rules.differences(),
            "players": list(self.players),
            "seed": self.seed,
            "dealer": self.dealer,
            "hands": hands,
        } | ({"next": upcoming} if upcoming else {})

    @classmethod
    def from_dict(cls, record: object) -> Record:
        """Check the shape of what `to_dict` made. Only a replay checks the moves."""
        data = expect(record, dict, "a record")
        check_version(data, RECORD_VERSION)
        rules = Rules.from_stored(entry(data, "rules", dict))
        players = tuple(entries(data, "players", str))
        fixed = data["version"] == 1
        terms = Terms(tuple(range(len(players))), rules)
        hands: list[HandRecord] = []
        for number, written in enumerate(entry(data, "hands", list), 1):
            with naming(f"hand {number}"):
                fields = expect(written, dict, "a hand")
                known = len(entries(fields, "deal", str))
                fewest = len(players) if fixed else len(hands[-1].deal) if hands else 0
                if not fewest <= known <= len(players):
                    raise ValueError("its deal needs one text of cards for each of the players")
                if hands and not hands[-1].places:
                    raise ValueError("it follows a hand that is unfinished")
                terms = terms if hands else Terms(tuple(range(known)), rules)
                hands.append(_read_hand(fields, terms.changed_by(fields, known)))
                terms = hands[-1].terms.carried_on()
        upcoming = terms.changed_by(expect(data.get("next", {}), dict, "'next'"), len(players))
        seed, dealer = entry(data, "seed", int), entry(data, "dealer", int)
        return cls(players, seed, dealer, tuple(hands), upcoming)


def _read_hand(fields: Mapping[str, Any], terms: Terms) -> HandRecord:
    places = entries(fields, "places", int)
    if places and sorted(places) != sorted(terms.company):
        raise ValueError("'places' must list every player once")
    moves = shared_text(entries(fields, "moves", str))
    return HandRecord(tuple(fields["deal"]), moves, tuple(places), terms)


def shared_text(moves: Sequence[Hashable]) -> tuple[str, ...]:
    """Write moves down. The same few recur, so a long match shares their text."""
    return tuple(map(_text, moves))


@lru_cache(maxsize=256)  # the hand in play is written anew for each save
def _text(move: Hashable) -> str:
    return sys.intern(str(move))


@contextmanager
def naming(where: str) -> Iterator[None]:
    """Say where in a record a fault lies."""
    try:
        yield
    except ValueError as error:
        kind = NewerFormatError if isinstance(error, NewerFormatError) else ValueError
        raise kind(f"{where}: {error}") from error
