"""Puts pages and documents into files and streams."""
