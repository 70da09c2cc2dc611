"""Firefox and WebKit behind one small interface. Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

_CSS = "css selector"
_PATIENCE = 60


def program(*names):
    """With REQUIRE_BROWSER set, a missing one fails the test, and does not skip it."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(
            f"this test needs {names[0]} on PATH"
        )
    return path


class Browser:
    def __init__(self, driver, go, evaluate):
        self.driver, self.go, self._evaluate = driver, go, evaluate

    def value(self, expression):
        return self._evaluate(f"return {expression};")

    def until(self, expression):
        """The expression's value, once that is true."""
        end = time.monotonic() + _PATIENCE
        while not (value := self.value(expression)):
            assert time.monotonic() < end, f"never true: {expression}"
            time.sleep(0.1)
        return value

    def settle(self):
        self.until("document.body?.getAttribute('aria-busy') === 'false'")

    def find(self, selector):
        self.until(f"Boolean(document.querySelector({selector!r}))")
        self.value(f"document.querySelector({selector!r}).scrollIntoView({{block: 'center'}})")
        return self.driver.find_element(_CSS, selector)

    def picture(self, selector):
        """As a PNG."""
        element = self.find(selector)
        if hasattr(element, "screenshot_as_png"):
            return element.screenshot_as_png
        return self.driver.screenshot(element, format="binary")

    def shows(self, selector, text):
        self.until(f"document.querySelector({selector!r})?.textContent.includes({text!r})")


@contextmanager
def firefox(folder):
    from marionette_driver.marionette import Marionette

    path = program("firefox-esr", "firefox")
    log = str(folder / "gecko.log")
    driver = Marionette(bin=path, headless=True, port=0, gecko_log=log, workspace=str(folder))
    try:
        driver.start_session()
        yield Browser(driver, driver.navigate, lambda js: driver.execute_script(js, sandbox=None))
    finally:
        driver.quit(in_app=False)
        driver.cleanup()


@contextmanager
def webkit(folder):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    path, options = program("WebKitWebDriver"), WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _screen() as display:
        homes = {name: str(folder) for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME")}
        service = WebKitGTKService(path, env=os.environ | homes | {"DISPLAY": display})
        driver = WebKitGTK(options=options, service=service)
        try:
            yield Browser(driver, driver.get, driver.execute_script)
        finally:
            driver.quit()


@contextmanager
def _screen():
    """WebKitGTK has no headless mode."""
    words = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
