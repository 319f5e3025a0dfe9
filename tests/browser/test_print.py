"""Pages as the browser prints them."""

import io

import pdfplumber
import pytest

PAGE = "chariots/combat.html"


@pytest.mark.parametrize("script", [True, False])
def test_a_dark_page_prints_dark_on_white_and_unfolded(new_page, shipped_url, script):
    page = new_page(color_scheme="dark", java_script_enabled=script)
    page.goto(shipped_url + PAGE)
    folded = page.locator("details.ruling:not([open]) > div").first.text_content().split()[:5]
    with pdfplumber.open(io.BytesIO(page.pdf(print_background=True))) as pdf:
        text = "".join(char["text"] for sheet in pdf.pages for char in sheet.chars)
        inks = {char["non_stroking_color"] for sheet in pdf.pages for char in sheet.chars}
        paper = pdf.pages[0].to_image(resolution=20).original.convert("L").histogram()
    assert "".join(folded) in "".join(text.split())
    assert "Referred to by" not in text
    assert max(sum(ink) / len(ink) for ink in inks) < 0.5
    assert sum(paper[200:]) > 0.8 * sum(paper)


def test_no_control_prints(new_page, shipped_url):
    page = new_page()
    for path in (PAGE, "chariots/classes.html", "chariots/quick-reference.html", "a-z.html"):
        page.goto(shipped_url + path)
        page.emulate_media(media="print")
        controls = page.locator("button:not(th button), .button, nav, .handout-link").filter(visible=True)
        assert controls.count() == 0, path
        assert page.locator("h1").is_visible()


def test_a_sortable_table_keeps_its_headings(new_page, shipped_url):
    page = new_page()
    page.goto(shipped_url + "chariots/classes.html")
    page.emulate_media(media="print")
    assert page.locator("table.entry-table th").first.inner_text().strip() == "Name"


def test_the_links_to_the_pdfs_lead_to_them(new_page, shipped_url):
    page = new_page(phone=True)
    page.goto(shipped_url + "wagons/quick-reference.html")
    for name in ("Handbook (PDF)", "Print this page as a handout (PDF)"):
        address = page.get_by_role("link", name=name).evaluate("link => link.href")
        assert page.request.get(address).body().startswith(b"%PDF")
