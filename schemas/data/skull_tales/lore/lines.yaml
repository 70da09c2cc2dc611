# The sentences that join the parts of a generated adventure together. plots.yaml explains the slots.

lines:
  then_read: Then read {code}.
  leader_is: The {figure} is {leader}, and uses the values for {party} characters.
  voyage: In a campaign, the destination is island {one}, {two} or {three}.
  failed_with: Failed, with Goal {goal}

  # A campaign's chapters
  chapter_voyage: The destination is island {one}, {two} or {three}.
  all_aboard: All in the boat with Goals {goals}
  driven_off: "{villain} driven off"
  no_escape: This time there is no escape.
  villain_rule: >-
    Use any {figure} miniature, marked with a token, and this chapter's card. The adventure
    cannot be won while {villain} is on the table.
  villain_card: >-
    Use the {figure}'s card, with its values for 4-5 characters in a party of any size, and
    add each + above.
  vote: Vote; the Captain settles a tie.
  offer: To {deed}, read {code}.
  tick: Tick **{watchword}** in the campaign log.
