# An original, unofficial fan set. It has not been playtested.
kind: adania-set
version: 1
name: The Tidefolk
faction: Tidefolk
color: teal
emblem: wave
cards:
  - name: Reef Sentry
    type: unit
    strength: 4
    speed: 1
    text: This unit has +2 strength on your Frontline.
  - name: Eel Courier
    type: unit
    strength: 1
    speed: 3
    text: When this unit deals damage to a player, draw a card.
  - name: Old Hermit Crab
    type: unit
    strength: 7
    speed: 0
    text: The first item attached to this unit gives it speed 1.
  - name: Foam Lancer
    type: unit
    strength: 4
    speed: 2
    flavor: The tide does not knock.
  - name: Undertow
    type: spell
    text: Move an enemy unit one space back, if that space is empty.
  - name: Spring Tide
    type: spell
    text: Each of your units in one lane moves one space forward.
  - name: Sea Fret
    type: spell
    text: Until your next turn, no spell can affect your units.
  - name: Cold Current
    type: spell
    text: One unit has speed 0 until your next turn.
  - name: Bottled Squall
    type: item
    text: Play on an empty space. The next unit to enter it loses 3 strength.
  - name: Sunken Hoard
    type: item
    text: Attach to a unit. When it falls, gain 4 life.
  - name: Pearl Chalice
    type: item
    text: Attach to a unit. It gains 2 strength.
  - name: Angler's Lamp
    type: item
    text: Attach to a unit. Enemy units in its lane must move if they can.
