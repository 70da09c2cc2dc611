"""Adamastor: new sea charts, deals, bots and the search for a winning game."""
