"""What the narrator’s screen shows, as plain data. Nothing unrevealed may get into it."""
