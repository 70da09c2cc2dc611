"""JSON Schemas, shipped content, file formats, document <-> model, and diagnostics."""

from .codec import Codec, Document, Reading, Rows, TableForm, TextForm, entries

__all__ = ["Codec", "Document", "Reading", "Rows", "TableForm", "TextForm", "entries"]
