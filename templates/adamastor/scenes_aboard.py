"""The player cards' pictures of life below deck."""

from ...render import WHITE
from .engraving import Plate


def rat(p: Plate) -> None:
    p.hold(70)
    p.barrel(52, 24, 36, 52)
    p.shape("M14 74 Q8 52 22 42 L18 34 Q27 37 34 33 L31 42 Q46 54 42 74 Z")
    p.fine("M22 42 H31 M22 48 Q17 60 20 70 M32 48 Q38 58 37 68")
    p.line("M66 84 C84 92 94 84 90 76 Q88 72 93 70", 0.55)
    p.solid(
        "M16 84 Q24 74 34 73 C46 60 70 66 68 86 L70 91 H58 L60 88 H42 L38 92 H31 L35 87 Q24 88 16 "
        "84 Z"
    )
    p.disc(33, 72, 3.6, "red")
    p.dots(1, (26, 80), color=WHITE)
    p.light("M46 72 Q58 69 62 78 M52 84 Q52 77 59 79")
    p.fine("M18 83 L9 79 M18 84 L8 85 M18 85 L11 90")
    p.dots(0.6, (12, 92), (17, 94), (21, 91), (25, 95))


def casks(p: Plate) -> None:
    p.hold(72)
    p.barrel(52, 22, 34, 54)
    p.barrel(14, 28, 44, 62)
    p.solid("M55 66 H66 V73 H62 V70 H55 Z M60 61 H63 V66 H60 Z")
    p.shape("M54 92 Q58 86 68 88 Q88 84 90 91 Q84 98 70 95 Q58 98 54 92 Z", "red")
    p.shade("M54 92 Q58 86 68 88 Q88 84 90 91 Q84 98 70 95 Q58 98 54 92 Z", 0)
    p.dots(0.9, (64, 77), (64, 82), (64, 86))


def biscuit(p: Plate) -> None:
    p.table(46)
    p.spar("M86 30 C100 28 100 50 86 50", 1.3)
    p.shape("M66 24 L64 56 Q76 62 88 56 L86 24 Z", "stone")
    p.shade("M80 26 H86 L88 56 L81 59 Z", 90, 0.4)
    p.shape("M66 24 C68 19 84 19 86 24 C84 29 68 29 66 24 Z")
    p.shape("M6 72 C6 48 80 48 80 72 C80 96 6 96 6 72 Z")
    p.fine("M14 72 C14 54 72 54 72 72 C72 89 14 89 14 72 Z")
    p.shape("M24 67 V72 C26 84 56 84 60 73 V68 Z", "sand")
    p.shade("M24 67 V72 C26 84 56 84 60 73 V68 Z")
    p.shape("M24 67 C24 56 44 54 52 58 Q46 63 53 64 Q52 69 60 68 C56 79 26 79 24 67 Z", "gold")
    p.dots(0.8, (32, 64), (39, 62), (37, 68), (45, 67), (31, 70), (43, 72), (64, 66), (62, 61))
    p.line("M82 86 Q85 82 88 86 Q91 89 93 85 M62 76 Q65 73 67 76", 0.7)


def dice(p: Plate) -> None:
    p.table(40)
    p.shape("M70 74 L66 40 H77 Q77 62 70 74 Z", "stone")
    p.fine("M70 42 V68")
    p.solid("M60 36 H83 V40 H60 Z M68 36 L67 14 Q71 8 75 14 V36 Z")
    p.light("M68 18 L75 20 M68 24 L75 26 M68 30 L75 32")
    for x, y in ((12, 48), (38, 66)):
        p.shape(f"M{x} {y} L{x + 8} {y - 7} H{x + 28} V{y + 13} L{x + 20} {y + 20} H{x} Z")
        p.line(f"M{x} {y} H{x + 20} V{y + 20} M{x + 20} {y} L{x + 28} {y - 7}")
        p.shade(f"M{x + 20} {y} L{x + 28} {y - 7} V{y + 13} L{x + 20} {y + 20} Z")
        p.dots(1.8, (x + 5, y + 5), (x + 10, y + 10), (x + 15, y + 15))
    p.dots(1.8, (53, 71), (43, 81))
    for x, y in ((84, 84), (77, 89), (18, 86)):
        p.disc(x, y, 4.4, "gold")
        p.disc(x, y, 2.8, "gold")


def pump(p: Plate) -> None:
    p.hold(80)
    p.sea(74, 1.4)
    p.shape("M52 44 H70 V53 H52 Z", "sand")
    p.shape("M36 32 H54 V88 Q45 92 36 88 Z", "sand")
    p.shade("M48 32 H54 V88 L48 90 Z", 90, 0.4)
    p.line("M36 39 H54 M36 60 H54 M36 76 H54", 0.55)
    p.spar("M45 32 V16 M34 34 L30 22", 1)
    p.spar("M52 12 L8 36", 1.6)
    p.shape("M70 46 Q86 50 86 82 H73 Q76 58 70 52 Z", "blue")
    p.fine("M72 49 Q82 56 82 80 M73 53 Q78 62 77 80", "sea")
    p.shape("M64 84 Q66 76 72 81 Q78 74 82 81 Q90 75 94 84 Q80 90 64 84 Z")


def lantern(p: Plate) -> None:
    p.hold(96)
    p.shade("M0 0 H100 V100 H0 Z", -45, 0.6)
    p.dots(27, (50, 38), color=p.style.wash("gold"))
    p.rays(50, 38, 15, 27)
    p.line("M50 0 V18", 0.45)
    p.shape("M41 27 H59 L61 50 H39 Z")
    p.solid("M39 27 L50 16 L61 27 Z M37 50 H63 V54 H37 Z")
    p.line("M45 27 L44 50 M55 27 L56 50", 0.18)
    p.solid("M50 47 C44 44 49 39 50 33 C52 39 56 44 50 47 Z", "orange")
    p.solid(
        "M2 102 Q2 86 16 82 C8 70 16 58 26 60 Q35 62 34 69 L38 74 L34 76 Q35 83 28 83 Q38 88 40 "
        "102 Z"
    )
    p.solid(
        "M98 102 Q98 86 84 82 C92 70 84 58 74 60 Q65 62 66 69 L62 74 L66 76 Q65 83 72 83 Q62 88 "
        "60 102 Z"
    )
    p.light("M14 68 Q24 63 33 66 M86 68 Q76 63 67 66", 0.35)


def remedies(p: Plate) -> None:
    p.table(62)
    p.shape("M25 22 H35 V42 C54 50 50 78 38 80 H22 C10 78 6 50 25 42 Z", "green")
    p.shade("M14 58 H46 Q48 76 38 80 H22 Q12 76 14 58 Z", 0, 0.5)
    p.solid("M26 14 H34 L33 22 H27 Z")
    p.shape("M52 32 H66 V36 L69 40 V70 H49 V40 L52 36 Z", "blue")
    p.shape("M52 46 H66 V58 H52 Z")
    p.fine("M54 50 H64 M54 54 H62 M52 36 H66")
    p.spar("M74 72 L90 46", 2)
    p.shape("M56 66 H92 Q90 82 82 85 L85 90 H63 L66 85 Q58 82 56 66 Z", "stone")
    p.shade("M82 66 H92 Q90 82 82 85 L85 90 H77 Z")


def hammock(p: Plate) -> None:
    p.hold(84)
    p.line("M8 24 L24 44 M8 24 L22 52 M92 24 L76 44 M92 24 L78 52", 0.22)
    p.disc(30, 43, 6)
    p.solid("M24 42 Q22 34 32 36 Q27 38 26 45 Z")
    p.shape("M34 50 Q40 40 50 46 Q58 36 66 44 L72 38 L76 46 L60 62 Z", "blue")
    p.shape("M22 43 Q50 60 78 43 L79 52 Q50 84 21 52 Z")
    p.fine("M22 47 Q50 66 78 47 M22 50 Q50 74 78 50")
    p.shade("M21 52 Q50 72 79 52 Q50 84 21 52 Z")
    p.dots(0.9, (56, 10), (56, 18), (56, 27), (50, 74), (50, 80))
    p.shape("M38 78 H62 L59 95 H41 Z", "sand")
    p.line("M39 83 H61 M41 91 H59", 0.4)


def astrolabe(p: Plate) -> None:
    p.night()
    p.stars((10, 16), (90, 20), (8, 84), (92, 86))
    p.disc(50, 14, 6, "gold")
    p.disc(50, 14, 3.4)
    p.disc(50, 55, 36, "gold")
    p.rays(50, 55, 31, 36, 72)
    p.disc(50, 55, 31, "gold")
    p.disc(50, 55, 26)
    p.shade("M28 69 Q50 94 72 69 Z", 0)
    p.spar("M50 29 V81 M24 55 H76", 1.7)
    p.solid(
        "M20 76 L47 51 L80 34 L53 59 Z M29 62 L35 71 L37 69 L31 60 Z M63 41 L69 50 L71 48 L65 39 Z"
    )
    p.disc(50, 55, 3.4, "gold")


def lute(p: Plate) -> None:
    p.hold(80)
    p.barrel(58, 48, 30, 42)
    p.shape("M50 44 C36 44 14 54 14 74 C16 94 44 98 54 80 C60 68 60 56 56 49 Z", "gold")
    p.shade("M14 74 C16 94 44 98 54 80 C42 92 22 90 14 74 Z", 30, 0.4)
    p.solid("M47 48 L70 16 L76 20 L54 53 Z M70 16 L80 9 L86 13 L76 20 Z")
    p.disc(41, 64, 6)
    p.dots(4, (41, 64))
    p.line("M24 76 L36 85", 0.8)
    p.fine("M27 78 L49 49 M30 80 L51 51 M33 83 L53 52")
    p.light("M49 49 L72 17 M52 51 L74 19", 0.1)
    p.line("M24 36 V20 L36 17 V33", 0.4)
    p.dots(2.6, (21.8, 36), (33.8, 33))


def rutter(p: Plate) -> None:
    p.table(26)
    p.solid("M4 36 H96 L98 86 H56 Q50 90 44 86 H2 Z", "red")
    p.shape("M50 34 Q32 24 9 31 L6 81 Q32 75 50 84 Z")
    p.shape("M50 34 Q68 24 91 31 L94 81 Q68 75 50 84 Z")
    p.fine(" ".join(f"M14 {y} Q30 {y - 4} 45 {y + 2}" for y in range(39, 74, 5)))
    p.shape("M90 36 Q76 34 78 44 Q68 48 74 56 Q70 66 82 66 Q84 74 92 74 Z", "green")
    p.shade("M90 36 Q76 34 78 44 Q68 48 74 56 Q70 66 82 66 Q84 74 92 74 Z")
    p.dots(0.7, *((62 - 0.3 * n * (7 - n) + 2 * n, 39 + 5 * n) for n in range(8)))
    p.spar("M56 94 L72 10 L80 92", 0.9)
    p.disc(72, 11, 3, "gold")


def letter(p: Plate) -> None:
    p.table(30)
    p.shape("M16 16 H66 Q62 50 68 84 H16 Q12 50 16 16 Z")
    p.shape("M12 10 H68 Q73 14 68 19 H12 Q7 14 12 10 Z", "sand")
    p.fine(
        " ".join(
            f"M22 {y} Q27 {y - 3} 31 {y} Q36 {y + 2} 41 {y - 1} Q50 {y + 2} 58 {y - 1}"
            for y in range(28, 62, 6)
        )
    )
    p.solid("M38 76 L31 95 L37 92 L40 96 L43 80 L47 96 L50 92 L56 94 L47 76 Z", "red")
    p.disc(42, 74, 9, "red")
    p.solid("M36 78 L35 70 L39 73 L42 68 L45 73 L49 70 L48 78 Z", "red")
    p.shape("M82 66 C72 44 82 22 96 12 C98 34 92 52 82 66 Z")
    p.fine("M82 70 Q86 40 95 14 M84 52 L79 46 M86 42 L81 36 M86 46 L93 40 M89 34 L95 28")
    p.solid("M77 68 H87 V72 Q93 76 92 86 H72 Q71 76 77 72 Z", "blue")


def fruit(p: Plate) -> None:
    p.sky()
    p.sea(56, 0.6)
    p.shape("M-2 78 Q50 66 102 76 V102 H-2 Z", "sand")
    p.solid(
        "M42 42 L28 24 L39 31 L36 12 L44 27 L48 8 L51 27 L61 13 L56 32 L68 25 L54 42 Z", "green"
    )
    pineapple = "M48 38 C72 38 74 88 48 88 C22 88 24 38 48 38 Z"
    p.shape(pineapple, "gold")
    p.shade(pineapple, 45, 2.2)
    p.shade(pineapple, -45, 2.2)
    p.disc(18, 82, 9, "orange")
    p.disc(77, 83, 11, "green")
    p.disc(77, 83, 8)
    p.dots(0.9, (77, 79), (73, 83), (81, 83), (77, 87), (17, 77))
