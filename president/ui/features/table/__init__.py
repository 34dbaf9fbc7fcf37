"""The table: the felt, the cards, the results and the menu."""
