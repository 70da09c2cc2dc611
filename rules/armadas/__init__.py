"""Armadas, the multiplayer format of Blood and Salt."""
