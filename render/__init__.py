"""The page model in millimetres, text fitting, imposition and the picture writers.

The origin is the top left corner, and y grows downwards. Type sizes are in points.
"""

from .fonts import Font, bold, italic, sans, serif, serif_bold
from .geometry import FILL, POINT, Box, Matrix, Point, Size
from .letters import as_name
from .paths import BLACK, WHITE, Path, Pen, circle, line, lines, polygon, polyline, rect, sketch
from .pieces import Card, Deck, DoesNotFit, Page, Piece, Poster, Sheet
from .rich import Prose, Rich
from .shapes import Group, Node, Picture, Stamp, Text, hatch
from .typesetting import Typesetter

__all__ = [
    "BLACK", "FILL", "POINT", "WHITE", "Box", "Card", "Deck", "DoesNotFit", "Font", "Group",
    "Matrix", "Node", "Page", "Path", "Pen", "Picture", "Piece", "Point", "Poster", "Prose", "Rich",
    "Sheet", "Size", "Stamp", "Text", "Typesetter", "as_name", "bold", "circle", "hatch", "italic",
    "line", "lines", "polygon", "polyline", "rect", "sans", "serif", "serif_bold", "sketch",
]  # fmt: skip
