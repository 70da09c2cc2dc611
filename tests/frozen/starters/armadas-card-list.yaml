# yaml-language-server: $schema=armadas-card-list.schema.json
# The cards that you know of, for checking typed decks: `tablesetter validate DECK --card-list FILE`.
# Lines that start with # are comments. These cards are made up: put in yours.
kind: armadas-card-list
version: 1
name: My cards
cards:
  - {name: Mara Voss, type: captain, traits: [Corsair, North, Gunnery]}
  - {name: Old Tace, type: captain, traits: [Mystic, Reef, Tides]}
  - {name: The Heron, type: runner warship}
  - {name: Chain Shot, traits: [Gunnery]}             # without a gambit: every gambit of this card
  - {name: Hardtack, gambit: green, traits: [world]}  # a world card suits any captain
