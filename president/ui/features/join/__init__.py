"""A guest's part in playing on several devices."""
