"""What stands before an item of a typed list."""

import re

LIST_MARK = re.compile(
    r"\s*(?:(?:[-*•]|[0-9]{1,3}[.)])\s+)?(?:\[[ xX✓✔]?\]\s+|[☐☑☒✅✓✔]\ufe0f?\s*)?"
)
"""A bullet or a number, and a tick box. It matches every line, if only with nothing."""
