kind: skull-tales-adventure
name: A Coward's Words
book: {campaign: Tlanchana's Anger, chapter: 2}
objective: Captain Philips, captured
voyage: Islands B, J, K, S
terrain: [special]
flag: 16
enemies: [Redcoat, Officer, Bounty Hunter, Drowned One]
lost_enemy: Drowned One
goals:
  - {goal: 1, type: item, fame: 10, coins: 30}
  - {goal: 2, type: item, name: Kidnapped NPC, fame: 10}
start: {tiles: i7, characters: in the boat}
pile:
  - take g1-g6
  - shuffle
  - stack main
  - set aside i4
enemy_charts:
  - columns: [1, 2, 3]
    rows:
      - 6 | 1 Bounty Hunter and 2 Redcoats | 1 Bounty Hunter and 3 Redcoats | nothing
      - 5-4 | 1 Bounty Hunter and 1 Redcoat | 1 Bounty Hunter and 2 Redcoats | nothing
      - 3-1 | 2 Redcoats | 1 Bounty Hunter and 1 Redcoat | flag +1, 2 Drowned Ones (random tile)
    remark: "Difficulty 3: rolled each Incident Round."
narrative:
  - {when: explore g6, read: 1675}
  - {when: empty main, read: 1505}
  - {when: explore i4, read: 2081}
  - {when: First firearm attack, read: 2278}
  - {when: advance, read: 1206}
success:
  - {when: completed, fame: 10, coins: 10}
  - {when: others-completed, fame: 5, coins: 5}
  - {when: "Philips found, not brought off", then: advance}
  - {when: "Philips not found, or dead", then: repeat}
moments:
  - code: 1206
    also:
      - 1 lost (icon not in our source)
      - 1 Impact on the Sails
  - code: 1296
    gives: 1
    also: "a riddle test: the goal, or 1 wound"
  - code: 1505
    adds: i4 to main
    also: it is drawn next
  - code: 1675
    enemies: 4 Drowned Ones
    leads_to: 1296
    also:
      - no leaving until they fall
      - onward by a Search
  - code: 2081
    gives: 2
    harder: 1
    leads_to: 1206
    also:
      - Philips is Stunned, then carried
      - he may break free when the flag moves
  - code: 2278
    harder: 1
