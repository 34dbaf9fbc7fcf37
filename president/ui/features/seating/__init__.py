"""Who sits at the start screen's table."""
