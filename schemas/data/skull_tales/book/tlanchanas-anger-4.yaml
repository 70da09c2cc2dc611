kind: skull-tales-adventure
name: The Bowl of Acan
book: {campaign: Tlanchana's Anger, chapter: 4}
objective: Acan's Bowl, then the boat
voyage: Islands M, R, T, S; the Sea Serpent on N
terrain: [feat, temple, special]
flag: 18
enemies: [Skeleton, Cursed One, Mummy]
lost_enemy: Cursed One
goals:
  - {goal: 1, type: achievement, fame: 5}
  - {goal: 2, type: item, fame: 10}
  - {goal: 3, type: item, fame: 10}
  - {goal: 4, type: item, fame: 5, coins: 30}
  - {goal: 5, type: achievement, fame: 10}
start: {tiles: i7 t3, characters: in the boat on i7}
pile:
  - take g1 g5 g6 t1 t2 t4-t6
  - shuffle
  - stack main
enemy_charts:
  - rows:
      - 6 | 2 Cursed Ones
      - 5-3 | 3 Skeletons
      - 2-1 | 2 Skeletons
narrative:
  - {when: start, read: 2204}
  - {when: explore t2, read: 1572}
  - {when: explore t5, read: 2391}
  - {when: explore g1, read: 1570}
  - {when: explore g5, read: 1445}
  - {when: explore g6, read: 1106}
  - {when: Door A tried, read: 2686}
  - {when: advance, read: 1847}
success:
  - {when: completed, fame: 20, coins: 10}
  - {when: others-completed, fame: 10, coins: 5}
  - {when: "Bowl found, not brought off", then: advance}
  - {when: Bowl not found, then: repeat}
moments:
  - code: 1106
    leads_to: 2216
    also:
      - 1 wound for the explorer
      - no leaving while enemies stand
      - onward by a Search
  - code: 1109
    also: a secret to record, and to share at will
  - code: 1282
    places: s4
    leads_to: 1750
    also: a gold sphere on the cleared tile
  - code: 1445
    enemies: Skeletons (with a ranged attack)
    leads_to: 1704
    also: a cylinder on the cleared tile
  - code: 1570
    leads_to: 2686
    also: at Door A
  - code: 1572
    enemies: 1 Mummy (inactive)
    leads_to: 2850
    also: red area closed
  - code: 1704
    gives: 3
  - code: 1750
    gives: 4
  - code: 1847
  - code: 2204
    leads_to: 1109
    also: a first-turn test to read it in secret
  - code: 2212
    needs: 1
    places: s4
    enemies: Skeletons (6 each; icon not in our source)
    leads_to: [2623, 1750]
    also:
      - 2623 if 1109 is on record
      - Goal 1 is kept
      - a gold sphere on the cleared tile
  - code: 2216
    gives: 2
  - code: 2391
    gives: 1
  - code: 2623
    gives: 5
    leads_to: 1282
    also:
      - Goal 1 is lost
      - 1 wound
  - code: 2686
    leads_to: 2212
    also: Goal 1 opens the door
  - code: 2850
    needs: [2, 3, 4]
    leads_to: 2920
    rolls:
      - 6-3 | nothing
      - 2-1 | flag +1, 1 Skeleton
    also:
      - the Mummy wakes
      - onward by looting it
      - rolled each round
  - code: 2920
    gains: Acan's Bowl
    leads_to: 1847
