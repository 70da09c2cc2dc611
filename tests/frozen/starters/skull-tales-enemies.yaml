# yaml-language-server: $schema=skull-tales-enemies.schema.json
# Rows for `tablesetter skull-tales exchange ENEMY --enemies FILE`.
# Our source has only the six human enemies. Copy the others from the chart in your book.
#   nature:   human, supernatural, abomination or creature
#   behavior: stalker, criminal, guardian, harasser, savage or soldier
kind: skull-tales-enemies
version: 1
name: My enemies
enemies:
  - {name: My own enemy, nature: creature, behavior: [stalker, savage], threat: 2}
