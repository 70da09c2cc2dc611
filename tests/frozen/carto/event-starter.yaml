# yaml-language-server: $schema=cartographers-event.schema.json
# A club night of Cartographers. Lines that start with # are comments.
# `tablesetter cartographers event --names A,B,C -f yaml` writes a whole one for you to edit.
# Check it with `tablesetter validate FILE` and print it with `tablesetter render FILE`.
kind: cartographers-event
version: 1
name: My club night
author: Your name
players: [Ada, Ben, Cleo, Dev, Eva]
rounds:
  - edicts: [Treetower, Canal Lake, Wildholds, Borderlands]
    grid:           # top row first:  . empty   M mountain   R ruins   W wasteland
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
    tables:         # each in clockwise order; leave this out to seat everyone together
      - players: [Ada, Cleo, Eva]
      - players: [Ben, Dev]
  - edicts: [Great City, Lost Barony, Greenbough, Mages Valley]
    grid:
      - "..........."
      - "....R...M.."
      - "..M........"
      - "......WW.R."
      - ".R...WWW..."
      - "......WW..."
      - "...M.....M."
      - ".......R..."
      - "..R........"
      - ".....M..R.."
      - "..........."
    tables:
      - players: [Ada, Dev, Ben]
      - players: [Cleo, Eva]
