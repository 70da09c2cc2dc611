"""Click commands: options in, messages out. No game logic."""
