# Ambush cards for Cartographers. Lines that start with # are comments.
# Check them with `tablesetter validate FILE` and print them with `tablesetter render FILE`.
kind: cartographers-ambush
version: 1
name: My ambushes
author: Your name
cards:
  - name: Troll Crossing
    shape:                  # X a monster, . a gap; the shape may be in several parts
      - "XX."
      - "..X"
      - "..X"
    direction: clockwise    # which way the sheets are passed: clockwise or counterclockwise
    corner: top-left        # for solo play: top-left, top-right, bottom-left or bottom-right
    # To give the card an ability, remove the # from the next line.
    # text: "**After each season,** lose 1 {coin} if a {monster} is beside {water}."
