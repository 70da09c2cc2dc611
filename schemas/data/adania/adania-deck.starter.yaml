# A deck for Adania. Lines that start with # are comments.
# Check it with `tablesetter validate FILE` and print it with `tablesetter render FILE`.
kind: adania-deck
version: 1
name: My deck
author: Your name
# set_files: [elves.yaml, dwarves.xlsx]   # fan sets in this folder: the cards are looked up there
# With them, a bare name will do for a card, and `render --as-cards` prints the cards themselves.
cards:                  # 12 from at most two sets, none twice; these are made up
  - {name: Thorn Archer, set: elves, type: unit, strength: 3, speed: 2}   # the last three are optional
  - {name: Stag Rider, set: elves}
  - {name: Briar Wall, set: elves}
  - {name: Moonlit Path, set: elves}
  - {name: Dewdrop Tonic, set: elves}
  - {name: Seed Casket, set: elves}
  - {name: Gate Guard, set: Dwarves}
  - {name: Tunnel Sapper, set: Dwarves}
  - {name: Cave-In, set: Dwarves}
  - {name: Forge Song, set: Dwarves}
  - {name: Black Ale, set: Dwarves}
  - {name: Powder Chest, set: Dwarves}
