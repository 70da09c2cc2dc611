kind: skull-tales-adventure
name: Legends and Tales
book: {campaign: The Story Weaver, chapter: 5}
objective: Anansi, freed
voyage: Islands N, E, W, S
terrain: [island, special, temple, mountain, swamp, cave]
flag: 20
enemies: [Skeleton, Mummy, Buccaneer, Strangler, Ghost, Anansi Avatar, Mermaid, Drowned One,
  Amazon, Longshade, Bootbiter]
lost_enemy: Strangler
goals:
  - {goal: 1, type: item}
  - {goal: 2, type: item}
  - {goal: 3, type: item}
  - {goal: 4, type: item}
  - {goal: 5, type: item}
start: {tiles: i7 i6, characters: in the boat}
pile:
  - take s2 s4 t1-t3 m2 p4 c5
  - shuffle
  - stack main
  - set aside i4
enemy_charts:
  - rows:
      - 6-5 | 2 Longshades and 1 Bootbiter
      - 4-3 | 2 Drowned Ones and 1 Mermaid
      - 2-1 | 2 Skeletons and 1 Ghost
narrative:
  - {when: start, read: 2817}
  - {when: explore t1, read: 2070}
  - {when: explore t2, read: 1434}
  - {when: explore t3, read: 1274}
  - {when: explore p4, read: 2548}
  - {when: explore s2, read: 1608}
  - {when: explore s4, read: 2628}
  - {when: explore c5, read: 2114}
  - {when: explore m2, read: 2970}
  - {when: explore i4, read: 1638}
  - {when: Anansi Avatar defeated, read: 1362}
success:
  - {when: completed, fame: 20}
  - {when: others-completed, fame: 10}
  - {when: failed, then: repeat}
rules:
  - {name: "After s2, s4, m2, p4 and c5", adds: i4 to main}
  - {name: No Incident cards}
moments:
  - code: 1274
    gives: 5
    enemies: Longshades and 1 Bootbiter
    also: "Bee Ring: +1 to an attribute"
  - code: 1362
  - code: 1434
    gives: 4
    enemies: Drowned Ones and 1 Mermaid
    also: "Snake Bracelet: +2 to an attribute"
  - code: 1608
    enemies: Ghosts and 1 Buccaneer (Vane; immortal)
  - code: 1638
    enemies: 1 Anansi Avatar
    leads_to: 1362
    also: each round, flag +1 on 1-2
  - code: 2070
    gives: 3
    enemies: Skeletons and 1 Ghost
    also: "Jaguar Helmet: +1 to an attribute"
  - code: 2114
    enemies: Skeletons and 1 Ghost (La Llorona; 4-5 character values)
  - code: 2548
    enemies: 2 Drowned Ones and 1 Mermaid (Tlanchana; 4-5 character values)
    also: no Drowned Ones if Acpaxapo was freed
  - code: 2628
    enemies: Skeletons and 1 Mummy (Oggun; 4-5 character values)
  - code: 2817
    gives: [1, 2]
    also:
      - "Wisdom Pumpkin: +1 to two sorts of roll"
      - "Rainbow: a test to join a companion"
  - code: 2970
    enemies: 3 Amazons (one is La Biriteca; 4-5 character values)
    also: all leave if Honorable Death is on record
