"""JSON Schemas, shipped content, document <-> model, and diagnostics."""

from ..formats.readings import Document, Reading, Rows, Rule
from .codec import Codec, TableForm, TextForm, entries

__all__ = ["Codec", "Document", "Reading", "Rows", "Rule", "TableForm", "TextForm", "entries"]
