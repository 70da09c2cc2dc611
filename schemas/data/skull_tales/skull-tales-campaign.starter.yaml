# A campaign for Skull Tales. Each chapter has the keys of an adventure.
# `tablesetter new skull-tales-adventure` explains them.
# Print it with `tablesetter render FILE`, and deal a chapter with
# `tablesetter skull-tales setup FILE --chapter 1`.
kind: skull-tales-campaign
version: 1
name: My campaign
author: Your name
premise: A map has been torn in two, and you have neither half.

chapters:
  - name: The first half
    objective: Take half of the map from its keeper.
    terrain: [island]
    flag: 18
    enemies: [Buccaneer]
    goals:
      - {goal: 1, type: item, name: Half a map, fame: 10}
    start: {tiles: i7, characters: in the boat}
    pile: [take i8, stack main, take i1-i4, shuffle, stack main]
    enemy_charts:
      - rows: [6-4 | 2 Buccaneers, 3-1 | 1 Buccaneer]
    narrative:
      - {when: explore i8, read: 3100}
    moments:
      - code: 3100
        story: The keeper hands it over, and asks for a passage home.
        text: Gain Goal 1. To agree, read 3200. To refuse, read 3300.
        gives: 1
      - {code: 3200, story: He talks all the way., ends: true}
      - code: 3300
        story: He watches you go, and starts to build a raft.
        records: Raft           # a watchword, which is ticked in the campaign log
        ends: true
    success:
      - {when: completed, fame: 10, coins: 10}
      - {when: failed, then: repeat}

  - name: The second half
    objective: Find the rest of the map.
    terrain: [cave]
    flag: 16
    enemies: [Buccaneer, Ghost]
    goals:
      - {goal: 1, type: item, name: The other half, fame: 10, coins: 30}
    start: {tiles: s5 c6, characters: in the boat}
    pile: [take c5, stack main, take c1-c4, shuffle, stack main]
    enemy_charts:
      - rows: [6-4 | 2 Ghosts, 3-1 | 1 Ghost]
    narrative:
      - {when: recorded Raft, read: 4100}   # read at the start, if it is ticked
      - {when: explore c5, read: 4200}
    moments:
      - {code: 4100, story: A raft lies on the shore., enemies: 2 Buccaneers on c6}
      - {code: 4200, story: It has been used to wrap a fish., gives: 1, ends: true}
    success:
      - {when: completed, fame: 20, coins: 20}
      - {when: failed, then: repeat}
