"""Skull Tales: deals, drafts and new adventures from a seed."""
