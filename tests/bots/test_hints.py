from collections import Counter

import pytest

from president import Move, bots
from president.bots import weights
from president.bots.appraisal import appraise
from president.bots.bot import finish
from president.bots.hints import Hint, Why, explain, hint
from president.engine.events import Cleared, JackBack, Locked, Revolution, WentOut
from president.engine.runs import ends, runs_in
from president.engine.trick import is_foul, rank_of_group
from tests.bots.oracle import Oracle, ranks, without
from tests.bots.tables import all_else_played, random_match, turns
from tests.positions import A, B, C, D, after_a_hand, position

OTHERS = "/2s 6s 9s Js/3s 7s Ts Qs"


def reason_for(match, text):
    appraisal = finish(appraise(match.view(match.turn), finish(weights.network())))
    move = Move.read(text)
    return explain(appraisal, move, certain=finish(appraisal.ways_out.start_with(move)))


@pytest.mark.parametrize(
    ("hands", "moves", "rules", "move", "expected"),
    [
        ("Kc 4c/5c 6c/7c", "Kc", {}, "pass", (Why.ONLY_MOVE,)),
        ("4c 4d" + OTHERS, "", {}, "4c 4d", (Why.GOES_OUT,)),
        ("4c Ac" + OTHERS, "", {}, "Ac", (Why.CERTAIN_WIN,)),
        ("4c 5c 8c" + OTHERS, "", {"eight_clears": True}, "8c", (Why.CLEARS,)),
        ("4c 5c Ac" + OTHERS, "", {}, "Ac", (Why.UNBEATABLE,)),
        (
            "4c 4d 4h 4s 8c 9c" + OTHERS,
            "",
            {"revolution": "full"},
            "4c 4d 4h 4s",
            (Why.REVOLUTION,),
        ),
        ("4c 7c 7d 9c/5c 6c 8c/Kc", "", {}, "7c 7d", (Why.BLOCKS, None, 1, C)),
        ("4c 7c Qc/5c 6c/8c 9c Kc", "", {}, "Qc", (Why.PRESSES, None, 2, B)),
        ("4c 5c 6c 7c/2c 9c 9d 9h Tc/8c 8d Kc", "4c", {}, "Tc", (Why.KEEPS_GROUP, "9", 3)),
        ("4c 5c 6c 7c/2c 9c 9d/8c 8d Kc", "4c", {}, "pass", (Why.KEEPS_GROUP, "9", 2)),
        ("Qc 5c 6c 7c/2c 3c Kc Kd/8c 8d 9c", "Qc", {}, "pass", (Why.SAVES_HIGH, "K", 2)),
        ("4c 5c Ac" + OTHERS, "", {"clean_finish": True}, "Ac", (Why.AVOIDS_FOUL, "A", 1)),
        ("4c 5c/Ac/6c", "4c", {"clean_finish": True}, "pass", (Why.AVOIDS_FOUL, "A", 1)),
        ("4c 4d 7c 9c" + OTHERS, "", {}, "4c 4d", (Why.SHEDS_LOWEST, "4", 2)),
        ("4c 5c 6c 7c/2c 9c Tc/8c 8d Kc", "4c", {}, "9c", (Why.CHEAPEST,)),
        ("4c 7c 7d 9c" + OTHERS, "", {}, "7c 7d", (Why.WHOLE_GROUP, "7", 2)),
        ("4c 5c 6c 9d Td" + OTHERS, "", {"runs": "above"}, "4c 5c 6c", (Why.SHEDS_RUN, None, 3)),
        ("4c 5d 6d 7d/2h 8c 9c Tc/8d 8h Kc", "4c", {"runs": "above"}, "pass", (Why.KEEPS_RUN,)),
        ("4c 5d 6d 7d/2h 7c 9h/8d 8h Kc", "4c", {"suit_lock": True}, "7c", (Why.LOCKS,)),
        ("4c 7c Jc" + OTHERS, "", {"jack_back": True}, "Jc", (Why.JACK_BACK,)),
        ("Jc 5d 6d 7d/4h 9h Kh/8d 8h Kc", "Jc", {"jack_back": True}, "4h", (Why.LOW_WINS, "4", 1)),
        (
            "7c 7d 4d 5d 9d/2h 6h 8h/8d 9h Kc",
            "7c 7d",
            {"wild_sixes": True},
            "pass",
            (Why.SAVES_WILD, "6", 1),
        ),
        ("4c 5c Kc" + OTHERS, "", {}, "Kc", (Why.FEW_HIGHER, None, 4)),
        ("4c 7c 9c" + OTHERS, "", {}, "7c", (Why.SHEDS_LONE, "7", 1)),
        ("4c 4d 6c/2c 3d 7h 7d/8c 8d Kc", "4c 4d", {}, "pass", (Why.SAVES_GROUP, "7", 2)),
        ("4c 7c 9c" + OTHERS, "", {}, "9c", (Why.JUDGEMENT,)),
    ],
)
def test_each_reason_for_a_play_or_a_pass(hands, moves, rules, move, expected):
    assert reason_for(position(hands, moves, **rules), move) == Hint(Move.read(move), *expected)


@pytest.mark.parametrize(
    ("gift", "reason"), [("2c", Why.GIVES_LOWEST), ("5c", Why.GIVES_LONE), ("7c", Why.JUDGEMENT)]
)
def test_each_reason_for_a_gift(gift, reason):
    match = after_a_hand([A, B, C, D])
    match.deal(["2c 2d 5c 7c 7d", "8c 9c", "Tc Jc", "Qc Kc"])
    assert reason_for(match, gift).reason == reason


@pytest.mark.parametrize(("strict_pass", "warned"), [(False, B), (True, None)])
def test_a_hint_does_not_warn_of_a_player_who_is_locked_out(strict_pass, warned):
    match = position("4c 2c 7c Qc/3c/5c 6c 8c 9c", "4c,pass,5c", strict_pass=strict_pass)
    assert reason_for(match, "Qc").player == warned


class Claims:
    """What each reason claims, checked in cards and by making the move in the engine."""

    def __init__(self, match, view, given):
        self.match, self.view, self.hint, self.cards = match, view, given, given.move.cards
        self.held, self.spent = ranks(view, view.cards), ranks(view, self.cards)
        self.plays = [move for move in view.legal_moves if move.cards]

    def strength(self, play):
        rank, ranking = rank_of_group(self.view.rules, play), self.view.ranking
        return ranking.strength[rank] if rank else ends(play, ranking)[0]

    def in_runs(self, cards):
        holding = self.view.ranking.groups(card for card in cards if card != "X")
        return {card for run in runs_in(holding, self.view.ranking, 3) for card in run.cards}

    def sheds_run(self):
        return not rank_of_group(self.view.rules, self.hint.move) and self.hint.count == len(
            self.cards
        )

    def locks(self):
        return self.caused(Locked)

    def jack_back(self):
        return self.caused(JackBack)

    def low_wins(self):
        high = self.view.ranking.ordinary[-5:]
        return self.view.jack_back and self.hint.rank in high and self.spent[self.hint.rank]

    def saves_wild(self):
        needs_wild = (len(ranks(self.view, play.cards)) > 1 for play in self.plays)
        return not self.cards and self.held["6"] == self.hint.count > 0 and all(needs_wild)

    def keeps_run(self):
        def breaks(play):
            kept = self.in_runs(without(self.view.cards, play.cards))
            in_its_own = () if rank_of_group(self.view.rules, play) else play.cards
            return self.in_runs(self.view.cards) - kept - set(in_its_own)

        return any(map(breaks, self.plays)) and not breaks(self.hint.move)

    def caused(self, kind):
        copy = self.match.rewound(self.match.hand_number, self.match.move_count)
        return [event for event in copy.play(self.hint.move) if isinstance(event, kind)]

    def only_move(self):
        return len(self.view.legal_moves) == 1

    def goes_out(self):
        return [event.foul for event in self.caused(WentOut)] == [False]

    def certain_win(self):
        return Oracle(self.view).wins(self.hint.move)

    def clears(self):
        return any(e.rule and e.opener == self.view.player for e in self.caused(Cleared))

    def unbeatable(self):
        return self.spent != self.held and Oracle(self.view).keeps_lead(self.hint.move)

    def revolution(self):
        return self.caused(Revolution)

    def blocks(self):
        return self.rival_has_count() and self.hint.count < len(self.cards)

    def presses(self):
        lowest = min(map(self.strength, self.plays))
        return (
            self.rival_has_count()
            and self.hint.count <= 2
            and self.strength(self.hint.move) > lowest
        )

    def rival_has_count(self):
        player = self.hint.player
        in_trick = player != self.view.player and player not in self.view.locked_out
        return in_trick and self.view.counts[player] == self.hint.count > 0

    def keeps_group(self):
        rank, count = self.hint.rank, self.hint.count
        splits = any(0 < ranks(self.view, play.cards)[rank] < count for play in self.plays)
        return splits and self.held[rank] == count and self.spent[rank] in {0, count}

    def saves_high(self):
        playable = any(ranks(self.view, play.cards)[self.hint.rank] for play in self.plays)
        return not self.cards and playable and self.hint.rank not in self.view.ranking.ordinary[:-5]

    def avoids_foul(self):
        rules, trick = self.view.rules, self.view.trick
        if self.cards:
            return is_foul(rules, trick, self.hint.move) and self.spent != self.held
        last = [play for play in self.plays if len(play.cards) == len(self.view.cards)]
        return any(is_foul(rules, trick, play) for play in last)

    def sheds_lowest(self):
        lowest = min(self.held, key=self.view.ranking.strength.get)
        return self.spent[lowest] == self.held[lowest]

    def cheapest(self):
        return self.view.pile and self.strength(self.hint.move) == min(
            map(self.strength, self.plays)
        )

    def whole_group(self):
        return self.spent[self.hint.rank] == self.held[self.hint.rank] == self.hint.count > 1

    def few_higher(self):
        ranking, own = self.view.ranking, self.strength(self.hint.move)
        others = [p for p in self.view.seating if p != self.view.player]
        held = [card for player in others for card in self.match.view(player).cards]
        higher = [card for card in held if ranking.strength[ranking.rank_of[card]] > own]
        return len(higher) <= self.hint.count <= 4 and not self.caused(Revolution | JackBack)

    def sheds_lone(self):
        best = max(self.held, key=self.view.ranking.strength.get)
        rank = self.hint.rank
        return self.spent == {rank: 1} and self.held[rank] == 1 and rank != best

    def saves_group(self):
        playable = any(ranks(self.view, play.cards)[self.hint.rank] for play in self.plays)
        return not self.cards and playable and self.held[self.hint.rank] == self.hint.count > 1

    def gives_lowest(self):
        return self.view.to_give and self.spent == ranks(
            self.view, self.view.cards[: len(self.cards)]
        )

    def gives_lone(self):
        return self.view.to_give and all(self.held[rank] == 1 for rank in self.spent)


def test_a_hint_says_what_the_obvious_move_would_cost():
    given = finish(hint(all_else_played(position("4c Ac/Kc"))))
    assert (str(given.move), str(given.instead.move), given.instead.cost) == ("Ac", "4c", 1)


@pytest.mark.slow
def test_every_hint_in_random_play_is_the_experts_move_with_a_true_reason():
    expert, reasons = bots.create("expert", 3), Counter()
    for seed in range(24):
        match = random_match(seed, decks=1)
        for view in turns(match):
            given = finish(hint(view))
            reasons[given.reason] += 1
            assert given.move == expert.choose(view)
            if given.instead:
                assert given.instead.move in view.legal_moves
                assert ranks(view, given.instead.move.cards) != ranks(view, given.move.cards)
                assert 0 <= given.instead.cost < len(view.seating)
            if given.reason != Why.JUDGEMENT:
                assert getattr(Claims(match, view, given), given.reason)(), (seed, given)
    assert len(reasons) > 0.8 * len(Why)
    assert reasons[Why.JUDGEMENT] < 0.1 * (reasons.total() - reasons[Why.ONLY_MOVE])


def test_a_move_that_splits_one_group_is_not_said_to_keep_another():
    view = position("4c 5c 6c 8c / 3c 7c 7d 9c 9d Kc / 8d Ac Qd", "4c").view(1)
    appraisal = finish(appraise(view, finish(weights.network())))
    advice = explain(appraisal, Move.read("9c"), certain=False, rather_than=Move.read("7c"))
    assert advice.reason is not Why.KEEPS_GROUP
    assert explain(appraisal, Move.read("Kc"), certain=False).reason is Why.KEEPS_GROUP
