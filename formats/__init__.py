"""Bytes to trees, tables and lines that know their places, and back. It names no game."""
