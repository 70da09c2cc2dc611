"""The files of club nights: their results, and the standings as data."""
