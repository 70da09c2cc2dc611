"""The parts that every game's pages are built from, so that they look like one family.

Import each from its own module: a page that needs no text flow should not pay to load one.
"""
