"""The words that go with any game's pages: those in the margins, and the bookmarks."""

from ..render.marks import MarginWords
from .language import msg
from .style import Style

_PARTS = {
    "aid": msg("Player aid"),
    "booklet": msg("Booklet"),
    "calibration": msg("Printer check"),
    "cards": msg("Cards"),
    "chart": msg("Chart"),
    "mat": msg("Mat"),
    "player-cards": msg("Player cards"),
    "report": msg("Report"),
    "sheet": msg("Sheet"),
}


def part_title(part: str, style: Style) -> str:
    """For a piece that has no title of its own."""
    return style.tr(_PARTS[part]) if part in _PARTS else part.replace("-", " ").capitalize()


def margin_words(style: Style, flip: str) -> MarginWords:
    def tile(number: int, count: int, row: int, column: int) -> str:
        return style.tr(
            "Sheet {number} of {count} (row {row}, column {column})",
            number=number, count=count, row=row, column=column,
        )  # fmt: skip

    if flip == "long":
        duplex = style.tr("Print on both sides, turned on the long edge. Cut along the marks.")
        only = style.tr("Print this behind its fronts, turned on the long edge.")
    else:
        duplex = style.tr("Print on both sides, turned on the short edge. Cut along the marks.")
        only = style.tr("Print this behind its fronts, turned on the short edge.")
    return MarginWords(
        cutting={
            "none": style.tr("Cut along the marks. Sleeve each card in front of a spare one."),
            "fold": style.tr("Cut out each pair. Fold on the dotted line, then glue or sleeve it."),
            "duplex": duplex,
            "only": only,
        },
        tile=tile,
        joining=style.tr("Cut on the dashed lines, and overlap until the targets meet"),
        draft=style.tr("DRAFT"),
    )
