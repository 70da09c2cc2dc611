kind: cartographers-map
nmae: Ridge
grid:
  - "..M.."
  - "..X.."
  - "...."
