# The openings, side scenes and twists that suit any plot. All of it is our own and unofficial. A
# seed picks by position, so a list may be reworded, but never reordered or grown. plots.yaml
# explains the slots.

# {shore} is the tile of the adventure's own terrain that lies nearest to the boat.
openings:
  beach:
    tiles: i7 {shore}
    characters: in the boat on i7
    boat: i7
    beat:
      label: opening
      when: start
      title: Muffled oars
      stories:
        - You wrap the oars in shirts and come in on the back of a wave, unseen so far.
      text: Each character may move 2 spaces before the first round.
  jetty:
    tiles: s5 {shore}
    characters: in the boat on s5
    boat: s5
    beat:
      label: opening
      when: start
      title: Harbour dues
      stories:
        - You tie up at the jetty as bold as merchants. One watcher is not taken in.
      text: >-
        Place {straggler} on tile {shore}. If it still stands after two rounds, advance
        the Pirate Flag one space.
      effects: {enemies: "{straggler}"}
  cell:
    tiles: s4 {shore} i7
    characters: on s4, with the boat on i7
    boat: i7
    beat:
      label: opening
      when: start
      title: Guests of the house
      stories:
        - >-
          The wine was drugged. You wake on a stone floor, with your weapons just out of
          reach.
      text: >-
        Join s4 and i7 to tile {shore}. Nobody leaves s4 until a character there spends
        2 Action Points and makes a Strength {easy} or an Intelligence {easy} roll. Each
        character spends 1 Action Point on s4 to take back their weapons.
  camp:
    tiles: "{shore} s5"
    characters: in the middle of {shore}, with the boat on s5
    boat: s5
    beat:
      label: opening
      when: start
      title: A rude awakening
      stories:
        - >-
          You came in by night and made camp. Whoever had the last watch is snoring hardest.
      text: >-
        In the first round, every character but the Captain has 2 Action Points fewer. Place
        {straggler} on an exit of tile {shore}.
      effects: {enemies: "{straggler}"}
  parted:
    tiles: i7 {shore} s5
    characters: half in the boat on i7, and the rest on s5
    boat: i7
    beat:
      label: opening
      when: start
      title: Parted by the surf
      stories:
        - >-
          A cross sea throws half of you out of the boat, to crawl ashore well down the
          coast.
      text: >-
        Join i7 and s5 to tile {shore}, as far apart as they will go. The Captain chooses
        who starts where. Only the boat on i7 will float.

# Each is worth a goal, which is the slot {bonus}.
caches:
  - name: A pay chest
    story: Under {spot} you find a chest with three locks and one very rotten hinge.
    text: >-
      Spend 2 Action Points here and make a Strength {easy} roll to gain Goal {bonus}.
  - name: A dead man's savings
    story: >-
      Scratched beside {spot} is a will. It leaves everything to whoever can do the sums.
    text: >-
      Spend 2 Action Points here and make an Intelligence {easy} roll to gain Goal {bonus}.
  - name: A string of pearls
    story: Something gleams high above {spot}, where a thieving bird has built its nest.
    text: >-
      Spend 2 Action Points here and make an Agility {easy} roll to gain Goal {bonus}. Whoever
      fails is Knocked Down.
  - name: An offering bowl
    story: Coins fill a bowl beside {spot}. A card asks you to take only what you need.
    text: Gain Goal {bonus} if you wish. If you do, advance the Pirate Flag one space.
  - name: A bar of silver
    story: You stub your toe near {spot}, curse the stone, and see that it is stamped.
    text: "Gain Goal {bonus}. It is heavy: carrying it takes one hand."

scenes:
  - label: snare
    when: explore {tile}
    title: The cord
    stories:
      - "{air} Beside {spot}, a cord tightens across your shin."
    text: >-
      Make an Agility {hard} roll. If you fail, take 1 wound and you are Knocked Down.
  - label: sleepers
    when: explore {tile}
    title: Softly now
    stories:
      - "{sign} Then you see them, gathered around {spot} with their backs to you."
    text: >-
      Instead of rolling, place {patrol} as far from you as the tile allows. They do nothing
      until they are attacked or someone runs on this tile.
    effects: {enemies: "{patrol}"}
  - label: castaway
    when: explore {tile}
    title: The last expedition
    stories:
      - >-
        A thin figure rises from behind {spot} and asks what year it is. The news goes badly.
    text: >-
      Roll no enemies here. Give up a Gear card, and you may look at the top two tokens
      of the pile and put them back in either order.
  - label: stores
    when: search {tile}
    title: Somebody's supper
    stories:
      - "{air} Tucked behind {spot} is a bundle that its owner will not be wanting."
    text: Roll 1d6. This can be found only once.
    effects:
      rolls:
        - 6-5 | 1 Pistol
        - 4-3 | 1 Rum
        - "2-1 | Hornets: take 1 wound"
  - label: alarm
    when: explore {tile}
    title: Tin cups
    stories:
      - >-
        A string of tin cups runs from {spot} off into the gloom. Your sleeve has caught
        it.
    text: >-
      Make an Intelligence {easy} roll to work it loose. If you fail, advance the Pirate
      Flag one space.
  - label: respite
    when: search {tile}
    title: A quiet corner
    stories:
      - For a wonder, nothing near {spot} wants to kill you. You sit down to enjoy it.
    text: >-
      Once in this adventure, each character on this tile may skip a turn to heal 1 wound.
  - label: collapse
    when: explore {tile}
    title: Bad footing
    stories:
      - "{air} The ground around {spot} sags like a hammock."
    text: >-
      Whoever runs on this tile makes an Agility {easy} roll, and is Stunned on a failure.
  - label: wager
    when: search {tile}
    title: Double or nothing
    stories:
      - By {spot} sits a skull with a die in its teeth. It seems to be your throw.
    text: You may roll 1d6, once.
    effects:
      rolls:
        - 6-4 | 20 Coins
        - 3-2 | Nothing but a grin
        - 1 | You are Poisoned
  - label: followed
    when: explore {tile}
    title: One too many
    stories:
      - You count heads at {spot}, and make it one more than came ashore.
    text: >-
      Roll for enemies as usual. Then place {straggler} on the tile that you came from.
    effects: {enemies: "{straggler}"}
  - label: whetstone
    when: search {tile}
    title: A keen edge
    stories:
      - A grindstone stands by {spot}, worn down by people who expected trouble.
    text: Choose one of your melee weapons. Its next hit deals 1 more wound.
  - label: vantage
    when: explore {tile}
    title: The lie of the land
    stories:
      - "{air} From beside {spot} you can at last see how the paths join up."
    text: >-
      Make an Intelligence {hard} roll. If you pass, each character may move 2 spaces now.

# The Pirate Flag sets one of these off.
omens:
  - label: omen
    title: They know
    stories:
      - "{sign} Your visit is no longer a secret."
    text: Place {patrol} on the explored tile that is farthest from any character.
    effects: {enemies: "{patrol}"}
  - label: omen
    title: Damp
    stories:
      - "{air} The wet has been working its way into everything that you carry."
    text: >-
      Each character makes an Intelligence {easy} roll. Whoever fails unloads every firearm.
  - label: omen
    title: A gun from the ship
    stories:
      - >-
        Far off, your own ship fires the signal to hurry. The crew have seen something.
    text: Each character may move 2 spaces now. Then place {straggler} beside the boat.
    effects: {enemies: "{straggler}"}
  - label: omen
    title: The ground turns over
    stories:
      - The ground under {site} shrugs, like a sleeper with a flea.
    text: Each character makes a Strength {easy} roll. Whoever fails is Knocked Down.
  - label: omen
    title: Singled out
    stories:
      - "{sign} Whoever is richest among you feels it most."
    text: Place {straggler} beside the character with the most Coins.
    effects: {enemies: "{straggler}"}

twists:
  - name: Poor light
    text: No ranged attack, by anyone, reaches farther than 3 spaces.
  - name: Echoes
    text: The first time that a firearm is fired, advance the Pirate Flag one space.
  - name: Short rations
    text: The first wound that each character would heal is not healed.
  - name: A fair start
    text: In the first round, each character has 1 more Action Point.
  - name: Picked clean
    text: Each tile can be searched successfully once, unless a moment says more.
  - name: A private wager
    text: The first character to defeat three enemies gains 10 Coins.
  - name: Shoulder to shoulder
    text: A character beside another character cannot be Knocked Down.
  - name: Wet landing
    text: Every firearm starts the adventure unloaded.
  - name: A lucky coin
    text: Once, the Captain may have a roll on the Enemy Chart made again.

ways_and_means:
  name: Ways and means
  text: >-
    Join tiles exit to exit. If one will not fit, or no exit is left, lay it apart and link
    it to a space that the Captain chooses. If a miniature is lacking, an enemy with a name
    takes one from the table; any other is left out, and the Pirate Flag advances one space.
    A failed roll that leads to a goal may be tried again. A Knocked Out character drops
    every goal that is an item or a person, and anyone beside it may pick it up.
