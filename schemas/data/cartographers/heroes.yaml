# The edicts of Cartographers Heroes, stated as rules, for owners of that game.
kind: cartographers-pack
name: Heroes
season_times: [8, 7, 7, 6]
scoring_cards:
  - {name: Faunlost Thicket, stack: forest, stars: 16, points: 2, each: vertical-run, of: forest, only: largest, per: space}
  - {name: Deepwood, stack: forest, stars: 18, points: 6, each: cluster, of: forest, size: 5+, not_touching: village}
  - {name: Heart of the Forest, stack: forest, stars: 22, points: 2, each: space, of: forest, surrounded_by: forest}
  - {name: Sleepy Valley, stack: forest, stars: 24, points: 4, each: row, with: {forest: 3+}}
  - {name: Craylund, stack: farm-and-water, stars: 12, points: 7, each: cluster, of: farm, touching: {water: 3+}}
  - {name: Ulem's Wallow, stack: farm-and-water, stars: 14, points: 4, each: space, of: water, touching: {farm: 2+}}
  - {name: Clawsgrave Peaks, stack: farm-and-water, stars: 15, points: 5, each: space, of: mountain, linked_to: farm, via: water}
  - {name: Jorekburg, stack: farm-and-water, stars: 18, points: 4, each: column, with: {farm: 1+, water: farm}}
  - {name: Outer Enclave, stack: village, stars: 12, points: 1, each: cluster, of: village, only: best, per_touching: empty}
  - {name: Gnomish Colony, stack: village, stars: 12, points: 6, each: cluster, of: village, shape: XX/XX}
  - {name: Traylo Monastery, stack: village, stars: 14, points: 7, each: cluster, of: village, shape: XXXX}
  - {name: Caravansary, stack: village, stars: 16, points: 1, each: cluster, of: village, only: best, per: row-or-column}
  - {name: Dwarvenholds, stack: space, stars: 28, points: 7, each: row-or-column, of: filled, with: mountain}
  - {name: Banded Hills, stack: space, stars: 28, points: 4, each: row, with: {terrains: 5+}}
  - {name: Silos, stack: space, stars: 30, points: 10, each: column, of: filled, among: [1, 3, 5, 7, 9, 11]}
  - {name: Starlit Sigil, stack: space, stars: 30, points: 4, each: cluster, of: empty, size: 3}
