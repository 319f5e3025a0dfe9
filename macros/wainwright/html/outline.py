"""Lists the headings of a page, those of its entries included."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape

from wainwright.book.text.sections import SEPARATOR
from wainwright.html.tree import HEADINGS, Node, attribute, level_of, parse


@dataclass
class Heading:
    label: str
    """HTML with no tags."""
    anchor: str
    level: int
    children: list["Heading"] = field(default_factory=list)


def anchor_entry_headings(root: Node) -> None:
    """An entry's anchor is on the whole entry. Its first heading stands for it in the outline."""
    for entry in root.css("section.entry[id]"):
        if heading := entry.css_first(f":is({HEADINGS}):not(.entry-section)"):
            heading.attrs["data-anchor"] = entry.id


def outline(root: Node, levels: range, labels: Mapping[str, str]) -> list[Heading]:
    """`labels` has, by its anchor, each heading that the page's own Markdown made."""
    trail = [Heading("", "", 0)]
    for node in root.css(HEADINGS):
        anchor, level = attribute(node, "data-anchor") or node.id, level_of(node)
        # Every entry's "Actions" would bury the entries, so a section is listed only on its entry's own page.
        if not anchor or level not in levels or (SEPARATOR in anchor and anchor not in labels and level > 2):
            continue
        while trail[-1].level >= level:
            trail.pop()
        label = None if node.css_first(".system-tag") else labels.get(anchor)
        trail.append(Heading(label or _label(node), anchor, level))
        trail[-2].children.append(trail[-1])
    return trail[0].children


def opening_title(root: Node) -> str | None:
    """The label of the first-level heading that a page starts with."""
    first = next(root.iter(), None)
    return _label(first).strip() if first and first.tag == "h1" and first.id else None


def fill_contents(root: Node, headings: list[Heading]) -> None:
    """Markdown wrote each `[TOC]` before the entries were there."""
    for contents in root.css("div.toc"):
        title = contents.css_first(".toctitle")
        contents.inner_html = ((title and title.html) or "") + _as_list(headings)


def _label(heading: Node) -> str:
    return escape(words_of(heading), quote=False)


def words_of(heading: Node) -> str:
    """Without the heading's ¶, or the system of a link in it."""
    if not heading.css_first(".headerlink, .system-tag"):
        return heading.text()
    copy = parse("", heading)
    copy.insert_child(heading)
    for aside in copy.css(".headerlink, .system-tag"):
        if (before := aside.prev) and before.is_text_node:
            before.replace_with((before.text_content or "").removesuffix(" "))
        aside.remove()
    return copy.text()


def _as_list(headings: list[Heading]) -> str:
    items = "".join(
        f'<li><a href="#{escape(each.anchor)}">{each.label}</a>{_as_list(each.children)}</li>'
        for each in headings
    )
    return items and f"<ul>{items}</ul>"
