kind: skull-tales-adventure
name: Requiem
book: {campaign: Vane's Curse, chapter: 5}
voyage: Islands S, R, T; a Pirate Fluyt on P
terrain: [island, temple, cave, swamp, feat, special]
flag: 20
goals:
  - {goal: 1, type: achievement, fame: 10}
  - {goal: 2, type: item, fame: 10}
  - {goal: 3, type: achievement, fame: 10}
start: {tiles: s5, characters: in the boat}
pile:
  - take v1-v3
  - shuffle
  - deal to board 12 14 16
  - take p1 p2 g3 g4 i8 i10 t6 c1 c6 s3 s7
  - shuffle
  - stack main
enemy_charts:
  - name: Story 1
    objective: La Llorona and Charles Vane, defeated
    enemies: [Buccaneer, Mummy, Ghost, Drowned One, Skeleton]
    lost_enemy: Ghost
    columns: [1, 2, 3]
    rows:
      - 6 | 3 Skeletons | 2 Buccaneers and 1 Ghost | 1 Mummy
      - 5-4 | 2 Buccaneers | 2 Skeletons and 1 Ghost | 2 Buccaneers and 1 Ghost
      - 3-1 | 2 Skeletons | 2 Buccaneers | 2 Skeletons and 1 Ghost
  - name: Story 2
    objective: Charles Vane, defeated
    enemies: [Buccaneer, Ghost, Bounty Hunter, Mermaid]
    lost_enemy: Ghost
    columns: [1, 2, 3]
    rows:
      - 6 | 2 Buccaneers and 1 Bounty Hunter | 2 Buccaneers and 1 Ghost | 2 Ghosts
      - 5-4 | 1 Buccaneer and 1 Bounty Hunter | 2 Buccaneers and 1 Bounty Hunter | 2 Buccaneers and 1 Ghost
      - 3-1 | 2 Buccaneers | 1 Buccaneer and 1 Bounty Hunter | 2 Buccaneers and 1 Bounty Hunter
narrative:
  - {when: reveal v1, read: 2043}
  - {when: reveal v2, read: 2830}
  - {when: reveal v3, read: 1898}
  - {when: explore s3, read: 2369}
  - {when: Tile c6 explored (Story 1), read: 2684}
  - {when: Tile i8 explored (Story 2), read: 1899}
  - {when: explore s7, read: 1544}
success:
  - {when: completed, fame: 20, coins: 20}
  - {when: others-completed, fame: 10, coins: 20}
  - {when: Vane not defeated, then: repeat}
rules:
  - {name: "Story 2 with \"Pact with the Devil\" on record, else Story 1"}
  - {name: "Story 1: fallen Buccaneers rise as Drowned Ones"}
moments:
  - code: 1179
    gives: 1
    also: the fog lifts
  - code: 1349
    gives: 3
    ends: true
    leads_to: 1864
  - code: 1544
    places: s7
    enemies: Buccaneers (one is Vane; immortal) and Ghosts
    leads_to: 1349
    also:
      - closed without Goal 2
      - flag +1 for each type that runs short
      - "each round: flag +1 on 5-6, else a Buccaneer or Bounty Hunter"
  - code: 1864
  - code: 1898
    harder: 1
    also: 2 wounds each, less one for each success
  - code: 1899
    enemies: 1 Mermaid (a Witch)
    leads_to: 2339
    also:
      - an enemy roll
      - her criticals knock everyone here down
  - code: 2043
    gives: 1
    harder: 1
    leads_to: 1179
    also:
      - "fog: no Run or Search, range 2"
      - goal by a test on g3
  - code: 2163
    gives: 2
    also:
      - Supernatural enemies leave, bar Ghosts
      - Story 2's chart applies
      - Buccaneers stay down
  - code: 2339
    gives: 2
  - code: 2369
    also:
      - no enemy roll
      - single-use recovery spots
  - code: 2684
    enemies: 1 Ghost (La Llorona; 4-5 character values)
    leads_to: 2163
    also: an enemy roll
  - code: 2830
    enemies: 1 Buccaneer (attacks at once)
    gains: any Gear card as his loot
