kind: skull-tales-adventure
name: The Temple of Anansi
book: {campaign: The Story Weaver, chapter: 2}
objective: The temple and every clue, then the boat
voyage: Islands K, J, L, M
terrain: [mountain, cave, temple]
flag: 20
enemies: [Strangler, Longshade, Bootbiter, Darkclaw]
lost_enemy: Strangler
goals:
  - {goal: 1, type: achievement, fame: 5}
  - {goal: 2, type: achievement, fame: 5}
  - {goal: 3, type: achievement, fame: 5}
  - {goal: 4, type: item, fame: 10}
start: {tiles: i7, characters: in the boat}
pile:
  - take m1-m3
  - shuffle
  - stack mountain
  - take c1 c2 c4-c6
  - shuffle
  - stack cave for later
  - set aside c3
  - take t7
  - deal to board 12
board:
  - {space: 12, joins: cave, harder: 1}
enemy_charts:
  - columns: [1, 2, 3]
    rows:
      - 6 | nothing | nothing | flag +1
      - 5 | nothing | nothing | flag +1
      - 4 | nothing | 1 Bootbiter | 1 Bootbiter
      - 3 | 1 Strangler | 1 Longshade | 1 Longshade
    second_die:
      name: Placed with whoever has
      rows:
        - 6 | most Coins (this adventure)
        - 5 | most Gear cards
        - 4 | most Fame (this adventure)
    remark: "Each Enemy Round, a red die for the enemy and a black one for its place. One die when exploring."
narrative:
  - {when: start, read: 2380}
  - {when: explore m3, read: 2562}
  - {when: search c5, read: 2317}
  - {when: search c6, read: 1472}
  - {when: explore t7, read: 1657}
  - {when: "All aboard with Goals 2, 3 and 4", read: 1741}
success:
  - {when: completed, fame: 10}
  - {when: others-completed, fame: 5}
  - {when: "Every clue found, island not left", then: advance}
  - {when: A clue not found, then: repeat}
moments:
  - code: 1253
    places: c3
    opens: cave
    harder: 1
    also:
      - linked to m3
      - an enemy roll
      - caves are dark without a torch
  - code: 1472
    gives: 3
  - code: 1657
    gives: 4
    places: t7
    enemies: Darkclaws
    leads_to: 1939
  - code: 1741
  - code: 1939
    gains: Naylamp's Tumi
  - code: 2317
    gives: 2
  - code: 2380
    enemies: Stranglers
  - code: 2516
    gives: 1
    leads_to: 1253
    also: onward with four lots of vines or rope
  - code: 2562
    enemies: 1 Darkclaw
    leads_to: 2516
    also: onward by a Search of the cleared tile
known_slips:
  - roll 2 has no row in the Enemy Chart
  - roll 1 has no row in the Enemy Chart
  - roll 3 has no row in the second die of the Enemy Chart
  - roll 2 has no row in the second die of the Enemy Chart
  - roll 1 has no row in the second die of the Enemy Chart
