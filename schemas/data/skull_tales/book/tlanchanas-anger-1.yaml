kind: skull-tales-adventure
name: Tidal Wave
book: {campaign: Tlanchana's Anger, chapter: 1}
objective: Lieutenant Stewart, to the boat
voyage: Islands B, J, K, S
terrain: [swamp]
flag: 16
enemies: [Mermaid, Drowned One]
lost_enemy: Mermaid
goals:
  - {goal: 1, type: achievement, fame: 10}
  - {goal: 2, type: npc, fame: 10}
start: {tiles: i7, characters: in the boat}
pile:
  - set aside p2
  - take p1-p6 except p2
  - shuffle
  - stack swamp
enemy_charts:
  - columns: [1, 2, 3]
    rows:
      - 6 | 2 Mermaids | 1 Drowned One and 2 Mermaids | nothing
      - 5-3 | 2 Drowned Ones | 2 Drowned Ones and 1 Mermaid | nothing
      - 2-1 | 1 Mermaid | 2 Mermaids | flag +1, 1 Mermaid and 1 Drowned One (random tile)
    remark: "Difficulty 3: rolled each Incident Round."
narrative:
  - {when: First tile explored, read: 1997}
  - {when: explore p5, read: 2997}
  - {when: empty swamp, read: 1866}
  - {when: explore p2, read: 1474}
  - {when: advance, read: 1507}
success:
  - {when: completed, fame: 10, coins: 10}
  - {when: others-completed, fame: 5, coins: 5}
  - {when: "Stewart freed, island not left", then: advance}
  - {when: Stewart not freed, then: repeat}
rules:
  - {name: Drawn tokens form a second pile}
moments:
  - code: 1110
    gives: 1
    harder: 1
    also:
      - Paxutla falls
      - "test: 1 wound, or only Stunned"
      - all water is water again
  - code: 1474
    enemies: Drowned Ones and 1 Officer (Lt. Stewart)
    leads_to: 1852
    also: a test frees him on the cleared tile
  - code: 1507
    also: on to the Success Chart
  - code: 1644
    also: the rolled tile's water is water again
  - code: 1852
    gives: 2
    harder: 1
    leads_to: 1507
    rolls:
      - 6-3 | nothing
      - 2-1 | flag +1, 1 Mermaid and 1 Drowned One (random tile)
    also:
      - Stewart joins as an Ally
      - rolled each round
  - code: 1866
    adds: p2 to swamp
    also: it is drawn next
  - code: 1997
    leads_to: 1644
    also:
      - swamp tiles start dry
      - each round, a roll for which one floods
  - code: 2997
    enemies: 1 Mermaid (Paxutla; 4-5 character values) and Drowned Ones
    leads_to: 1110
    also:
      - this tile's water is water again
      - each turn, she calls a Drowned One on 1-2
known_slips:
  - enemy "Officer" isn't in the summary
