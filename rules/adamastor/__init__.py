"""Adamastor: sea charts, routes, player cards and the turn engine."""
