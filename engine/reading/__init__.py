"""Opens and checks a user's documents, and the files that they name."""
