"""The pipeline: declare, load, check, lay out and write. It names no game and keeps no state."""
