"""The player cards' pictures of the open air. None shows anything that looks like an icon."""

from ...render import WHITE
from .engraving import Plate


def under_sail(p: Plate) -> None:
    p.sky()
    p.sea(64)
    p.ship(48, 82, 74)


def night_watch(p: Plate) -> None:
    p.night()
    p.shape("M76 12 C58 14 58 42 78 42 Q84 41 88 36 C72 38 66 22 76 12 Z", "gold")
    p.stars((14, 16), (30, 12), (50, 18), (90, 52), (8, 42))
    p.sea(68, 0.6)
    p.line("M72 73 H82 M69 78 H85 M73 83 H81 M68 89 H86", 0.35)
    p.ship(36, 82, 60)


def becalmed(p: Plate) -> None:
    p.sky()
    p.ground("blue", 62)
    p.fine("M0 62 H100 M4 67 H22 M78 68 H98 M0 76 H14 M84 79 H100 M6 87 H28 M70 91 H92", "sea")
    p.line("M50 62 V8 M68 60 V24 M32 58 V28 M74 58 L88 50 M38 18 H62 M61 30 H75")
    p.fine("M50 9 L68 24 L88 50 M50 9 L32 28 L22 54")
    p.shape("M39 18 H61 Q57 36 60 52 Q55 48 50 53 Q45 48 40 52 Q43 36 39 18 Z")
    p.shape("M62 30 H74 Q72 42 73 52 Q68 49 63 52 Q64 42 62 30 Z")
    p.fine("M45 20 Q47 36 45 49 M50 20 V50 M55 20 Q53 36 55 49 M68 32 V49")
    p.solid("M20 53 L34 55 L37 61 H66 L70 57 L81 55 Q77 68 70 71 H30 Q22 66 20 53 Z", "sand")
    p.light("M24 62 Q50 70 76 62")
    p.line("M30 74 H70 M27 77 H74 M33 80 H66 M42 84 H59 M40 88 H60 M44 92 H56", 0.3)


def heavy_seas(p: Plate) -> None:
    p.sky()
    p.sea(70, 2)
    p.ship(70, 72, 50, -20)
    wave = "M-2 102 V52 C4 24 26 12 44 24 Q50 30 47 38 Q43 32 40 39 Q36 33 33 41 Q28 36 27 46"
    p.shape(wave + " C28 72 60 86 102 78 V102 Z", "blue")
    p.line("M2 62 C6 36 22 22 38 26 M8 76 C6 54 14 36 28 31 M15 52 C16 80 50 94 100 85", 0.2)
    p.fine(
        "M21 50 C22 76 56 90 100 82 M11 68 C20 92 56 98 100 90 M3 74 C10 96 40 102 100 95", "sea"
    )
    p.dots(0.7, (52, 26), (54, 33), (50, 42), (44, 45), (49, 20), (37, 47))


def wreck(p: Plate) -> None:
    p.sky()
    p.sea(70, 1.8)
    p.spar("M34 80 V8 M14 18 L56 14", 1.3)
    p.shape(
        "M16 19 L54 15 Q60 32 55 50 L50 40 L46 54 L41 36 L35 48 L30 38 L24 56 L21 42 L16 48 Q21 "
        "34 16 19 Z"
    )
    p.shade("M48 16 L54 15 Q60 32 55 50 L50 40 Q52 28 48 16 Z")
    p.solid("M30 24 L34 28 L31 34 L28 29 Z")
    p.shape("M66 80 V52 L68 56 L69 49 L71 55 V80 Z", "sand")
    p.spar("M72 52 L98 80 M82 74 L96 60", 1.3)
    p.fine("M34 9 Q60 12 62 40 Q63 48 59 52 M34 9 L6 70 M96 60 Q90 50 71 60")
    p.solid("M2 64 L22 68 L25 75 Q50 80 76 74 L90 70 Q86 88 76 93 H16 Q5 82 2 64 Z", "sand")
    p.light("M7 76 Q46 92 84 79 M12 85 Q46 96 79 87")
    p.shape("M-2 92 Q10 98 20 89 Q32 98 44 89 Q56 98 68 89 Q84 98 102 88 V102 H-2 Z", "blue")


def coast(p: Plate) -> None:
    p.sky()
    p.shape("M30 60 Q44 50 52 36 Q56 31 61 38 L68 47 Q76 34 82 36 Q92 46 102 48 V60 Z", "green")
    p.shade("M56 34 L68 47 L74 60 H60 Q62 46 56 34 Z M82 36 Q92 46 102 48 V60 H88 Z")
    p.sea(60, 0.7)
    p.ship(17, 68, 28)
    p.shape("M10 102 Q26 86 52 82 Q74 70 102 72 V102 Z", "sand")
    p.palm(76, 88, 60)
    p.palm(52, 94, 38)
    p.fine("M26 96 H34 M60 95 H70 M80 92 H92 M84 80 H94")


def crows_nest(p: Plate) -> None:
    p.sky()
    p.sea(84, 0.6)
    p.fine("M36 70 L14 100 M41 70 L28 100 M59 70 L72 100 M64 70 L86 100")
    p.fine("M30 78 H38 M24 86 H34 M19 94 H31 M62 78 H70 M66 86 H76 M69 94 H81")
    p.spar("M46 102 V-2", 2)
    p.solid("M51 52 Q50 38 57 36 L78 29 L79 32 L63 41 L64 52 Z")
    p.disc(57, 30, 4.6)
    p.solid("M52 29 Q50 22 58 23 Q63 24 62 28 Z", "red")
    p.shape("M28 52 H72 L65 72 H35 Z", "sand")
    p.fine("M36 52 L40 72 M44 52 L46 72 M52 52 V72")
    p.shade("M60 52 H72 L65 72 H57 Z")
    p.spar("M27 52 H73 M34 72 H66", 1.2)
    p.line("M10 26 Q15 21 19 27 Q23 21 28 25 M80 14 Q84 10 87 15 Q90 10 94 13", 0.3)


def rowers(p: Plate) -> None:
    p.sky()
    p.sea(50, 0.4)
    p.ship(22, 56, 42)
    p.line("M41 42 Q36 66 30 72", 0.25)
    for x in (46, 60, 74):
        p.solid(f"M{x - 5} 78 L{x - 1} 65 Q{x + 3} 63 {x + 5} 66 L{x + 2} 78 Z")
        p.disc(x + 3, 60, 3.2)
    p.shape("M28 72 Q60 80 95 69 Q90 85 80 87 H38 Q30 82 28 72 Z", "sand")
    p.shade("M31 80 Q60 87 90 79 Q86 86 80 87 H38 Z", 0)
    p.spar("M43 69 L35 95 M57 70 L49 96 M71 69 L63 95", 0.8)


def comet(p: Plate) -> None:
    p.night()
    p.shape("M22 40 Q50 8 102 4 V26 Q60 22 28 47 Z", "gold")
    p.fine("M28 40 Q56 14 100 9 M30 42 Q60 18 100 15 M30 44 Q60 22 100 21")
    p.disc(25, 44, 5.5, "gold")
    p.stars((25, 44), (12, 18), (34, 13), (84, 42), (58, 44))
    p.sea(76, 1.4)
    p.ship(68, 87, 36, -6)


def southern_cross(p: Plate) -> None:
    p.night()
    p.stars((54, 14), (48, 58), (30, 32), (74, 30), reach=6)
    p.stars((63, 43), (12, 50), (88, 14), (14, 14), (90, 56), reach=2.6)
    p.sea(74, 0.7)
    p.solid("M4 102 Q4 80 14 76 L30 64 L32 67 L24 80 L26 102 Z")
    p.disc(14, 70, 5)
    p.spar("M19 69 L42 60 M33 56 L37 70", 0.8)


def corposant(p: Plate) -> None:
    p.night()
    for x, y in ((50, 28), (20, 48), (80, 44)):
        p.dots(12, (x, y - 7), color=WHITE)
        p.rays(x, y - 7, 8, 15, 20)
        p.shape(
            f"M{x} {y} C{x - 9} {y - 4} {x - 1} {y - 10} {x + 1} {y - 17} C{x + 2} {y - 9} "
            f"{x + 9} {y - 4} {x} {y} Z",
            "gold",
        )
        p.spar(f"M{x} {y} V102", 1.3)
        p.shape(
            f"M{x - 14} {y + 16} H{x + 14} Q{x + 20} {y + 34} {x + 14} {y + 48} Q{x} {y + 42} "
            f"{x - 14} {y + 48} Q{x - 9} {y + 32} {x - 14} {y + 16} Z"
        )
        p.fine(
            f"M{x - 5} {y + 16} Q{x} {y + 32} {x - 5} {y + 45} M{x + 5} {y + 16} Q{x + 10} "
            f"{y + 32} {x + 5} {y + 45}"
        )
        p.spar(f"M{x - 16} {y + 16} H{x + 16}", 0.9)


def rivals(p: Plate) -> None:
    p.sky()
    p.sea(60)
    p.ship(76, 70, 44, 3, mirror=True)
    p.ship(30, 88, 60, -3)


def cape(p: Plate) -> None:
    p.sky()
    p.sea(66, 2)
    p.shape("M102 20 L76 22 L68 26 L66 40 L58 48 L59 62 L50 72 L46 84 Q76 90 102 86 Z", "stone")
    p.shade("M76 22 L72 44 L66 54 L67 70 L58 86 Q80 90 102 86 V20 Z", 70)
    p.line("M76 22 L72 44 L66 54 L67 70 L58 86 M88 34 L84 56 L88 68 L80 86", 0.2)
    p.line("M84 21 V8 M80 12 H88", 0.5)
    p.shape(
        "M38 88 Q40 78 46 82 Q50 76 54 84 Q62 80 64 87 Q76 83 80 89 Q94 84 102 89 Q70 96 38 88 Z"
    )
    p.ship(24, 80, 44, -10)


def giant(p: Plate) -> None:
    p.sky()
    p.shape(
        "M22 84 L28 62 L42 52 L40 34 L44 18 L52 10 L58 14 L64 7 L70 13 L78 10 L86 22 L88 38 L86 "
        "52 L102 60 V84 Z",
        "stone",
    )
    p.shade(
        "M78 10 L86 22 L88 38 L86 52 L102 60 V84 H76 L80 56 L81 30 Z M22 84 L28 62 L42 52 L46 84 Z",
        65,
    )
    p.solid("M46 27 L61 32 L59 36 L49 34 Z M81 27 L66 32 L68 36 L78 34 Z")
    p.dots(1, (55, 33), (72, 33), color=WHITE)
    p.line("M62 33 L59 44 L64 46 L68 44 L65 33 M50 22 L60 25 M67 25 L77 22")
    p.shape(
        "M44 44 Q52 50 63 48 Q76 50 84 44 Q84 62 76 72 L73 66 L68 80 L63 71 L57 79 L54 66 L50 71 "
        "Q43 58 44 44 Z"
    )
    p.solid("M55 55 Q63 49 73 55 Q64 60 55 55 Z")
    p.fine("M48 51 Q48 60 51 66 M57 61 L58 73 M63 62 V68 M69 61 L68 74 M79 51 Q79 60 76 67")
    p.sea(80, 2)
    p.ship(18, 90, 32, -14)


def burial(p: Plate) -> None:
    p.sky()
    p.sea(56, 0.8)
    p.shape("M-2 54 H30 Q34 80 24 102 H-2 Z", "sand")
    p.shade("M-2 66 H31 Q32 84 24 102 H-2 Z", 0, 0.8)
    p.solid("M4 54 Q3 34 12 30 Q19 32 20 54 Z")
    p.disc(15, 27, 4.2)
    p.line("M19 40 L26 38 M26 42 V20 M22 25 H30", 0.45)
    p.spar("M22 52 L78 72", 1.3)
    p.shape("M36 54 Q34 46 42 46 Q48 47 49 50 Q64 52 78 63 Q81 68 76 69 Z")
    p.line("M49 50 L46 57 M57 52 L54 60 M65 55 L62 63 M72 59 L69 66", 0.22)


def bell(p: Plate) -> None:
    p.sky()
    p.sea(78)
    p.spar("M14 102 V14 M86 102 V14 M8 16 Q50 6 92 16", 2.2)
    p.spar("M50 12 V24 M52 70 Q56 82 50 94", 1)
    p.disc(52, 70, 4, "gold")
    p.shape("M50 22 C32 22 38 50 26 62 V66 Q50 72 74 66 V62 C62 50 68 22 50 22 Z", "gold")
    p.shade("M54 23 C66 28 62 50 74 62 V66 L62 68 C56 52 60 34 54 23 Z", 75, 0.45)
    p.line("M26 62 Q50 68 74 62 M38 34 Q50 38 62 34 M37 38 Q50 42 63 38", 0.2)
    p.line("M27 34 Q22 42 24 50 M73 34 Q78 42 76 50", 0.2)


def anchor_and_rope(p: Plate) -> None:
    p.sky()
    p.sea(52)
    p.spar("M-2 62 H102 M10 62 V76 M30 62 V76 M70 62 V76 M90 62 V76", 1.3)
    p.boards(76)
    for y in (90, 85, 80):
        p.spar(f"M8 {y} C8 {y - 9} 44 {y - 9} 44 {y} C44 {y + 8} 8 {y + 8} 8 {y}", 1.5)
    p.spar("M14 77 C8 50 30 10 56 16", 1.3)
    p.disc(60, 16, 5.5, "stone")
    p.disc(60, 16, 3)
    p.solid(
        "M58 21 H62 L64 82 Q78 80 82 66 L77 66 L86 54 L90 69 L86 67 Q82 88 61 93 Q40 88 36 67 L32 "
        "69 L36 54 L45 66 L40 66 Q44 80 58 82 Z",
        "stone",
    )
    p.spar("M44 31 L77 29", 1.7)
