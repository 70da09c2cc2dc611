kind: adamastor-setup
version: 1
seed: first-voyage
origin:
  command: adamastor setup
  options:
    difficulty: easy
  digest: sha256:eae6e44d622192f9
difficulty: easy
source: generated
cost: 21
cards:
  - id: R1
    type: regular
    name: Strait of Saffron
    rows:
      - .  F  F    I1   .
      - .  .  F    .    .
      - .  .  .    CNW  .
      - .  .  CSW  .    CNW
  - id: R2
    type: regular
    name: Banks of Doubts
    rows:
      - .  .    .    F    .
      - .  CNE  CNE  .    F
      - .  .    .    I2   .
      - .  .    CNW  CSW  CSW
  - id: D1
    type: destination
    name: Bay of Palms
    rows:
      - .  F   L   L   L
      - .  .   F   D   L
      - .  I2  .   D   L
      - .  .   .*  .*  L
adventure_row: [24, 16, 14]
hands:
  - [10, 34, 40]
deck: [35, 28, 20, 36, 6, 1, 21, 18, 23, 3, 12, 25, 31, 27, 22, 32, 17, 5, 33, 9, 8, 38, 29, 13, 4, 15,
  11, 30, 37, 19, 39, 26, 2, 7]
