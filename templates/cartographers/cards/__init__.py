"""Fan-made cards: ambushes, and the scoring and explore cards of a pack."""
