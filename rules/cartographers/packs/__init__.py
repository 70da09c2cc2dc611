"""Cards of a designer's own: their rules as data, and how they join the box."""
