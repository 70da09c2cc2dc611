"""The solo rules of Cartographers, stated plainly and apart from the engine, to check its games."""

TERRAINS = {"forest": "T", "village": "V", "farm": "F", "water": "S", "monster": "X"}
LIMITS = {"spring": 8, "summer": 8, "fall": 7, "winter": 6}
RUINS_CARDS = ("Temple Ruins", "Outpost Ruins")
EXPLORE = {  # time, terrains, coin shape, plain shape
    "Great River": (1, "water", "###", "..#/.##/##."),
    "Farmland": (1, "farm", "##", ".#./###/.#."),
    "Hamlet": (1, "village", "#./##", "###/##."),
    "Forgotten Forest": (1, "forest", "#./.#", "#./##/.#"),
    "Hinterland Stream": (2, "farm water", "", "###/#../#.."),
    "Homestead": (2, "village farm", "", "#./##/#."),
    "Orchard": (2, "forest farm", "", "###/..#"),
    "Treetop Village": (2, "forest village", "", "..##/###."),
    "Marshlands": (2, "forest water", "", "#../###/#.."),
    "Fishing Village": (2, "village water", "", "####"),
    "Rift Lands": (0, "forest village farm water monster", "", "#"),
}
AMBUSHES = {  # shape, clockwise, starts at the top, starts on the left
    "Goblin Attack": ("#../.#./..#", False, False, False),
    "Bugbear Assault": ("#.#/#.#", True, True, False),
    "Kobold Onslaught": ("#./##/#.", True, False, True),
    "Gnoll Raid": ("##/#./##", False, True, True),
    "New 1": ("#./##", False, True, False),
    "New 2": (".#/##/#.", True, True, True),
    "New 3": ("###", True, False, False),
    "New 4": ("##/##", False, False, True),
}


def _cells(rows):
    return {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"}


def _fits(picture, empty):
    """Each set of empty spaces that the shape can cover, turned and mirrored."""
    rows, found = picture.split("/"), set()
    for turn in range(8 if picture else 0):
        rows = rows[::-1] if turn == 4 else rows
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        (top, left), cells = min(_cells(rows)), _cells(rows)
        found |= {frozenset((r - top + y, c - left + x) for r, c in cells) for y, x in empty}
    return {spaces for spaces in found if spaces <= empty}


def allowed(card, empty, ruins, on_ruins):
    """The terrains, and each set of spaces with the coins that it earns."""
    _, terrains, coin_shape, plain_shape = EXPLORE[card]
    places = dict.fromkeys(_fits(coin_shape, empty), 1) | dict.fromkeys(
        _fits(plain_shape, empty), 0
    )
    places = {spaces: coin for spaces, coin in places.items() if spaces & ruins or not on_ruins}
    if places:
        return terrains.split(), places
    singles = {frozenset([space]): 0 for space in empty}
    return list(TERRAINS) if on_ruins else terrains.split(), singles


def ambushed(card, empty, height, width):
    picture, clockwise, at_top, at_left = AMBUSHES[card]
    rows = picture.split("/")
    top, left, bottom, right = 0, 0, height - len(rows), width - len(rows[0])
    while top <= bottom and left <= right:
        sides = [
            [(top, x) for x in range(left, right + 1)],
            [(y, right) for y in range(top, bottom + 1)],
            [(bottom, x) for x in range(right, left - 1, -1)],
            [(y, left) for y in range(bottom, top - 1, -1)],
        ]
        first = (0 if at_left else 1) if at_top else (3 if at_left else 2)
        walk = [corner for side in sides[first:] + sides[:first] for corner in side]
        for y, x in walk if clockwise else walk[::-1]:
            if (spaces := {(r + y, c + x) for r, c in _cells(rows)}) <= empty:
                return spaces
        top, left, bottom, right = top + 1, left + 1, bottom - 1, right - 1
    return set()


def referee(game):
    """Replays a `cartographers-game` document, and fails at the first thing against the rules."""
    grid = [list(row) for row in game["grid"]]
    marks = {(r, c): mark for r, row in enumerate(grid) for c, mark in enumerate(row)}
    ruins = {space for space, mark in marks.items() if mark == "R"}
    empty = {space for space, mark in marks.items() if mark in ".R"}
    coins, unmet = 0, list(game["ambushes"])
    for number, (end, season) in enumerate(zip(game["seasons"], LIMITS, strict=True), 1):
        moves = [move for move in game["moves"] if move["season"] == season]
        assert len({move["card"] for move in moves}) == len(moves)
        time, on_ruins = 0, False
        for move in moves:
            assert time < LIMITS[season]
            card = move["card"]
            spaces = frozenset((ord(name[0]) - 65, int(name[1:]) - 1) for name in move["spaces"])
            if card in RUINS_CARDS:
                assert not spaces
                on_ruins = True
            elif card in AMBUSHES:
                unmet.remove(card)
                assert spaces == ambushed(card, empty, len(grid), len(grid[0])), move
                assert not spaces or move["terrain"] == "monster"
            else:
                terrains, places = allowed(card, empty, ruins, on_ruins)
                if places or spaces:
                    assert spaces in places and move["terrain"] in terrains, move
                    coins += places[spaces]
                time, on_ruins = time + EXPLORE[card][0], False
            empty -= spaces
            for row, column in spaces:
                grid[row][column] = TERRAINS[move["terrain"]]
        assert time >= LIMITS[season]
        assert len(game["ambushes"]) - len(unmet) <= number
        drawn = list(map("".join, grid))
        assert end == {"season": season, "coins": min(coins, 14), "drawn": drawn}
