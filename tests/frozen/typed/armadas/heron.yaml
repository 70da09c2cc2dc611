# An unofficial example. The cards are made up, and are not those of Blood and Salt.
kind: armadas-deck
version: 1
name: The Heron's Broadside
captains:
  - {name: Mara Voss, classes: [Corsair], origins: [North], knowledges: [Gunnery]}
  - {name: Old Tace, classes: [Mystic], origins: [Reef], knowledges: [Tides]}
warship: {name: The Heron, type: runner}
welcome_decks: false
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
