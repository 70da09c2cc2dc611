kind: skull-tales-adventure
name: Pact with the Devil
book: {campaign: Vane's Curse, chapter: 4}
objective: La Llorona, defeated
voyage: Islands N, W, S, E
terrain: [island, feat, special]
flag: 18
enemies: [Skeleton, Mummy, Ghost, Drowned One]
lost_enemy: Ghost
goals:
  - {goal: 1, type: item, fame: 10}
  - {goal: 2, type: achievement, fame: 5}
  - {goal: 3, type: achievement, fame: 5}
  - {goal: 4, type: achievement, fame: 10}
start: {tiles: s5, characters: in the boat}
pile:
  - take i11-i16
  - pick 2
  - take s6
  - shuffle
  - deal to board 10 12 15
  - take the rest
  - take g1 g2 g4 g5
  - shuffle
  - stack main
  - set aside v1-v4
board:
  - {space: [15, 12], joins: main, harder: 1}
  - {space: 10, joins: main}
enemy_charts:
  - columns: [1, 2, 3]
    rows:
      - 6 | 3 Skeletons | 2 Ghosts | 1 Mummy
      - 5-4 | 2 Drowned Ones | 2 Skeletons and 1 Ghost | 2 Drowned Ones and 1 Ghost
      - 3-1 | 2 Skeletons | 2 Drowned Ones | 3 Skeletons
narrative:
  - {when: start, read: 2896}
  - {when: explore s6, read: 1956}
  - {when: reveal v1, read: 2860}
  - {when: reveal v2, read: 1197}
  - {when: reveal v3, read: 1983}
  - {when: reveal v4, read: 2514}
  - {when: explore g1, read: 1389}
  - {when: search i11, read: 2328}
  - {when: explore i13, read: 1095}
success:
  - {when: completed, fame: 20}
  - {when: others-completed, fame: 10}
  - {when: Moment 2590 reached, then: advance}
  - {when: Moment 2590 not reached, then: repeat}
moments:
  - code: 1095
    gives: 3
    also: "a test on the cleared tile: goal and +1 to an attribute, nothing, or 1 wound"
  - code: 1197
    gains: "10 Coins, 1 Rum"
  - code: 1247
    gives: 4
    also: "record: Pact with the Devil"
  - code: 1389
    leads_to: 2590
    also: Goal 1 opens the far door
  - code: 1562
    also:
      - all lose 20 Fame
      - two port locations closed next chapter
  - code: 1905
    gives: 1
  - code: 1956
    lays: v1-v4
    also:
      - an enemy roll
      - the tokens lie in shacks
  - code: 1983
    enemies: 1 Drowned One
  - code: 2328
    gives: 2
    gains: the best of 3 Search cards
  - code: 2514
    enemies: 2 Skeletons
    leads_to: 1905
    also: onward by a Search of the cleared room
  - code: 2590
    needs: 1
    places: s4
    enemies: 1 Ghost (La Llorona; 4-5 character values)
    leads_to: [1247, 1562]
    also:
      - the Echoes end
      - all are Cursed, and lose all of something (icon not in our source)
      - each round, flag +1 on 1-2
      - 1247 if she falls, 1562 if you flee
  - code: 2860
    enemies: 1 Skeleton
  - code: 2896
    enemies: 1 Ghost (an Echo; 1-3 character values)
    also: once it falls, another on 1-2 each round
