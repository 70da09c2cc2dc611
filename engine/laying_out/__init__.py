"""Turns checked documents into pages, in a style and a language."""
