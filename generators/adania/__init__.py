"""Adania Cards."""
