kind: skull-tales-adventure
name: The Treasure of Ek Chuah
book: {campaign: Annexes, chapter: 6}
objective: The treasure, to the boat
terrain: [island, cave, feat, temple]
flag: 16
enemies: [Giant Scorpion, Cannibal, Skeleton, Ek Chuah Scorpion]
lost_enemy: Giant Scorpion
goals:
  - {goal: 1, type: achievement, fame: 5}
  - {goal: 2, type: achievement, fame: 5}
  - {goal: 3, type: item, fame: 10}
start: {tiles: i7, characters: in the boat}
pile:
  - take c2 g4 g5
  - shuffle
  - stack outdoors
  - take i10
  - stack under outdoors
  - take t3-t5
  - shuffle
  - stack temple as markers for later
enemy_charts:
  - columns: [Outdoors, Temple]
    rows:
      - 6-5 | nothing | flag +1
      - 4-1 | 1 Skeleton | 1 Giant Scorpion
narrative:
  - {when: search g4, read: 2839}
  - {when: search g5, read: 2073}
  - {when: explore i10, read: 1405}
  - {when: enter t3, read: 2304}
  - {when: Ek Chuah Scorpion defeated, read: 2854}
  - {when: Temple left after Goal 3, read: 2277}
  - {when: All aboard with Goal 3, read: 1754}
success:
  - {when: completed, fame: 10}
  - {when: others-completed, fame: 5}
  - {when: failed, then: repeat}
rules:
  - {name: Needs the EXO crossover parts}
  - {name: A random Sword or Axe as starting Gear}
moments:
  - code: 1226
    gains: "the Captaincy (for most Fame), the ship, free repairs, 1 Cannon"
    ends: true
    also: starting Gear returns
  - code: 1405
    enemies: 1 Giant Scorpion
    leads_to: 1462
    also: a test opens the door
  - code: 1462
    places: t3-t5
    opens: temple
    also:
      - linked to i10
      - each Enemy Round, a Temple roll on a drawn tile
  - code: 1754
    gains: "the Captaincy (for most Fame), the ship"
    ends: true
    also: starting Gear returns, finds are lost
  - code: 2073
    gives: 2
    gains: 1 Pistol
  - code: 2135
    leads_to: 1226
    also: "a choice: give up Goal 3, or the Cannibals attack"
  - code: 2277
    enemies: Cannibals (inactive)
    leads_to: 2135
    also:
      - a test to parley
      - "failed: 1 lost (icon not in our source)"
  - code: 2304
    gives: 3
    enemies: 1 Ek Chuah Scorpion on t4
    leads_to: 2854
    also:
      - takes one hand
      - the exit of t4 is blocked
  - code: 2839
    gives: 1
    gains: 1 Axe
  - code: 2854
    leads_to: 2277
    also:
      - the exit opens
      - the Temple rolls end
