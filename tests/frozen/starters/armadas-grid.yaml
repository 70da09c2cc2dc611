# yaml-language-server: $schema=armadas-grid.schema.json
# The start of a game of Armadas. Lines that start with # are comments.
# Check it with `tablesetter validate FILE` and print it with `tablesetter render FILE`.
# Rows are A to D from the top, and columns are 1 to 4 from the left.
kind: armadas-grid
version: 1
name: My sea
seats:                    # 2 to 4; two players take opposite corners
  - player: 1
    corner: A1            # A1, A4, D4 or D1
    ship: runner          # carrier, runner, leviathan or breacher; leave it out to draw no ship
    name: You             # optional
  - player: 2
    corner: D4
first_player: 2           # leave it out to decide at the table
reefs: [B2, C3]           # a house rule: knots that cannot be entered; leave it out for open sea
