"""The bounds on what is read, and the fault that ends the reading of a file."""

from ..rules import error, phrase

FILE_BYTES = 5_000_000
UNPACKED_BYTES = 50_000_000
NESTING = 50
ALIASED_VALUES = 100_000
NUMBER_DIGITS = 100
TABLE_CELLS = 5_000_000
PICTURE_PIXELS = 200_000_000
COSTLY_PICTURE_PIXELS = 100_000_000
WEBP_PIXELS = 60_000_000
PICTURE_SIDE = 65_535
PAGES = 20_000
FAULTS_PER_FILE = 5_000


class Unreadable(Exception):
    """`offset` is where in the text the reading stopped, if that is known."""

    def __init__(self, code: str, message: str, hint: str = "", offset: int | None = None) -> None:
        super().__init__(message)
        self.finding = error(code, message, hint=hint)
        self.offset = offset


def too_deep(offset: int | None = None) -> Unreadable:
    message = phrase("lists and sections are nested more than {most} deep", most=NESTING)
    return Unreadable(
        "too-deep", message, phrase("Look for brackets that are never closed."), offset
    )


def number_too_long(offset: int | None = None) -> Unreadable:
    message = phrase("a number has more than {most} digits", most=NUMBER_DIGITS)
    return Unreadable(
        "number-too-long", message, phrase("If it is meant as text, put it in quotes."), offset
    )
