"""What a front end with a screen needs besides pages: loose drawings, and text to translate."""

from ...generators.seeds import SEED_WORDS
from ...render import Group, Node, Page, Size
from ...render.fonts import FaceName
from ...render.geometry import INCH
from ...rules import listed
from ...rules.phrases import OptionName, Phrase, filled, in_a_row, option_name, phrase, retold
from ...schemas import Document
from ...templates.language import msg

__all__ = [
    "INCH",
    "SEED_WORDS",
    "Document",
    "FaceName",
    "OptionName",
    "Page",
    "Phrase",
    "filled",
    "in_a_row",
    "listed",
    "msg",
    "option_name",
    "phrase",
    "retold",
    "svg_of",
    "yaml_of",
]


def svg_of(size: Size, drawing: Node) -> bytes:
    from ...render.svg import svg_bytes

    return svg_bytes(Page(size, Group(drawing)))


def yaml_of(document: Document) -> str:
    """Even of a document with errors, so that unfinished work can be saved."""
    from ...formats.yaml_format import yaml_text

    return yaml_text(document)
