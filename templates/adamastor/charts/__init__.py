"""The sea, on map cards and on charts."""
