"""Skull Tales: adventures and their checks, duels, annexes and the enemy exchange."""
