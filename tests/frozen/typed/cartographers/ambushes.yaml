kind: cartographers-ambush
version: 1
name: Fenland ambushes
notes: Unofficial cards, made as an example.
cards:
  - {name: Troll Crossing, shape: ["XX.", "..X", "..X"], direction: clockwise, corner: top-left}
  - {name: Harpy Swoop, shape: ["X.X", ".X."], direction: counterclockwise, corner: top-right}
  - {name: Bog Hag Coven, shape: [".X.", "X.X", ".X."], direction: clockwise, corner: bottom-right}
  - {name: Wolves at the Ford, shape: ["XX.XX"], direction: counterclockwise, corner: bottom-left}
