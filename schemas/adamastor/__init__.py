"""Adamastor's kinds of document."""
