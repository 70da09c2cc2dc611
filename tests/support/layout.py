"""Lays a document out, and finds what is wrong with its pages."""

from itertools import combinations
from pathlib import Path as FilePath

from tablesetter.api.games import GAMES
from tablesetter.engine.declaring.commands import Query
from tablesetter.engine.declaring.drawing_options import drawing_of
from tablesetter.engine.laying_out.batches import file_batch
from tablesetter.engine.laying_out.layout import Layout
from tablesetter.engine.laying_out.styles import style_for
from tablesetter.engine.orders import Rendering, answer_of, order_of
from tablesetter.engine.reading.inputs import Inputs
from tablesetter.engine.run import Run
from tablesetter.render import POINT, Box, Group, Matrix, Path, Stamp, Text

ROOT = FilePath(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
UNMOVED = Matrix()


def pages_of(source, **options):
    """The pages of a document or a file, with these drawing options."""
    run = Run(GAMES)
    rendering = Rendering(run, options)
    checked = rendering.check(source)
    assert rendering.allows(checked), checked.report.diagnostics
    pages = list(Layout(rendering.drawing, run.inputs).pages(file_batch(checked).results))
    assert pages
    return pages


def pages_from(command, **options):
    """The pages that a command draws: a generator's, a printout's or a query's report."""
    run = Run(GAMES)
    is_query = isinstance(command, Query)
    order = answer_of(run, command, options).report if is_query else order_of(run, command, options)
    return list(Layout(order.drawing, run.inputs).pages(order.batch.results))


def printing_of(**options):
    return drawing_of(options).printing


def house_style(theme="ink"):
    return style_for(Inputs(), theme)


def _moved(box, matrix):
    return Box.holding(map(matrix.apply, box.corners))


def overlap(first, second, slack=0.0):
    x, y = max(first.x, second.x), max(first.y, second.y)
    box = Box(x, y, min(first.right, second.right) - x, min(first.bottom, second.bottom) - y)
    return box if min(box.size) >= slack else None


def contains(outer, inner, slack=0.01):
    outer = outer.inset(-slack)
    return all(
        outer.x <= x <= outer.right and outer.y <= y <= outer.bottom for x, y in inner.corners
    )


def placed(node, matrix=UNMOVED, clip=None):
    """Each text, path and picture: the node, its box on the page, its clip and its scale."""
    if isinstance(node, Stamp):
        yield from placed(node.content, matrix, clip)
    elif isinstance(node, Group):
        matrix = node.transform.then(matrix) if node.transform else matrix
        if node.clip:
            own = node.clip.transformed(matrix).bounds
            clip = overlap(own, clip) if clip else own
            if clip is None:
                return
        for child in node.children:
            yield from placed(child, matrix, clip)
    else:
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) ** 0.5
        if isinstance(node, Text):
            em = node.size * POINT
            box = _moved(Box(node.x, node.y - 0.7 * em, node.width, 0.85 * em), matrix)
        elif isinstance(node, Path):
            if not node.segments:
                return
            box = node.transformed(matrix).bounds.inset(
                -scale * node.pen.width / 2 if node.pen else 0
            )
        else:
            box = _moved(node.box, matrix)
        yield node, box, clip, scale


def texts_of(*pages):
    return [n.content for page in pages for n, *_ in placed(page.content) if isinstance(n, Text)]


def layout_faults(pages, tiled=False):
    """Text that overlaps, is cut or is too small, and anything within 6 mm of the paper's edge.

    With `tiled`, text may run over the edge of a tile, since it goes on on the next.
    """
    assert pages
    faults = []
    for number, page in enumerate(pages, 1):
        printable = page.size.box().inset(6)
        words = []
        for node, box, clip, scale in placed(page.content):
            seen = overlap(box, clip) if clip else box
            name = repr(node.content) if isinstance(node, Text) else type(node).__name__
            if seen and not contains(printable, seen):
                faults.append(f"page {number}: {name} at {seen} is in the margin")
            if not isinstance(node, Text) or not node.content.strip() or node.opacity < 1:
                continue
            if node.size * scale < 5.999:
                faults.append(f"page {number}: {name} is under 6 pt")
            if node.missing:
                faults.append(f"page {number}: {name} lacks a glyph")
            if node.cut_from or (clip and not tiled and not contains(clip, box)):
                faults.append(f"page {number}: {name} is cut")
            if seen:
                words.append((name, seen))
        faults += [
            f"page {number}: {first} overlaps {second}"
            for (first, one), (second, other) in combinations(words, 2)
            if overlap(one, other, 0.02)
        ]
    return faults
