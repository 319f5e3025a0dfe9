"""The reader's tour in Firefox and WebKitGTK. `make test-browsers` runs it, and `make test` does not."""

import shutil
from contextlib import suppress

import pytest
from marionette_driver.errors import JavascriptException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common.exceptions import JavascriptException as WebKitScriptError

from tests.browser import tour
from tests.support import free_port

SELECT_ALL = "\ue009a"  # Control and A, in WebDriver's key codes.


class Driven(tour.Reader):
    """Firefox's Marionette and Selenium both speak WebDriver, and mostly by the same names."""

    def value(self, expression):
        with suppress(JavascriptException, WebKitScriptError):  # The page may be on its way out.
            return self.run(f"return ({expression})")

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()

    def type(self, selector, text):
        self.tap(selector)
        for keys in (SELECT_ALL, text):
            self.driver.find_element("css selector", selector).send_keys(keys)


class Firefox(Driven):
    def __init__(self, folder):
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        self.driver = Marionette(bin=program, port=free_port(), headless=True, gecko_log=str(folder / "log"))
        self.version = self.driver.start_session()["browserVersion"]
        self.driver.set_window_rect(width=500, height=900)

    def go(self, url):
        self.driver.navigate(url)

    def back(self):
        self.driver.go_back()

    def run(self, script):
        return self.driver.execute_script(script, sandbox=None)

    def screenshot(self):
        return self.driver.screenshot(format="binary", full=False)

    def close(self):
        self.driver.quit()
        self.driver.cleanup()


class WebKit(Driven):
    def __init__(self, folder):
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), log_output=str(folder / "log"))
        self.driver = webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)
        self.version = self.driver.capabilities["browserVersion"]
        self.driver.set_window_size(390, 900)

    def go(self, url):
        self.driver.get(url)

    def back(self):
        self.driver.back()

    def run(self, script):
        return self.driver.execute_script(script)

    def screenshot(self):
        return self.driver.get_screenshot_as_png()

    def close(self):
        self.driver.quit()


@pytest.fixture(params=[Firefox, WebKit])
def reader(request, tmp_path):
    """A fresh profile. It leaves a screenshot of where it ended."""
    browser = request.param(tmp_path)
    try:
        yield browser
        (tmp_path / "end.png").write_bytes(browser.screenshot())
        print(f" {request.param.__name__} {browser.version}: {tmp_path / 'end.png'}")
    finally:
        browser.close()


@pytest.mark.parametrize("step", tour.STEPS)
def test_online(reader, shipped_url, step):
    step(reader, shipped_url)


def test_offline(reader, host, shipped_site):
    tour.offline(reader, host, shipped_site)
