# The villains of generated campaigns, and the words for meeting one. All of it is our own and
# unofficial. A seed picks by position, so a list may be reworded, but never reordered or grown.

# Each makes a last stand among the foes of its cast. Its figure is one of the expansion's own
# miniatures.
villains:
  - name: Commodore Strake
    cast: the Crown's soldiers
    figure: Bounty Hunter
    nature: human
    behavior: soldier
    titles:
      - The Commodore's List
      - A Rope for Every Name
    premise: >-
      Commodore Strake keeps a list of every pirate afloat, and crosses off a few each month.
      The Admiralty thought it excessive, so Strake has stopped writing home and begun hiring
      whatever will fight. Your names have just come to the top of the page.
    saying: Nothing personal. It is alphabetical.
    ability: >-
      **Volley.** After this enemy attacks, the nearest other enemy attacks too, if it can.
  - name: Captain Halfpenny
    cast: a rival crew
    figure: Buccaneer
    nature: human
    behavior: criminal
    titles:
      - Halfpenny's Share
      - The Other Half
    premise: >-
      Captain Halfpenny sailed with you once, and was marooned over a point of arithmetic.
      Now Halfpenny is back, with a fast ship, strange friends and a bill for half of everything
      that you will ever own.
    saying: I have added the interest.
    ability: "**Cutpurse.** A character whom this enemy wounds also loses 5 Coins."
  - name: Governor Ashgrave
    cast: the restless dead
    figure: Ghost
    nature: supernatural
    behavior: guardian
    titles:
      - The Late Governor
      - Death and Taxes
    premise: >-
      Governor Ashgrave died ninety years ago and has never accepted it as grounds for retirement.
      Tax demands are washing up on Tortuga, written on coffin wood. Island by island, the
      old province is being put back together.
    saying: You are ninety years in arrears.
    ability: >-
      **Cold hand.** A character whom this enemy wounds has 1 Action Point fewer next turn.
  - name: Queen Neap
    cast: the drowned
    figure: Mermaid
    nature: abomination
    behavior: harasser
    titles:
      - The Tide That Stayed
      - What the Sea Is Owed
    premise: >-
      The tide came in at Tortuga last month, and has not altogether gone out. Queen Neap
      holds that all land is merely on loan, and has sent her bailiffs around the islands.
      The Brotherhood drew lots for who should object, and you lost.
    saying: I only want back what was mine.
    ability: >-
      **Undertow.** Before this enemy moves, the farthest character on its tile is pulled
      2 spaces toward it.
  - name: Marshal Kestrel
    cast: the island's sworn wardens
    figure: Amazon
    nature: human
    behavior: savage
    titles:
      - The Long Pursuit
      - An Oath in Ashes
    premise: >-
      Pirates burned a shrine, and Marshal Kestrel swore on its ashes to sink the ship that
      brought them. You bought that ship last spring, and thought it strangely cheap. The
      oath says nothing about a change of owner.
    saying: An oath does not read receipts.
    ability: >-
      **Sworn.** This enemy attacks the Captain whenever it can, and then rolls 1 more die.
  - name: Doctor Wrack
    cast: things from under the reef
    figure: Strangler
    nature: abomination
    behavior: stalker
    titles:
      - The Specimens of Doctor Wrack
      - A Natural History
    premise: >-
      Doctor Wrack went down in a diving bell to study what lives under the reef, and came
      up a year later having changed sides. The Doctor is collecting again, island by island,
      and has a row of jars of about your size.
    saying: Do hold still. You will spoil the label.
    ability: >-
      **Grip.** A character beside this enemy spends 1 more Action Point to break away.

# The villain learns one more after each defeat.
lessons:
  - "**Parry.** Ignores 1 wound each round."
  - "**Anchored.** Cannot be Pushed."
  - "**Sweep.** Each hit also Knocks Down."
  - "**Hardy.** Once, heals 3 wounds."
  - "**Deaf ear.** Ignores Insults."
  - "**Long stride.** Moves 2 more spaces."

# A chapter's premise opens with a link. {before} is the site of the chapter before it.
first_links:
  - >-
    To find {villain} you need money, friends and news, and one errand promises all three.
  - >-
    Nobody on Tortuga will say where {villain} is, but several people go quiet at one name.

links:
  - >-
    {villain} left {before} in a hurry, and dropped a chart with one place circled.
  - >-
    The news of {before} has got about. {villain} has found new allies, and you new trouble.
  - >-
    For a week after {before} you hear nothing of {villain}, and begin to hope. Then this.
  - >-
    A prisoner from {before} talks in his sleep, mostly of where {villain} means to go next.
  - You would like a rest after {before}. {villain} has arranged otherwise.

last_links:
  - After {before}, {villain} has one refuge left, and nobody else to send.
  - >-
    This time {villain} will not slip away as at {before}, for there is nowhere left to
    go.

# The villain comes in each chapter but the last, with another of these stories each time.
arrival:
  label: villain
  when: goals {last_goal}
  title: "{villain}"
  stories:
    - >-
      From the direction of the boat comes slow applause. {villain} has let you do the hard
      part.
    - >-
      A shot goes up from the shore. {villain} is sitting in your boat, going through your
      things.
    - >-
      It has all gone rather well, and now you see why. {villain} is between you and the sea.
    - >-
      The gulls over the landing rise all together. {villain} has come to see to it in person.
    - >-
      Somebody calls the roll of your crew, from far off and without one mistake. It is {villain}.
    - A sail that you know slides in behind the point, and {villain} steps ashore.
  text: >-
    Place {villain} on tile {boat} with {straggler}, or with 2 for a party of 4 or 5. Whoever
    defeats {villain} reads {to[escape]}.
  effects: {enemies: "{villain} and {escort}"}

escape:
  label: escape
  title: Until next time
  stories:
    - "{villain} takes one step back, bows, and goes off the edge into deep water."
    - >-
      Your last blow goes through a cloud of smoke. {villain} is a voice, some way off, promising.
    - You have {villain} by the collar, and then you have the collar.
    - >-
      Three followers throw themselves in the way, and {villain} does not stay to thank them.
    - >-
      {villain} falls, and you turn to cheer. When you turn back there is only a dent in the
      sand.
    - >-
      A rope comes out of the fog, and {villain} goes up it, bleeding and taking notes.
  text: Gain Goal {villain_goal}. {villain} leaves no Fallen Enemy token. Read {to[choice]}.

# The title of each chapter's last moment.
endings: [Oars out, Back aboard, The ebb, Open water, Homeward]
