# A map for Cartographers. Lines that start with # are comments.
# Check it with `tablesetter validate FILE` and print it with `tablesetter render FILE`.
kind: cartographers-map
version: 1
name: My map
author: Your name

# tabula-rasa: 11 x 11 with 5 mountains and 6 ruins, and no two of a kind side by side.
# custom: any size up to 26 x 26, with whatever you like on it.
rules: tabula-rasa

# Top row first:  . empty   M mountain   R ruins   W wasteland
grid:
  - "..........."
  - "..M....R..."
  - "....R....M."
  - ".R........."
  - "..........."
  - "....M...R.."
  - "..........."
  - "..R........"
  - ".......M..."
  - ".M...R....."
  - "..........."

# To print scoring cards in the season boxes, remove the # from the next line.
# edicts: [Treetower, Canal Lake, Wildholds, Borderlands]
# To print a rule of your own below the map:
# special_rule: A village beside the wasteland earns a coin.
