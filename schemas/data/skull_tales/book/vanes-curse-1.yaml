kind: skull-tales-adventure
name: Raid and Rescue
book: {campaign: Vane's Curse, chapter: 1}
objective: The prisoners, to the boat
voyage: Islands N, L, P, S
terrain: [village, special]
flag: 18
enemies: [Redcoat, Buccaneer, Bounty Hunter, Officer]
lost_enemy: Buccaneer
goals:
  - {goal: 1, type: achievement, fame: 5}
  - {goal: 2, type: item, fame: 5}
  - {goal: 3, type: achievement, fame: 5}
  - {goal: 4, type: npc, fame: 10}
  - {goal: 5, type: npc, fame: 10}
start: {tiles: s1 s5 s7 v2 v4, characters: in the boat on s5}
pile:
  - take v2 v4
  - pick 6 from any
  - shuffle
  - deal to board 17-10
enemy_charts:
  - columns: [Effect]
    rows:
      - 6-5 | nothing
      - 4 | 1 Bounty Hunter on v2 and 1 Buccaneer on v4
      - 3 | 1 Bounty Hunter on v4 and 1 Buccaneer on v2
      - 2-1 | flag +1
    remark: Rolled each Incident Round.
narrative:
  - {when: reveal v2, read: 2001}
  - {when: reveal v4, read: 1427}
  - {when: Door A tried, read: 2404}
  - {when: Door B tried, read: 2572}
  - {when: Door C tried, read: 2868}
  - {when: "All aboard, prisoners freed", read: 1764}
success:
  - {when: completed, fame: 15, coins: 20}
  - {when: others-completed, fame: 5, coins: 20}
  - {when: "Prisoners freed, none escaped", then: advance}
  - {when: Prisoners not freed, then: repeat}
moments:
  - code: 1028
    gives: 1
    rolls:
      - 6-5 | 4 Buccaneers and 2 Bounty Hunters
      - 4-3 | 2 Buccaneers and 2 Bounty Hunters
      - 2-1 | 3 Buccaneers
    also:
      - the roll fills s7
      - Buccaneer guards outside whenever the flag moves
  - code: 1105
  - code: 1427
    enemies: 4 Redcoats and 1 Officer on v4
    leads_to: 1548
    also: onward once all fall
  - code: 1548
    gives: 3
    leads_to: 2743
    also: gunpowder for the fort, once the prisoners are free
  - code: 1764
    leads_to: [2908, 1105]
    also: 2908 with a prisoner aboard, 1105 if s7 is gone
  - code: 2001
    enemies: 4 Redcoats and 1 Officer on v2
    leads_to: 2984
    also: onward by looting the Officer
  - code: 2404
    leads_to: 1028
    also: a test to break in, easier with an Axe
  - code: 2572
    enemies: 1 Bounty Hunter and Buccaneers
  - code: 2743
    needs: 3
    also:
      - s1 and s7 are removed
      - their enemies count as defeated
  - code: 2868
    gives: [4, 5]
    enemies: Buccaneers on s1
    leads_to: 1764
    also:
      - a test opens the cell
      - prisoners only move, and draw attacks
      - then two chart rolls a round
  - code: 2908
  - code: 2984
    gives: 2
    gains: "50 Coins, a Safeguard"
