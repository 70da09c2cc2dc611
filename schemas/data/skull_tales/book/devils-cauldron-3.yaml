kind: skull-tales-adventure
name: The Temple of Horror
book: {campaign: The Devil's Cauldron, chapter: 3}
objective: Every Bounty Hunter, the Devil's Cauldron, then escape
voyage: Token v1 on island M, A or T
terrain: [island, temple]
flag: 18
enemies: [Cursed One, Bounty Hunter, Mummy, Longshade, Bootbiter, Cannibal]
lost_enemy: Cursed One
goals:
  - {goal: 1, type: achievement, fame: 5}
  - {goal: 2, type: achievement, fame: 5}
  - {goal: 3, type: achievement, fame: 5}
  - {goal: 4, type: item, fame: 10}
start: {tiles: i7, characters: in the boat}
pile:
  - pick 4 from i1 i3-i6 i8
  - take i2
  - shuffle
  - stack main
  - take c1-c5
  - shuffle
  - stack second as markers
enemy_charts:
  - columns: [Temple, Island]
    rows:
      - 6 | 2 Cursed Ones | 2 Cursed Ones
      - 5-4 | 1 Cannibal and 1 Cursed One | 3 Cannibals
      - 3-1 | 2 Cannibals | 2 Cannibals
narrative:
  - {when: reveal c1, read: 1863}
  - {when: reveal c2, read: 2561}
  - {when: reveal c3, read: 2496}
  - {when: reveal c4, read: 1404}
  - {when: reveal c5, read: 1482}
  - {when: explore i2, read: 1323}
  - {when: Door A tried, read: 2944}
  - {when: enter t1, read: 2967}
  - {when: Door B tried, read: 1581}
  - {when: advance, read: 2063}
success:
  - {when: completed, fame: 10, coins: 10}
  - {when: others-completed, fame: 5, coins: 5}
  - {when: "Failed, but tile t2 reached", then: advance}
  - {when: failed, then: repeat-without-rewards}
rules:
  - {name: One marker drawn for each island tile}
moments:
  - code: 1079
    needs: [1, 2, 3]
    places: t1-t6
    leads_to: 2944
    also: entry on t6, with no enemy roll
  - code: 1323
    leads_to: 1079
    also: temple shut while a Bounty Hunter stands
  - code: 1404
    also: two enemy rolls here
  - code: 1482
    also: two enemy rolls here
  - code: 1581
    leads_to: 1955
    also: someone has to hold the door to t2
  - code: 1843
    gives: 4
    enemies: 2 Boothiters and 2 Longshades (the statues wake)
    leads_to: [2944, 2063]
    also:
      - door to t2 opens
      - one flood token each round
      - escape by a test on t6
  - code: 1863
    gives: 1
    enemies: 1 Bounty Hunter
    also:
      - plus an Island roll
      - goal to whoever defeats him
  - code: 1955
    enemies: Longshades (inert) and 1 Mummy
    leads_to: 1843
    also:
      - no enemy roll
      - onward by looting the Mummy
  - code: 2063
  - code: 2496
    gives: 3
    enemies: 1 Bounty Hunter
    also:
      - plus an Island roll
      - goal to whoever defeats him
  - code: 2561
    gives: 2
    enemies: 1 Bounty Hunter
    also:
      - plus an Island roll
      - goal to whoever defeats him
  - code: 2944
    flag: 1
    also:
      - a test at each temple door
      - "passed: the flag moves, and a Temple roll"
      - "failed: one flood token"
      - lost if the whole temple floods
  - code: 2967
    enemies: Bootbiters (inert)
    also: plus a Temple roll
known_slips:
  - enemy "Boothiters" isn't in the summary; did you mean "Bootbiter"?
