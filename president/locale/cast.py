"""Each character's words, by face."""

from typing import NamedTuple

from president.locale import N_


class CharacterWords(NamedTuple):
    """How it plays, which `bots/habits.py` makes true, and what it says at the table."""

    line: str
    saying: str  # on winning a trick
    on_its_habit: str  # when everyone has just seen it


CHARACTER_WORDS = {
    "fox": CharacterWords(
        N_("Slyly keeps the lowest card for later."),
        N_("Just as planned."),
        N_("I kept a low one!"),
    ),
    "bear": CharacterWords(
        N_("Often dozes through the first trick."), N_("I’m awake now!"), N_("Zzz… next trick.")
    ),
    "owl": CharacterWords(
        N_("Has a soft spot for even numbers."), N_("It all adds up."), N_("I love even numbers.")
    ),
    "wolf": CharacterWords(
        N_("Goes for the leader with high cards."), N_("Awoo!"), N_("After the leader!")
    ),
    "moose": CharacterWords(
        N_("Cannot wait to play a king."), N_("King of the forest!"), N_("A king cannot wait!")
    ),
    "rabbit": CharacterWords(
        N_("Races off with high cards in the first trick."), N_("Hop, hop!"), N_("A flying start!")
    ),
    "otter": CharacterWords(
        N_("Loves to lead a pair."), N_("This is fun!"), N_("Pairs are the best!")
    ),
    "hedgehog": CharacterWords(
        N_("Plays high when someone is nearly out."),
        N_("Small but sharp!"),
        N_("Nobody gets out yet!"),
    ),
    "seal": CharacterWords(
        N_("Thinks sevens are lucky, and plays them."), N_("Lucky me!"), N_("Lucky seven!")
    ),
    "badger": CharacterWords(
        N_("Digs out an eight, nine or ten to lead."),
        N_("I never give up."),
        N_("One from the middle."),
    ),
    "beaver": CharacterWords(
        N_("Hates to split a pair or a group."), N_("Built to last."), N_("These stay together.")
    ),
    "eagle": CharacterWords(
        N_("Swoops down when all the others have had a turn."), N_("Swoosh!"), N_("I strike last!")
    ),
    "deer": CharacterWords(
        N_("Shy, and often passes on pairs and groups."),
        N_("Step by step."),
        N_("Too many for me…"),
    ),
    "polar-bear": CharacterWords(
        N_("Likes to lead one card alone."), N_("Nice and cool."), N_("One at a time.")
    ),
    "squirrel": CharacterWords(
        N_("Hoards aces and other top cards."), N_("One for the larder!"), N_("I saved the best!")
    ),
    "swan": CharacterWords(
        N_("Holds on to the queens until the end."), N_("With grace."), N_("A queen comes late.")
    ),
    "sheep": CharacterWords(
        N_("Leads as many cards as the last trick had."),
        N_("Baa! Was that me?"),
        N_("As many as last time!"),
    ),
    "cat": CharacterWords(
        N_("Cannot resist a revolution, or any big group."),
        N_("Purr-fect."),
        N_("I can’t resist a heap!"),
    ),
    "dog": CharacterWords(
        N_("Goes easy on whoever has the most cards."),
        N_("Woof! I got it!"),
        N_("You need it more."),
    ),
    "frog": CharacterWords(
        N_("Likes to leap several ranks at once."), N_("Boing!"), N_("I love a big leap!")
    ),
}
