# An adventure for Skull Tales. Lines that start with # are comments.
# Check it with `tablesetter validate FILE`, print its booklet with `tablesetter render FILE`,
# and print a table aid with `tablesetter skull-tales setup FILE`.
kind: skull-tales-adventure
version: 1
name: My adventure
author: Your name
premise: A dying gunner has sold you a map, and two other crews the same map.
objective: Dig up the chest and return to the boat.
terrain: [island, feat]
flag: 18                      # the space that the Pirate Flag starts on
enemies: [Buccaneer, Bounty Hunter, Ghost]
lost_enemy: Buccaneer

# secret_enemies: [Mummy]     # the summary does not name these
# cover: cover.png            # a picture beside this file, in place of the engraving
# pictures:
#   - {art: tiles.png, caption: How the first tiles lie}
# own_enemies:                # printed as cards; 6/9 is for 1-3 and for 4-5 characters
#   - {name: The Gunner, figure: Ghost, health: 6/9, attack: 3, text: "Hits deal 2 {wound}."}

goals:                        # type: item, achievement or npc
  - {goal: 1, type: item, name: A spade, fame: 5}
  - {goal: 2, type: item, name: The chest, fame: 10, coins: 30}

start:                        # tiles lie on the table; their tokens are dealt under "pile"
  tiles: i7 i6
  characters: in the boat on i7

pile:                         # take, set aside, pick, shuffle, stack, deal
  - set aside i8
  - take i1-i4
  - pick 2 from g1-g4
  - shuffle
  - stack main

board:                        # what happens as the Pirate Flag counts down
  - {space: 10, harder: 1}

enemy_charts:
  - columns: [1, 2]           # difficulties; or terrains, such as [island, cave]; or tiles
    rows:                     # the roll, then one entry a column
      - 6   | 2 Buccaneers    | 2 Buccaneers and 1 Ghost
      - 5-3 | 1 Bounty Hunter | 2 Buccaneers
      - 2-1 | nothing         | flag +1

narrative:                    # start, explore, enter, search, reveal, goals, or your own words
  - {when: search i2, read: 3110}
  - {when: explore i8, read: 3475}
  - {when: All in the boat with Goal 2, read: 3902}

moments:                      # "story" is read aloud; "text" is the rule; the rest is checked
  - code: 3110
    story: A spade stands in the sand. Its last owner is still holding on.
    text: Gain Goal 1. Put token i8 on top of the pile.
    gives: 1
    adds: i8 to main
  - code: 3475
    story: The cross on the map is here, and so is the gunner, who is looking much paler.
    text: Place 1 Ghost. Once it is defeated, whoever has Goal 1 may read 3640.
    enemies: 1 Ghost
  - code: 3640
    story: The spade rings on iron.
    needs: 1
    gives: 2
  - code: 3902
    story: You pass both of the other crews on your way out, and wave.
    ends: true

success:                      # completed, others-completed, failed, or your own words
  - {when: completed, fame: 10, coins: 10}
  - {when: others-completed, fame: 5, coins: 5}
  - {when: failed, then: repeat}

rules:
  - name: Heavy going
    text: Whoever carries the chest cannot run.
