# The scores of a Cartographers club night. Lines that start with # are comments.
# A spreadsheet will do as well, with the columns Name, Round 1, Monsters 1, Round 2 and so on.
# Rank the players with `tablesetter cartographers standings FILE`.
kind: cartographers-results
version: 1
name: My club night
rounds: 2
players:
  - name: Ada
    results:
      - {round: 1, score: 88, monsters: 4}    # the loss to monsters breaks a tie
      - {round: 2, score: 71, monsters: 9}
  - name: Ben
    results:
      - {round: 1, score: 79, monsters: 2}
      - {round: 2, score: 80, monsters: 6}
  - name: Cleo
    results:                                  # leave out a round that was not played
      - {round: 2, score: 93, monsters: 0}
