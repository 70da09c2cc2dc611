"""One reader and writer for each file format. None of them knows a game."""
