kind: skull-tales-adventure
name: Immortal Secrets
book: {campaign: Vane's Curse, chapter: 3}
objective: The Jade Bones and Vane, then escape
voyage: Islands A, B, I, G; token v1 on M, A or T
terrain: [temple, island, crypt]
flag: 20
enemies: [Buccaneer, Mummy, Ghost, Drowned One, Skeleton]
lost_enemy: Buccaneer
goals:
  - {goal: 1, type: item, fame: 10}
  - {goal: 2, type: achievement, fame: 10}
  - {goal: 3, type: achievement, fame: 10}
  - {goal: 4, type: item, fame: 10}
start: {tiles: i7 i16, characters: in the boat on i7}
pile:
  - take i1-i4
  - shuffle
  - stack island
  - take t1-t6
  - shuffle
  - stack temple as markers for later
enemy_charts:
  - columns: [Island, Temple]
    rows:
      - 6 | 2 Buccaneers and 1 Ghost | 3 Skeletons
      - 5-4 | 1 Buccaneer and 1 Ghost | 2 Skeletons
      - 3-1 | 2 Buccaneers | 1 Skeleton
narrative:
  - {when: First Buccaneer defeated, read: 2649}
  - {when: search i1, read: 2372}
  - {when: search i2, read: 1516}
  - {when: search i4, read: 1960}
  - {when: Door A tried, read: 1553}
  - {when: Door B tried, read: 2199}
  - {when: "Temple left by all, holding Goals 3 and 4", read: 1794}
success:
  - {when: completed, fame: 10, coins: 20}
  - {when: others-completed, fame: 5, coins: 20}
  - {when: Only Vane defeated, then: advance}
  - {when: Vane not defeated, then: repeat}
moments:
  - code: 1516
    leads_to: 1729
    also: an entrance to the temple opens
  - code: 1553
    leads_to: 2559
    also: Charles Vane, mortal, at 1-3 character values
  - code: 1729
    places: s4
    enemies: 1 Mummy
    leads_to: 2550
    also:
      - linked to i2
      - onward by looting it
  - code: 1794
  - code: 1960
    needs: 2
    places: t1-t6
    opens: temple
    also:
      - i4 leads to t6
      - each round, an enemy roll on a drawn temple tile
      - flag +1 for each type that runs short
  - code: 2029
    needs: [3, 4]
    leads_to: 1794
    also: the way out is on t6
  - code: 2199
    enemies: Buccaneers
    leads_to: 2635
    also: onward by looting the last
  - code: 2372
    leads_to: 2448
    also: onward with Goal 1
  - code: 2448
    needs: 1
    gives: 2
    also:
      - test, or Poisoned
      - goal by a second test
  - code: 2550
    gives: 1
  - code: 2559
    gives: 3
    leads_to: 2029
    also: one more token drawn each round
  - code: 2635
    gives: 4
    gains: Mictlan's Jade Bones
    leads_to: 2029
    also: one more token drawn each round
  - code: 2649
    enemies: 1 Drowned One (for each fallen Buccaneer)
