"""The Skull Tales pages."""
