# An unofficial adventure that uses most of the format: two piles, a token on the board,
# a chart by terrain, a chart of its own, and a moment with a table.
kind: skull-tales-adventure
name: The Salt Bell
premise: >
  Each dusk a bell rings under Tern Island, and each dawn another fisherman is found to have
  walked into the sea. The village has scraped together a reward. It is mostly in fish.
objective: Silence the bell and return to the boat.
terrain: [swamp, cave]
flag: 18
enemies: [Drowned One, Mermaid, Ghost]
lost_enemy: Drowned One

goals:
  - {goal: 1, type: item, name: Beeswax, fame: 5}
  - {goal: 2, type: npc, name: The sexton, fame: 5}
  - {goal: 3, type: item, name: The clapper, fame: 10, coins: 30}

start:
  tiles: i7 p2
  characters: in the boat on i7

pile:
  - take p5
  - stack swamp
  - take p1
  - pick 2 from p3 p4 p6
  - shuffle
  - stack swamp
  - take c1-c4
  - shuffle
  - stack cave for later
  - take c6
  - deal to board 11

board:
  - {space: 11, joins: cave}
  - {space: [14, 8, 4], text: The bell tolls. Roll on its chart.}

enemy_charts:
  - columns: [swamp, cave]
    rows:
      - 6   | 1 Mermaid and 1 Drowned One | 2 Ghosts
      - 5-3 | 2 Drowned Ones              | 1 Mermaid and 2 Drowned Ones
      - 2-1 | nothing                     | 2 Drowned Ones

charts:
  - name: The bell tolls
    rows:
      - 6-5 | You shake it off
      - 4-2 | Everyone moves 2 spaces toward water
      - 1   | The Captain is Stunned
    remark: Whoever shares a tile with Goal 1 hears nothing.

narrative:
  - {when: search p1, read: 5120}
  - {when: explore p5, read: 5377}
  - {when: explore c3, read: 5046}
  - {when: explore c6, read: 5808}
  - {when: All in the boat with Goal 3, read: 5590}

moments:
  - code: 5120
    title: The hive
    story: Wild bees have built in a drowned man's hat. They seem to be deaf to the bell.
    text: Gain Goal 1, and roll 1d6.
    gives: 1
    rolls:
      - 6-3 | They let you be
      - 2-1 | Take 1 wound
  - code: 5377
    title: The steeple
    story: What you took for a stump has a weathercock on it. Stairs wind down inside.
    text: Beyond this tile, draw from the cave pile.
    opens: cave
  - code: 5046
    title: The sexton
    story: An old man sits on a ledge with his fingers in his ears. He has been there since spring.
    text: Place 2 Drowned Ones. Whoever defeats the second gains Goal 2.
    enemies: 2 Drowned Ones
    gives: 2
  - code: 5808
    title: The belfry
    story: The bell is white with salt. A mermaid lies along the beam, pushing it with her tail.
    text: >
      Place 1 Mermaid and 2 Ghosts. Once they are defeated, make a Strength 5 roll here, or a
      Strength 3 roll with Goal 2. If you pass, read 5263.
    enemies: 1 Mermaid and 2 Ghosts
  - code: 5263
    title: Tongue-tied
    story: The clapper comes away. The bell swings on, mouthing at you.
    gives: 3
    flag: 1
  - code: 5590
    title: Dusk
    story: The sun goes down, and the whole village stands on the quay listening to nothing.
    ends: true

success:
  - {when: completed, fame: 10, coins: 20}
  - {when: others-completed, fame: 5, coins: 20}
  - {when: "Failed, with Goal 3", then: advance}
  - {when: failed, then: repeat}

rules:
  - name: Low water
    text: If the cave pile is empty before the flag reaches space 11, token c6 joins it at once.
