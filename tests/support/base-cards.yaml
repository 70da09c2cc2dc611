# The base game's scoring cards, stated as rules.
kind: cartographers-pack
name: The base game as rules
scoring_cards:
  - {name: Sentinel Wood, stack: forest, stars: 25, points: 1, each: space, of: forest, touching: edge}
  - {name: Treetower, stack: forest, stars: 17, points: 1, each: space, of: forest, surrounded_by: filled}
  - {name: Greenbough, stack: forest, stars: 22, points: 1, each: row-or-column, with: forest}
  - {name: Stoneside Forest, stack: forest, stars: 18, points: 3, each: space, of: mountain, linked_to: mountain, via: forest}
  - {name: Canal Lake, stack: farm-and-water, stars: 24, points: 1, each: space, of: water, touching: farm,
     plus: {points: 1, each: space, of: farm, touching: water}}
  - {name: The Golden Granary, stack: farm-and-water, stars: 20, points: 1, each: space, of: water, touching: ruins,
     plus: {points: 3, each: space, of: farm, with: ruins}}
  - {name: Mages Valley, stack: farm-and-water, stars: 22, points: 2, each: space, of: water, touching: mountain,
     plus: {points: 1, each: space, of: farm, touching: mountain}}
  - {name: Shoreside Expanse, stack: farm-and-water, stars: 27, points: 3, each: cluster, of: farm, not_touching: [water, edge],
     plus: {points: 3, each: cluster, of: water, not_touching: [farm, edge]}}
  - {name: Wildholds, stack: village, stars: 16, points: 8, each: cluster, of: village, size: 6+}
  - {name: Greengold Plains, stack: village, stars: 21, points: 3, each: cluster, of: village, touching: {terrains: 3+}}
  - {name: Great City, stack: village, stars: 16, points: 1, each: cluster, of: village, not_touching: mountain, only: largest, per: space}
  - {name: Shieldgate, stack: village, stars: 20, points: 2, each: cluster, of: village, only: second-largest, per: space}
  - {name: Borderlands, stack: space, stars: 24, points: 6, each: row-or-column, of: filled}
  - {name: The Broken Road, stack: space, stars: 24, points: 3, each: diagonal, of: filled}
  - {name: Lost Barony, stack: space, stars: 24, points: 3, each: square, of: filled, only: largest, per: row}
  - {name: The Cauldrons, stack: space, stars: 20, points: 1, each: space, of: empty, surrounded_by: filled}
