"""Choosing the rules, and reading them."""
