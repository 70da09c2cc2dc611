# yaml-language-server: $schema=adamastor-maps.schema.json
# Map cards for Adamastor. Lines that start with # are comments.
# Check them with `tablesetter validate FILE` and print them with `tablesetter render FILE`.
# Set up a game with `tablesetter adamastor setup --pack FILE --difficulty easy`.
#
# One token a space, with spaces between them:
#   .  open sea      F  fog      I1 I2 I3  island      L  land      D  destination      S  start
#   CN CNE CSE CS CSW CNW  a current that flows that way          * after a token: a black cloud
# The second and fourth columns sit half a space lower. The first and last are half spaces that
# join the next card, so keep land off them (a destination's right edge may be land).
kind: adamastor-maps
version: 1
name: My sea charts
author: Your name
cards:
  - id: R1
    type: regular           # regular, destination or historical
    name: Sea of Gulls      # optional
    rows:                   # top row first
      - ".  .     F     F   ."
      - ".  CSE*  .*    I2  ."
      - ".  .     CSE   .   ."
      - ".  L     .     .   ."
  - id: R2
    type: regular
    rows:
      - ".  .    L    .   ."
      - ".  CNW  .    .*  .*"
      - ".  .    CNW  F   F"
      - ".  I1   .    .   ."
  - id: D1
    type: destination
    rows:
      - ".  .   L   L  L"
      - ".  F   .   D  L"
      - ".  F   CS  D  L"
      - ".  .   CS  .  L"
    labels:                 # optional; a space is its row's letter and its column's number
      - {at: B4, text: Safe Haven}
