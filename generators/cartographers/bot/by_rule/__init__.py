"""Features that follow from a card's rule, so that the bot can play a card that it never saw."""
