"""The land in the title page's engraving, for each terrain. The plate is 160 by 120."""

Part = tuple[str, str, str, str]
"""A hue (none for solid black), an outline, the part of it that is in shade, and details."""
Coast = tuple[Part, ...]


def _palm(x: float, y: float, size: float) -> tuple[Part, Part]:
    """Its crown is at the point, and it leans toward the sea."""

    def placed(shape: str) -> str:
        words: list[str] = []
        for word in shape.split():
            verb, across, down = word.split(",")
            words.append(f"{verb}{x + float(across) * size:.1f} {y + float(down) * size:.1f}")
        return " ".join(words)

    trunk = placed("M,-.4,0 Q,4,9 ,3,21 L,5,21 Q,5.4,8 ,.6,0") + " Z"
    tips = ((-10, 4), (-9, -3), (-3, -7), (5, -6), (10, -1), (9, 6), (-5, 8))
    fronds = (
        placed(f"M,0,0 Q,{a * 0.6},{b * 0.5 - 4.5} ,{a},{b} Q,{a * 0.5},{b * 0.5 - 1.2} ,0,0")
        for a, b in tips
    )
    return ("sand", trunk, trunk, ""), ("", " Z ".join(fronds) + " Z", "", "")


_SHORE: Part = (
    "sand",
    "M104 82 Q116 76 128 75 L162 72 V88 Q146 90 134 86 Q118 86 104 82 Z",
    "M112 83.4 Q136 81 162 83 V88 Q146 90 134 86 Q120 86 112 83.4 Z",
    "",
)
_PEAK: Part = (
    "stone",
    "M112 77 L122 62 L127 60 L138 36 L142 38 L146 35 L154 52 L162 56 V77 Z",
    "M142 38 L146 35 L154 52 L162 56 V77 H146 L149 66 L142 56 L144 48 Z",
    "M138 36 L136 50 L131 58 L132 68 M127 60 L124 71 M142 56 L138 66",
)
COASTS: dict[str, Coast] = {
    "island": (_PEAK, _SHORE, *_palm(122, 60, 0.95), *_palm(146, 54, 1.3)),
    "mountain": (_PEAK, _SHORE),
    "cave": (
        (
            "stone",
            "M110 85 L116 72 L115 58 L120 44 L130 35 L144 32 L155 37 L162 46 V88 Q136 90 110 85 Z",
            "M144 32 L155 37 L162 46 V88 L149 88.4 L152 70 L156 58 L152 44 Z",
            "M120 44 L123 48 M130 35 L133 43 L131 46 M141 33 L139 40 M116 72 "
            "L122 67 M115 58 L119 61",
        ),
        (
            "",
            "M122 52 Q128 47 132 53 Q131 60 125 59 Q121 57 122 52 Z M139 53 Q144 46 150 51 "
            "Q151 58 145 59 Q139 59 139 53 Z M135.5 59 L138.5 66 H132.5 Z M123 87 L124 73 L127 71 "
            "L129 77 L131 70.5 L134 77 L136.5 70 L139 77 L142 70.5 L144 76 L146 72 L147 88.4 Z",
            "",
            "",
        ),
    ),
    "temple": (
        (
            "gold",
            "M112 79 L114 70 H118 L120 61 H124 L126 52 H131 V43 H129 L131 39 H145 L147 43 H145 V52 "
            "H150 L152 61 H156 L158 70 H162 V79 Z",
            "M142 43 H145 V52 H150 L152 61 H156 L158 70 H162 V79 H146 L142 52 Z",
            "M131 43 H145 M126 52 H150 M134 52 L130 79 M142 52 L146 79 M120 61 "
            "H132.7 M114 70 H131.3 "
            "M133.6 55 H142.4 M133.1 58 H142.9 M132.7 61 H152 M132.2 64 H143.8 M131.8 67 H144.2 "
            "M131.3 70 H158 M130.9 73 H145.1",
        ),
        ("", "M136 52 V46 H140 V52 Z", "", ""),
        _SHORE,
        *_palm(152, 64, 0.95),
    ),
    "village": (
        ("green", "M112 77 Q132 52 162 48 V77 Z", "M140 77 Q150 60 162 48 V77 Z", ""),
        (
            "paper",
            "M116 78 V67 H128 V63 H137 V46 H145 V66 H160 V78 Z",
            "M142.5 46 H145 V66 H142.5 Z M125 67 H128 V78 H125 Z M156 66 H160 V78 H156 Z",
            "M128 67 V78 M137 63 V78 M145 66 V78 M141 35 V30 M139.4 31.6 H142.6",
        ),
        (
            "red",
            "M114 67 L119 61 H126 L128 67 Z M127 63 L130 57 H137 V63 Z M136 46 L141 35 L146 46 Z "
            "M145 66 V59 H157 L162 66 Z",
            "M114 67 L119 61 H126 L128 67 Z M127 63 L130 57 H137 V63 Z M136 46 L141 35 L146 46 Z "
            "M145 66 V59 H157 L162 66 Z",
            "",
        ),
        (
            "",
            "M119 69 H121.5 V72 H119 Z M131 66 H134 V69 H131 Z M139 54 V50 "
            "Q140.3 48 141.6 50 V54 Z "
            "M139 76 V70 Q141 67 143 70 V76 Z M148 68 H150.5 V71 H148 Z "
            "M152.5 68 H155 V71 H152.5 Z",
            "",
            "",
        ),
        _SHORE,
        (
            "sand",
            "M100 85 H126 V86.4 H100 Z",
            "",
            "M102 84 V91 M109 84 V91 M116 84 V91 M123 84 V90",
        ),
    ),
    "swamp": (
        (
            "green",
            "M126 52 Q120 46 128 42 Q129 34 138 36 Q144 28 152 34 "
            "Q160 31 163 38 V54 Q144 58 126 52 Z",
            "M126 52 Q122 48 125 45 Q142 52 163 44 V54 Q144 58 126 52 Z",
            "M129 53 V62 M133 54 V59 M137 55 V64 M154 55 V65 M158 55 V61 M138 36 Q142 37 143 41",
        ),
        (
            "",
            "M144 55 Q147 64 145 73 Q136 76 133 88 Q138 78 145 76 Q141 82 141 89 Q143 81 147 77 "
            "Q151 82 151 90 Q153 82 150 76 Q157 79 160 89 Q159 76 150 72 Q148 63 151 55 Z",
            "",
            "M108 88 Q108 82 105 78 M110 88 V77 M112 88 Q112 82 115 80",
        ),
        (
            "paper",
            "M115 76 V68 H129 V76 Z",
            "M125 68 H129 V76 H125 Z",
            "M116 76 V85 M122 76 V86 M128 76 V85",
        ),
        ("sand", "M112 68 L122 59 L132 68 Z", "M112 68 L122 59 L132 68 Z", ""),
        ("", "M118.5 76 V70.5 H121.5 V76 Z", "", ""),
    ),
}
