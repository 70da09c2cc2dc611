"""The Skull Tales kinds."""
