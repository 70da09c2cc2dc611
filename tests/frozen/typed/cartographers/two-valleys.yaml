kind: cartographers-map
version: 1
name: Two Valleys
notes: An unofficial long map, made as an example.
rules: custom
grid: |
  . . . . . . . . . . .
  . . M . . . . R . . .
  . . . . R . . . . M .
  . R . . . . . . . . .
  . . . . . . M . . . .
  . . . . . . . . R . .
  W W W W . . . . . . .
  . . . W W . . W W W W
  . . . . . . . . . . .
  . . R . . . . . . M .
  . . . . M . . R . . .
  . . . . . . . . . . .
  . M . . . R . . . R .
  . . . . . . . . . . .
