kind: skull-tales-adventure
name: Beyond the End of the World
book: {campaign: The Story Weaver, chapter: 3}
objective: Anansi's Pumpkin and all Wisdom, then escape
voyage: "Island M; Morale 15. Port: 16 Time Units, no Event cards"
terrain: [mountain, cave, temple, swamp, island, feat]
flag: 20
enemies: [Redcoat, Bounty Hunter, Buccaneer, Amazon, Skeleton, Drowned One, Cursed One, Ghost,
  Anansi Weaver, Mermaid, Longshade, Bootbiter, Strangler]
lost_enemy: roll
goals:
  - {goal: 1, type: item, fame: 10}
start: {tiles: m2 c4 t5 p5 i7 i10 g4-g7, characters: in the boat on i7, goals: [1, 2, 3, 4, 5]}
pile:
  - take m2 c4 t5 p5 i7 i10 g4-g7
  - shuffle
  - stack main as markers
  - pick 10 from any
  - deal to table as Wisdom
enemy_charts:
  - columns: [m2 g4 g5 g7, p5 c4 i7, t5 i10 g6]
    rows:
      - 6-5 | nothing | nothing | nothing
      - 4 | 1 Amazon | 1 Bootbiter | 1 Ghost
      - 3 | 1 Buccaneer | 1 Longshade | 1 Cursed One
      - 2 | 1 Bounty Hunter | 1 Strangler | 1 Drowned One
      - 1 | 1 Redcoat | 1 Mermaid | 1 Skeleton
    remark: Rolled on entering any tile.
narrative:
  - {when: start, read: 1210}
  - {when: goal 1, read: 1779}
  - {when: "Goal 2, 3, 4 or 5 achieved", read: 1837}
  - {when: All Wisdom gathered, read: 2241}
  - {when: Aboard with all Wisdom, read: 1289}
success:
  - {when: completed, fame: 20, coins: 100, shared: true}
  - {when: others-completed, fame: 10, coins: 100, shared: true}
  - {when: "All Wisdom gathered, island not left", then: advance}
  - {when: Wisdom not all gathered, then: repeat}
rules:
  - {name: Travel by drawn tokens}
  - {name: Leaving a tile}
  - {name: Flag +1 each round only}
  - {name: No Incident cards}
  - {name: Carrying Wisdom}
moments:
  - code: 1210
  - code: 1289
    also: only Goal 1 is kept
  - code: 1779
    gives: 1
    also:
      - by a test
      - it holds any amount of Wisdom
  - code: 1837
    rolls:
      - 6 | full recovery (icon not in our source)
      - 5 | all discarded (icon not in our source)
      - 4 | 5 Fame
      - 3 | the best of 3 Search cards
      - 2 | this turn's spending back
      - 1 | to any tile; turn ends
    also: first time only
  - code: 2241
    enemies: 1 Anansi Weaver on i7
    also: it must fall before you leave
known_slips:
  - goals 2, 3, 4 and 5 aren't in the Goal Chart
