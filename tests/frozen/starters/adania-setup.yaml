# yaml-language-server: $schema=adania-setup.schema.json
# The start of a game of Adania. Lines that start with # are comments.
# Check it with `tablesetter validate FILE` and print it with `tablesetter render FILE`.
# `tablesetter adania setup` flips the coins for you.
kind: adania-setup
version: 1
picks_first: 1                # who picks a set first: player 1 or 2
picking_order: [1, 2, 1, 2]   # optional; the picks alternate
plays_first: 2                # who takes the first turn
