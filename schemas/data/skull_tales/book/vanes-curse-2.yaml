kind: skull-tales-adventure
name: The Wailing Caverns
book: {campaign: Vane's Curse, chapter: 2}
objective: The treasure, then escape
voyage: Islands W, M, R, T
terrain: [cave, island]
flag: 18
enemies: [Cannibal, Cursed One, Ghost]
lost_enemy: Ghost
goals:
  - {goal: 1, type: item, fame: 5}
  - {goal: 2, type: item, fame: 5}
  - {goal: 3, type: item, fame: 5}
  - {goal: 4, type: item, fame: 5, coins: 10}
  - {goal: 5, type: item, fame: 10, coins: 30}
start: {tiles: i7 i13, characters: in the boat on i7}
pile:
  - take c1-c6
  - shuffle
  - stack cave
  - take i11-i16
  - shuffle
  - stack island
enemy_charts:
  - columns: [Island, Cave]
    rows:
      - 6-5 | 2 Cursed Ones | 2 Ghosts
      - 4-3 | 1 Cannibal and 1 Cursed One | 2 Cursed Ones
      - 2-1 | 2 Cannibals | 1 Ghost
narrative:
  - {when: First cave tile explored, read: 2077}
  - {when: search c1, read: 2464}
  - {when: search c2, read: 1577}
  - {when: search c3, read: 1094}
  - {when: search c4, read: 1753}
  - {when: "Goals 1 to 4, all on one tile", read: 2640}
  - {when: goal 5, read: 1926}
  - {when: All aboard with Goal 5, read: 1018}
success:
  - {when: completed, fame: 10, coins: 20}
  - {when: others-completed, fame: 5, coins: 20}
  - {when: "Treasure found, island not left", then: advance}
  - {when: Treasure not found, then: repeat}
rules:
  - {name: Island and cave draws alternate}
  - {name: Revealed cave tokens form a new pile}
moments:
  - code: 1018
  - code: 1094
    gives: 3
    leads_to: 2640
    also: by a test
  - code: 1577
    gives: 2
    leads_to: 2640
    also: by a test
  - code: 1753
    gives: 4
    leads_to: 2640
    also:
      - by a diving test, or Stunned
      - firearms unloaded
  - code: 1926
    gives: 5
    also: takes one hand
  - code: 2077
    enemies: 2 Ghosts
    also: no enemy roll
  - code: 2464
    gives: 1
    leads_to: 2640
    also: jumping test, or 1 wound and Knocked Down
  - code: 2640
    needs: [1, 2, 3, 4]
    gives: 5
    enemies: 1 Ghost (acts at once)
    leads_to: 1926
    also:
      - goal lies farthest from the boat
      - "each round: flag +1 on 1-2, else a Ghost in a random cave"
known_slips:
  - tile i13 is laid here, and its token can be drawn to lay it again
