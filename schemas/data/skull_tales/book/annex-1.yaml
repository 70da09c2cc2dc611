kind: skull-tales-adventure
name: Deadly Challenge
book: {campaign: Annexes, chapter: 1}
objective: Every Champion and rival, defeated
terrain: [island, feat, swamp]
flag: 18
enemies: [Redcoat, Buccaneer, Bounty Hunter, Officer, Cannibal, Amazon]
lost_enemy: Cursed One
goals:
  - {goal: 1, type: achievement, fame: 5}
  - {goal: 2, type: achievement, fame: 5}
  - {goal: 3, type: achievement, fame: 5}
  - {goal: 4, type: achievement, fame: 5}
  - {goal: 5, type: achievement, fame: 5}
start: {tiles: i1 i5 i11-i16 g5 p1 p2, characters: each on the tile of a drawn token}
pile:
  - take i1 i5 i11-i16 g5 p1 p2
  - shuffle
  - stack main as markers
  - take c1-c6
  - shuffle
  - stack cave as markers
enemy_charts:
  - columns: [Result]
    rows:
      - 6-5 | 1 Champion
      - 4-3 | 1 Amazon
      - 2-1 | 1 Cannibal
    remark: "Rolled on entering an empty tile. Champion: draw from the cave pile."
charts:
  - name: Champions Chart
    by: token
    columns: [Champion, Stats]
    rows:
      - c1 | Redcoat | 2 / 5 (icons in the book)
      - c2 | Officer | melee damage 2 / 5 (icon in the book)
      - c3 | Buccaneer | Strength 4
      - c4 | Bounty Hunter | Impervious 1
      - c5 | Amazon | 6 (icon in the book)
      - c6 | Cannibal | 6 (icon in the book)
narrative:
  - {when: Each Champion defeated, read: 2529}
  - {when: Last enemy defeated (5 Champions and all rivals), read: 2511}
success:
  - {when: completed, fame: 20, coins: 20}
  - {when: failed, then: repeat}
rules:
  - {name: One starting Gear card}
  - {name: Five Gear decks}
  - {name: "All against all, no Allies"}
  - {name: Calling a challenge}
  - {name: Flag +1 each round only}
moments:
  - code: 2511
    ends: true
    gains: "the Captaincy, a ship, 4 Supplies, 2 Rum, 4 random Goods"
    also: all recover
  - code: 2529
    gives: [1, 2, 3, 4, 5]
    gains: 20 Coins (if no goal is left)
    also: one goal, at random
