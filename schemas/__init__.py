"""JSON Schemas, shipped content, document <-> model, and diagnostics."""

from ..formats.readings import Document, Reading, Rows
from .codec import Codec, TableForm, TextForm, entries

__all__ = ["Codec", "Document", "Reading", "Rows", "TableForm", "TextForm", "entries"]
