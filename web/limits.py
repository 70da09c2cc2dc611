"""The bounds on one request."""

SECONDS = 60
UPLOAD_BYTES = 100_000_000
UPLOADS = 1000
RESULT_BYTES = 200_000_000
PIXELS = 80_000_000
"""Of one PNG. A3 at 600 dpi has a little less."""
MOST = {"count": 100, "copies": 100, "dpi": 600}
"""Options that go further in the terminal."""
PAGES_AT_FIRST = 4
PAGES_SHOWN = 40
ROWS_SHOWN = 2000
COLUMNS_SHOWN = 60
