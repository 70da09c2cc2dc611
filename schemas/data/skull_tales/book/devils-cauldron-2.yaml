kind: skull-tales-adventure
name: Devil's Island
book: {campaign: The Devil's Cauldron, chapter: 2}
objective: The Devil's Cauldron, then the boat
voyage: Islands R, B, W; tokens v1 to v3 only
terrain: [island]
flag: 18
enemies: [Skeleton, Mummy, Longshade, Bootbiter, Darkclaw]
lost_enemy: Skeleton
goals:
  - {goal: 1, type: item, fame: 10}
  - {goal: 2, type: item, fame: 5, coins: 50}
  - {goal: 3, type: item, fame: 5, coins: 30}
  - {goal: 4, type: item, fame: 10}
  - {goal: 5, type: item, fame: 10, coins: 50}
start: {tiles: i6 i7, characters: in the boat on i7}
pile:
  - take i1-i9
  - set aside i6 i7
  - pick 4
  - pick 2 from g1-g4
  - shuffle
  - stack main
  - take the rest
  - shuffle
  - stack main
board:
  - {space: [6, 12], harder: 1}
enemy_charts:
  - columns: [1, 2, 3]
    rows:
      - 6-5 | 1 Longshade | 1 Bootbiter | 1 Darkclaw
      - 4-3 | 2 Skeletons | 1 Longshade | 1 Bootbiter and 1 Skeleton
      - 2-1 | 1 Skeleton | 2 Skeletons | 1 Longshade and 1 Skeleton
narrative:
  - {when: explore i2, read: 2418}
  - {when: explore i3, read: 2246}
  - {when: explore i4, read: 1705}
  - {when: explore i5, read: 1881}
  - {when: explore i8, read: 2492}
  - {when: advance, read: 2471}
success:
  - {when: completed, fame: 10, coins: 10}
  - {when: others-completed, fame: 5, coins: 5}
  - {when: "Failed, with Goal 1", then: advance}
  - {when: failed, then: repeat-without-rewards}
moments:
  - code: 1504
    gives: 1
    leads_to: 2471
  - code: 1637
    gives: 5
  - code: 1684
    also: test, or 1 wound and Poisoned
  - code: 1705
    enemies: 1 Mummy
    leads_to: 2352
    also:
      - damage 3, immune to Insults
      - onward by looting it
  - code: 1881
    enemies: 2 Bootbiters
    leads_to: 1637
    also: onward by a Search of the cleared tile
  - code: 1952
    gives: 2
  - code: 2245
    gives: 3
    gains: 1 Brew
  - code: 2246
    lays: v1 v2
    enemies: Skeletons
    leads_to: [2245, 1684]
    also:
      - rolls here at -1
      - "chests: v1 is 2245, v2 is 1684"
  - code: 2352
    gives: 4
    gains: Chusor's Sword
  - code: 2418
    leads_to: 1952
    also: onward by a test on the cleared tile
  - code: 2471
    also: one Pirate Group is lost
  - code: 2492
    enemies: 1 Darkclaw (4-5 character values)
    leads_to: 1504
    also: onward by looting it
