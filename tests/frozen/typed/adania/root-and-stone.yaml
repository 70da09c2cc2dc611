# A deck from two of the unofficial sets beside this file.
kind: adania-deck
version: 1
name: Root and Stone
set_files: [thornwood.yaml, dwarves.xlsx]
cards:
  - {name: Thorn Archer, set: elves}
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
