kind: adamastor-setup
version: 1
seed: first-voyage
origin:
  command: adamastor setup
  options:
    difficulty: easy
    winnable: true
  digest: sha256:a9765cf1a561998b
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
proof:
  deck: Southern Seas (unofficial)
  moves:
    - start 1-B1
    - draw
    - swap 35 24
    - end
    - learn 10
    - swap 34 16
    - navigate 40 24 16
    - sail 1-B2
    - sail 1-C3
    - sail 1-B4
    - sail 1-C5
    - end
    - draw
    - navigate 36
    - sail 2-B2
    - sail 2-B3
    - end
    - draw
    - swap 1 35
    - draw
    - end
    - swap 21 6
    - navigate 35 6
    - sail 2-B4
    - sail 2-C5
    - end
    - draw
    - swap 3 21
    - end
    - draw
    - swap 22 27
    - navigate 21 27
    - sail 3-C2
    - land 2
    - keep 32
    - claim 1
    - sail 3-C3
    - draw
    - end
    - navigate 32 5
    - sail 3-B4
