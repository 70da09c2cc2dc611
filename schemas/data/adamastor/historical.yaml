# Our own three cards for the historical scenario. They are not the published ones.
kind: adamastor-maps
version: 1
name: Lisbon to Calicut
cards:
  - id: H1
    type: historical
    name: The Atlantic
    rows:
      - "L   L    L    L    ."
      - "S   CSE  .    L    F"
      - ".   I1   CSE  F    F"
      - ".*  .*   I2   CSE  ."
    labels:
      - {at: B1, text: Lisbon}
      - {at: C2, text: Canaries}
      - {at: D3, text: Santiago}
      - {at: B4, text: Guinea}
  - id: H2
    type: historical
    name: The Cape of Storms
    rows:
      - ".  L    L   L     ."
      - ".  CN   L   L     ."
      - ".  I2   L   CSW*  F"
      - ".  .*   .*  .*    ."
    labels:
      - {at: B3, text: Africa}
      - {at: C2, text: St Helena}
      - {at: C3, text: The Cape}
  - id: H3
    type: historical
    name: The Indian Ocean
    rows:
      - ".  L    .*   L  L"
      - ".  I3   CNE  D  L"
      - ".  CNE  .    D  L"
      - ".  F    F    .  ."
    labels:
      - {at: B2, text: Malindi}
      - {at: C5, text: Calicut}
      - {at: A4, text: India}
