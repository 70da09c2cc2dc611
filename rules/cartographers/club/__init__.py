"""Club nights and leagues: who sits where, and who is ahead."""
