"""A tool's page, worked by taps as a GM would."""

import math
import time

from playwright.sync_api import expect

DOUBLE_TAP_SECONDS = 0.41
OPEN_FOLD = "(node) => node.closest('details')?.setAttribute('open', '')"


class Table:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        self.tool = page.locator("[data-tool]")
        self.latest = page.locator(".tool-bar > p")
        self.answer = page.locator(".tool-answer")
        self.dialog = page.locator("dialog.question")
        self.lanes = page.locator(".lane")
        self.taps = []

    def tap(self, control):
        """Waits long enough that a tap in the last one's place is no double tap."""
        control.evaluate(OPEN_FOLD)
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        for earlier, at in self.taps[-3:]:
            if math.dist(spot, earlier) < 60 or not self.dialog.is_visible():
                time.sleep(max(0, at + DOUBLE_TAP_SECONDS - time.monotonic()))
        control.tap()
        self.taps.append((spot, time.monotonic()))

    def row(self, name):
        """On a track, the row's lane is tapped to bring it up."""
        lane = self.lanes.filter(has=self.page.get_by_text(name, exact=True))
        if lane.count() and lane.get_attribute("aria-pressed") == "false":
            self.tap(lane)
        return self.tool.get_by_role("group", name=name, exact=True)

    def press(self, label, *replies, row=None):
        """Each reply is the answers to a question, a choice's words, or a roll."""
        within = self.row(row) if row else self.tool
        buttons = within.locator("button:not([hidden], .row[hidden] *)")
        self.tap(buttons.get_by_text(label, exact=True))
        for reply in replies:
            if isinstance(reply, dict):
                self.enter(self.dialog, reply)
                reply = "Continue"
            elif isinstance(reply, int) and not self.dialog.locator(".pad").count():
                self.dialog.get_by_label("Your own roll").fill(str(reply))
                reply = "Use my roll"
            self.tap(self.dialog.get_by_role("button", name=str(reply), exact=True))
        expect(self.dialog).to_be_hidden()

    def enter(self, within, values):
        for name, value in values.items():
            field = within.locator(f'[data-input="{name}"], [data-input$=".{name}"]').first
            field.evaluate(OPEN_FOLD)
            if field.locator("select").count():
                field.locator("select").select_option(value)
            elif field.locator("[type=text]").count():
                field.locator("input").fill(str(value))
            else:
                self.tap(field.get_by_label(value, exact=True))

    def shows(self, row=None, **wanted):
        within = self.row(row) if row else self.tool
        for name, text in wanted.items():
            expect(within.locator(f'[data-result="{name}"] .result-value')).to_have_text(text)
