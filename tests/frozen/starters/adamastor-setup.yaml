# yaml-language-server: $schema=adamastor-setup.schema.json
# One game of Adamastor: a voyage and a deal. Lines that start with # are comments.
# Check it with `tablesetter validate FILE` and print it with `tablesetter render FILE`.
#
# One token a space, with spaces between them:
#   .  open sea      F  fog      I1 I2 I3  island      L  land      D  destination      S  start
#   CN CNE CSE CS CSW CNW  a current that flows that way          * after a token: a black cloud
kind: adamastor-setup
version: 1
name: My voyage
author: Your name
cards:                      # from left to right, with the destination last
  - id: R1
    type: regular
    rows:                   # top row first; the second and fourth columns sit half a space lower
      - ".  .    .     I1   ."
      - "S  .    CNE*  .*   ."
      - ".  CNE  F     F    ."
      - ".  .    F     .    ."
  - id: R2
    type: regular
    rows:
      - ".  L   L   .    ."
      - ".  .   .   CSW  ."
      - ".  I3  .*  .*   F"
      - ".  .   .   F    F"
  - id: D1
    type: destination
    rows:
      - ".  F  F  L  L"
      - ".  .  .  D  L"
      - ".  .  .  D  L"
      - ".  .  L  L  L"
# The player cards, by number. Each of 1 to 40 is dealt once.
adventure_row: [33, 18, 7]  # highest first
hands:                      # for two players, add a second hand and `captain: 1`
  - [4, 21, 38]
# For the Less Luck variant, take a card out of the deck and write `preview: 12`.
deck: [12, 29, 3, 40, 16, 25, 9, 34, 1, 22, 14, 37, 6, 27, 19, 31, 10,
       24, 2, 36, 15, 28, 8, 39, 20, 5, 32, 13, 26, 35, 11, 23, 30, 17]   # top first
