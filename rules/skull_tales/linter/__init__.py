"""The checks on an adventure, and the odds of its deals."""
