"""The bounds on one request."""

SECONDS = 60
MEMORY_BYTES = 2 * 2**30
"""Of one worker, on a system that can bound it."""
UPLOAD_BYTES = 100_000_000
UPLOADS = 1000
RESULT_BYTES = 200_000_000
PIXELS = 80_000_000
"""Of one PNG. A3 at 600 dpi has a little less."""
PAGES_AT_FIRST = 4
PAGES_SHOWN = 40
ROWS_SHOWN = 2000
COLUMNS_SHOWN = 60
