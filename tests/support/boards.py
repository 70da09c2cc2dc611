"""Hands and eyes for the pages that have a board."""

import re
import time
from pathlib import Path

import yaml
from walking import settle

SYMBOLS = {"Empty": ".", "Mountain": "M", "Ruins": "R", "Wasteland": "W"}
SYMBOLS |= {"Forest": "T", "Village": "V", "Farm": "F", "Water": "S", "Monster": "X"}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def space(page, name):
    return page.locator(f'#board [aria-label^="{name}:"]')


def brush(page, name):
    return page.locator(".palette").get_by_text(name, exact=True)


def middle(page, name):
    box = space(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(page, start, end, rests=False):
    """A real finger, which the browser may take for a scroll."""
    space(page, start).evaluate("(e) => e.scrollIntoView({block: 'center'})")
    first, last = middle(page, start), middle(page, end)
    finger = page.context.new_cdp_session(page)

    began = time.time()

    def send(sort, *points):
        # A quick swipe carries its own times, so that a busy machine cannot make the finger rest.
        touch = {"type": sort, "touchPoints": points, "timestamp": time.time() if rests else began}
        finger.send("Input.dispatchTouchEvent", touch)

    send("touchStart", first)
    if rests:
        page.wait_for_selector("#board.stroking")
    for share in (0.3, 0.6, 1):
        send("touchMove", {key: first[key] + (last[key] - first[key]) * share for key in "xy"})
    send("touchEnd")


def terrains(page):
    """Each row's names, as a screen reader hears them."""
    rows = {}
    for label in page.locator("#board button").evaluate_all("(all) => all.map((e) => e.ariaLabel)"):
        row, name = re.match(r"([A-Z])\d+: ([^.]+)", label).groups()
        rows.setdefault(row, []).append(name)
    return list(rows.values())


def grid(page):
    return ["".join(SYMBOLS[name.split(",")[0]] for name in row) for row in terrains(page)]


def saved_yaml(page):
    """The path of what the YAML button gives."""
    settle(page)
    control = page.locator("[data-format=yaml]")
    if not control.is_visible():
        button(page, "Other formats").click()
    with page.expect_download() as download:
        control.click()
    download.value.save_as(path := Path("saved.yaml"))
    return path


def saved(page):
    """As it is written, even if it breaks the game's rules."""
    document = yaml.safe_load(saved_yaml(page).read_text("utf-8"))
    for holder in (document, *document.get("seasons", ()), *document.get("cards", ())):
        for key in {"grid", "drawn", "rows"} & holder.keys():
            if isinstance(holder[key], str):
                holder[key] = holder[key].splitlines()
    return document


def opened(page, address, file=None):
    page.goto(address)
    settle(page)
    if file:
        page.locator(":is(#file, #files-file) [type=file]").first.set_input_files(file)
        page.wait_for_url(re.compile("work="))
        settle(page)
    return page
