# yaml-language-server: $schema=skull-tales-pvp.schema.json
# A game of Pillage and Plunder. `tablesetter skull-tales pvp` writes these for you.
kind: skull-tales-pvp
version: 1
scenario: 1                   # 1, 2 or 3
players: 3                    # 2 to 4
party_costs: [84, 90, 77]     # one for each player; leave it out to fill them in at the table
