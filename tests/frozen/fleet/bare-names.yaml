kind: adania-deck
set_files: [set.json]
cards:
  - Reef Sentry
  - Eel Courier
  - Old Hermit Crab
  - Foam Lancer
  - Undertow
  - Spring Tide
  - Sea Fret
  - Cold Current
  - Bottled Squall
  - Sunken Hoard
  - Pearl Chalice
  - Angler's Lamp
