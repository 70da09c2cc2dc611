"""A seeded random walk over a screen: a person's edits, mixed with all that can get in their way.

    def test_a_walk(walk):
        def rename(walker):
            walker.page.get_by_label("Name").fill(walker.pick(["Ana", "Bo"]))

        walk("/a/screen", [rename], entered=lambda page: page.get_by_label("Name").input_value())

`entered(page)` reads from the screen all that the person has put in. No mishap may change it.
`agrees(page)`, if given, asserts that what the screen offers follows from that. It runs whenever
the screen has caught up. WALK_SEED and WALK_LENGTH in the environment give other, longer walks.
"""

import os
from contextlib import contextmanager
from random import Random

OFFERS = "#downloads [data-format]:not([aria-disabled=true], :disabled):visible"
"""What promises a result. None may show while the answer to an edit is outstanding."""
_ANY_ADDRESS = "**/*"


def settle(page):
    page.wait_for_selector("body[aria-busy=false]")


class Walker:
    """What an edit is given. An edit must not wait for the server, which may be held up."""

    def __init__(self, page, random):
        self.page, self.random, self.pick = page, random, random.choice

    def tap(self, control):
        """Now and then twice. A control that is hidden or disabled is left alone."""
        is_double = self.random.random() < 0.25
        if control.count() and control.is_visible() and control.is_enabled():
            tap(control, 2 if is_double else 1)

    def any(self, controls):
        """One of those that a locator finds."""
        return controls.nth(int(self.random.random() * controls.count()))


def tap(control, times=1):
    """On one spot and without a pause, by finger where the page has touch."""
    page = control.page
    control.evaluate("(e) => e.scrollIntoView({block: 'center', inline: 'center'})")
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    has_touch = page.evaluate("navigator.maxTouchPoints > 0")
    for count in range(1, times + 1):
        if has_touch:
            page.touchscreen.tap(*spot)
        else:
            page.mouse.move(*spot)
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)


class Walk:
    def __init__(self, page, edits, entered, agrees=None, offers=OFFERS, seed="walk", without=()):
        """`without` names mishaps that make no sense on this screen."""
        self.page, self.edits, self.entered, self.offers = page, edits, entered, offers
        self.agrees = agrees or (lambda page: None)
        self.random = Random(os.environ.get("WALK_SEED", seed))
        mishaps = (self.slow_answers, self.failed_answers, self.reload, self.back, self.second_tab)
        self.mishaps = [mishap for mishap in mishaps if mishap.__name__ not in without]
        self.trail = []

    def run(self, length):
        """Every mishap happens at least once."""
        more = int(os.environ.get("WALK_LENGTH", length)) - len(self.mishaps)
        choices = [*self.mishaps, *[self.edit] * len(self.mishaps)]
        steps = [*self.mishaps, *self.random.choices(choices, k=max(0, more))]
        self.random.shuffle(steps)
        try:
            for step in steps:
                settle(self.page)
                self.trail.append(step.__name__)
                step()
                settle(self.page)
                self.agrees(self.page)
        except Exception as fault:
            fault.add_note(f"The walk so far: {' '.join(self.trail)}")
            raise

    def edit(self, page=None):
        edit = self.random.choice(self.edits)
        self.trail.append(f"({edit.__name__})")
        edit(Walker(page or self.page, self.random))

    @contextmanager
    def _jobs_go_to(self, handle):
        def sort(route):
            return handle(route) if route.request.method == "POST" else route.fallback()

        self.page.route(_ANY_ADDRESS, sort)
        yield
        self.page.unroute(_ANY_ADDRESS, sort)

    def _offers_nothing(self):
        assert self.page.locator(self.offers).all_inner_texts() == [], "a stale result is offered"

    def slow_answers(self):
        """Two edits are made before any answer comes, and the answers come in the wrong order."""
        held, is_open = [], False
        with self._jobs_go_to(lambda route: route.fallback() if is_open else held.append(route)):
            self.edit()
            self.page.wait_for_timeout(300)
            self.edit()
            if any(route.request.failure is None for route in held) and self._is_busy():
                self._offers_nothing()
            is_open = True
            for route in reversed(held):
                route.fallback()
            settle(self.page)

    def _is_busy(self):
        return self.page.evaluate("document.body.ariaBusy") == "true"

    def failed_answers(self):
        with self._jobs_go_to(lambda route: route.abort()):
            self.edit()
            settle(self.page)
            retry = self.page.get_by_role("button", name="Try again").first
            if has_failed := retry.is_visible():
                self._offers_nothing()
        if has_failed:
            retry.click()

    def _keeps_all(self, page, mishap):
        before = self.entered(page)
        mishap()
        settle(page)
        assert (now := self.entered(page)) == before, f"{before} became {now}"

    def reload(self):
        self.edit()
        settle(self.page)
        self._keeps_all(self.page, self.page.reload)

    def back(self):
        """Leaves by the menu, and comes back."""

        def leave_and_return():
            address = self.page.url
            self.page.locator("a.brand").click()
            self.page.wait_for_function("(old) => location.href !== old", arg=address)
            self.page.wait_for_load_state()
            self.page.go_back()
            self.page.wait_for_function("(old) => location.href === old", arg=address)

        self._keeps_all(self.page, leave_and_return)

    def second_tab(self):
        """Both tabs are edited, and neither then loses what it shows."""
        other = self.page.context.new_page()
        other.goto(self.page.url)
        settle(other)
        first = self.entered(self.page)
        assert self.entered(other) == first, "a second tab shows something else"
        edited = {}
        for page in (other, self.page):
            page.bring_to_front()
            settle(page)
            self.edit(page)
            settle(page)
            edited[page] = self.entered(page)
        for page, own in edited.items():
            page.bring_to_front()
            page.reload()
            settle(page)
            # A tab whose edit changed nothing has nothing to lose, and may take up the other's.
            allowed = [*edited.values()] if own == first else [own]
            assert (now := self.entered(page)) in allowed, f"{own} became {now}"
        other.close()
