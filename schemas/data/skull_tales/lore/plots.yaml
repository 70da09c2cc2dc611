# The plots of generated adventures. All of it is our own and unofficial. A seed picks by position,
# so a list may be reworded, but never reordered or grown. The generator fills the slots in braces:
# {to[x]} is the code of the beat labelled x, {a}, {b} and {c} are the plot's key tiles, {end} is
# its last tile, and !c gives a capital.

plots:
  heist:
    titles:
      - "{prize!c}"
      - A Key to {site}
      - Three Turns for {prize}
    premises:
      - >-
        {patron!c} will pay well for {prize}, which lies locked away in {site}. The lock
        is said to be honest. The same cannot be said of {leader}, who keeps it.
      - >-
        Everyone on Tortuga knows that {prize} is in {site}. Only {patron} knows that the
        key was broken in two, and that {foes} never found the halves.
    objective: Find both halves of the key, take {prize} and return to the boat.
    goals:
      - {type: item, name: The bow of the key}
      - {type: item, name: The bit of the key}
      - {type: item, name: "{prize!c}"}
    key_tiles: 2
    beats:
      - label: bow
        when: search {a}
        title: Half a key
        stories:
          - >-
            {air} Wired to the back of {spot} is a loop of black iron, snapped at the shank.
          - Somebody hid a thing near {spot} and then, helpfully, drew an arrow.
        text: Gain Goal 1.
        effects: {gives: 1}
      - label: bit
        when: explore {b}
        title: A trinket
        stories:
          - "{sign} One of the sentries at {spot} wears a row of iron teeth on a string."
          - >-
            You come upon {spot}, and a quarrel over a scrap of iron. It stops when they
            see you.
        text: >-
          Instead of rolling, place {patrol}. Whoever defeats the last of them gains Goal
          2.
        effects: {gives: 2, enemies: "{patrol}"}
      - label: whole
        when: goals 1 2
        title: It fits
        stories:
          - The halves snap together and swing on their string, pointing the way.
          - Joined, the key spells out a word. It is a direction, and not a polite one.
        text: Put token {end} on top of the pile, and increase the difficulty by 1.
        effects: {adds: "{end} to main", harder: 1}
      - label: vault
        when: explore {end}
        title: The strongbox
        stories:
          - There is the box, and there on top of it, quite at ease, is {leader}.
          - "{air} {leader!c} has waited years for somebody to bring the key."
        text: >-
          Instead of rolling, place {guard} on the far side of this tile. {leader_is} Once
          the tile is clear, spend 2 Action Points on it and read {to[prize]}.
        effects: {enemies: "{guard}"}
      - label: prize
        title: Three turns
        stories:
          - The lid rises. {prize!c} is smaller than the stories, and a good deal heavier.
        text: Gain Goal 3. Place {straggler} beside the boat.
        effects: {gives: 3, enemies: "{straggler}"}
      - label: home
        when: All in the boat with Goal 3
        title: Away
        stories:
          - >-
            You row with {prize} between your feet, each of you working out a different
            share.
          - The key goes over the side. Let the next crew wonder what was in the box.
        text: The adventure is won.
        effects: {ends: true}
    suits_beasts: true

  rescue:
    titles:
      - No One Left at {site}
      - The Price of {friend}
      - Bring Back {friend}
    premises:
      - >-
        {friend} went ashore at {site} for water and met {foes}. The ransom note asks for
        your ship. It would be cheaper to go and fetch {friend} yourselves.
      - >-
        Only {friend} knows where {prize} was sunk, and {leader} has taken your shipmate
        to {site} to ask about it. Stubbornness will not last for ever.
    objective: Find {friend} and bring your shipmate back to the boat.
    goals:
      - {type: achievement, name: The trail}
      - {type: item, name: A file}
      - {type: npc, name: "{friend}"}
    key_tiles: 2
    beats:
      - label: trail
        when: explore {a}
        title: Buttons
        stories:
          - By {spot} lies a button that you know. Ten paces on lies another.
          - "{air} A knot has been tied to {spot}, badly, as only {friend} ties it."
        text: >-
          Once this tile is clear, spend 2 Action Points on it and make an Intelligence
          {easy} roll. If you pass, read {to[found]}.
      - label: found
        title: This way
        stories:
          - The trail doubles back twice, and then runs straight.
        text: >-
          Gain Goal 1. Put token {end} on top of the pile, and increase the difficulty by
          1.
        effects: {gives: 1, adds: "{end} to main", harder: 1}
      - label: file
        when: search {b}
        title: A tool for the job
        stories:
          - >-
            Behind {spot} an earlier prisoner has left a file, nine tenths of the way to
            freedom.
        text: Gain Goal 2.
        effects: {gives: 2}
      - label: cage
        when: explore {end}
        title: The cage
        stories:
          - "{friend} looks up from the chains and asks what kept you. So does {leader}."
          - "{sign} In the middle of it all hangs a cage, and the cage is complaining."
        text: >-
          Instead of rolling, place {guard} on the far side of this tile. {leader_is} Once
          the tile is clear, spend 2 Action Points on it and make a Strength {hard} roll,
          which Goal 2 passes for you. If you pass, read {to[freed]}.
        effects: {enemies: "{guard}"}
      - label: freed
        title: On two legs
        stories:
          - The last link parts. {friend} can walk, just.
        text: >-
          Gain Goal 3. {friend} moves with you, and you cannot run. Place {patrol} on the
          tile that you came from.
        effects: {gives: 3, enemies: "{patrol}"}
      - label: home
        when: All in the boat with Goal 3
        title: Away
        stories:
          - >-
            {friend} takes an oar without being asked, and is asleep on it before the reef.
          - By supper, the story is that {friend} escaped unaided and then rescued you.
        text: The adventure is won.
        effects: {ends: true}

  hunt:
    titles:
      - The Terror of {site}
      - A Reckoning at {site}
      - Last Night in {site}
    premises:
      - >-
        Five crews have gone into {site} after {leader}. {patron!c} keeps raising the reward,
        having never yet had to pay it.
      - >-
        No boat passes {site} without losing something to {leader}. Last week it was {friend}'s
        brother. Learn your quarry's habits, find the lair, and end it.
    objective: Gather three signs of {leader}, then find the lair and win the fight.
    goals:
      - {type: achievement, name: The tracks}
      - {type: achievement, name: The witness}
      - {type: achievement, name: The weakness}
      - {type: achievement, name: "{leader!c}"}
    key_tiles: 3
    beats:
      - label: tracks
        when: search {a}
        title: Tracks
        stories:
          - "{sign} The marks around {spot} all favour the left side."
          - "{air} Your quarry stops at {spot} every day, and always leaves the same way."
        text: Gain Goal 1.
        effects: {gives: 1}
      - label: witness
        when: explore {b}
        title: The survivor
        stories:
          - The last of an earlier crew is cornered at {spot}, holding an empty pistol.
          - Someone is hiding behind {spot}, and someone else has nearly noticed.
        text: >-
          Instead of rolling, place {patrol}. Whoever defeats the last of them hears the
          story and gains Goal 2.
        effects: {gives: 2, enemies: "{patrol}"}
      - label: weakness
        when: explore {c}
        title: A hunter's notes
        stories:
          - "A notebook lies open by {spot}. The last entry begins: I have it at last."
        text: >-
          Once this tile is clear, spend 2 Action Points on it and make an Intelligence
          {easy} roll to gain Goal 3. Your first hit on {leader} will deal 1 more wound.
        effects: {gives: 3}
      - label: lair
        when: goals 1 2 3
        title: It all points one way
        stories:
          - You lay the three scraps side by side, and nobody wants to say it first.
        text: Put token {end} on top of the pile, and increase the difficulty by 1.
        effects: {adds: "{end} to main", harder: 1}
      - label: fight
        when: explore {end}
        title: At home
        stories:
          - >-
            The gear of other crews is stacked here by size. {leader!c} has cleared a new
            shelf.
          - "{air} You had hoped to find {leader} asleep."
        text: >-
          Instead of rolling, place {guard} on the far side of this tile. {leader_is} Whoever
          defeats {leader} reads {to[home]}.
        effects: {enemies: "{guard}"}
      - label: home
        title: Quiet
        stories:
          - It is over. Bit by bit, the ordinary noises of {site} start up again.
          - >-
            You take what proof you can carry. The reward will be argued over all the same.
        text: Gain Goal 4. The adventure is won.
        effects: {gives: 4, ends: true}
    suits_beasts: true

  curse:
    titles:
      - The Return of {prize}
      - Ill Luck and {prize}
      - What We Owe {site}
    premises:
      - >-
        Since you won {prize} at cards, the water has soured and the compass points at the
        cook. {patron!c} says that it must go back to {site}, and will not touch it.
      - >-
        You have thrown {prize} overboard three times, and three times found it in the Captain's
        bunk. It came from {site}. Perhaps it will stay there.
    objective: Carry {prize} to its resting place, leave it there and return to the boat.
    goals:
      - {type: item, name: "{prize!c}"}
      - {type: achievement, name: The words}
      - {type: achievement, name: The curse lifted}
    key_tiles: 2
    beats:
      - label: burden
        when: start
        title: The short straw
        stories:
          - >-
            {prize!c} is cold through three layers of sailcloth, and seems pleased to be
            home.
        text: >-
          The Captain holds Goal 1, and may hand it to anyone adjacent for 1 Action Point.
          An enemy with a choice of targets picks its bearer.
      - label: words
        when: search {a}
        title: The proper form
        stories:
          - Somebody has cut an apology into {spot}, with a gap left for the name.
          - "{air} Near {spot}, {prize} begins to hum. You find that you know the words."
        text: Gain Goal 2.
        effects: {gives: 2}
      - label: tempted
        when: explore {b}
        title: Second thoughts
        stories:
          - >-
            At {spot} it strikes the bearer that {prize} is really very fine, and that the
            others are jealous.
        text: >-
          The bearer of Goal 1 makes an Intelligence {hard} roll, and is Stunned on a failure.
      - label: rest
        when: explore {end}
        title: The empty place
        stories:
          - >-
            Here is a niche of just the right shape. {leader!c} would prefer it to stay
            empty.
          - "{sign} {leader!c} reaches out for {prize}, and does not mean to put it back."
        text: >-
          Instead of rolling, place {guard} on the far side of this tile. {leader_is} The
          bearer may spend 2 Action Points here and make an Intelligence {hard} roll, which
          Goal 2 passes for you. If you pass, read {to[lifted]}.
        effects: {enemies: "{guard}"}
      - label: lifted
        title: Paid in full
        stories:
          - >-
            It settles with a click. You feel a stone lighter, and the ground starts to
            shake.
        text: >-
          Keep Goal 1 as a token of the deed, and gain Goal 3. Increase the difficulty by
          1 and roll for enemies on tile {boat}.
        effects: {needs: 1, gives: 3, harder: 1}
      - label: home
        when: All in the boat with Goal 3
        title: Away
        stories:
          - The Captain looks under the blanket, twice, and then orders a double ration.
          - That night the water is sweet. Nobody suggests cards.
        text: The adventure is won.
        effects: {ends: true}
    held: [1]
    suits_beasts: true

  beacons:
    titles:
      - Three Lights over {site}
      - A Signal for {friend}
      - Fires at {site}
    premises:
      - >-
        {friend} is bringing a prize ship past {site} tonight, and {leader} has put out
        the lights that mark the channel. Light them again, or gather the cargo off the
        rocks.
      - >-
        {patron!c} has a fleet waiting off {site} for a signal of three fires. Between you
        and the tinder {stand} {foes}.
    objective: Light the three beacons and return to the boat.
    goals:
      - {type: achievement, name: The low light}
      - {type: achievement, name: The middle light}
      - {type: achievement, name: The high light}
    key_tiles: 2
    beats:
      - label: low
        when: explore {a}
        title: Wet wood
        stories:
          - The first beacon stands by {spot}. It has been doused, and with some care.
          - "{air} The first beacon has been kicked all around {spot}."
        text: >-
          Spend 2 Action Points on this tile and make an Intelligence {easy} roll to gain
          Goal 1. Give up a Rum card, and no roll is needed.
        effects: {gives: 1}
      - label: middle
        when: explore {b}
        title: The fallen basket
        stories:
          - "{sign} The second fire basket lies on its side by {spot}, as heavy as a gun."
        text: >-
          Spend 2 Action Points on this tile and make a Strength {hard} roll to gain Goal
          2. With a second character on the tile, it is a Strength {easy} roll.
        effects: {gives: 2}
      - label: seen
        when: goals 1 2
        title: Seen from afar
        stories:
          - >-
            Two lights are burning. Everyone in {site} can now tell where you will go next.
        text: Put token {end} on top of the pile, and increase the difficulty by 1.
        effects: {adds: "{end} to main", harder: 1}
      - label: high
        when: explore {end}
        title: The last light
        stories:
          - "{leader!c} stands before the last beacon, with a full bucket close by."
          - The last beacon is dry and ready. It is bait, and {leader} is the hook.
        text: >-
          Instead of rolling, place {guard} on the far side of this tile. {leader_is} With
          no enemy beside you, spend 3 Action Points on this tile and read {to[lit]}.
        effects: {enemies: "{guard}"}
      - label: lit
        title: Three in a line
        stories:
          - The flame stands up. Out at sea, a lamp winks back.
        text: Gain Goal 3. Every enemy on this tile is dazzled, and loses its next turn.
        effects: {gives: 3}
      - label: home
        when: All in the boat with Goals 1, 2 and 3
        title: Away
        stories:
          - A dark hull slides by, so close that someone aboard hands down a bottle.
          - >-
            You steer home by your own three fires, and think them the best that you ever
            saw.
        text: The adventure is won.
        effects: {ends: true}

  thief:
    titles:
      - Who Took {prize}?
      - The Thief of {site}
      - A Cold Trail to {site}
    premises:
      - >-
        {prize!c} left your ship last night, along with the jolly boat. The boat has turned
        up at {site}. So have four sets of footprints.
      - >-
        {patron!c} sold you {prize}, and then sold {leader} the hour of your watch. The
        thief has gone to ground in {site}, among several people with reasons to hide.
    objective: Unmask the thief, win back {prize} and return to the boat.
    goals:
      - {type: achievement, name: The thief}
      - {type: item, name: "{prize!c}"}
    beats:
      - label: search
        when: start
        title: Four sets of prints
        stories:
          - Four people came this way, and one is your thief. {air}
        text: >-
          Whenever a tile is explored, reveal a token from the suspects pile too, until
          Goal 1 is gained. These tokens lay no tiles.
      - label: hermit
        when: reveal m1
        title: The wrong hermit
        stories:
          - >-
            The figure behind {spot} has been hiding since before you were born, and has
            tips.
        text: Draw 1 Search card.
      - label: decoy
        when: reveal m2
        title: A coat on a stick
        stories:
          - You creep up on {spot} and arrest a coat. {sign}
        text: Place {straggler} beside you, as well as the usual roll.
        effects: {enemies: "{straggler}"}
      - label: deserter
        when: reveal m3
        title: A different crime
        stories:
          - A deserter leaps from behind {spot}, confesses to something else, and swings.
        text: Make a Strength {easy} roll. If you fail, you are Knocked Down.
      - label: thief
        when: reveal g7
        title: Empty pockets
        stories:
          - You catch the thief at {spot}, unpaid and bitter. {leader!c} has it now.
          - The thief is tied to {spot}, and is glad to explain where {leader} went.
        text: >-
          Gain Goal 1. Put token {end} on top of the pile, and increase the difficulty by
          1.
        effects: {gives: 1, adds: "{end} to main", harder: 1}
      - label: buyer
        when: explore {end}
        title: The receiver
        stories:
          - "{leader!c} is admiring {prize}, and does not care to be interrupted."
        text: >-
          Instead of rolling, place {guard} on the far side of this tile. {leader_is} Whoever
          defeats {leader} gains Goal 2. Then place {patrol} on tile {boat}.
        effects: {gives: 2, enemies: "{guard}"}
      - label: home
        when: All in the boat with Goal 2
        title: Away
        stories:
          - "{prize!c} goes back in its locker. This time somebody sleeps on the lid."
          - You tow the jolly boat home, and agree to tell it as a planned exchange.
        text: The adventure is won.
        effects: {ends: true}
    markers: m1-m3 g7
    key_tiles: 0

  bargain:
    titles:
      - Terms for {prize}
      - Parley at {site}
      - A Fair Price for {prize}
    premises:
      - >-
        {leader!c} will part with {prize}, says {patron}, for the right gift. The right
        gift is somewhere in {site}. So is the chance to keep both.
      - >-
        You have a safe-conduct to {site}, to treat for {prize}. Nobody has shown it to
        {foes}, and {friend} has dropped the tribute somewhere along the way.
    objective: Get {prize} from {leader}, by trade or by force, and return to the boat.
    goals:
      - {type: item, name: The tribute}
      - {type: achievement, name: The secret}
      - {type: item, name: "{prize!c}"}
    key_tiles: 2
    beats:
      - label: tribute
        when: search {a}
        title: A suitable gift
        stories:
          - "{air} A sealed casket is wedged under {spot}. It sloshes, and then it sighs."
        text: Gain Goal 1.
        effects: {gives: 1}
      - label: secret
        when: explore {b}
        title: A word to the wise
        stories:
          - The last envoy got as far back as {spot}, and left a warning in chalk.
        text: >-
          Once this tile is clear, spend 2 Action Points on it and make an Intelligence
          {easy} roll to gain Goal 2.
        effects: {gives: 2}
      - label: court
        when: explore {end}
        title: An audience
        stories:
          - "{sign} {leader!c} waits beside {prize}, and lets you make the first move."
        text: >-
          Instead of rolling, place {guard} on the far side of this tile. {leader_is} The
          Captain chooses now: if you have Goal 1 and hand it over, read {to[trade]}; otherwise,
          read {to[force]}.
        effects: {enemies: "{guard}"}
      - label: trade
        title: Done and done
        stories:
          - >-
            The casket is weighed, sniffed and accepted. You are given a count of one hundred.
        text: >-
          Discard Goal 1 and gain Goal 3. The enemies here do nothing for two rounds; with
          Goal 2, they leave the table.
        effects: {needs: 1, gives: 3}
      - label: force
        title: No deal
        stories:
          - Well, you did bring all these swords.
        text: >-
          Increase the difficulty by 1. Whoever defeats {leader} gains Goal 3. With Goal
          2, each character here makes one free attack first.
        effects: {gives: 3, harder: 1}
      - label: home
        when: All in the boat with Goal 3
        title: Away
        stories:
          - "{prize!c} is yours, and by the standards of the trade you came by it honestly."
          - You leave {site} in uproar, and enter it in the log as a negotiation.
        text: The adventure is won.
        effects: {ends: true}

  powder:
    titles:
      - A Short Fuse at {site}
      - The Fall of {site}
      - "{friend}'s Recipe"
    premises:
      - >-
        {leader!c} is gathering {foes} in {site}, and Tortuga is next. {friend} has worked
        out how much powder would settle the matter, and then doubled it.
      - >-
        {patron!c} wants {site} off the charts by morning. Your own powder was spoiled in
        the surf, so you will have to borrow some from the occupants.
    objective: Find powder and a fuse, set the charge and get back to the boat.
    goals:
      - {type: item, name: A keg of powder}
      - {type: item, name: A coil of fuse}
      - {type: achievement, name: The charge}
    key_tiles: 2
    beats:
      - label: keg
        when: explore {a}
        title: Handle with care
        stories:
          - "{sign} A keg stands by {spot}, under guard and much too near a lamp."
        text: >-
          Instead of rolling, place {patrol}. Once the tile is clear, spend 1 Action Point
          on it to gain Goal 1. Carrying it takes one hand.
        effects: {gives: 1, enemies: "{patrol}"}
      - label: fuse
        when: search {b}
        title: Slow match
        stories:
          - "{air} Someone has been using good fuse to tie up {spot}."
          - The coil behind {spot} is marked ten minutes. The ten has been crossed out.
        text: Gain Goal 2.
        effects: {gives: 2}
      - label: heart
        when: explore {end}
        title: The weak point
        stories:
          - The whole stronghold rests on one cracked prop, and {leader} is leaning on it.
        text: >-
          Instead of rolling, place {guard} on the far side of this tile. {leader_is} With
          Goals 1 and 2 on this tile, spend 3 Action Points here and read {to[lit]}.
        effects: {enemies: "{guard}"}
      - label: lit
        title: Run
        stories:
          - It burns a good deal faster than you had been led to believe.
        text: >-
          Gain Goal 3 and increase the difficulty by 1. After two more rounds, remove this
          tile: its enemies are defeated, and its characters are Knocked Out on the next
          tile.
        effects: {needs: [1, 2], gives: 3, harder: 1}
      - label: home
        when: All in the boat with Goal 3
        title: Away
        stories:
          - >-
            Bits of {site} are still coming down when you reach the ship. {friend} takes
            notes.
          - The wave carries you most of the way home. The charts will need correcting.
        text: The adventure is won.
        effects: {ends: true}
