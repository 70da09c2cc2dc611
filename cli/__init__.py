"""Click commands: options in, messages out. No game logic."""

import atexit
import gc

# A run makes many small objects and few cycles. Collecting at the usual pace costs a tenth of its
# time, from the first import on, and collecting on the way out frees nothing that matters.
gc.set_threshold(50_000)
atexit.register(gc.freeze)
