"""Sending a hand to a friend, and setting the two attempts side by side."""
