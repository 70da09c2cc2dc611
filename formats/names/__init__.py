"""Lists of people, and the headers over their names."""
