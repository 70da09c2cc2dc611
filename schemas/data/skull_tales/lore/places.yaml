# The places, foes and names of generated adventures. All of it is our own and unofficial. A seed
# picks by position, so a list may be reworded, but never reordered or grown.

# Enemies that share a chart or a summary somewhere in the book. A rank's weight is our own measure
# of threat (the book's Threat Value where our source has one), and its most is no more than the
# book puts down at once.
casts:
  crown:
    called: the Crown's soldiers
    ranks:
      - {name: Redcoat, weight: 1, most: 4}
      - {name: Officer, weight: 2, most: 1}
      - {name: Bounty Hunter, weight: 2, most: 2}
    lost_enemy: Redcoat
    leader_figure: Officer
    leaders: [Major Thorne, Colonel Ashby, Provost Crane, Captain Lyle, Commissioner Pryce]
    signs:
      - Somewhere ahead a drum beats the change of watch.
      - >-
        A notice is nailed up at eye height. The likeness is flattering; the price is not.
      - Boot prints run in two neat files, and none of them is old.
      - You smell pipe clay and gun oil.

  rivals:
    called: a rival crew
    ranks:
      - {name: Buccaneer, weight: 2, most: 3}
      - {name: Bounty Hunter, weight: 2, most: 2}
      - {name: Ghost, weight: 3, most: 1}
    lost_enemy: Buccaneer
    leader_figure: Buccaneer
    leaders: [Red Maud, Silas Crook, Two-Knives Ortega, Gentleman Fitch, Bess Harrow]
    signs:
      - Someone has left a bottle here, and it is still rocking.
      - A shanty drifts toward you, with your ship's name in the rude verse.
      - Dice lie where they fell. Both show the same face on every side.
      - A whistle sounds behind you, and another answers in front.
    is_singular: true

  dead:
    called: the restless dead
    ranks:
      - {name: Skeleton, weight: 1, most: 3}
      - {name: Cursed One, weight: 2, most: 2}
      - {name: Mummy, weight: 4, most: 1}
    lost_enemy: Skeleton
    leader_figure: Mummy
    leaders: [the Tallow King, the Last Abbot, the Salt Regent, Old Ninefingers, the Unburied]
    signs:
      - There are graves here, all tidy and all open.
      - Something dry clicks, stops, and clicks again nearer.
      - Your lantern burns low and green.
      - The dust holds footprints with too few toes.

  deep:
    called: the drowned
    ranks:
      - {name: Drowned One, weight: 1, most: 3}
      - {name: Mermaid, weight: 2, most: 2}
      - {name: Bootbiter, weight: 3, most: 1}
    lost_enemy: Drowned One
    leader_figure: Mermaid
    leaders: [the Pearl Widow, Mother Undertow, the Pale Singer, Lady Brine, the Net-Cutter]
    signs:
      - Wet footprints lead inland. None lead back.
      - A voice is singing the lullaby that you thought only your mother knew.
      - Weed hangs overhead, far above any tide.
      - Every puddle ripples toward the same spot.

  beasts:
    called: things from under the reef
    ranks:
      - {name: Longshade, weight: 2, most: 2}
      - {name: Bootbiter, weight: 3, most: 2}
      - {name: Darkclaw, weight: 5, most: 1}
    lost_enemy: Longshade
    leader_figure: Darkclaw
    leaders: [Old Shears, the Keelbreaker, Grandfather Hook, the Red Tide, the Anchor-Eater]
    signs:
      - You step over half a musket. The cut is clean.
      - A cast-off shell lies here, as long as a rowing boat, and outgrown.
      - The birds have all gone quiet at once.
      - A trail of brine shines on the ground, wider than your arms.
    are_beasts: true

  wardens:
    called: the island's sworn wardens
    ranks:
      - {name: Cannibal, weight: 2, most: 3}
      - {name: Amazon, weight: 3, most: 3}
      - {name: Cursed One, weight: 2, most: 2}
    lost_enemy: Amazon
    leader_figure: Amazon
    leaders: [the Heron Queen, the First Spear, the Ash Dancer, the Oathkeeper, the Storm's
        Niece]
    signs:
      - An arrow stands in your path. The next will not be a courtesy.
      - A row of captains' hats hangs from a cord, with room for one more.
      - A conch sounds twice, and is answered from three sides.
      - Fresh white paint marks a line across the way. You have already crossed it.

settings:
  island:
    terrain: [island, feat]
    landings: [i7 i6, i7 i13, i7 i16]
    tiles: [i1, i2, i3, i4, i5, i8, i9, i10, i11, i12]
    fillers: g1-g4
    sites: [Cays, Dunes, Isles, Uplands, Narrows]
    spots:
      - the stern of an old wreck
      - a cairn of ballast stones
      - a castaway's lean-to
      - a lightning-split palm
      - a rusted signal gun
      - a stack of turtle shells
      - a whale's jawbone
    airs:
      - The surf is a long way behind you now.
      - Land crabs scatter from your boots.
      - The wind drops, and the heat comes down like a lid.
      - Rain rattles in the palms.
    casts: [crown, rivals, dead, beasts, wardens]

  cave:
    terrain: [cave, feat]
    landings: [i7 c6]
    tiles: [c1, c2, c3, c4, c5]
    fillers: g1 g3-g5
    sites: [Grottoes, Hollows, Deeps, Galleries, Mines]
    spots:
      - a smugglers' winch
      - a stalagmite in a hat
      - a slab of tally marks
      - a hand-worn pillar
      - an overturned ore cart
      - a pit prop hung with bats
      - a ladder that leads nowhere
    airs:
      - Water drips, keeping poor time.
      - The roof comes down until you walk bent double.
      - Your own voices return with words that you did not say.
      - The air tastes of iron.
    casts: [rivals, dead, deep, beasts]

  temple:
    terrain: [temple, feat]
    landings: [i7 t3]
    tiles: [t1, t2, t4, t5, t6]
    fillers: g1 g3 g5 g6
    sites: [Sanctum, Cloisters, Halls, Observatory, Vaults]
    spots:
      - an altar split by roots
      - a great stone calendar
      - a dry fountain
      - a row of faceless statues
      - a smouldering brazier
      - a gong green with age
      - a carving of a ship very like yours
    airs:
      - Dust sifts from between the blocks.
      - The floor is worn hollow by kneeling.
      - A thread of daylight falls from far above.
      - Deep in the wall, a weight shifts.
    casts: [dead, wardens, rivals, beasts]

  village:
    terrain: [village, special, island]
    landings: [i7]
    tiles: [v1, v2, v3, v4, s6]
    fillers: i11-i16
    sites: [Quarter, Wharves, Parish, Market, Harbour]
    spots:
      - a shuttered chandlery
      - the customs scales
      - a well with a new padlock
      - an upturned tavern table
      - a gallows hung with nets
      - a dovecote
      - a chapel bell without a clapper
    airs:
      - A shutter closes as you pass.
      - Washing hangs out, stiff with a week's salt.
      - A dog watches you and decides against barking.
      - Every clock here has stopped.
    casts: [crown, rivals, dead, deep]

  swamp:
    terrain: [swamp, feat, island]
    landings: [i7 p2]
    tiles: [p1, p3, p4, p5, p6]
    fillers: g2 g3 i11 i12
    sites: [Mire, Mangroves, Fen, Shallows, Bayou]
    spots:
      - a hut on rotten stilts
      - a half-sunk ferry
      - a tree hung with bottles
      - a man-sized eel trap
      - a mud-caked figurehead
      - a stack of coffin lids
      - an untended lamp post
    airs:
      - The mud lets go of each boot with regret.
      - Mist closes the way that you came.
      - The frogs stop, one bank at a time.
      - Bubbles rise and burst in a row.
    casts: [deep, beasts, dead, wardens]

epithets: [Weeping, Gallows, Whistling, Forsaken, Copper, Hungry, Moonless, Widow's, Crooked,
  Shivering, Beggar's, Amber, Sunken, Thankless, Cinder, Sleepless, Liar's, Verdigris, Hollow-Bell,
  Scarlet, Heretic's, Leeward, Bitter]

prizes:
  - the Admiral's Glass
  - the Tin Crown
  - the Bishop's Compass
  - the Black Ledger
  - the Coral Sceptre
  - the Storm Bell
  - the Viceroy's Seal
  - the Ivory Astrolabe
  - the Mutineer's Cup
  - the Jet Rosary
  - the Silver Sounding Lead
  - the Unlit Lantern
  - the Thirteenth Doubloon
  - the Whalebone Flute
  - the Emerald Hourglass
  - the Brass Heart
  - the Pilot's Mask
  - the Glass Cutlass
  - the Queen's Thimble

friends:
  - Doctor Quill
  - Little Inés
  - Bosun Okoro
  - Pilot Marchand
  - Sister Agueda
  - Gunner Teague
  - Cook Baptiste
  - Old Yara
  - Fiddler Moss
  - Purser Dunn
  - Sailmaker Lim
  - Diver Noor
  - Cooper Abara

patrons:
  - a one-eyed pawnbroker
  - a governor's disinherited daughter
  - a priest with rope burns
  - the harbourmaster's widow
  - a mapmaker who will not go to sea
  - a very calm smuggler
  - a child with a purse too heavy for her
  - a retired hangman
  - an insurer in a ruined coat
  - a fortune-teller who looks worried
  - the last survivor of a pay ship

islands: [A, B, E, J, K, L, M, N, R, S, T, W]
