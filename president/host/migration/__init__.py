"""Bringing what formats 1 and 2 stored up to date. Nothing else knows of them."""
