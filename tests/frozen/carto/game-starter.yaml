# yaml-language-server: $schema=cartographers-game.schema.json
# A game of Cartographers. Lines that start with # are comments.
# Score it with `tablesetter cartographers score FILE` and print it with `tablesetter render FILE`.
kind: cartographers-game
version: 1
name: My game
author: Your name

# The scoring cards under A, B, C and D, by name or by number.
edicts: [Sentinel Wood, Canal Lake, Wildholds, Lost Barony]

# The map before anything was drawn:  . empty   M mountain   R ruins   W wasteland
grid:
  - "..........."
  - "...M.R....."
  - ".R......MR."
  - "..........."
  - "..........."
  - ".....M....."
  - "..........."
  - "..........."
  - ".RM......R."
  - ".....R.M..."
  - "..........."

# Add an entry as each season ends. To skip some, name the season, as in `season: winter`.
seasons:
  - season: spring
    coins: 1        # earned from shapes so far; mountains' coins are counted from the map
    drawn:          # the whole map:  T forest   V village   F farm   S water   X monster
      - "TTTT......."
      - "T.TMSR....."
      - "TT.FSS..MR."
      - "T..FFSS...."
      - "...F......."
      - ".....M....."
      - "..........."
      - "..........."
      - ".RM.....XR."
      - ".....R.M.X."
      - "..........X"
