kind: skull-tales-adventure
name: Sheep's Clothing
book: {campaign: The Devil's Cauldron, chapter: 4}
objective: The exchange, then the ship
voyage: From D to N; a Cutter on A, to be defeated
terrain: [city, cave, special]
flag: 18
enemies: [Cursed One, Bounty Hunter, Mummy, Officer, Redcoat, Skeleton]
lost_enemy: Skeleton
goals:
  - {goal: 1, type: item, fame: 5}
  - {goal: 2, type: achievement, fame: 5}
  - {goal: 3, type: achievement, fame: 10}
  - {goal: 4, type: item, fame: 5, coins: 30}
start: {tiles: v1 v4, characters: in the green area}
pile:
  - take t1-t4
  - shuffle
  - deal to table in the marked areas
  - take s1 s3 s4 c2-c6
  - shuffle
  - stack main
enemy_charts:
  - columns: [City Indoors, Cave]
    rows:
      - 6 | 2 Redcoats and 1 Officer | 2 Cursed Ones
      - 5-4 | 1 Officer and 1 Redcoat | 1 Skeleton and 1 Cursed One
      - 3-1 | 2 Redcoats | 2 Skeletons
narrative:
  - {when: start, read: 1595}
  - {when: Room B entered, read: 1959}
  - {when: Room C entered, read: 2644}
  - {when: reveal t1, read: 2661}
  - {when: reveal t2, read: 2722}
  - {when: reveal t3, read: 1426}
  - {when: reveal t4, read: 1935}
  - {when: explore s1, read: 2917}
  - {when: explore s3, read: 2879}
  - {when: explore s4, read: 1556}
  - {when: First Bounty Hunter met, read: 1988}
success:
  - {when: completed, fame: 10, coins: 10}
  - {when: others-completed, fame: 5, coins: 5}
  - {when: "Failed, with Goal 3", then: advance}
  - {when: failed, then: repeat-without-rewards}
rules:
  - {name: Exits of the starting tiles blocked}
  - {name: Tokens flipped by a Search}
moments:
  - code: 1154
    needs: 3
    leads_to: 2023
    also: the stairs are a way out
  - code: 1356
    leads_to: 1154
    also: waits for Goal 3
  - code: 1426
    gains: 2d6 (icon not in our source)
  - code: 1471
    also: each round, flag +1 on 5-6
  - code: 1556
    enemies: 2 Mummies
    leads_to: 1356
    also: onward by a Search once both fall
  - code: 1595
    enemies: Redcoats and Officers
    also: "new objective: Friar Leopoldo, and an exit"
  - code: 1935
    gains: 1d6+1 (icon not in our source)
  - code: 1959
    also:
      - an enemy roll
      - a Search test flips the room's token
  - code: 1988
    enemies: 1 Bounty Hunter (each time that one falls)
    also: Church closed
  - code: 2023
  - code: 2074
    gives: 4
    gains: "1 Brew, 1 Rum"
  - code: 2644
    also:
      - an enemy roll
      - a Search test flips the room's token
  - code: 2661
    gives: 1
  - code: 2722
    gives: 2
    leads_to: 2903
    also: Goal 1 opens the hatch
  - code: 2879
    leads_to: 2074
    also: onward by a Search of the cleared room
  - code: 2903
    needs: 1
    places: c1
    also:
      - no way back
      - Bounty Hunters stop once all are below
  - code: 2917
    gives: 3
    enemies: 2 Cursed Ones
    leads_to: 1471
    also: goal to whoever defeats the second
