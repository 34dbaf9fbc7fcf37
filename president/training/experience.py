"""Playing many hands side by side, and keeping what the learner saw, did and earned."""

from typing import NamedTuple

import numpy as np

from president.bots import styles
from president.bots.cardset import LANE, SUITS
from president.bots.description import MOST_ROWS, Description
from president.bots.option_facts import MOST_OPTION_ROWS, describe_option
from president.bots.position import JOKER, NONE, PASS, RANKS, TRUMP, Option
from president.bots.position_facts import describe_position
from president.bots.shortlist import cleanest, gifts_in, shortlist
from president.training.compiling import Floats, Integers, Records, compiled, records
from president.training.critic import MOST_SECRET_ROWS, describe_secrets
from president.training.curriculum import Driver
from president.training.fast_hand import give_lowest, play, receive, start
from president.training.fast_state import FastHand, look
from president.training.fast_trick import list_plays

_TRACE = 0.8  # the λ of generalised advantage estimation
_GLANCES = 0.1  # for each move of self-play
_WINNING_THE_MATCH = 1.5  # in points
_LONE_WEIGHT = 1.5  # of a decision among other bots, where a hand yields far fewer of them


class Experience(NamedTuple):
    """Room for decisions. Number `n` chose among options `starts[n]` to `starts[n + 1] - 1`.

    One with no options is a *glance*: a seat's position while it has no choice to make, which
    teaches only the chances of each place.
    """

    # By decision
    positions: Records
    secrets: Records
    starts: Integers
    hand: Integers
    seat: Integers
    chosen: Integers
    best_free: Integers
    free_places: Integers
    taken: Integers  # which of the free places it came to; NONE unless the hand was self-play
    log_chance: Floats  # of the chosen option, when it was chosen
    value: Floats  # the reward that the critic then expected
    advantage: Floats
    weight: Floats

    # By option
    descriptions: Records
    options: Integers


def make_room(hands: int) -> Experience:
    """Make ample room for the decisions of so many hands."""
    decisions = 100 * hands + 1000
    options = 12 * decisions
    numbers, floats = np.zeros((7, decisions + 1), np.int64), np.zeros((4, decisions), np.float32)
    starts, hand, seat, chosen, best_free, free_places, taken = numbers
    log_chance, value, advantage, weight = floats
    return Experience(
        positions=records(Description, decisions, MOST_ROWS),
        secrets=records(Description, decisions, MOST_SECRET_ROWS),
        starts=starts,
        hand=hand,
        seat=seat,
        chosen=chosen,
        best_free=best_free,
        free_places=free_places,
        taken=taken,
        log_chance=log_chance,
        value=value,
        advantage=advantage,
        weight=weight,
        descriptions=records(Description, options, MOST_OPTION_ROWS),
        options=np.zeros((options, len(PASS)), np.int64),
    )


@compiled
def deal(hands: Records, rng: np.random.Generator) -> None:
    """Shuffle, deal and start every hand."""
    for index in range(len(hands)):
        hand = hands[index]
        pack = [bit for bit in range(SUITS * LANE) if hand.unplayed_cards >> bit & 1]
        deck = pack * hand.decks + [JOKER] * hand.unplayed[JOKER]
        for dealt in range(hand.dealt):
            drawn = dealt + int(rng.random() * (len(deck) - dealt))
            seat, bit = (hand.dealer + 1 + dealt) % hand.seats, deck[drawn]
            receive(hand, seat, min(bit % LANE, TRUMP), 0 if bit == JOKER else 1 << bit)
            deck[drawn] = deck[dealt]
        start(hand)


@compiled
def advance(hands: Records, seen: Experience, count: int, rng: np.random.Generator) -> int:
    """Play on until each hand needs a network to choose, and add those decisions to `count`."""
    plays = [PASS]
    for index in range(len(hands)):
        hand = hands[index]
        while hand.turn != NONE:
            if rng.random() < _GLANCES and _is_self_play(hand):
                seat = int(rng.random() * hand.seats) if rng.random() < 0.6 else hand.turn
                if hand.seat_count[seat]:
                    look(hand, seat)
                    count = _record(hands, index, seat, plays[:0], seen, count)
            look(hand, hand.turn)
            if hand.to_give and hand.returns_lowest:
                give_lowest(hand)
                continue
            options, driver = _options(hand, plays), hand.seat_driver[hand.turn]
            if len(options) == 1:
                play(hand, options[0])
            elif driver > Driver.PAST_SELF.value:
                play(hand, _by_rule_of_thumb(driver, hand, options, rng.random()))
            else:
                count = _record(hands, index, hand.turn, options, seen, count)
                break
    return count


@compiled
def carry_out(hands: Records, seen: Experience, decisions: Integers) -> None:
    """Play the options that were chosen."""
    for decision in decisions:
        rank, own, wild, run, spent, cards, twins, effects = seen.options[seen.chosen[decision]]
        play(hands[seen.hand[decision]], Option(rank, own, wild, run, spent, cards, twins, effects))


@compiled
def assess(hands: Records, seen: Experience, decisions: Integers) -> None:
    """Work out, from the end of each hand backwards, how much better each decision did."""
    outlook = np.zeros((len(hands), RANKS))
    for index in range(len(hands)):
        for seat in range(hands[index].seats):
            outlook[index, seat] = reward(hands[index], seat)
    for decision in decisions[::-1]:
        index, seat = seen.hand[decision], seen.seat[decision]
        self_play = _is_self_play(hands[index])
        taken = hands[index].seat_place[seat] - seen.best_free[decision]
        seen.taken[decision] = taken if self_play else NONE
        seen.weight[decision] = seen.advantage[decision] = 0
        if seen.starts[decision + 1] > seen.starts[decision]:
            seen.weight[decision] = 1 if self_play else _LONE_WEIGHT
            seen.advantage[decision] = outlook[index, seat] - seen.value[decision]
            outlook[index, seat] = seen.value[decision] + _TRACE * seen.advantage[decision]


@compiled
def reward(hand: FastHand, seat: int) -> float:
    """Value a place by its points, and a little for itself: it decides the next exchange."""
    place, last = hand.seat_place[seat], hand.seats - 1
    if hand.by_places:
        worth = 2 - 2.3 * place / last
    else:
        worth = -0.3 if place == last else max(2 - place, 0) - 0.2 * place / last
    if hand.seat_aim[seat]:
        return worth / 4 + _WINNING_THE_MATCH * (place < hand.seat_aim[seat])
    return worth


@compiled
def _is_self_play(hand: FastHand) -> bool:
    others = 0
    for seat in range(hand.seats):
        others += hand.seat_driver[seat] != Driver.LEARNER.value
    return others == 0


@compiled
def _options(hand: FastHand, plays: list[Option]) -> list[Option]:
    """List what the seat in turn chooses between, with `plays` as room to work in."""
    if hand.to_give:
        return gifts_in(hand)
    list_plays(hand, plays)
    if len(plays) == 1 or hand.seat_driver[hand.turn] == Driver.GREEDY.value:
        return plays
    options = shortlist(hand, plays)
    return cleanest(hand, options) if hand.forbidden else options


@compiled
def _by_rule_of_thumb(driver: int, hand: FastHand, options: list[Option], lot: float) -> Option:
    best, least = options[0], 4 * styles.NEVER
    for option in options:
        if driver == Driver.NORMAL.value:
            cost = styles.sensible(hand, option)
        elif driver == Driver.GREEDY.value or lot < 0.5:
            cost = styles.greedy(hand, option)
        elif lot < 0.75:
            cost = styles.showy(hand, option)
        else:
            cost = styles.one_at_a_time(hand, option)
        if cost < least:
            best, least = option, cost
    return best


@compiled
def _record(
    hands: Records, index: int, seat: int, options: list[Option], seen: Experience, decision: int
) -> int:
    """Keep the position of the seat that last had its `look`. Returns the next free number."""
    hand, at = hands[index], seen.starts[decision]
    if decision == len(seen.positions) or at + len(options) > len(seen.options):
        raise MemoryError("the hands took more decisions than there is room for")
    seen.hand[decision], seen.seat[decision] = index, seat
    seen.best_free[decision], seen.free_places[decision] = hand.place, hand.rivals + 1
    describe_position(hand, _emptied(seen.positions[decision]))
    describe_secrets(hand, seat, _emptied(seen.secrets[decision]))
    for option in options:
        describe_option(hand, option, _emptied(seen.descriptions[at]))
        for field in range(len(option)):
            seen.options[at, field] = option[field]
        at += 1
    seen.starts[decision + 1] = at
    return decision + 1


@compiled
def _emptied(description: Description) -> Description:
    description.filled = 0
    return description
