kind: skull-tales-adventure
name: Hell's Pit
book: {campaign: The Devil's Cauldron, chapter: 5}
objective: Over the Bridge of Whispers; the Cauldron into Hell's Pit
voyage: Islands N, A, K, M
terrain: [cave, temple]
flag: 20
enemies: [Skeleton, Cursed One, Longshade, Bootbiter, Darkclaw]
lost_enemy: Mummy
goals:
  - {goal: 1, type: item, fame: 5}
  - {goal: 2, type: item, fame: 5}
  - {goal: 3, type: item, fame: 5}
  - {goal: 4, type: achievement, fame: 5}
  - {goal: 5, type: achievement, fame: 10}
start: {tiles: i7 c6, characters: in the boat on i7, goals: 5}
pile:
  - take c1-c5
  - shuffle
  - stack cave
  - take t2-t6
  - shuffle
  - stack temple for later
  - set aside g1
enemy_charts:
  - columns: [1, 2, 3]
    rows:
      - 6 | 2 Skeletons and 1 Cursed One | 2 Longshades | 1 Darkclaw
      - 5 | 2 Cursed Ones | 1 Bootbiter and 1 Longshade | 2 Bootbiters
      - 4-3 | 1 Cursed One and 1 Skeleton | 2 Skeletons and 1 Bootbiter | 2 Longshades
      - 2-1 | 2 Skeletons | 2 Skeletons and 1 Longshade | 1 Longshade and 1 Bootbiter
charts:
  - name: Cauldron Spirit's Influence
    rows:
      - 6 | Attack a companion on your tile
      - 5 | Doubled actions (an Ally gets one more), then 1 wound
      - 4 | Attributes at -1 this turn
      - 3 | Only Move, Jump, Push, Break Away
      - 2 | No moving
      - 1 | The bearer drops the Cauldron; anyone else rolls at -1
narrative:
  - {when: start, read: 1303}
  - {when: explore c3, read: 2740}
  - {when: explore c4, read: 1924}
  - {when: explore c5, read: 1751}
  - {when: explore g1, read: 1770}
  - {when: explore t3, read: 2461}
  - {when: explore t6, read: 1192}
  - {when: success, read: 1648}
success:
  - {when: completed, fame: 10, coins: 10}
  - {when: others-completed, fame: 5, coins: 5}
  - {when: failed, then: repeat-without-rewards}
rules:
  - {name: The Captain holds Goal 5}
moments:
  - code: 1192
    places: t6
    leads_to: 2873
    also:
      - entry blocked, no enemies yet
      - onward with Goal 4
  - code: 1270
    gives: 3
    leads_to: 1299
  - code: 1278
    leads_to: 1648
    also:
      - a test to throw the Cauldron
      - "failed: dropped, and Stunned"
  - code: 1299
    needs: [1, 2, 3]
    adds: g1 to cave
    harder: 1
  - code: 1303
    also: a test each turn, or the Spirit's Influence
  - code: 1648
    gains: "50 Coins each, 100 Coins of Crew Booty"
    also: Goal 5 is kept
  - code: 1751
    enemies: 1 Darkclaw
    leads_to: 1270
    also: onward by looting it
  - code: 1770
    places: g1 t1
    opens: temple
  - code: 1834
    gives: 4
  - code: 1924
    leads_to: 2913
    also:
      - no enemy roll
      - a Search, then a diving test
      - "failed: rolls at -1 for a turn"
  - code: 2461
    harder: 1
    leads_to: 1834
    also:
      - no enemy roll
      - a test at the idol
      - "failed: those beside it risk 1 wound"
  - code: 2740
    leads_to: 2748
    also: onward by a Search of the cleared tile
  - code: 2748
    gives: 1
    leads_to: 1299
  - code: 2873
    needs: 4
    also: our source breaks off here
  - code: 2913
    gives: 2
    enemies: 1 Longshade
    leads_to: 1299
known_slips:
  - nothing leads to moment 1278
