"""The words for every rule. The form, the chips on the table and the rules page all use these."""

from collections.abc import Mapping
from typing import NamedTuple

from president.engine.rules import RuleValue
from president.locale import N_

CARDS, TRICK, OUT, NEXT = N_("The cards"), N_("A trick"), N_("Going out"), N_("The next hand")
CLEARING = N_("Clearing the pile")

# The house rules of the classic game itself, which stay at the top of the list.
CLASSIC_OWN = ("strict_pass", "revolution", "decks", "exchange")

# What holds at every table, to open each part of the rules page.
SECTIONS = {
    CARDS: N_("Be the first to get rid of your cards. Suits matter only where a rule says so."),
    TRICK: N_(
        "Whoever leads plays one card, or several of one rank. In turn, the others pass or play "
        "the same number of cards."
    ),
    CLEARING: N_("When nobody answers a play, the pile is cleared, and its player leads."),
    OUT: N_(
        "Play your last card and you take the best free place. If nobody beats that play, "
        "the next player leads. Whoever is left with cards comes last."
    ),
    NEXT: N_("The last player deals."),
}


class RuleWords(NamedTuple):
    """A rule's name, its part of the rules page, and a sentence for each value that needs one.

    A rule that is not just on or off also has a short label for each value. On the table it goes
    by its name, or by a badge where the name would not say enough.
    """

    name: str
    section: str
    sentences: Mapping[RuleValue, str]
    labels: Mapping[RuleValue, str] = {}
    badges: Mapping[RuleValue, str] = {}

    def badge(self, value: RuleValue) -> str:
        """Name the rule as it is set to `value`."""
        return self.badges.get(value, self.name)


RULE_WORDS = {
    "strict_pass": RuleWords(
        N_("Strict pass"),
        TRICK,
        {
            False: N_("You may pass even if you could play, and come back in later in the trick."),
            True: N_("Once you pass, you are locked out until the pile is cleared."),
        },
    ),
    "revolution": RuleWords(
        N_("Revolution"),
        TRICK,
        {
            "full": N_("Four or more cards at once reverse the ranks and the direction of play."),
            "rank": N_("Four or more cards at once reverse the ranks, so that low is high."),
        },
        {"off": N_("Off"), "full": N_("Full"), "rank": N_("Ranks only")},
    ),
    "decks": RuleWords(
        N_("Double deck"),
        CARDS,
        {2: N_("Two decks are shuffled together, for 4 to 14 players.")},
        {1: N_("One deck"), 2: N_("Two decks")},
    ),
    "exchange": RuleWords(
        N_("Exchange"),
        NEXT,
        {
            "single": N_("The last player gives the winner their best card, and gets one back."),
            "extended": N_(
                "The last player gives the winner their two best cards, and the second last "
                "gives the second one. They get as many back."
            ),
            "none": N_("No cards are exchanged."),
        },
        {"single": N_("Single"), "extended": N_("Extended"), "none": N_("None")},
        {"extended": N_("Extended exchange"), "none": N_("No exchange")},
    ),
    "reseat": RuleWords(
        N_("Change seats"),
        NEXT,
        {
            True: N_("Everyone changes seats, into the order they finished in."),
            False: N_("Everyone keeps their seat."),
        },
        badges={False: N_("Fixed seats")},
    ),
    "opener": RuleWords(
        N_("First lead"),
        NEXT,
        {
            "president": N_("The last hand’s winner leads first."),
            "last": N_("The last player leads first."),
        },
        {"president": N_("Winner"), "last": N_("Last player")},
        {"last": N_("Last leads")},
    ),
    "twos_high": RuleWords(
        N_("Twos high"),
        CARDS,
        {False: N_("Ace is high and two is low."), True: N_("Twos beat aces, so three is low.")},
    ),
    "equal": RuleWords(
        N_("Equal rank"),
        TRICK,
        {
            "no": N_("A play must be of a higher rank than the one before."),
            "allowed": N_("A play may be of the same rank as the one before, or higher."),
            "skips": N_("You may play higher, or match the rank and so skip the next player."),
        },
        {"no": N_("No"), "allowed": N_("Allowed"), "skips": N_("Skips")},
        {"skips": N_("Equal skips")},
    ),
    "four_clears": RuleWords(
        N_("Four clears"),
        CLEARING,
        {True: N_("Four or more of one rank on top of the pile clear it.")},
    ),
    "eight_clears": RuleWords(
        N_("Eight clears"),
        CLEARING,
        {True: N_("Eights clear the pile, and their player leads.")},
    ),
    "club_three": RuleWords(
        N_("Three of clubs"),
        CLEARING,
        {True: N_("The three of clubs is played alone, beats anything and clears the pile.")},
    ),
    "jokers": RuleWords(
        N_("Jokers"),
        CARDS,
        {True: N_("A joker joins any group. By themselves, jokers beat every rank.")},
    ),
    "clean_finish": RuleWords(
        N_("Clean finish"),
        OUT,
        {True: N_("Go out on the best card in the game, and you take the worst free place.")},
    ),
    "first_card": RuleWords(
        N_("First card"),
        CARDS,
        {
            "3d": N_("Whoever holds the three of diamonds leads in the first hand."),
            "3c": N_("Whoever holds the three of clubs leads in the first hand."),
            "3s": N_("Whoever holds the three of spades leads in the first hand."),
            "Qh": N_("Whoever holds the queen of hearts leads in the first hand."),
        },
        {
            "none": N_("None"),
            "3d": N_("3 of diamonds"),
            "3c": N_("3 of clubs"),
            "3s": N_("3 of spades"),
            "Qh": N_("Queen of hearts"),
        },
    ),
    "twos_clear": RuleWords(
        N_("Twos clear"),
        CLEARING,
        {True: N_("A two is played alone, on any pile, and clears it.")},
    ),
    "wild_sixes": RuleWords(
        N_("Wild sixes"),
        CARDS,
        {True: N_("A six joins any group. By themselves, sixes are sixes.")},
    ),
    "bigger_beats": RuleWords(
        N_("More beats fewer"),
        TRICK,
        {True: N_("A group also beats any group of fewer cards, whatever the ranks.")},
    ),
    "runs": RuleWords(
        N_("Runs"),
        TRICK,
        {
            "overlap": N_(
                "Three or more cards of one suit in a row are a run. Only a run as long answers "
                "it, and it must start higher."
            ),
            "above": N_(
                "Three or more cards of one suit in a row are a run. Only a run as long answers "
                "it, and all its cards must be higher."
            ),
        },
        {"off": N_("Off"), "overlap": N_("May overlap"), "above": N_("All higher")},
    ),
    "suit_lock": RuleWords(
        N_("Suit lock"),
        TRICK,
        {
            True: N_(
                "Play the same suits as the play before, and all must follow them in that trick."
            )
        },
    ),
    "spade_three": RuleWords(
        N_("Three of spades"),
        CLEARING,
        {True: N_("The three of spades beats a lone joker, and clears the pile.")},
    ),
    "jack_back": RuleWords(
        N_("Jack back"),
        TRICK,
        {True: N_("Jacks reverse the ranks until the pile is cleared, so that low is high.")},
    ),
    "downfall": RuleWords(
        N_("Downfall"),
        OUT,
        {
            True: N_(
                "If someone else goes out first, the last hand’s winner falls to the worst "
                "free place."
            )
        },
    ),
    "strict_finish": RuleWords(
        N_("Strict finish"),
        OUT,
        {
            True: N_(
                "Go out on a joker, on the top rank, or on a card with a power to clear the pile, "
                "and you take the worst free place."
            )
        },
    ),
    "returns": RuleWords(
        N_("Giving back"),
        NEXT,
        {"lowest": N_("In the exchange, only your lowest cards may be given back.")},
        {"any": N_("Any cards"), "lowest": N_("The lowest")},
        {"lowest": N_("Lowest back")},
    ),
    "scoring": RuleWords(
        N_("Points"),
        OUT,
        {"places": N_("You score a point for each player who finishes behind you.")},
        {"classic": N_("2 and 1"), "places": N_("By place")},
        {"places": N_("Points by place")},
    ),
}
