# An unofficial pack with enough cards for a hard voyage. It shows half islands and place names.
kind: adamastor-maps
name: Spice routes
cards:
  - id: R1
    type: regular
    name: The Trade Winds
    rows:
      - ".  .    F     F     ."
      - ".  CSE  .     F     ."
      - ".  .    CSE*  CSE*  ."
      - ".  I1   .     .     ."
  - id: R2
    type: regular
    name: The Narrows
    rows:
      - ".  L   L    L   ."
      - ".  .   CNW  .   ."
      - ".  .*  .*   F   F"
      - ".  L   .    L   ."
    labels:
      - {at: A3, text: Pepper Coast}
  - id: R3
    type: regular
    name: The Clove Isles
    rows:
      - ".  I2  .   .    ."
      - ".  .   CS  .    I1"
      - ".  .   CS  .*   ."
      - ".  F   F   I3*  ."
  - id: R4
    type: regular
    name: The Doldrums
    rows:
      - ".  .  .    CNE  ."
      - ".  F  CNE  F    F"
      - ".  F  F    F    ."
      - ".  .  .    I2   ."
  - id: D1
    type: destination
    name: Cinnamon Bay
    rows:
      - ".  .*  L   L  L"
      - ".  .*  .   D  L"
      - ".  .   CN  D  L"
      - ".  I1  CN  L  L"
  - id: D2
    type: destination
    name: Nutmeg Island
    rows:
      - ".  .  .   D  ."
      - ".  F  .*  L  ."
      - ".  F  D   L  ."
      - ".  .  .   D  ."
