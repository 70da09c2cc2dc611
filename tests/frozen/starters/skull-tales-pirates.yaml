# yaml-language-server: $schema=skull-tales-pirates.schema.json
# The pirate cards that you own, for `tablesetter skull-tales pvp --pirates FILE`.
# Our source lacks the cards, so these rows are blanks: copy yours over them.
# Only the name is needed. A draft takes three pirates a player.
kind: skull-tales-pirates
version: 1
name: My pirates
pirates:
  - {name: First pirate, cost: 30, initiative: 1}
  - {name: Second pirate, cost: 30, initiative: 2}
  - {name: Third pirate, cost: 30, initiative: 3}
  - {name: Fourth pirate, cost: 30, initiative: 4}
  - {name: Fifth pirate, cost: 30, initiative: 5}
  - {name: Sixth pirate, cost: 30, initiative: 6}
