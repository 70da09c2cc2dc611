kind: skull-tales-adventure
name: Shackled
book: {campaign: Annexes, chapter: 2}
objective: Out of the shackles, then off the island
terrain: [island, port]
flag: 16
enemies: [Redcoat, Officer, Bounty Hunter]
lost_enemy: Redcoat
goals:
  - {goal: 1, type: item, fame: 5}
  - {goal: 2, type: item, fame: 5}
  - {goal: 3, type: item, fame: 5}
  - {goal: 4, type: item, coins: 40}
start: {tiles: i1, characters: in the green area}
pile:
  - take i11-i16
  - shuffle
  - stack main
  - take i7
  - deal to board 9
board:
  - {space: 9, joins: main}
enemy_charts:
  - rows:
      - 6-5 | 2 Redcoats
      - 4-1 | 1 Redcoat
narrative:
  - {when: search i12, read: 1173}
  - {when: explore i14, read: 1713}
  - {when: search i11, read: 2988}
  - {when: search i16, read: 2274}
  - {when: explore i7, read: 1621}
  - {when: success, read: 1265}
success:
  - {when: completed, fame: 10}
  - {when: Island not left, then: repeat}
rules:
  - {name: No starting Gear}
  - {name: Shackled}
moments:
  - code: 1173
    gives: 4
  - code: 1265
    gains: "the Captaincy, a Schooner, 3 (icon not in our source), 5 random Goods"
    also: Captaincy for Goal 4, else by tests in order of Fame
  - code: 1621
    enemies: Bounty Hunters
    ends: true
    also: won once the tile is clear and all are unshackled
  - code: 1713
    enemies: Redcoats and 1 Officer
    leads_to: 2773
    also: onward by looting the Officer
  - code: 2274
    gives: 3
    gains: 1 Pistol (unloaded)
    also: test, or 2 wounds
  - code: 2773
    gives: 1
    also:
      - it opens shackles
      - 1 Fame for freeing another
  - code: 2988
    gives: 2
    gains: 1 Sword
