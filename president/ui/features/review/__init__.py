"""The coach: a finished hand move by move, a retry of a mistake, and a person's progress."""
