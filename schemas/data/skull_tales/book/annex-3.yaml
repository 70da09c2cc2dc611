kind: skull-tales-adventure
name: The Fox in the Henhouse
book: {campaign: Annexes, chapter: 3}
objective: Out of the caves, to the docks
terrain: [island, cave]
flag: 12
enemies: [Buccaneer, Bounty Hunter]
lost_enemy: Buccaneer
goals:
  - {goal: 1, type: achievement, fame: 5}
  - {goal: 2, type: achievement, fame: 5}
  - {goal: 3, type: achievement, fame: 5}
  - {goal: 4, type: item, fame: 10}
start: {tiles: c4, characters: in the green area}
pile:
  - take c1-c3
  - shuffle
  - stack cave
  - take i11 i12 i14 i15
  - shuffle
  - stack island for later
  - take s5
  - deal to board 6
board:
  - {space: 6, joins: island, harder: 1}
enemy_charts:
  - columns: [1, 2, 3]
    rows:
      - 6 | 1 Bounty Hunter | 2 Buccaneers | 1 Bounty Hunter and 1 Buccaneer
      - 5 | 1 Bounty Hunter | 2 Buccaneers | 1 Bounty Hunter and 1 Buccaneer
      - 4 | 1 Bounty Hunter | 1 Bounty Hunter | 1 Bounty Hunter and 1 Buccaneer
      - 3 | 1 Buccaneer | 1 Bounty Hunter | 2 Buccaneers
      - 2 | 1 Buccaneer | 1 Buccaneer | 2 Buccaneers
      - 1 | 1 Buccaneer | 1 Buccaneer | 2 Buccaneers
narrative:
  - {when: start, read: 1486}
  - {when: Buccaneer on tile c4 looted, read: 1089}
  - {when: search c2, read: 1395}
  - {when: explore c1, read: 1627}
  - {when: search c3, read: 1021}
  - {when: explore s5, read: 1149}
success:
  - {when: completed, fame: 10}
  - {when: others-completed, fame: 5}
  - {when: failed, then: repeat}
rules:
  - {name: The flag moves for sightings and noise}
  - {name: Enemies wake on sight}
  - {name: No starting Gear}
moments:
  - code: 1021
    gives: 1
    also: takes one hand
  - code: 1046
    opens: island
    harder: 1
    also:
      - harder only if the door was forced
      - an island tile is drawn
  - code: 1089
    gives: 3
    gains: 1 Axe
  - code: 1149
    enemies: Buccaneers
    leads_to: 1744
    also: onward with Goal 1 and a firearm on the cleared tile
  - code: 1395
    gives: 2
    gains: 1 Pistol
  - code: 1486
    enemies: 1 Buccaneer (on patrol)
    gains: one starting Gear card each
    leads_to: 1089
    also: onward by looting him
  - code: 1627
    leads_to: 1046
    also: a test opens the door
  - code: 1744
    needs: 1
    gains: the Captaincy (for most Fame)
    ends: true
known_slips:
  - nothing gives goal 4
