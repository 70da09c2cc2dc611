# An unofficial duel with the house rule of reefs.
kind: armadas-grid
version: 1
name: The Narrows
seats:
  - {player: 1, corner: A1, ship: carrier}
  - {player: 2, corner: D4, ship: breacher}
first_player: 1
reefs: [A3, B1, C4, D2]
