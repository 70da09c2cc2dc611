"""The kind `cartographers-pack`, and the part of a pack that other documents carry."""
