# The second draft of an original, unofficial fan set. It has not been playtested.
kind: adania-set
version: 1
name: Thornwood
edition: 2
faction: elves
cards:
  - name: Thorn Archer
    type: unit
    subtype: Archer
    strength: 3
    speed: 2
    text: "**First shot.** When this unit enters play, a unit in its lane loses 1 {strength}."
    flavor: She counts her arrows, never her foes.
  - name: Stag Rider
    type: unit
    subtype: Cavalry
    scene: horse
    strength: 4
    speed: 3
    text: This unit cannot carry items.
  - name: Elder Oak
    type: unit
    subtype: Treefolk
    strength: 7
    speed: 0
    text: "**Shelter.** Your other units in this row have +1 {strength}."
    flavor: It has not given ground in nine hundred years.
  - name: Grove Warden
    type: unit
    subtype: Guardian
    strength: 5
    speed: 1
    text: After this unit wins a combat, it regains 2 {strength}.
  - name: Briar Wall
    type: spell
    text: Units in one lane cannot move next turn.
  - name: Moonlit Path
    type: spell
    text: Move one of your units to an empty space in the same row.
    art: art/moonlit-path.png
  - name: Hail of Needles
    type: spell
    text: Every enemy unit in one row loses 2 {strength}.
  - name: Second Spring
    type: spell
    text: Gain 4 {life}, then draw a card.
    flavor: Winter is only a rumour here.
  - name: Dewdrop Tonic
    type: item
    text: Attach to a unit. It returns to its printed strength.
  - name: Yew Longbow
    type: item
    text: Attach to a unit. Before each combat, its foe loses 1 {strength}.
  - name: Cup of Starlight
    type: item
    text: Attach to a unit. Enemy spells cannot affect it.
  - name: Firefly Lantern
    type: item
    text: Attach to a unit. It has +1 {speed}, to a top speed of 3.
    flavor: Follow the light, but not too closely.
