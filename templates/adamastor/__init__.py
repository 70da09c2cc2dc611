"""Adamastor's cards and sheets."""
