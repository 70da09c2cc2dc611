# yaml-language-server: $schema=armadas-deck.schema.json
# A deck for Armadas. Lines that start with # are comments. These cards are made up: put in yours.
# Check it with `tablesetter validate FILE`; `tablesetter render FILE` prints a registration sheet.
kind: armadas-deck
version: 1
name: My deck
author: Your name
captains:                   # exactly two
  - {name: Mara Voss, classes: [Corsair], origins: [North], knowledges: [Gunnery]}
  - {name: Old Tace, classes: [Mystic], origins: [Reef], knowledges: [Tides]}
warship: {name: The Heron, type: runner}   # carrier, runner, leviathan or breacher
welcome_decks: false        # true lets two welcome decks repeat cards
# Exactly 60 cards, one of each name and gambit (green, yellow or purple).
# A card needs a trait of either captain, or [world]. Add `count: 2` for more copies.
cards:
  - {name: Chain Shot, gambit: green, traits: [Gunnery]}
  - {name: Chain Shot, gambit: yellow, traits: [Gunnery]}
  - {name: Chain Shot, gambit: purple, traits: [Gunnery]}
  - {name: Grapeshot, gambit: yellow, traits: [Gunnery]}
  - {name: Grapeshot, gambit: purple, traits: [Gunnery]}
  - {name: Long Nine, gambit: green, traits: [Gunnery]}
  - {name: Long Nine, gambit: yellow, traits: [Gunnery]}
  - {name: Long Nine, gambit: purple, traits: [Gunnery]}
  - {name: Powder Monkey, gambit: green, traits: [Gunnery]}
  - {name: Powder Monkey, gambit: purple, traits: [Gunnery]}
  - {name: Raking Fire, gambit: green, traits: [Gunnery]}
  - {name: Raking Fire, gambit: yellow, traits: [Gunnery]}
  - {name: Raking Fire, gambit: purple, traits: [Gunnery]}
  - {name: Slow Match, gambit: green, traits: [Gunnery]}
  - {name: Slow Match, gambit: yellow, traits: [Gunnery]}
  - {name: Boarding Axe, gambit: green, traits: [Corsair]}
  - {name: Boarding Axe, gambit: yellow, traits: [Corsair]}
  - {name: Boarding Axe, gambit: purple, traits: [Corsair]}
  - {name: False Colours, gambit: yellow, traits: [Corsair]}
  - {name: False Colours, gambit: purple, traits: [Corsair]}
  - {name: Grappling Line, gambit: green, traits: [Corsair]}
  - {name: Grappling Line, gambit: yellow, traits: [Corsair]}
  - {name: Grappling Line, gambit: purple, traits: [Corsair]}
  - {name: Prize Crew, gambit: green, traits: [Corsair]}
  - {name: Prize Crew, gambit: purple, traits: [Corsair]}
  - {name: Ice in the Rigging, gambit: green, traits: [North]}
  - {name: Ice in the Rigging, gambit: yellow, traits: [North]}
  - {name: Ice in the Rigging, gambit: purple, traits: [North]}
  - {name: Whale Road, gambit: green, traits: [North]}
  - {name: Whale Road, gambit: yellow, traits: [North]}
  - {name: Drowned Bell, gambit: green, traits: [Mystic]}
  - {name: Drowned Bell, gambit: yellow, traits: [Mystic]}
  - {name: Drowned Bell, gambit: purple, traits: [Mystic]}
  - {name: Salt Circle, gambit: yellow, traits: [Mystic]}
  - {name: Salt Circle, gambit: purple, traits: [Mystic]}
  - {name: Witch Light, gambit: green, traits: [Mystic]}
  - {name: Witch Light, gambit: yellow, traits: [Mystic]}
  - {name: Witch Light, gambit: purple, traits: [Mystic]}
  - {name: Coral Knife, gambit: green, traits: [Reef]}
  - {name: Coral Knife, gambit: purple, traits: [Reef]}
  - {name: Pearl Diver, gambit: green, traits: [Reef]}
  - {name: Pearl Diver, gambit: yellow, traits: [Reef]}
  - {name: Pearl Diver, gambit: purple, traits: [Reef]}
  - {name: Neap Tide, gambit: green, traits: [Tides]}
  - {name: Neap Tide, gambit: yellow, traits: [Tides]}
  - {name: Rip Current, gambit: green, traits: [Tides]}
  - {name: Rip Current, gambit: yellow, traits: [Tides]}
  - {name: Rip Current, gambit: purple, traits: [Tides]}
  - {name: Slack Water, gambit: yellow, traits: [Tides]}
  - {name: Slack Water, gambit: purple, traits: [Tides]}
  - {name: Bilge Pump, gambit: green, traits: [world]}
  - {name: Bilge Pump, gambit: yellow, traits: [world]}
  - {name: Bilge Pump, gambit: purple, traits: [world]}
  - {name: Hardtack, gambit: green, traits: [world]}
  - {name: Hardtack, gambit: purple, traits: [world]}
  - {name: Lookout, gambit: green, traits: [world]}
  - {name: Lookout, gambit: yellow, traits: [world]}
  - {name: Lookout, gambit: purple, traits: [world]}
  - {name: Spare Canvas, gambit: green, traits: [world]}
  - {name: Spare Canvas, gambit: yellow, traits: [world]}
