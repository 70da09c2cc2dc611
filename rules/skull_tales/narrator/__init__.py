"""The narrator: it keeps an adventure's secrets and its books, while the players play."""
