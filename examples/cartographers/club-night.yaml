kind: cartographers-event
version: 1
name: Winter Cup
seed: cup
origin:
  command: cartographers event
  options:
    names: Ada,Ben,Cleo,Dev,Eva,Finn
    rounds: 3
    title: Winter Cup
    table_size: 4
  digest: sha256:d12784cbc6bf2eec
players: [Ada, Ben, Cleo, Dev, Eva, Finn]
rounds:
  - rules: tabula-rasa
    grid:
      - '.......M...'
      - '...........'
      - M.......R..
      - .M.........
      - ..R........
      - M........R.
      - '...........'
      - R..........
      - '........R..'
      - '...R...M...'
      - '...........'
    edicts:
      - Stoneside Forest
      - Mages Valley
      - The Cauldrons
      - Wildholds
    ambushes:
      - Goblin Attack
      - Bugbear Assault
      - Kobold Onslaught
      - Gnoll Raid
    card_order:
      spring:
        - Forgotten Forest
        - Hamlet
        - Treetop Village
        - Fishing Village
        - Bugbear Assault
        - Hinterland Stream
      summer:
        - Forgotten Forest
        - Farmland
        - Orchard
        - Temple Ruins
        - Gnoll Raid
        - Hamlet
        - Marshlands
        - Homestead
      fall:
        - Hinterland Stream
        - Outpost Ruins
        - Hamlet
        - Great River
        - Farmland
        - Treetop Village
      winter:
        - Kobold Onslaught
        - Rift Lands
        - Homestead
        - Marshlands
        - Farmland
        - Temple Ruins
        - Goblin Attack
        - Forgotten Forest
    tables:
      - players: [Finn, Ben, Ada]
      - players: [Cleo, Dev, Eva]
  - rules: tabula-rasa
    grid:
      - '...M.......'
      - '...........'
      - '...........'
      - '....R......'
      - ..R......R.
      - '...........'
      - '...........'
      - ..M.R......
      - '....M......'
      - '...MR..R..M'
      - '...........'
    edicts:
      - Shieldgate
      - Greenbough
      - The Golden Granary
      - The Broken Road
    ambushes:
      - Goblin Attack
      - Bugbear Assault
      - Kobold Onslaught
      - Gnoll Raid
    card_order:
      spring:
        - Temple Ruins
        - Treetop Village
        - Marshlands
        - Hinterland Stream
        - Kobold Onslaught
        - Hamlet
        - Rift Lands
        - Outpost Ruins
        - Forgotten Forest
      summer:
        - Temple Ruins
        - Hinterland Stream
        - Forgotten Forest
        - Outpost Ruins
        - Rift Lands
        - Farmland
        - Homestead
        - Orchard
      fall:
        - Rift Lands
        - Hinterland Stream
        - Great River
        - Farmland
        - Hamlet
        - Fishing Village
      winter:
        - Gnoll Raid
        - Hamlet
        - Outpost Ruins
        - Temple Ruins
        - Farmland
        - Homestead
        - Fishing Village
    tables:
      - players: [Dev, Eva, Ben]
      - players: [Cleo, Ada, Finn]
  - rules: tabula-rasa
    grid:
      - .M......R..
      - '.....M.....'
      - '...........'
      - ..M........
      - .M.........
      - '.....R.....'
      - R.M........
      - .R.........
      - '........R..'
      - '...........'
      - '.........R.'
    edicts:
      - Shoreside Expanse
      - Lost Barony
      - Great City
      - Sentinel Wood
    ambushes:
      - Goblin Attack
      - Bugbear Assault
      - Kobold Onslaught
      - Gnoll Raid
    card_order:
      spring:
        - Outpost Ruins
        - Forgotten Forest
        - Temple Ruins
        - Kobold Onslaught
        - Rift Lands
        - Treetop Village
        - Fishing Village
        - Marshlands
        - Hinterland Stream
      summer:
        - Rift Lands
        - Treetop Village
        - Farmland
        - Bugbear Assault
        - Marshlands
        - Orchard
        - Great River
      fall:
        - Hamlet
        - Farmland
        - Treetop Village
        - Fishing Village
        - Homestead
      winter:
        - Treetop Village
        - Temple Ruins
        - Gnoll Raid
        - Orchard
        - Outpost Ruins
        - Rift Lands
        - Marshlands
    tables:
      - players: [Dev, Ben, Finn]
      - players: [Cleo, Eva, Ada]
