# A fan set for Adania. Lines that start with # are comments.
# Check it with `tablesetter validate FILE` and print it with `tablesetter render FILE`.
kind: adania-set
version: 1
name: My set
author: Your name
faction: humans           # humans, elves, orcs, goblins or general; or your own, with a color
# color: purple           # a name, or a code in quotes such as "#7a3fa0"
# emblem: moon            # crown, leaf, axe, toadstool, star, anvil, moon, flame, wave or skull
# emblem_art: art/crest.png      # or a picture of your own
# icons: {gold: art/gold.png}    # your own icons, written {gold} in a text
cards:                    # 12 with different names; about 4 of each type plays best
  - name: Banner Bearer
    type: unit            # unit, spell or item
    subtype: Soldier      # optional
    strength: 2           # units only: 0 or more
    speed: 2              # units only: 0 to 3
    text: "**Inspire.** Your other units in this lane have +1 {strength}."
    flavor: Someone has to go in front.
    # scene: banner       # one of our engravings, if the name's own will not do
    # art: art/banner.png # a PNG, JPEG or WebP in or below this file's folder
    # focus: top          # the part of it to keep
    # artist: Their name
  - {name: Pike Guard, type: unit, strength: 5, speed: 1}
  - {name: Outrider, type: unit, strength: 3, speed: 3}
  - {name: Watchtower, type: unit, strength: 7, speed: 0}
  - {name: Rally, type: spell, text: "Your units in one row gain 1 strength."}
  - {name: Volley, type: spell, text: "One unit loses 3 strength."}
  - {name: Forced March, type: spell, text: "One of your units moves one space forward."}
  - {name: Truce, type: spell, text: "Both players gain 2 life."}
  - {name: Strong Tea, type: item, text: "Attach to a unit. It has +1 speed."}
  - {name: Pay Chest, type: item, text: "Attach to a unit. It gains 2 strength."}
  - {name: Victory Cup, type: item, text: "Attach to a unit. When it wins a combat you gain 1 life."}
  - {name: Signal Lamp, type: item, text: "Attach to a unit. It may change lanes."}
