# An unofficial pack: one scoring card for each stack, with explore cards and an ambush.
kind: cartographers-pack
name: Marsh Edicts
scoring_cards:
  - {name: Reed Banks, stack: farm-and-water, points: 3, each: cluster, of: water, size: 4+, touching: farm}
  - {name: Timber Line, stack: forest, points: 2, each: row, with: {forest: 2+, mountain: 1+}}
  - {name: Watchtowers, stack: village, points: 2, each: space, of: village, touching: {monster: 1+}}
  - name: Safe Passage
    stack: space
    points: 5
    each: column
    of: filled
    with: {monster: 0}
    plus:
      - {points: -1, each: space, of: monster, touching: edge}
explore_cards:
  - {name: Peat Cuttings, time: 1, terrains: [farm, water], coin_shape: X./.X, shape: XXX/X.X}
  - {name: Stilt Houses, time: 2, terrains: [village, water], shape: X.X/XXX/X..}
  - {name: Sunken Chapel, ruins: true}
ambushes:
  - {name: Bog Lurkers, shape: X.X/.X., direction: clockwise, corner: top-left}
