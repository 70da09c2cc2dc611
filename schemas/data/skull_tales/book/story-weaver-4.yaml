kind: skull-tales-adventure
name: Ix Chel
book: {campaign: The Story Weaver, chapter: 4}
objective: Ix Chel's rainbow, then escape
voyage: "Islands A, B, C, N; Morale 15; the Megalodon. Port: 12 Time Units, no Event cards"
terrain: [mountain, temple, feat, crypt]
flag: 20
enemies: [Amazon, Anansi Weaver, Skeleton, Mummy, La Biriteca, Cursed One]
lost_enemy: Amazon
goals:
  - {goal: 1, type: achievement, fame: 5}
  - {goal: 2, type: achievement, fame: 5}
  - {goal: 3, type: item, fame: 10}
start: {tiles: i7, characters: in the boat}
pile:
  - take m1-m3
  - shuffle
  - stack main
  - take t4-t6 g6
  - shuffle
  - stack second for later
  - set aside t7 s4
enemy_charts:
  - columns: [1, 2, 3]
    rows:
      - 6-5 | 3 Amazons | 1 Amazon and 2 Cursed Ones | nothing
      - 4 | 2 Amazons | 1 Amazon and 1 Cursed One | nothing
      - 3 | 2 Amazons | 1 Amazon and 1 Cursed One | flag +1
      - 2-1 | 2 Amazons | 2 Cursed Ones | flag +1
narrative:
  - {when: explore m2, read: 2208}
  - {when: explore m1, read: 2486}
  - {when: reveal g6, read: 1944}
  - {when: search t4, read: 2291}
  - {when: empty second, read: 2553}
  - {when: explore t7, read: 1771}
  - {when: goal 3, read: 1181}
  - {when: La Biriteca defeated, read: 1777}
  - {when: Aboard with the rainbow, read: 1256}
success:
  - {when: completed, fame: 20}
  - {when: others-completed, fame: 10}
  - {when: "Rainbow taken, island not left", then: advance}
  - {when: Rainbow not taken, then: repeat}
moments:
  - code: 1181
    gives: 3
    enemies: 3 Amazons on i7 (one is La Biriteca)
    harder: 1
    also:
      - the party moves to m1
      - an enemy roll each round
  - code: 1256
  - code: 1443
    gives: 1
  - code: 1520
    places: s4
    enemies: Mummies
    flag: 1
    gains: 15 Coins as each one's loot
  - code: 1771
    places: t7
    enemies: Skeletons and 1 Anansi Weaver
    leads_to: 1181
    also:
      - no moving walls or boulder
      - onward by looting the Weaver
  - code: 1777
    leads_to: 1827
    also: "a choice: record Honorable Death, or go on"
  - code: 1827
  - code: 1944
    enemies: 1 Cursed One
    also:
      - no tile is laid
      - test, or 1 wound and Knocked Down
  - code: 2159
    gives: 2
    also:
      - diving test, or Stunned
      - firearms unloaded
  - code: 2208
    leads_to: [1443, 2159]
    also:
      - an enemy roll
      - 1443 in the plants, 2159 by a Search
  - code: 2284
    needs: [1, 2]
    places: g1
    enemies: 1 Cursed One
    opens: second
    harder: 1
    also: linked to m1
  - code: 2291
    leads_to: 1520
    also: a closed door, and a test to study it
  - code: 2486
    leads_to: 2652
    also:
      - an enemy roll
      - a test at the statue
  - code: 2553
    adds: t7 to second
    also: it is drawn next
  - code: 2652
    leads_to: 2284
    also: Goals 1 and 2 go into its eyes
