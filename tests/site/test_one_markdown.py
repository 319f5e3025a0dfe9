"""The same text reads the same in a page and in an entry, though each has its own parser."""

import json
import re

import pytest

from tests.support import build, pdf_text, problems_in, write_book
from wainwright.html.tree import children, classes, parse_document

NOTE = "div.admonition.note"
CASES = {
    "A ~~bad~~ good ==*very* plain== idea.": "A del(bad) good mark(em(very) plain) idea.",
    "About ~5 or ~6 miles, if a==b and c==d, or e == f == g.": None,
    "Add 2*level and 3*rank.": None,
    "#hashtag": None,
    "Deal 12, plus\nyour level.": "Deal 12, plus your level.",
    "1) Aim\n2) Loose": "ol(li(Aim) li(Loose))",
    "Then:\n1) Aim\n2) Loose": "Then: ol(li(Aim) li(Loose))",
    "3. Miss\n6. Hit": "ol[3](li(Miss) li[6](Hit))",
    "1) Miss\n4) Hit": "ol(li(Miss) li[4](Hit))",
    "1. Aim\n1. Loose": "ol(li(Aim) li(Loose))",
    "1. Aim\n2. Loose\n- Rope\n- Oil": "ol(li(Aim) li(Loose)) ul(li(Rope) li(Oil))",
    "- Rope\n  - Hemp\n- Oil": "ul(li(Rope ul(li(Hemp))) li(Oil))",
    "- Rope\n\n  - Hemp\n  - Silk\n- Oil": "ul(li(Rope ul(li(Hemp) li(Silk))) li(Oil))",
    "  - Rope\n\n  - Oil": "ul(li(Rope) li(Oil))",
    "1. Aim\n\n   With care.\n\n2. Loose": "ol(li(Aim With care.) li(Loose))",
    "- [ ] Rope\n- [x] Oil": "ul(li(input() Rope) li(input[checked]() Oil))",
    "> One\n\n> Two": "blockquote(One) blockquote(Two)",
    "> [!note]\n> Mind the *gap*.": f"{NOTE}(p.admonition-title(Note) Mind the em(gap) .)",
    "> [!WARNING] Hot *oil*": "div.admonition.warning(p.admonition-title(Hot em(oil)))",
    "> [!roll] Luck\n> - Rope\n> - Oil": (
        "div.admonition.callout-roll.note(p.admonition-title(Luck) ul(li(Rope) li(Oil)))"
    ),
    "> [!tip]- Later\n> Rest.": "details.tip(summary(Later) Rest.)",
    "> [!tip]+\n> Rest.": "details.tip[open](summary(Tip) Rest.)",
    "> [!note] Out\n> > [!note] In\n> > Deep.": (
        f"{NOTE}(p.admonition-title(Out) {NOTE}(p.admonition-title(In) Deep.))"
    ),
    "> [!note] Zap\n> Ow.\n>\n> ### Feat\n> More.": f"{NOTE}(p.admonition-title(Zap) Ow. h(Feat) More.)",
    "!!! note\n    Rest.": f"{NOTE}(p.admonition-title(Note) Rest.)",
    "Costs:\n\n| Item |  |\n|---|---|\n| Oil | 1 |\n## Next": (
        "Costs: table(thead(tr(th(Item) th())) tbody(tr(td(Oil) td(1)))) h(Next)"
    ),
    "It is deep. ^well": "It is deep.",
    "`> [!secret]`": "code(> [!secret])",
}


def shape(node):
    """Its tags and words. The parsers differ in which items they make paragraphs, which is unseen."""
    if not node.is_element_node:
        return " ".join((node.text_content or "").split())
    inner = " ".join(filter(None, map(shape, children(node))))
    names = sorted(name for name in classes(node) if node.tag in ("div", "details", "p"))
    if "table-scroll" in names or (node.tag == "p" and not names):
        return inner
    values = (
        node.attributes[key] or key for key in ("start", "value", "open", "checked") if key in node.attrs
    )
    tag = re.sub(r"\d", "", {"s": "del"}.get(node.tag, node.tag))
    return ".".join([tag, *names]) + "".join(f"[{value}]" for value in values) + f"({inner})"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    texts = [f"Start.\n\n{typed}\n" for typed in CASES]
    files = {f"docs/p{number}.md": f"# T\n\n{text}" for number, text in enumerate(texts)}
    entries = {f"e{number}": {"name": "E", "text": text} for number, text in enumerate(texts)}
    files["data/sky/cases.yml"] = json.dumps({"name": "Cases", "entries": entries})
    return build(write_book(tmp_path_factory.mktemp("markdown"), files))


@pytest.mark.parametrize("typed", CASES)
def test_both_parsers_read_a_text_alike(site, typed):
    number = [*CASES].index(typed)
    for path, selector in ((f"p{number}.html", "article"), ("sky/cases.html", f"#sky--e{number}")):
        holder = parse_document((site / path).read_text("utf-8")).css_first(selector)
        shown = " ".join(filter(None, map(shape, children(holder))))
        assert shown.partition("Start. ")[2] == (CASES[typed] or typed), path


def test_the_handbook_prints_both_alike(site):
    text = pdf_text(site / "handbook.pdf").lower()
    for words in ("a bad good very plain idea.", "1. miss 4. hit", "note mind the gap.", "later rest."):
        assert text.count(words) == 2, words
    assert not re.search(r"~~|\[x\]|\[!note|\^well", text)


@pytest.mark.parametrize(
    "opening", ["[!secret]", "[!GM]- Plot", "[!gm-only]", "[!dm notes]", "[!note|private]"]
)
def test_a_callout_that_looks_private_is_not_published(tmp_path, opening):
    text = f"So.\n\n> {opening}\n> Xyzzy.\n"
    entry = f"name: A\nentries:\n  a: {{name: A, text: {json.dumps(text)}%s}}"
    files = {"docs/a.md": text, "data/sky/a.yml": entry % ""}
    found = [line.partition(", but")[0] for line in problems_in(write_book(tmp_path, files), "--no-pdf")]
    assert found == [f"{where}:3: this callout looks private" for where in ("data/sky/a.yml", "docs/a.md")]
    files = {"docs/a.md": f"%%\n{text}%%\n", "data/sky/a.yml": entry % ", draft: true"}
    assert problems_in(write_book(tmp_path, files), "--no-pdf") == []
