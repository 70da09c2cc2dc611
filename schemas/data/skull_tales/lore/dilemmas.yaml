# The choice that closes each chapter of a campaign, and what comes of it in the next. All of it is
# our own and unofficial. A seed picks by position, so a list may be reworded, but never reordered
# or grown.

# One way pays now and costs later, and the other the reverse. The log holds only a watchword, so
# that neither it nor the next Narrative Chart gives anything away. A deed completes "To ..., read
# 1234".
dilemmas:
  - title: The powder monkey
    story: A child of ten has been left behind, holding {villain}'s hat.
    ways:
      - deed: send the child home with a purse
        watchword: Lantern
        now:
          title: A fare home
          stories:
            - The child bites each coin, and looks at you for a long time.
          text: The Captain loses 10 Coins, or as many as there are.
        later:
          title: Chalk marks
          stories:
            - Someone about four feet tall has been here, drawing arrows.
          text: >-
            The Captain may look at the top three tokens of the pile, and put them back
            in any order.
      - deed: hand the child in for the reward
        watchword: Fetter
        now:
          title: Blood money
          stories:
            - There is a price on all of that crew, even the small change.
          text: Each character gains 10 Coins.
        later:
          title: Expected
          stories:
            - The child was out in a day, and has described you very well.
          text: >-
            Place {straggler} on each of the first two tiles that are explored, as well
            as the usual roll.
          effects: {enemies: "{straggler}"}
  - title: The war chest
    story: "{villain}'s pay chest lies in the shallows, marked with a curse."
    ways:
      - deed: share it out
        watchword: Magpie
        now:
          title: Finders keepers
          stories:
            - The coins are icy, and spend as well as any.
          text: Each character gains 15 Coins.
        later:
          title: Bad pennies
          stories:
            - None of you has slept. The money whispers in its bag all night.
          text: >-
            Each character makes an Intelligence {hard} roll, and takes 1 wound on a failure.
      - deed: sink it
        watchword: Plummet
        now:
          title: Down it goes
          stories:
            - The bubbles spell something rude. So does the crew.
        later:
          title: No pay, no fight
          stories:
            - "{villain}'s hirelings have had no wages, and it shows."
          text: The first two times that you would roll on the Enemy Chart, do not.
  - title: Smoke to leeward
    story: To cover the retreat, {villain} has set a fishing fleet alight.
    ways:
      - deed: fight the fire
        watchword: Bucket
        now:
          title: Wet blankets
          stories:
            - You save eleven boats and lose your eyebrows.
          text: Each character takes 1 wound, unless it would Knock them Out.
        later:
          title: Fishers' thanks
          stories:
            - Eleven boats are waiting off the coast, with a hamper.
          text: >-
            Once in this chapter, each character may spend 1 Action Point to heal 2 wounds.
      - deed: go through the abandoned baggage
        watchword: Cinder
        now:
          title: By firelight
          stories:
            - It makes an excellent light to search by.
          text: Each character draws 1 Search card.
        later:
          title: No pilot
          stories:
            - No fisher will show you the channel, and finding it takes hours.
          text: Advance the Pirate Flag two spaces.
          effects: {flag: 2}
  - title: The broken blade
    story: A piece of {villain}'s own weapon is sticking in the mast.
    ways:
      - deed: sell it as a relic
        watchword: Market
        now:
          title: Sold
          stories:
            - A collector's agent is at your elbow before the echo has died.
          text: The Captain gains 30 Coins.
        later:
          title: Mended
          stories:
            - The collector, it turns out, was {villain}.
          text: In this chapter, {villain}'s first attack deals 1 more wound.
      - deed: have it made into shot
        watchword: Anvil
        now:
          title: One bullet
          stories:
            - The gunner scratches a name on it, and spells it nearly right.
        later:
          title: A name on it
          stories:
            - The bullet has been tugging at its pouch since dawn.
          text: In this chapter, the first hit on {villain} deals 3 more wounds.
  - title: The turncoat
    story: "{villain}'s steward creeps out of hiding, and asks for work."
    ways:
      - deed: sign the steward on
        watchword: Hammock
        now:
          title: A new hand
          stories:
            - "The steward brings a dowry: the keys to the spirit locker."
          text: Each character gains 1 Rum card.
        later:
          title: An empty hammock
          stories:
            - The steward is gone, and there is soup in your powder.
          text: In this chapter, each firearm misses the first time that it is fired.
      - deed: send the steward back with a lie
        watchword: Parrot
        now:
          title: Word for word
          stories:
            - It takes some rehearsing, and a bribe.
          text: The Captain loses 10 Coins, or as many as there are.
        later:
          title: The wrong bay
          stories:
            - Half of the garrison is lying in wait for you, somewhere else.
          text: The first two times that the Pirate Flag would advance, it stays.
  - title: The ballad
    story: A ballad-seller saw the whole fight, and would like the details.
    ways:
      - deed: tell it, with improvements
        watchword: Trumpet
        now:
          title: Nineteen verses
          stories:
            - By the chorus they were forty, and you unarmed.
          text: Each character gains 3 Fame.
        later:
          title: A close listener
          stories:
            - "{villain} has heard the song, and studied verse twelve."
          text: In this chapter, {villain} takes a turn at once on being placed.
      - deed: have it put about that you died
        watchword: Shroud
        now:
          title: A sad loss
          stories:
            - It is a moving piece. Two of you weep.
        later:
          title: Seeing ghosts
          stories:
            - The lookouts here have all been to your wake.
          text: >-
            The first enemies that are placed by a roll lose their first turn, and so does
            {villain}.

# The last chapter's choice.
verdicts:
  - title: What is left
    story: With {villain} gone, a fleet and a fortune need an owner.
    ways:
      - deed: take it all over
        watchword: Crown
        now:
          title: Under new management
          stories:
            - >-
              The chair is very comfortable. Within the year, some young crew on Tortuga
              is drawing lots for who should stop you.
          text: Each character gains 50 Coins.
      - deed: give it back to the islands
        watchword: Dove
        now:
          title: Free drinks
          stories:
            - >-
              You will never be rich. But there is no harbour in these seas where you can
              pay for a drink, and you mean to try them all.
          text: Each character gains 10 Fame.
  - title: The black book
    story: "{villain} kept a book of paid friends. You know them all."
    ways:
      - deed: read it out on Tortuga
        watchword: Bell
        now:
          title: A public reading
          stories:
            - >-
              It takes two hours, and the harbour is much emptier by morning. Those who
              are left rename the best tavern after your ship.
          text: Each character gains 10 Fame.
      - deed: sell it a page at a time
        watchword: Quill
        now:
          title: A steady income
          stories:
            - >-
              Every quarter day, a number of respectable people remember you kindly. You
              take to sitting with your backs to the wall.
          text: Each character gains 50 Coins.
