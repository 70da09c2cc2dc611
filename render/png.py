"""Pages as PNG. The PDF is rasterised, so the two cannot disagree."""

# pypdfium2 has no type annotations.
# pyright: reportUnknownMemberType=false
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import Any

import pypdfium2
import pypdfium2.raw

from .geometry import INCH
from .paths import Path
from .pdf import pdf_bytes
from .pieces import Page
from .shapes import Group, Node, Stamp, Text


def pixel_size(page: Page, dpi: float) -> tuple[int, int]:
    width, height = (max(1, round(side / INCH * _resolution(page, dpi))) for side in page.size)
    return width, height


def png_images(pages: Sequence[Page], dpi: float) -> Iterator[bytes]:
    raw: Any = pypdfium2.raw
    with pypdfium2.PdfDocument(pdf_bytes(pages)) as document:
        for index, page in enumerate(pages):
            size = pixel_size(page, dpi)
            is_grey = not page.is_rgb and _is_grey(page.content)
            layout = raw.FPDFBitmap_Gray if is_grey else raw.FPDFBitmap_BGR
            bitmap: Any = pypdfium2.PdfBitmap.new_native(*size, layout)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
            drawing: Any = document[index]
            # The library's own `render` rounds sizes up, which makes A4 a pixel too wide.
            raw.FPDF_RenderPageBitmap(bitmap, drawing, 0, 0, *size, 0, 0)
            encoded = BytesIO()
            bitmap.to_pil().save(
                encoded, "PNG", dpi=(_resolution(page, dpi),) * 2, compress_level=3
            )
            drawing.close()
            bitmap.close()
            yield encoded.getvalue()


def _resolution(page: Page, dpi: float) -> float:
    return min(dpi, page.max_pixels / max(page.size) * INCH) if page.max_pixels else dpi


def _is_grey(node: Node) -> bool:
    if isinstance(node, Stamp):
        return _is_grey(node.content)
    if isinstance(node, Group):
        return all(map(_is_grey, node.children))
    if isinstance(node, Path):
        colors = (node.fill, node.pen and node.pen.color)
    elif isinstance(node, Text):
        colors = (node.color,)
    else:
        return False
    return all(color[1:3] == color[3:5] == color[5:] for color in colors if color)
