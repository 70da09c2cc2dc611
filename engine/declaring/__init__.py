"""What can be asked for: games, their kinds and commands, and every option."""
