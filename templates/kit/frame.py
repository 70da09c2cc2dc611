"""What frames a page and its sections: masthead, running head, heading and footer."""

from ...render import FILL, Box, Group, bold, line, sans, serif_bold
from ...rules import phrase
from ..job import Job
from ..style import BOLD, FINE, HAIR, QUIET, Style
from .ornaments import compass_rose
from .qr_code import QUIET_ZONE, qr_code, qr_side

_FOOTER_LINES = 4


def footer(area: Box, job: Job, notice: str = "") -> tuple[Box, Group]:
    """What is left of the area, and its footer: the seed, the command, the notice and any code."""
    if not job.link:
        return _footer_words(area, job, notice)
    style, side = job.style, qr_side(job.link)
    beside, _ = area.split_columns(FILL, side, gap=QUIET_ZONE + 0.6)
    above, words = _footer_words(beside, job, notice)
    invitation = style.tr("Scan to open this game on a phone")
    font = sans(7 if area.width > 160 else 6, QUIET)
    tall = style.height(invitation, beside.width, font)
    top = min(area.bottom - side, above.bottom - tall + 1)
    return Box(area.x, area.y, area.width, top - QUIET_ZONE - 0.2 - area.y), Group(
        words,
        style.fit(invitation, Box(beside.x, top, beside.width, tall), font, "right", "top"),
        qr_code((area.right - side, top), job.link),
        name=phrase("the footer"),
    )


def _footer_words(area: Box, job: Job, notice: str) -> tuple[Box, Group]:
    style = job.style
    notice = notice or style.tr("Unofficial fan page · Tablesetter")
    size = 7 if area.width > 160 else 6
    small = sans(size, QUIET)
    one_line = style.height("x", area.width, small)
    command = min(style.height(job.command, area.width, small), one_line * 1.2 * _FOOTER_LINES)
    notice_width = style.width(notice, small) + 0.1
    credit = style.height(job.credit, area.width - notice_width - 2, bold(size))
    heights = (min(max(credit, one_line), one_line * 2.2), command)
    rest, foot = area.split_rows(
        FILL, sum(heights) + 0.9 + (0.4 if command else 0), gap=2.2 if size > 6 else 1.2
    )
    first, second = foot.split_rows(0.9, FILL)[1].split_rows(*heights, gap=0.4)
    left, right = first.split_columns(FILL, notice_width, gap=2)
    return rest, Group(
        line(foot.at(0, 0), foot.at(1, 0), HAIR),
        style.fit(job.credit, left, bold(size), valign="top"),
        style.fit(notice, right, small, "right", "top"),
        style.fit(job.command, second, small, valign="top"),
        name=phrase("the footer"),
    )


def masthead(box: Box, game: str, title: str, style: Style, aside: str = "") -> Group:
    """A compass rose, the game over the page's title, and a double rule. Give it 13 to 20 mm."""
    body, rule = box.split_rows(FILL, 0.8, gap=1)
    remark_width = min(body.width * 0.3, style.width(aside, sans(9)) + 0.1) if aside else 0
    emblem, words, remark = body.split_columns(body.height, FILL, remark_width, gap=2.5)
    return Group(
        compass_rose(emblem.center, emblem.height / 2, style),
        title_block(words, game, title, style),
        style.fit(aside, remark, sans(9, QUIET), "right", "bottom"),
        line(rule.at(0, 0), rule.at(1, 0), BOLD),
        line(rule.at(0, 1), rule.at(1, 1), HAIR),
    )


def title_block(box: Box, game: str, title: str, style: Style) -> Group:
    small = max(6, min(8.5, box.height * 0.5))
    over, main = box.split_rows(small * 0.4, FILL, gap=0.2)
    return Group(
        style.fit(game.upper(), over, bold(small, style.shade("paper"), 0.16), max_lines=1),
        style.fit(title, main, serif_bold(min(26, main.height * 2.3))),
        name=phrase("the title"),
    )


def running_head(box: Box, title: str, aside: str, number: int, style: Style) -> Group:
    remark = style.tr("Page {number}", number=number)
    if aside:
        remark = style.tr("{subject}, page {number}", subject=aside, number=number)
    font = sans(8 if box.width > 150 else 6, QUIET)
    needed = min(style.width(remark, font) + 0.1, box.width * 0.4)
    name, page = box.inset(0, 0.3).split_columns(FILL, needed, gap=2)
    return Group(
        style.fit(title, name, serif_bold(10)),
        style.fit(remark, page, font, "right"),
        line(box.at(0, 1), box.at(1, 1), HAIR),
    )


def heading(box: Box, text: str, style: Style, aside: str = "") -> Group:
    """A section's name over a fine rule. Give it 5 to 7 mm."""
    words, remark = box.split_rows(FILL, 0.7)[0], None
    font = serif_bold(min(12, words.height * 2.3), style.shade("paper"))
    if aside:
        needed = min(style.width(aside, sans(8)) + 0.1, box.width * 0.45)
        words, right = words.split_columns(FILL, needed, gap=2)
        remark = style.fit(aside, right, sans(8, QUIET), "right", "bottom")
    return Group(
        style.fit(text, words, font, valign="bottom", max_lines=1),
        remark,
        line(box.at(0, 1), box.at(1, 1), FINE),
    )
