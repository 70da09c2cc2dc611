# yaml-language-server: $schema=adania-mat.schema.json
# A mat for Adania. Lines that start with # are comments.
# Check it with `tablesetter validate FILE` and print it with `tablesetter render FILE`.
# Add --full-size for a mat that holds real cards.
kind: adania-mat
version: 1
name: My battlefield
players: [South, North]   # optional names for the life tracks: the near side, then the far side
