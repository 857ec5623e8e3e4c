"""A Selenium window as a player uses it: by what it says, and trying again until it answers."""

import time
from contextlib import suppress

from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.devices import PATIENCE_S

PAUSE_S = 0.2
# The page may redraw, or a sheet may slide, between the look and the tap.
MISSED = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)
FIND_CONTROL = """
    const scope = document.querySelector("dialog[open]") ?? document;
    for (const start of arguments) {
        for (const control of scope.querySelectorAll("button:enabled, a, summary")) {
            const name = control.innerText.trim() || control.getAttribute("aria-label");
            if (control.getClientRects().length && name?.startsWith(start)) {
                control.scrollIntoView({block: "center", behavior: "instant"});
                return control;
            }
        }
    }
"""
# WebKit's driver has no log and cannot run a script ahead of the page's own, so each page is
# listened to from the first look at it. The errors are stored so that they outlast a page load.
COLLECT_ERRORS = """
    if (!document.documentElement.hasAttribute("data-listening")) {
        document.documentElement.setAttribute("data-listening", "");
        const keep = ({type, message, reason, blockedURI, target}) => {
            const what = message ?? reason ?? blockedURI ?? target.src ?? target.href;
            sessionStorage.errors = `${sessionStorage.errors ?? ""}${type}: ${what}; `;
        };
        for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
            addEventListener(type, keep, true);
        }
    }
    return sessionStorage.errors;
"""
READ_PAGE = r"return document.body.innerText.replace(/[\u2068\u2069]/g, '')"


class Window:
    def __init__(self, browser, origin):
        self.browser = browser
        browser.set_window_size(500, 900)
        browser.get(origin)
        # WebKit's driver may return before the page has arrived.
        WebDriverWait(browser, PATIENCE_S, PAUSE_S).until(lambda _: browser.title)
        self.assert_no_errors()

    @property
    def text(self):
        return self.browser.execute_script(READ_PAGE)

    def assert_no_errors(self):
        errors = self.browser.execute_script(COLLECT_ERRORS)
        assert not errors, errors

    def until(self, check, attempt=lambda: None, patience=PATIENCE_S):
        deadline = time.monotonic() + patience
        while True:
            self.assert_no_errors()
            assert time.monotonic() < deadline, f"The page is stuck at:\n{self.text}"
            with suppress(*MISSED):
                if check():
                    return
                attempt()
            time.sleep(PAUSE_S)

    def tap(self, *labels):
        """Taps the first of these controls that is on offer. The page may ignore the tap."""
        if control := self.browser.execute_script(FIND_CONTROL, *labels):
            control.click()

    def tap_until(self, label, text):
        self.until(lambda: text in self.text, lambda: self.tap(label))

    def choose(self, group, option):
        def button():
            return self._find(f"fieldset[legend='{group}']//button[normalize-space()='{option}']")

        self.until(
            lambda: button().get_dom_attribute("aria-pressed") == "true", lambda: button().click()
        )

    def fill(self, label, text):
        def field():
            return self._find(f"label[contains(., '{label}')]//input")

        def type_it():
            field().clear()
            field().send_keys(text)

        self.until(lambda: field().get_property("value") == text, type_it)

    def _find(self, path):
        element = self.browser.find_element("xpath", f"//{path}")
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element
