kind: skull-tales-adventure
name: Farewell, my friends...
book: {campaign: Tlanchana's Anger, chapter: 5}
objective: Tlanchana, defeated
voyage: The Sea Serpent on N
terrain: [swamp, island]
flag: 20
enemies: [Drowned One, Mermaid, Longshade, Bootbiter, Darkclaw]
lost_enemy: Mermaid
goals:
  - {goal: 1, type: achievement, fame: 10}
  - {goal: 2, type: achievement, fame: 10}
  - {goal: 3, type: achievement, fame: 10}
  - {goal: 4, type: achievement, fame: 10}
  - {goal: 5, type: achievement, fame: 10}
start: {tiles: i7 t3, characters: in the boat on i7}
pile:
  - set aside p4
  - take i6-i10 p1-p6 except p4
  - shuffle
  - stack main
board:
  - {space: [14, 10], harder: 1}
enemy_charts:
  - columns: [1, 2, 3]
    rows:
      - 6 | 1 Longshade and 1 Bootbiter | 1 Mermaid, 1 Longshade and 1 Bootbiter | 1 Darkclaw and 2 Drowned Ones
      - 5-3 | 2 Mermaids | 1 Mermaid and 1 Longshade | 1 Mermaid and 2 Bootbiters
      - 2-1 | 2 Drowned Ones | 1 Mermaid and 2 Drowned Ones | 1 Mermaid and 2 Longshades
    remark: "Difficulty 3: each Incident Round, flag +1 on 1-2."
narrative:
  - {when: Sea Serpent defeated (Voyage), read: 1693}
  - {when: "Start, if Acpaxapo was freed", read: 1280}
  - {when: difficulty 3, read: 1182}
  - {when: explore i8, read: 1694}
  - {when: explore i9, read: 2153}
  - {when: explore p2, read: 1065}
  - {when: explore p4, read: 1815}
  - {when: explore p6, read: 2093}
  - {when: Tlanchana defeated, read: 2532}
success:
  - {when: completed, fame: 20, coins: 10}
  - {when: others-completed, fame: 10, coins: 5}
  - {when: Tlanchana not defeated, then: repeat}
moments:
  - code: 1065
    leads_to: 2053
    also:
      - "each round here: test, or 1 wound and Knocked Down"
      - onward by a Search of the cleared tile
  - code: 1182
    adds: p4 to main
    also:
      - pile reshuffled
      - each round, flag +1 on 1-2
  - code: 1280
    also: Acan's Bowl dries a tile for a round
  - code: 1693
    also: "destination: island N"
  - code: 1694
    leads_to: 2475
    rolls:
      - 6-3 | nothing
      - 2-1 | 1 Drowned One
    also:
      - rolled each round
      - a test blocks the cavern
  - code: 1815
    enemies: 1 Mermaid (Tlanchana)
    leads_to: 2532
  - code: 1833
    gives: 2
    also: the flooding ends
  - code: 2053
    gives: 4
    also: the hazard ends
  - code: 2093
    leads_to: 2720
    also: onward by a Search of the cleared tile
  - code: 2153
    leads_to: 1833
    also:
      - "every fifth round: flag +3, neighbouring tiles flood"
      - onward by a Search of the cleared tile
  - code: 2475
    gives: 1
    also: no more Drowned Ones from the cavern
  - code: 2532
    gives: 5
    ends: true
  - code: 2720
    gives: 3
known_slips:
  - tile i7 is laid here, and its token can be drawn to lay it again
