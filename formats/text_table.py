"""A table as lines of text, for an answer that people read."""

from collections.abc import Sequence


def text_table(rows: Sequence[Sequence[object]], of_figures: bool = False) -> str:
    """With `of_figures`, all columns but the first are aligned right."""
    first, *widths = (max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True))
    aligned = str.rjust if of_figures else str.ljust
    return "\n".join(
        "  ".join([str(name).ljust(first), *map(aligned, map(str, cells), widths)]).rstrip()
        for name, *cells in rows
    )
