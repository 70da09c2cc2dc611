"""The player cards."""
