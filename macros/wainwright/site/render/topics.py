"""Picks the headings of the author's pages that a reader can pin, preview and look up."""

import re
from collections import Counter
from html import escape
from itertools import chain

from wainwright.book.model import Calculator
from wainwright.book.text.names import heading_key
from wainwright.html.dice import mark_dice
from wainwright.html.parts import Part, headings_in, nodes_of
from wainwright.html.tree import Node, attribute, parse, replace
from wainwright.site.model import Page, Site, Topic
from wainwright.site.views.templating import render

PROSE = ":is(p, ul, ol, dl, blockquote, details, .admonition, .table-scroll, .roll-typed, .tabbed-set)"
NUMBERING = re.compile(r"^\d+(?:[.):]| [-–—]) +")
MOST_WORDS = 8
"""A longer heading is a sentence, which nobody would look up by its first word."""
MOST_REPEATS = 2
"""A heading that more pages have, such as "Actions", is a part of their form and no topic."""
MOST_TOPICS = 1500
"""Past this, the deepest headings are left out, a level at a time. Pages' titles always stay."""


def mark_sections(root: Node, page: Page) -> None:
    """Before its macros are rendered, so that only what the author wrote under a heading counts."""
    tools = (named for named in page.shown if isinstance(named, Calculator))
    if page.is_plain or page.meta.get("handbook") is False or any(tool.own_page for tool in tools):
        return
    prose = {node.mem_id for node in root.css(PROSE) if node.parent and node.parent.mem_id == root.mem_id}
    page.has_prose = bool(prose)
    for part in headings_in(root):
        if any(node.mem_id in prose for node in nodes_of(part)):
            part.node.attrs["data-section"] = ""


def add_title(page: Page) -> None:
    """Material would head an untitled note too, but outside its content, where nothing could pin it."""
    if page.has_prose and (first := page.tree.first_child) and not page.tree.css_first("h1"):
        first.insert_before(slot := parse("", first), move=True)
        replace(slot, parse(f"<h1 data-section>{escape(page.title)}</h1>\n", first))


def find_topics(site: Site) -> None:
    """A handout only repeats the book."""
    public = (page for page in site.pages.values() if not page.is_private)
    pages = (page for page in public if page.meta.get("in_index", not page.meta.get("handout")))
    topics = [*chain.from_iterable(_topics_on(page, site) for page in pages if page.is_searched)]
    repeats = Counter(heading_key(topic.name) for topic in topics)
    topics = [t for t in topics if t.depth == 0 or repeats[heading_key(t.name)] <= MOST_REPEATS]
    for deepest in range(5, -1, -1):
        if len(topics) > MOST_TOPICS:
            topics = [topic for topic in topics if topic.depth <= deepest]
    site.topics = topics


def fill_indexes(site: Site) -> None:
    """The A to Z has had to wait for the other pages' headings."""
    for page in site.pages.values():
        if any(embed.template == "index_slot.html" for embed, _ in page.embeds):
            for slot in page.tree.css("[data-index-level]"):
                level = attribute(slot, "data-index-level")
                index = parse(render("entry_index.html", site=site, level=level), slot)
                if site.settings.dice_in_text:
                    mark_dice(index)
                replace(slot, index)


def _topics_on(page: Page, site: Site) -> list[Topic]:
    """A heading that names an entry or a tool on its page is in the index already."""
    if not page.has_prose:
        return []
    listed = (named for embed, _ in page.embeds for named in (*embed.shows, *embed.in_full))
    taken = {heading_key(named.name) for named in listed}
    is_front = page.url == "index.html" or site.system_fronted_by(page)
    topics = [] if is_front or heading_key(page.title) in taken else [Topic(page.title, page, "", 0)]
    taken.add(heading_key(page.title))
    for part in headings_in(page.tree):
        if _is_topic(part, page) and (key := heading_key(part.trail[-1])) not in taken:
            taken.add(key)
            topics.append(
                Topic(
                    NUMBERING.sub("", part.trail[-1]).strip(" :"),
                    page,
                    part.anchor,
                    max(1, len(part.trail) - 1),
                )
            )
    return topics


def _is_topic(part: Part, page: Page) -> bool:
    words, first = part.trail[-1], next(page.tree.iter())
    is_title = first.tag == "h1" and first.mem_id == part.node.mem_id
    is_term = any(map(str.isalpha, words)) and len(words.split()) <= MOST_WORDS
    return "data-section" in part.node.attrs and is_term and not is_title
