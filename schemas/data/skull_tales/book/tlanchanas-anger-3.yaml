kind: skull-tales-adventure
name: The Caves of Madness
book: {campaign: Tlanchana's Anger, chapter: 3}
objective: Acpaxapo, off the island
voyage: The Cutter on route N-S
terrain: [cave, swamp]
flag: 18
enemies: [Redcoat, Mermaid, Bounty Hunter, Drowned One]
lost_enemy: Drowned One
goals:
  - {goal: 1, type: item, fame: 5}
  - {goal: 2, type: item, fame: 5}
  - {goal: 3, type: item, fame: 5}
  - {goal: 4, type: npc, name: Knocked Out, fame: 10}
start: {tiles: i7 p2, characters: in the boat on i7}
pile:
  - take p1 p3 p5
  - shuffle
  - stack swamp
  - take c1-c6
  - shuffle
  - stack cave
enemy_charts:
  - rows:
      - 6-5 | 1 Bounty Hunter and 3 Redcoats
      - 4-2 | 1 Bounty Hunter and 2 Redcoats
      - 1 | 2 Redcoats
narrative:
  - {when: Cutter sunk or fully boarded, read: 2179}
  - {when: start, read: 1783}
  - {when: explore p1, read: 1391}
  - {when: explore p3, read: 1603}
  - {when: explore p5, read: 2130}
  - {when: explore c4, read: 1805}
  - {when: search c3, read: 1292}
  - {when: advance, read: 1810}
success:
  - {when: completed, fame: 10, coins: 10}
  - {when: others-completed, fame: 5, coins: 5}
  - {when: "Acpaxapo found, not brought off", then: advance}
  - {when: Acpaxapo not found, then: repeat}
rules:
  - {name: The swamp pile is drawn from first}
moments:
  - code: 1035
  - code: 1292
    gives: 3
  - code: 1391
    gives: 1
    also: by a Search
  - code: 1479
    needs: 1
    leads_to: 2168
    also:
      - Goal 2 opens a tunnel
      - all here test, or 1 wound
  - code: 1603
    leads_to: 1479
    also: onward with Goal 1 on the cleared tile
  - code: 1783
    also: Redcoats and Drowned Ones fight each other too
  - code: 1805
    gives: 4
    enemies: 4 Drowned Ones on i7
    leads_to: 1810
    also:
      - four wounded enemies here
      - Goal 3 frees Acpaxapo, who is carried
      - each round, flag +1 on 1-2
  - code: 1810
    leads_to: [2724, 1035]
    also:
      - "a vote: free her, or take her to Tortuga"
      - our source gives both codes for freeing her
  - code: 2130
    gives: 2
    also: from a corpse on the cleared tile
  - code: 2168
    needs: 2
    places: c1
    enemies: Redcoats (wounded)
    leads_to: 2498
    also: onward when the flag next moves
  - code: 2179
    rolls:
      - 6-5 | Island J
      - 4-3 | Island H
      - 2-1 | Island E
  - code: 2498
    also: when the flag moves, all in caves test, or 1 wound
  - code: 2724
    also:
      - "record: Acpaxapo was freed"
      - a penalty of 5 at the next port
known_slips:
  - tile c1 is laid here, and its token can be drawn to lay it again
