"""The point of a picture that a crop keeps in view."""

import re

from .geometry import Box, Point, Size

CENTER = (0.5, 0.5)
_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "upper": 0.0, "bottom": 1.0, "lower": 1.0}
FOCUS_WORDS = ("top", "bottom", "left", "right", "center")
_PERCENT = r"(\d{1,3}(?:\.\d+)?) *(%?)"


def focus_point(text: str) -> Point | None:
    """As shares of the width and height, from "top", "top left" or "30% 20%". None if unclear."""
    if match := re.fullmatch(f"{_PERCENT}[ ,;]+{_PERCENT}", text.strip()):
        x, y = float(match[1]), float(match[3])
        are_shares = not (match[2] or match[4]) and max(x, y) <= 1
        return None if max(x, y) > 100 else (x, y) if are_shares else (x / 100, y / 100)
    words = set(re.split(r"[\s,_-]+", text.lower())) - {"", "center", "centre", "middle"}
    across = [_ACROSS[word] for word in words if word in _ACROSS]
    down = [_DOWN[word] for word in words if word in _DOWN]
    if len(across) > 1 or len(down) > 1 or len(across + down) < len(words):
        return None
    return across[0] if across else 0.5, down[0] if down else 0.5


def crop_box(picture: Size, window: Size, focus: Point) -> Box:
    """The largest part that has the window's shape, with the focus as near its middle as can be."""
    scale = min(picture.width / window.width, picture.height / window.height)
    width, height = (
        min(picture.width, window.width * scale),
        min(picture.height, window.height * scale),
    )
    x = min(max(0, focus[0] * picture.width - width / 2), picture.width - width)
    y = min(max(0, focus[1] * picture.height - height / 2), picture.height - height)
    return Box(x, y, width, height)
