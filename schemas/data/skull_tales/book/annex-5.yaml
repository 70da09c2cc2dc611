kind: skull-tales-adventure
name: The Den
book: {campaign: Annexes, chapter: 5}
objective: Survival, then escape
terrain: [swamp, cave]
flag: 18
enemies: [Cursed One, Longshade, Drowned One]
lost_enemy: Cursed One
goals:
  - {goal: 1, type: achievement, fame: 5}
  - {goal: 2, type: achievement, fame: 5}
  - {goal: 3, type: achievement, fame: 5}
  - {goal: 4, type: achievement, fame: 10}
  - {goal: 5, type: achievement, fame: 10}
start: {tiles: p4, characters: in the green area}
pile:
  - take p1-p3
  - shuffle
  - stack swamp
  - take c1 c3 c5
  - shuffle
  - stack cave for later
enemy_charts:
  - columns: [Swamp and Feat, Cave]
    rows:
      - 6-5 | 1 Longshade | 2 Cursed Ones
      - 4-3 | 1 Drowned One | 1 Cursed One
      - 2-1 | 1 Drowned One | 1 Cursed One
narrative:
  - {when: start, read: 1606}
  - {when: search p1, read: 2630}
  - {when: search p3, read: 2955}
  - {when: explore c3, read: 1361}
  - {when: search c1, read: 1130}
  - {when: explore s3, read: 1722}
  - {when: explore s5, read: 2526}
  - {when: advance, read: 1211}
success:
  - {when: completed, fame: 10}
  - {when: failed, then: repeat}
rules:
  - {name: One starting weapon}
  - {name: All start wounded}
  - {name: Starvation}
moments:
  - code: 1130
    gives: 5
    leads_to: 2593
    also: "with Goal 4, a dive: test, or 1 wound"
  - code: 1211
    gains: "the Captaincy (for most Fame), a Frigate"
    rolls:
      - 6-5 | Metal, 10 Fame
      - 4-3 | Rum, 5 Fame
      - 2-1 | Wood, 5 Fame
    also: rolled by each who carries goods from s3
  - code: 1330
    gains: 1 Axe
  - code: 1361
    gives: 4
  - code: 1606
    gives: 2
    leads_to: 1330
  - code: 1722
    places: s3
    also:
      - no enemy roll
      - goods that take one hand
  - code: 1968
    gives: 3
    places: g1
    opens: cave
    flag: 1
    also:
      - linked to p3
      - no enemy roll
  - code: 2526
    enemies: Drowned Ones
    leads_to: 1211
    also: onward with the tile clear and all aboard
  - code: 2593
    needs: 4
    places: c4 s5
    lays: s5
    flag: 1
    leads_to: [2526, 2856]
    also:
      - s5 is laid when explored
      - 2856 at the door
  - code: 2630
    gives: 1
    also: five helpings of fruit end Starvation
  - code: 2856
    leads_to: 1722
    also: a test to break in, easier with an Axe
  - code: 2955
    leads_to: 1968
    also: two tests clear the vines
