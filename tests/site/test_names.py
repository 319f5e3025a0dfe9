"""Links and embeds as people type them."""

import pytest

from tests.support import build, config_with, invoke, pdf_text, problems_in, text_of, write_book
from wainwright.html.tree import parse_document

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="3"/></svg>'
TOWN = "places/Thornwick.html"
NOTES = {
    "docs/places/Thornwick.md": """
        ---
        aliases: [The Thorn]
        publish:
        redirect_from: /old/town/
        ---
        # Thornwick Village

        A damp place, by [the inn](Old-Inn.md). ^damp

        ## The Well

        It is deep. ![A bucket](../art/map.svg)

        ### Rope & Bucket

        | Depth | Rope |
        |---|---|
        | Great | Long |
        ^depths

        ## The Mill

        > [!note] Flour
        > It turns.
        ^mill
        """,
    "docs/places/Old-Inn.md": "Warm beds, at level ^2",
    "docs/places/index.md": "# All places",
    "docs/St. Ives.md": "# Cats",
    "docs/art/map.svg": DOT,
    "data/sky/tonics.yml": """
        name: Tonics
        cards: true
        fields: {price: {unit: gp}}
        entries:
          glow:
            name: Glow Tonic
            aliases: [lantern juice]
            stats: {price: 5}
            text: |
              Sold in [[Thornwick#The Well|town]]. See [[#Side effects]]. ![[map.svg|40]]

              ## Side effects

              You shine. ^shine
          map: {name: Chart, text: 'Beside [[Glow Tonic]].'}
          owl:
            name: Great Owl
            from_note: places/beasts/Owlbear.md
            text: 'Haunts [the inn](../Old-Inn.md).'
          elk: {name: Blood Elk, from_note: 'places/Thornwick.md#Elk, Blood'}
        """,
}
GLOW, OWL, ELK = (f"sky/tonics.html#sky--{slug}" for slug in ("glow", "owl", "elk"))
LINKS = {
    "[[Glow Tonic]]": ("Glow Tonic", GLOW),
    "[[lantern juice]]": ("lantern juice", GLOW),
    "[[sky/glow#Side effects]]": ("Glow Tonic: Side effects", f"{GLOW}---side-effects"),
    "[[Glow Tonic#^shine|it]]": ("it", f"{GLOW}---block-shine"),
    "[[Barge#Towing]]": ("Barge: Towing", "sky/ships.html#sky--towing"),
    "[[thornwick]]": ("thornwick", TOWN),
    "[[Thornwick Village]]": ("Thornwick Village", TOWN),
    "[[The Thorn]]": ("The Thorn", TOWN),
    "[[places/Thornwick]]": ("Thornwick Village", TOWN),
    "[[Thornwick.md]]": ("Thornwick Village", TOWN),
    "[[Old-Inn]]": ("Old Inn", "places/Old-Inn.html"),
    "[[places]]": ("places", "places/index.html"),
    "[[St. Ives]]": ("St. Ives", "St.%20Ives.html"),
    "[[Thornwick#The Well|the well]]": ("the well", f"{TOWN}#the-well"),
    "[[Thornwick#The Well#Rope & Bucket|a]]": ("a", f"{TOWN}#rope-bucket"),
    "[[Thornwick#^depths]]": ("Thornwick", f"{TOWN}#block-depths"),
    "[[Tonics]]": ("Tonics", "sky/tonics.html"),
    "[[map.svg]]": ("map.svg", "art/map.svg"),
    "Charge![[Glow Tonic]]": ("Glow Tonic", GLOW),
    "[a](places/Thornwick)": ("a", TOWN),
    "[a](/places/Thornwick/#rope--bucket)": ("a", f"{TOWN}#rope-bucket"),
    "[a](Thornwick.md#The%20Mill)": ("a", f"{TOWN}#the-mill"),
    "[a](/old/town)": ("a", TOWN),
    "[a](/places/)": ("a", "places/index.html"),
    "[a](/)": ("a", "index.html"),
    "[[Owlbear|a]]": ("a", OWL),
    "[[places/beasts/Owlbear]]": ("Great Owl", OWL),
    "[a](places/beasts/Owlbear.md)": ("a", OWL),
    "[a](places/Thornwick.md#elk-blood)": ("a", ELK),
    "[[Thornwick#Elk, Blood|a]]": ("a", ELK),
}
EMBEDS = {
    "![[Thornwick#The Well]]": (
        "The Well It is deep. Rope & Bucket Depth Rope Great Long From Thornwick Village."
    ),
    "![[Thornwick#^damp]]": "A damp place, by the inn. From Thornwick Village.",
    "![[Thornwick#^depths]]": "Depth Rope Great Long From Thornwick Village.",
    "Rest: ![[Old Inn]] and go.": "Rest: Old Inn Warm beds, at level ^2 From Old Inn. and go.",
    "![[Glow Tonic#^shine]]": "You shine. From Glow Tonic.",
    "![[sky/owl]]": "Great Owl Sky ships · tonics Haunts the inn. From Great Owl.",
    "[[Glow Tonic.price]]": "5 gp",
}


def article(path):
    return parse_document(path.read_text("utf-8")).css_first("article")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    pages = {f"docs/p{number}.md": f"# T\n\n{typed}\n" for number, typed in enumerate([*LINKS, *EMBEDS])}
    pages["docs/all.md"] = "# T\n\n## Here\n\n![[Thornwick]]\n\n![[Thornwick]]\n\n![[map.svg|A map|300]]"
    pages["docs/all.md"] += " ![A map|300](map.svg)"
    return build(write_book(tmp_path_factory.mktemp("names"), NOTES | pages))


@pytest.mark.parametrize("typed", LINKS)
def test_a_link_arrives(site, typed):
    link = article(site / f"p{[*LINKS].index(typed)}.html").css_first("p a")
    assert (link.text(), link.attrs["href"]) == LINKS[typed]


@pytest.mark.parametrize("typed", EMBEDS)
def test_an_embed_shows_what_it_names(site, typed):
    shown = text_of(site / f"p{len(LINKS) + [*EMBEDS].index(typed)}.html")
    assert shown.partition("T ")[2].replace(" ", "") == EMBEDS[typed].replace(" ", "")


def test_an_embedded_page_fits_the_page_that_shows_it(site):
    page = article(site / "all.html")
    copy = page.css_first(".embed")
    assert [heading.tag for heading in copy.css("h1, h2, h3, h4, h5")] == ["h3", "h4", "h5", "h4"]
    assert copy.css("[id]") == []
    assert copy.css_first("a").attrs["href"] == "places/Old-Inn.html"
    assert copy.css_first("img").attrs["src"] == "art/map.svg"
    for picture in page.css("img")[-2:]:
        assert picture.attributes == {"src": "art/map.svg", "alt": "A map", "width": "300"}


def test_an_entrys_text_links_as_a_page_does(site):
    page = article(site / "sky/tonics.html")
    assert {link.text(): link.attrs["href"] for link in page.css(".entry p a")} == {
        "town": f"../{TOWN}#the-well",
        "Side effects": "#sky--glow---side-effects",
        "Chart": "#sky--map",
        "Glow Tonic": "#sky--glow",
        "the inn": "../places/Old-Inn.html",
    }
    assert "Sold in town" in pdf_text(next(site.rglob("*tonics*.pdf")))


def test_the_handbook_prints_embeds_and_no_block_id(site):
    text = pdf_text(site / "handbook.pdf")
    assert text.count("It is deep.") == 4
    assert "^d" not in text


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"docs/Skiff.md": "", "docs/a.md": "\n[[Skiff]]"},
            "1: 'Skiff' could mean 2 things; write [[/Skiff.md]] or [[sky/skiff]] (the entry Skiff)",
        ),
        (
            {"docs/n/Inn.md": "", "docs/s/Inn.md": "", "docs/n/a.md": "[[Inn]]", "docs/a.md": "[[Inn]]"},
            "docs/a.md:1: 'Inn' could mean 2 things; write [[/n/Inn.md]] or [[/s/Inn.md]]",
        ),
        (
            {"docs/a.md": "## Elk\n### Bite\n## Owl\n### Bite\n[[#Bite]] [[#Owl#Bite]]"},
            "5: '#Bite' could mean 2",
        ),
        ({"docs/Thornwick.md": "", "docs/a.md": "[[Thornwik]]"}, "did you mean 'Thornwick'?"),
        ({"docs/a.md": "![[map.png]]"}, "docs/a.md:1: dead link: there is no 'map.png'"),
        ({"docs/a.md": "[[Skiff#^gone]]"}, "docs/a.md:1: dead anchor: 'sky/skiff' has no '#^gone'"),
        ({"docs/a.md": "# A\n\n![[a]]"}, "docs/a.md:3: ![[a]] goes in a circle"),
        ({"docs/a.md": "## A\n\n![[#B]]\n\n## B\n\nSo.\n\n![[#B]]"}, "![[#B]] goes in a circle"),
        ({"data/sea/system.yml": "name: Sea", "docs/sea/a.md": "[[skiff]]"}, "did you mean 'sky/skiff'?"),
        (
            {"data/sky/a.yml": "name: A\nentries:\n  b: {name: B, text: '![[b]]'}"},
            "a.yml:3: ![[b]] goes in a",
        ),
        ({"mkdocs.yml": config_with(own="missing_links: ignore")}, "4: missing_links must be error or text"),
    ],
)
def test_doubt_and_circles_are_errors(tmp_path, files, message):
    [problem] = problems_in(write_book(tmp_path, files), "--no-pdf")
    assert message in problem


def test_embeds_that_double_are_refused(tmp_path):
    pages = {f"docs/n{n}.md": f"![[n{n + 1}]]\n\n" * 6 for n in range(7)} | {"docs/n7.md": "Word. " * 3000}
    assert (
        "a page embeds over 3,000,000 characters" in problems_in(write_book(tmp_path, pages), "--no-pdf")[0]
    )


def test_missing_links_can_show_as_text(tmp_path):
    typed = "[[Nowhere]], [[GM/Plot|a plot]], ![[Plot]], [b](gone.md), "
    typed += "![c](gone.png), ![[gone.png|30]], [[index#No]]."
    files = {
        "mkdocs.yml": config_with(own="missing_links: text"),
        "docs/a.md": f"# A\n\n{typed}",
        "docs/GM/Plot.md": "---\npublish: false\n---\n# Xyzzy\n\nXyzzy.",
        "data/sky/a.yml": "name: A\nentries:\n  b: {name: B, text: 'See [[Gone]].'}",
    }
    site = build(write_book(tmp_path, files))
    assert text_of(site / "a.html") == "A Nowhere, a plot, Plot, b, c, gone.png, index: No."
    assert [link.attrs["href"] for link in article(site / "a.html").css("p a")] == ["index.html"]
    checked = invoke(tmp_path, "check", "--no-pdf")
    assert checked.exit_code == 0
    assert checked.output.count("docs/a.md:3: ") == 7
    assert "data/sky/a.yml:3: unknown link 'Gone'" in checked.output


@pytest.mark.parametrize("typed", ["[[Great Owl]]", "![[Owlbear]]", "[a](places/beasts/Owlbear.md)"])
def test_a_private_pages_link_is_a_use(tmp_path, typed):
    files = NOTES | {"docs/gm.md": f"---\ndraft: true\n---\n{typed}"}
    [problem] = problems_in(write_book(tmp_path, files), "--no-pdf")
    assert problem.startswith("docs/gm.md:4: this private page uses 'sky/owl'")
