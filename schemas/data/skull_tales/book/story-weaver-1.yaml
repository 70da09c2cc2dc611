kind: skull-tales-adventure
name: Treason
book: {campaign: The Story Weaver, chapter: 1}
objective: The Brotherhood's secret business
voyage: Follow the Cutter from P by T, R, L, M; Goals 1 to 3 hidden on R, L, M
terrain: [island, special]
flag: 20
enemies: [Anansi Weaver, Buccaneer, Amazon, Cannibal]
lost_enemy: Amazon
goals:
  - {goal: 1, type: npc, fame: 10}
  - {goal: 2, type: npc, fame: 10}
  - {goal: 3, type: npc, fame: 10}
  - {goal: 4, type: npc, fame: 10}
  - {goal: 5, type: achievement, fame: 10}
start: {tiles: s5, characters: in the boat}
pile:
  - take i4 i6 i8 i9 i13 i14
  - shuffle
  - stack main
  - take s6 s7 i3
  - shuffle
  - deal to board 18 16 14
board:
  - {space: [18, 16, 14], joins: main, harder: 1}
enemy_charts:
  - columns: [1, 2, 3]
    rows:
      - 6-5 | 1 Amazon | 2 Amazons | 2 Amazons and 1 Cannibal
      - 4-3 | 1 Cannibal | 2 Cannibals | 1 Amazons and 2 Cannibals
      - 2-1 | 1 Cannibal | 2 Cannibals | 1 Cannibal and 1 Amazon
narrative:
  - {when: start, read: 1561}
  - {when: explore i3, read: 2936}
  - {when: explore s6, read: 1870}
  - {when: explore g7, read: 2452}
  - {when: explore s7, read: 2283}
  - {when: All aboard with Goals 1 to 4, read: 1708}
success:
  - {when: completed, fame: 10, coins: 20}
  - {when: others-completed, fame: 5, coins: 20}
  - {when: "Goals 1 to 4, island not left", then: advance}
  - {when: Without Goals 1 to 4, then: repeat}
rules:
  - {name: The Cutter}
moments:
  - code: 1139
    gives: 5
  - code: 1561
  - code: 1708
  - code: 1850
    gives: 1
    also: a child, led or carried
  - code: 1870
    gives: 2
    enemies: Amazons
    leads_to: 2203
    rolls:
      - 6-5 | a Search card
      - 4-3 | nothing
      - 2-1 | 1 Amazon
    also:
      - a test finds the hut
      - rolled for each hut opened
      - 2203 with Goal 3 or 4
  - code: 2140
    enemies: 1 Anansi Avatar
    leads_to: 1139
    also: each round, flag +1 on 1-2
  - code: 2203
    also: Goal 2 is a baby, and a burden
  - code: 2283
    gives: [3, 4]
    places: s7
    enemies: "Buccaneers, 1 Cannibal and 1 Amazon"
    harder: 1
    leads_to: 2140
    rolls:
      - 6-3 | 2 Buccaneers
      - 2-1 | 1 Buccaneer
    also:
      - "new objective: the children, to the boat"
      - Goal 4 by a test
      - rolled for each door opened
  - code: 2452
    enemies: Cannibals
    gains: weapon poison as their loot
  - code: 2936
    gives: 1
    enemies: Cannibals
    leads_to: 1850
    also:
      - a child, led or carried
      - 1850 with Goal 3 or 4
known_slips:
  - tile g7 never enters play
  - difficulty 4 can be reached and has no column in the Enemy Chart (it can rise to 5)
  - enemy "Anansi Avatar" isn't in the summary; did you mean "Anansi Weaver"?
