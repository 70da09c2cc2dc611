"""What the tests of several screens do in a browser."""

import base64
from contextlib import contextmanager

from walking import settle


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def visit(page, address):
    page.goto(address)
    settle(page)


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")


def choose(page, picker, *paths):
    page.locator(f"{picker} [type=file]:not([webkitdirectory])").set_input_files(paths)
    settle(page)


def drop(page, target, files):
    script = """(files) => {
        const data = new DataTransfer();
        for (const [name, text] of files)
            data.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], name));
        return data;
    }"""
    coded = [(name, base64.b64encode(data).decode()) for name, data in files.items()]
    page.dispatch_event(target, "drop", {"dataTransfer": page.evaluate_handle(script, coded)})
    settle(page)


@contextmanager
def held(page, pattern):
    """These requests get no answer until the block ends."""
    waiting = []
    page.route(pattern, lambda route: waiting.append(route))
    yield
    for route in waiting:
        route.fallback()
    page.unroute(pattern)
