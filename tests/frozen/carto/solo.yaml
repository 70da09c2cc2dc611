kind: cartographers-map
version: 1
seed: first-light
origin:
  command: cartographers sheet
  options:
    ambush: mixed
    solo: true
  digest: sha256:7d10f58a54800f7e
rules: tabula-rasa
grid:
  - M.....R...R
  - '...........'
  - R..........
  - ..R........
  - '...........'
  - '...R.......'
  - '...........'
  - '......M.M.M'
  - '...........'
  - '...M......R'
  - '...........'
edicts:
  - Great City
  - Canal Lake
  - Greenbough
  - The Broken Road
ambushes:
  - Bugbear Assault
  - Kobold Onslaught
  - New 1
  - New 3
card_order:
  spring:
    - Treetop Village
    - Hinterland Stream
    - Hamlet
    - Farmland
    - Kobold Onslaught
    - Marshlands
  summer:
    - Homestead
    - Fishing Village
    - Hinterland Stream
    - Great River
    - Outpost Ruins
    - Temple Ruins
    - Hamlet
  fall:
    - Rift Lands
    - Hamlet
    - Temple Ruins
    - Fishing Village
    - Orchard
    - Forgotten Forest
    - Treetop Village
  winter:
    - Fishing Village
    - Hamlet
    - Bugbear Assault
    - Marshlands
    - Homestead
solo: true
