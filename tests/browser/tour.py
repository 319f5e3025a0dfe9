"""What a reader does with the vehicle handbook, in steps that any browser's driver can take."""

import time
from abc import ABC, abstractmethod

from tests.browser.test_offline import HAS_COPY

PAPER = {"light": "rgb(251, 246, 234)", "dark": "rgb(28, 23, 20)"}
BAND = {"light": "rgb(107, 33, 24)", "dark": "rgb(68, 20, 14)"}
SEARCH_BOX = "[data-search] input"
FIRST_RESULT = "[data-search] [role=option]"


class Reader(ABC):
    """A browser at a phone's width. Taps and keys are the driver's, and so are real events."""

    @abstractmethod
    def go(self, url): ...

    @abstractmethod
    def back(self): ...

    @abstractmethod
    def value(self, expression): ...

    @abstractmethod
    def click(self, selector): ...

    @abstractmethod
    def type(self, selector, text): ...

    def until(self, expression):
        deadline = time.monotonic() + 30
        while not self.value(expression):
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.05)

    def sees(self, selector, words=""):
        """Waits until the element is in the window, with the words in it."""
        self.until(f"""[document.querySelector({selector!r})].some((node) => {{
          const box = node?.getBoundingClientRect();
          const isInWindow = box?.height > 0 && box.bottom > 0 && box.top < innerHeight;
          return isInWindow && node.innerText.includes({words!r});
        }})""")

    def tap(self, selector):
        self.until(f"document.querySelector({selector!r})?.getClientRects().length")
        self.value(f"document.querySelector({selector!r}).scrollIntoView({{ block: 'center' }})")
        self.click(selector)

    def has_style(self, selector, name, value):
        self.until(f"getComputedStyle(document.querySelector({selector!r})).{name} === {value!r}")


def look(reader, url):
    reader.go(url + "land-vehicles/hauling.html")
    for scheme in ("light", "dark"):
        reader.has_style("body", "backgroundColor", PAPER[scheme])
        reader.has_style(".md-header", "backgroundColor", BAND[scheme])
        reader.has_style("article p a", "textDecorationLine", "underline")
        reader.click("[data-scheme-toggle]")
    assert reader.value("document.documentElement.scrollWidth <= innerWidth")
    reader.has_style("#site-menu", "display", "none")
    reader.click("[aria-label=Menu]")
    reader.tap("#site-menu a[href$='stations.html']")
    reader.until("location.pathname.endsWith('stations.html')")
    reader.sees("h1")


def search(reader, url):
    reader.go(url + "index.html")
    reader.type(SEARCH_BOX, "ramming chariot")
    reader.sees(FIRST_RESULT, "Ramming")
    assert reader.value(f"document.querySelector('{FIRST_RESULT}').offsetWidth > innerWidth * 0.9")
    reader.click(FIRST_RESULT)
    reader.sees("#chariots--ramming", "Ramming")


def permalink(reader, url):
    reader.go(url + "go/chariots/ramming/")
    reader.sees("#chariots--ramming:target", "Ramming")


def calculator(reader, url):
    reader.go(url + "chariots/calculators.html")
    tool = '[data-tool="chariots/ramming"]'
    reader.tap(f"{tool} .tool-opener")
    reader.type(f"{tool} [data-input=speed] input", "100")
    reader.sees(f"{tool} .tool-answer", "takes 5d4 bludgeoning")


def back(reader, url):
    """Back keeps what was typed, in a calculator and in search."""
    calculator(reader, url)
    reader.type(SEARCH_BOX, "repairs")
    reader.sees(FIRST_RESULT, "Repairs")
    reader.click(FIRST_RESULT)
    reader.sees("#land-vehicles--repairs", "Repairs")
    reader.back()
    speed = '[data-tool="chariots/ramming"] [data-input=speed] input'
    reader.until(f"document.querySelector({speed!r})")
    time.sleep(0.3)  # WebKit would empty them just after the page is shown.
    typed = reader.value(f"{[speed, SEARCH_BOX]!r}.map((field) => document.querySelector(field).value)")
    assert typed == ["100", "repairs"]


def tracker(reader, url):
    reader.go(url + "chariots/race.html")
    speed = "[data-result=current_speed] .result-value"
    reader.until("""[...document.querySelectorAll(".row button")]
      .find((button) => button.textContent === "Start only")?.classList.toggle("next-tap", true)""")
    reader.tap(".next-tap")
    shows_speed = f"document.querySelector('{speed}')?.textContent === '60 of 120 ft.'"
    reader.until(shows_speed)
    reader.go(url + "index.html")
    reader.go(url + "chariots/race.html")
    reader.until(shows_speed)


STEPS = (look, search, permalink, calculator, back, tracker)


def offline(reader, host, site):
    """One visit to the home page, and then every step with the server gone."""
    url = host(site)
    reader.go(url)
    reader.until(f"({HAS_COPY})()")
    host.unplug(url)
    for step in STEPS:
        step(reader, url)
