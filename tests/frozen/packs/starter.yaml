# Your own cards for Cartographers. Keep any of the four lists, and delete the others.
kind: cartographers-pack
name: Marsh Edicts

# A rule is: points, for each (space, cluster, row, column...), of a terrain, and what else must hold.
# 3 means exactly three, and 3+ three or more. The card's sentence and example are made for you.
scoring_cards:
  - name: Reed Banks
    stack: farm-and-water
    points: 3
    each: cluster
    of: water
    size: 4+
    touching: farm
  - name: Timber Line
    stack: forest
    points: 2
    each: row
    with: {forest: 2+, mountain: 1+}
  - name: Watchtowers
    stack: village
    points: 2
    each: space
    of: village
    touching: {monster: 1+}

# In a shape, X is a space, . is a gap, and / starts the next row.
explore_cards:
  - name: Peat Cuttings
    time: 1
    terrains: [farm, water]
    coin_shape: X./.X
    shape: XXX/X.X

ambushes:
  - name: Bog Lurkers
    shape: X.X/.X.
    direction: clockwise
    corner: top-left

# . is empty, M a mountain, R ruins and W wasteland.
maps:
  - name: The Fens
    grid: |
      ...........
      ..R.....M..
      ....M......
      .......R...
      .M...WW....
      ...R.WW..R.
      ......W....
      ..M......M.
      .....R.....
      .R.........
      ...........
