"""No English is left in a book whose language has every word, and an author's words stay text."""

import json
import re

import pytest

from tests.browser.made_up_language import said, write_books
from tests.support import build, config_with, pdf_text, write_book
from wainwright.browser.bundles import own_styles
from wainwright.words import PLACEHOLDER
from wainwright.words.catalogs import messages

# Hands over every word that is ever put on the page, to be seen or heard.
WATCH = """
const read = (node) => {
  if (node.nodeType === Node.TEXT_NODE) {
    if (!node.parentElement?.closest("script, noscript, style, code")) meet(node.data);
    return;
  }
  for (const name of ["aria-label", "aria-valuetext", "aria-description", "title", "alt", "placeholder",
    "data-label", "data-more"]) if (node.getAttribute?.(name)) meet(node.getAttribute(name));
  if (node.matches?.("meta[name=description], [property$=title], [property$=ption]")) meet(node.content);
  node.childNodes.forEach(read);
};
window.met = new Set(JSON.parse(sessionStorage.met ?? "[]"));
const meet = (text) => met.add(text);
addEventListener("pagehide", () => sessionStorage.met = JSON.stringify([...met]));
new MutationObserver((changes) => changes.forEach((change) =>
  change.type === "childList" ? change.addedNodes.forEach(read) : read(change.target)
)).observe(document, { subtree: true, childList: true, characterData: true,
  attributeFilter: ["aria-label", "title", "placeholder"] });
window.confirm = (text) => !meet(text);
window.print = () => {};
"""
# Dice, a theme's name, a unit that the browser words, addresses, and the ids and keys that a link has.
NEUTRAL = re.compile(r"\d*d\d+(k[hl]\d+)?|Material for MkDocs|\bMB\b|https?://\S+|\bsky/[\w.-]+|\bzzz\w*")


def latin_in(texts):
    return sorted({text for text in texts if re.search("[A-Za-z]", NEUTRAL.sub("", text))})


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_books(tmp_path_factory.mktemp("made-up")))


@pytest.fixture
def reader(new_page, host, site):
    """A page that fails the test if it ever held a Latin word."""
    page = new_page(
        base_url=host(site), service_workers="allow", permissions=["clipboard-read", "clipboard-write"]
    )
    page.add_init_script(WATCH)
    yield page
    assert latin_in(page.evaluate("[...met]")) == []


def press(within, english):
    within.get_by_role("button", name=said(english), exact=True).first.click()


def sees(page, english):
    longest = max(PLACEHOLDER.sub("\n", english).split("\n"), key=len)
    page.get_by_text(said(longest)).locator("visible=true").first.wait_for()


def test_pages(reader, site):
    pages = [path.relative_to(site).as_posix() for path in site.rglob("*.html")]
    pages = [path for path in pages if not re.search(r"/s([1-9]\d*)\b|^go/", path)]
    assert {"house-rules.html", "print.html", "404.html", "sky/ships/barge.html"} <= {*pages}
    for path in pages:
        reader.goto(path)


def test_permalinks_styles_and_the_home_screen(site):
    described = [
        text
        for path in site.glob("go/**/index.html")
        for text in re.findall(r"<main>.*</main>", path.read_text("utf-8"))
    ]
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert (
        described and latin_in([*(re.sub("<.*?>", "", text) for text in described), manifest["name"]]) == []
    )
    assert latin_in(re.findall(r'content: "([^"\\]*)"', own_styles())) == []


def test_pdfs(site):
    pdfs = [*site.rglob("*.pdf")]
    assert len(pdfs) == 4
    for path in pdfs:
        assert latin_in(pdf_text(path).split()) == [], path.name
    assert said("(continued)") in " ".join(map(pdf_text, pdfs))


def test_search_previews_and_pins(reader):
    reader.goto("sky/lore.html")
    reader.locator("article a.ref").first.hover()
    reader.locator(".preview .record-head").wait_for()
    for query in ("Barge", "Towed", "Lift", "Old tales", "Tide", "Weather", "Loads"):
        reader.fill("[data-search] input", said(query))
        reader.locator("[role=option]", has_text=said(query)).first.wait_for()
    reader.fill("[data-search] input", "zzz")
    sees(reader, "Nothing matches “{query}”.")
    reader.goto("pinned.html")
    reader.goto("sky/rules.html")
    reader.locator(".ruling > summary").first.click()
    reader.evaluate("navigator.clipboard.writeText('')")  # An earlier test's copy may still be there.
    for button in reader.locator(".entry-actions button:visible").all():
        button.click()
        assert latin_in([reader.evaluate("navigator.clipboard.readText()")]) == []
    reader.goto("pinned.html")
    sees(reader, "Use a rope")
    press(reader, "Copy link to all")
    link = reader.evaluate("navigator.clipboard.readText()")
    press(reader, "Remove all")
    reader.goto(link + ",sky/gone")
    press(reader, "Add to my pins")
    reader.goto("a-z.html")
    reader.fill(".index-filters input", said("Hull"))
    reader.goto("go/sky/gone/")


def test_lists(reader):
    reader.goto("sky/ships.html")
    for control in reader.locator("[data-list] :is(summary, th button)").all():
        if control.is_visible():
            control.click()
    for field in reader.locator("[data-list] input:visible").all():
        field.click() if field.get_attribute("type") in ("checkbox", "radio") else field.fill("5")
    press(reader, "Clear")
    reader.goto("sky/ships.html?zzz=1&sort=zzz&rig=zzz&price.min=zzz&price.max=4")


def test_rolls(reader):
    for path in ("sky/lore.html", "sky/rules.html", "sky/winds.html"):
        reader.goto(path)
        for mark in reader.locator(
            "article :is([data-dice], [data-roll-on], .roll-bar button):visible"
        ).element_handles():
            mark.dispatch_event("click")
            reader.locator(".roll-tray li").first.wait_for()
    reader.locator(".roll-result .roll-total").wait_for()


def test_the_offline_status(reader):
    reader.goto("index.html")
    reader.locator(".offline-status[data-ready]").click()
    reader.locator(".offline-dialog .primary").click()
    sees(reader, "The whole book is on this device")


def test_calculators(reader):
    reader.goto("sky/calculators.html?sky/lift.zzz=1&sky/zzz.zzz=2#calc--sky--lift")
    for button in reader.locator(".why, .dice .button").all():
        button.click()
    sees(reader, "{a} ÷ {b}, rounded down")
    reader.select_option("[data-input=winds] select", "a")
    for typed in ("zzz", "9999", "1,2,3", "950", "0"):
        reader.fill("[data-input=cargo] input", typed)
    sees(reader, "division by zero")
    press(reader, "Undo")
    press(reader, "Reset")


def test_trackers(reader):
    reader.goto("sky/regatta.html")
    press(reader, "Fly")
    reader.fill(".own-roll input", "9")
    press(reader, "Use my roll")
    sees(reader, "Enter a total that these dice can roll")
    reader.fill(".own-roll input", "4")
    reader.keyboard.press("Enter")
    sees(reader, "It flies.")
    for typed in ("zzz", "3"):
        reader.fill("[data-input=days] .stepper input", typed)
    for name in ("Undo", "Redo", "Add…"):
        reader.get_by_role("button", name=said(name), exact=True).first.press("Enter")
    for typed in ("zzz", "70", "1"):
        reader.fill(".changer input", typed)
        reader.keyboard.press("Enter")
    for name in ("Add a ship", "Remove", "Clear everything"):
        reader.get_by_role("button", name=said(name), exact=True).first.press("Enter")
    reader.set_input_files("[type=file]", {"name": "a.json", "mimeType": "text/plain", "buffer": b"?"})
    sees(reader, "That file is not a saved game")


def test_an_authors_words_stay_text(tmp_path, new_page, host):
    odd = """</script><img src=x onerror="throw 1">'`$& \\ #panic() *a* &amp;"""
    counted = [(plural or singular) for singular, plural in messages().items()]
    words = {english: f"{english} {odd}" for english in counted}
    config = config_with(own=f"words: {json.dumps(words, ensure_ascii=False)}")
    site = build(write_book(tmp_path, {"mkdocs.yml": config, "docs/index.md": None, "docs/a.md": "# A\n"}))
    page = new_page(base_url=host(site))
    for path in ("index.html", "a-z.html", "print.html", "404.html", "pinned.html", "sky/ships.html"):
        page.goto(path)
        assert page.locator("img[src=x]").count() == 0
        assert page.get_attribute("[data-search] input", "placeholder") == f"Search the rules {odd}"
    assert page.text_content(".ruling .ours-tag") == f"Our ruling {odd}"
    assert page.text_content("#site-menu a[href$='a-z.html']") == f"A to Z {odd}"
    page.locator(".entry [data-copy=link]").first.click()
    assert page.text_content("[data-toast]:not(:empty)").count(odd) == 1
    assert "#panic() *a* &amp;" in pdf_text(site / "handbook.pdf").partition("Our ruling")[2]
