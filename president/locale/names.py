"""The words for the presets, and for the animals that people choose their faces from."""

from president.locale import N_

PRESET_WORDS = {
    "classic": (N_("Classic"), N_("The plain game. Start here.")),
    "advanced": (N_("Advanced"), N_("For those who know the classic game, and want more of it.")),
    "cabin": (N_("Cabin"), N_("As at many Norwegian cabins: wild sixes, and the three of clubs.")),
    "boms": (N_("Boms"), N_("Another Norwegian way: never go out on the three of clubs.")),
    "party": (N_("Party"), N_("For a loud table: match a play to skip the next player.")),
    "college": (N_("College"), N_("As American students play it: a two clears the pile.")),
    "daifugo": (N_("Daifugō"), N_("As in Japan: jokers, eights and revolutions.")),
    "tournament": (N_("Tournament"), N_("Japan’s competition game, with runs and suit locks.")),
}


FACE_WORDS = {
    "fox": N_("Fox"),
    "bear": N_("Bear"),
    "owl": N_("Owl"),
    "wolf": N_("Wolf"),
    "moose": N_("Moose"),
    "rabbit": N_("Rabbit"),
    "otter": N_("Otter"),
    "hedgehog": N_("Hedgehog"),
    "seal": N_("Seal"),
    "badger": N_("Badger"),
    "beaver": N_("Beaver"),
    "eagle": N_("Eagle"),
    "deer": N_("Deer"),
    "polar-bear": N_("Polar bear"),
    "squirrel": N_("Squirrel"),
    "swan": N_("Swan"),
    "sheep": N_("Sheep"),
    "cat": N_("Cat"),
    "dog": N_("Dog"),
    "frog": N_("Frog"),
}
