"""The solo bot: the features that it sees in a map, their weights, and its choice of a move."""
