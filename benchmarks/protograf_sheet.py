"""The peer's side of the benchmark: a map sheet with the same parts as ours, in protograf.

Runs in the peers' environment. SHEETS and OUTPUT (pdf or png) come from the environment, because
protograf reads the command line itself.
"""

# pyright: basic, reportMissingImports=false
import math
import os
import random

import protograf as pg

LEFT, TOP, SPACE = 10, 24, 16
LEGEND = ("Forest", "Village", "Farm", "Water", "Monster", "Mountain", "Ruins", "Wasteland")
SEASONS = (("Spring", "AB", 8), ("Summer", "BC", 8), ("Fall", "CD", 7), ("Winter", "DA", 6))
PEAKS = ((6, 86), (21, 50), (27, 56), (35, 37), (50, 11), (70, 51), (77, 43), (94, 86))
STONES = ((14, 80, 72, 6), (23, 27, 12, 53), (46, 27, 12, 53), (68, 55, 12, 25), (16, 17, 50, 10))


def text(words: object, x: float, y: float, size: float = 9, align: str = "left") -> None:
    pg.Text(text=str(words), x=x, y=y, font_size=size, align=align)


def box(x: float, y: float, width: float, height: float, fill: str | None = None) -> None:
    pg.Rectangle(x=x, y=y, width=width, height=height, fill=fill, stroke_width=0.5)


def coin(x: float, y: float, radius: float) -> None:
    pg.Circle(cx=x, cy=y, radius=radius, stroke_width=0.5)
    pg.Circle(cx=x, cy=y, radius=radius * 0.74, stroke_width=0.3)


def mountain(x: float, y: float, side: float) -> None:
    unit = side / 100
    pg.Polyshape(points=[(x + a * unit, y + b * unit) for a, b in PEAKS], stroke_width=0.8)
    pg.Polyline(points=[(x + a * unit, y + b * unit) for a, b in ((50, 11), (48, 33), (58, 86))])
    coin(x + side / 2, y + side * 0.76, side * 0.15)


def ruins(x: float, y: float, side: float) -> None:
    unit = side / 100
    for a, b, width, height in STONES:
        box(x + a * unit, y + b * unit, width * unit, height * unit)


def header() -> None:
    coin(10, 10, 7)
    star = [(n * math.pi / 8, (9, 2, 6, 2)[n % 4]) for n in range(16)]
    pg.Polyshape(points=[(10 + r * math.sin(a), 10 + r * math.cos(a)) for a, r in star])
    text("CARTOGRAPHERS", 22, 4)
    text("Tabula Rasa", 22, 15, 26)
    for label, y in (("Cartographer", 9), ("Title", 18)):
        text(label, 85, y)
        pg.Line(x=106, y=y, length=64)
    pg.Polyshape(points=[(174, 1), (190, 1), (190, 11), (182, 19), (174, 11)])
    text("Crest", 182, 14, 6.5, "centre")


def chart(dice: random.Random) -> None:
    pg.Grid(x=LEFT, y=TOP, side=SPACE, rows=11, cols=11, stroke_width=0.4)
    box(LEFT - 1, TOP - 1, 11 * SPACE + 2, 11 * SPACE + 2)
    for n in range(11):
        text(chr(65 + n), 1, TOP + (n + 0.6) * SPACE)
        text(n + 1, 6, TOP + (n + 0.6) * SPACE, align="centre")
        text(n + 1, LEFT + (n + 0.5) * SPACE, TOP + 11 * SPACE + 5, align="centre")
    for n in range(0, 11, 2):
        for offset in (-1, 11 * SPACE):
            box(LEFT + n * SPACE, TOP + offset, SPACE, 1, "black")
            box(LEFT + offset, TOP + n * SPACE, 1, SPACE, "black")
    for number, place in enumerate(dice.sample(range(121), 11)):
        draw = mountain if number < 5 else ruins
        draw(LEFT + place % 11 * SPACE, TOP + place // 11 * SPACE, SPACE)


def scores(number: int) -> None:
    for n, name in enumerate(LEGEND):
        pg.Polyshape(points=[(8 + n * 23 + a / 16, 208 + b / 16) for a, b in PEAKS])
        text(name, 15 + n * 23, 213, 8)
    for n, (season, edicts, time) in enumerate(SEASONS):
        x = n * 48
        box(x, 219, 45, 28)
        pg.Grid(x=x, y=225, width=16, height=11, rows=2, cols=2, stroke_width=0.3)
        text(season, x + 2, 223.5, 11)
        text(time, x + 41, 223.5)
        for label, across, down in zip(
            (*edicts, "=", "-"), (1, 17, 33, 17), (0, 0, 0, 11), strict=True
        ):
            text(label, x + across, 229 + down)
        coin(x + 2.5, 238.5, 1.4)
    text("Coins", 0, 257)
    for n in range(14):
        coin(16 + n * 9.3, 256, 4)
    box(144, 250, 45, 12)
    text("Total", 146, 257, 11)
    text(f"Seed bench-{number}", 0, 268, 7)
    text(f"cartographers sheet --seed bench-{number}", 0, 271, 7)
    text("Unofficial fan page", 189, 268, 7, "right")


pg.Create(filename="sheet.pdf", paper="A4", units="mm", margin=9)
for sheet in range(int(os.environ["SHEETS"])):
    if sheet:
        pg.PageBreak()
    header()
    chart(random.Random(sheet))
    scores(sheet)
pg.Save(**({"output": "png", "dpi": 300} if os.environ["OUTPUT"] == "png" else {}))
