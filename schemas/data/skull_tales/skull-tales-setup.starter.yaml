# An adventure with its Tile Tokens dealt. Write one yourself only to fix the order of a pile.
# `tablesetter skull-tales setup` writes these for you.
kind: skull-tales-setup
version: 1
name: My setup
piles:                        # top token first
  - {name: main, tokens: [i3, i1, i2]}
board:
  - {space: 9, token: i8}
adventure:                    # the keys of a skull-tales-adventure
  objective: Find the chest.
  terrain: [island]
  flag: 16
  enemies: [Buccaneer]
  lost_enemy: Buccaneer
  goals:
    - {goal: 1, type: item, fame: 10}
  start: {tiles: i7}
  pile: [take i1-i3, shuffle, stack main, take i8, deal to board 9]
  board:
    - {space: 9, joins: main}
  enemy_charts:
    - rows: [6-5 | 2 Buccaneers, 4-1 | 1 Buccaneer]
  narrative:
    - {when: explore i8, read: 3001}
  moments:
    - {code: 3001, gives: 1}
