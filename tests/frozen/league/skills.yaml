kind: cartographers-game
edicts: [Sentinel Wood, Canal Lake, Wildholds, Borderlands]
grid: ["M....", ".....", "....."]
seasons:
  - {drawn: ["MT...", "S....", "....."], coins: 2}
  - {drawn: ["MT...", "SVV..", "....."], spent: 2}
