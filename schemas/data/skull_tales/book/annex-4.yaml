kind: skull-tales-adventure
name: Sea Hunters
book: {campaign: Annexes, chapter: 4}
objective: The party reunited, then escape
terrain: [island, temple, feat, mountain, swamp]
flag: 20
enemies: [Drowned One, Strangler, Mermaid, Longshade, Bootbiter]
lost_enemy: Drowned One
goals:
  - {goal: 1, type: item, fame: 5}
  - {goal: 2, type: achievement, fame: 10}
  - {goal: 3, type: item, fame: 5}
  - {goal: 4, type: item, fame: 5}
start:
  tiles: t2-t4 i5 i6 g7 m1 m2 p1 p2 p5
  characters: each on the tile of a drawn token
  goals: [1, 2, 3, 4]
pile:
  - take t2-t4 i5 i6 g7 m1 m2 p1 p2 p5
  - shuffle
  - stack main as markers
enemy_charts:
  - columns: [Island and Feat, Temple, Swamp, Mountain]
    rows:
      - 6 | 1 Longshade | 1 Bootbiter | 1 Longshade | 1 Bootbiter
      - 5-4 | 1 Mermaid | 1 Longshade | 1 Mermaid | 1 Strangler
      - 3-1 | 1 Drowned One | 1 Strangler | 1 Drowned One | 1 Mermaid
    remark: "Each Incident Round: one drawn tile and one roll for every occupied tile."
narrative:
  - {when: Goal 1 revealed, read: 2709}
  - {when: Goal 2 revealed, read: 1918}
  - {when: Goal 3 revealed, read: 1488}
  - {when: Goal 4 revealed, read: 1720}
  - {when: On the red X of tile t3, read: 2589}
  - {when: Door of tile t3 tried, read: 2602}
  - {when: All escape, read: 2795}
success:
  - {when: completed, fame: 10}
  - {when: Anyone left behind, then: repeat}
rules:
  - {name: Flag +1 each round only}
  - {name: Goals lie face down}
moments:
  - code: 1488
    gives: 3
    also: heals fully, once
  - code: 1720
    gives: 4
    also: destroys one Abomination in sight and heals 2, once
  - code: 1918
    gives: 2
  - code: 1920
    needs: 2
    places: i7
    leads_to: 2795
    also:
      - no enemy roll
      - onward with all aboard and Goal 1
  - code: 2589
    leads_to: 1920
    also: "without Goal 2: test, or 1 wound"
  - code: 2602
    also: the door holds, at no cost
  - code: 2709
    gives: 1
  - code: 2795
    gains: "the Captaincy (for Goal 1), a Schooner, 4 (icon not in our source), 50 Coins of Crew Booty"
    ends: true
