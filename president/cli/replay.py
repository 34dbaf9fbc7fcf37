"""`president replay FILE`: check every move of a saved match, and print it."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from president.bots.bot import finish
from president.engine.cards import write_cards
from president.engine.events import Gave, PutAside, moves_in
from president.engine.match import Match
from president.engine.rules import Rules
from president.host.files import read_match
from president.protocol.house import as_text
from president.protocol.text import tidy
from president.store.files import MAX_BYTES, read_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="an exported match, or a record")


def run(args: argparse.Namespace) -> int:
    try:
        match = _load(args.file)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        print(f"president: {args.file}: {cause}", file=sys.stderr)
        return 1
    # A name may hold letters that this terminal cannot show.
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(_lines(match)).encode(encoding, "replace").decode(encoding))
    return 0


def _load(path: Path) -> Match:
    with path.open("rb") as file:
        data = finish(read_file(file.read(MAX_BYTES + 1)))
    if "hands" in data:
        return Match.from_record(data, check_all=True)
    return read_match(data).match


def _lines(match: Match) -> Iterator[str]:
    names = [tidy(name) for name in match.players]
    hands = match.record().hands
    company, rules, _head_starts = hands[0].terms if hands else match.terms
    yield f"Players: {', '.join(names[player] for player in company)}"
    yield f"Rules: {_rule_list(rules)}"
    for number, hand in enumerate(hands, 1):
        yield f"\nHand {number}"
        yield from (f"  {names[p]} has left" for p in company if p not in hand.terms.company)
        yield from (f"  {names[p]} joins" for p in hand.terms.company if p not in company)
        if hand.terms.rules != rules:
            yield f"  Rules: {_rule_list(hand.terms.rules)}"
        company, rules, _head_starts = hand.terms
        yield from ["  Only its result was kept"] if hand.is_lost else _play(match, number, names)
        yield f"  Places: {', '.join(names[player] for player in hand.places) or 'still in play'}"
    order = match.standings.order()
    order += [player for player in range(len(names)) if player not in order]
    yield f"\nPoints: {', '.join(f'{names[player]} {match.scores[player]}' for player in order)}"
    if match.winner is not None:
        yield f"Winner: {names[match.winner]}"


def _rule_list(rules: Rules) -> str:
    return ", ".join(f"{k}={as_text(v)}" for k, v in rules.differences().items()) or "classic"


def _play(match: Match, number: int, names: list[str]) -> Iterator[str]:
    hand = match.hand_record(number)
    # The cards of a hand in play are still secret.
    if hand.places:
        yield from (f"  {names[p]} is dealt {cards}" for p, cards in enumerate(hand.deal) if cards)
    events = match.rewound(number, len(hand.moves)).view(None).history
    for aside in events:
        if isinstance(aside, PutAside):
            yield f"  {names[aside.player]} puts aside {write_cards(aside.cards)}"
    for event, move in zip(moves_in(events), hand.moves, strict=True):
        if isinstance(event, Gave):
            cards = move if hand.places else f"{event.count} card(s)"
            yield f"  {names[event.player]} gives {names[event.receiver]} {cards}"
        else:
            yield f"  {names[event.player]}: {move}"
