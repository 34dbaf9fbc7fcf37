"""Each person's records."""
