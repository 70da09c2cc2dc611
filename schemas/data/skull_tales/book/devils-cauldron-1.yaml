kind: skull-tales-adventure
name: Among the Flames
book: {campaign: The Devil's Cauldron, chapter: 1}
objective: Three archives (Goals 1 to 3), then the boat
terrain: [village]
flag: 20
enemies: [Redcoat, Officer, Bounty Hunter]
lost_enemy: Bounty Hunter
goals:
  - {goal: 1, type: item, fame: 10}
  - {goal: 2, type: item, fame: 10}
  - {goal: 3, type: item, fame: 10}
  - {goal: 4, type: item, fame: 5, coins: 30}
start: {tiles: i7 v1-v4, characters: in the boat on i7}
pile:
  - take c1-c6
  - shuffle
  - deal to table in the marked rooms
  - take i1-i15
  - deal to board
enemy_charts:
  - columns: [1]
    rows:
      - 6 | 1 Redcoat and 1 Officer
      - 5-4 | 2 Redcoats
      - 3-1 | 1 Redcoat
charts:
  - name: Fire Chart
    by: Goals achieved
    columns: [Flame +1 on a roll of]
    rows:
      - 1 | 1-3
      - 2 | 1-4
      - 3 | 1-5
    remark: "With no goal: 1-2. Also +1 for a failed Search."
narrative:
  - {when: reveal c1, read: 2361}
  - {when: reveal c2, read: 2334}
  - {when: reveal c3, read: 2412}
  - {when: reveal c4, read: 1913}
  - {when: reveal c5, read: 1646}
  - {when: reveal c6, read: 2040}
  - {when: advance, read: 1219}
success:
  - {when: completed, fame: 10, coins: 10}
  - {when: others-completed, fame: 5, coins: 5}
  - {when: "Failed, with Goals 1, 2 and 3", then: advance}
  - {when: "Failed, without Goals 1, 2 and 3", then: repeat-without-rewards}
rules:
  - {name: Flame in place of the Pirate Flag}
  - {name: Rooms on fire}
moments:
  - code: 1219
  - code: 1396
    gives: 4
    also: lootable for this round only
  - code: 1502
    gives: 2
    enemies: 1 Bounty Hunter
    flag: 1
    leads_to: 1219
    also: goal is his loot
  - code: 1646
    enemies: 1 Officer (test failed; wounded)
    flag: 1
    leads_to: 2642
    also:
      - 2642 if burning
      - "test passed: the flag moves, one building is put out"
  - code: 1757
    also:
      - 1 wound
      - No Exit token on the room's entry
  - code: 1913
    gives: 4
    enemies: 1 Bounty Hunter
    leads_to: 1396
    also:
      - 1396 if burning
      - goal is his loot
  - code: 2040
    leads_to: 1757
    also:
      - 1757 if burning
      - look at and swap the face-down tokens
  - code: 2085
    gives: 3
    enemies: 1 Bounty Hunter
    leads_to: 1219
    also:
      - confronted roll, or he shuts you in the room
      - goal is his loot
  - code: 2334
    gives: 2
    enemies: 1 Bounty Hunter (test failed)
    gains: 2 Fame (test passed)
    leads_to: [1502, 1219]
    also:
      - 1502 if burning
      - "test failed: Knocked Down"
      - goal is his loot
  - code: 2361
    leads_to: 2567
    also:
      - 2567 if burning
      - our source has no rule for the other case
  - code: 2412
    gives: 3
    enemies: 1 Bounty Hunter
    leads_to: [2085, 1219]
    also:
      - 2085 if burning
      - test, or the turn ends
      - goal is his loot
  - code: 2567
    gives: 1
    enemies: 1 Bounty Hunter
    leads_to: 1219
    also:
      - test, or 2 wounds
      - goal is his loot
  - code: 2642
    flag: 1
    also:
      - an optional test
      - "passed: up to 3 Redcoats leave"
      - "failed: the flag moves, and you lose all of something (icon not in our source)"
