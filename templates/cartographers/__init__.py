"""Cartographers: maps, scoring cards and ambushes."""
