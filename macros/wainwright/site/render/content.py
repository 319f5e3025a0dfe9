"""Parses the HTML that Markdown has made of a page, and renders the page's embeds into that tree."""

import re
from pathlib import PurePosixPath

from jinja2 import ChoiceLoader, DictLoader, FileSystemLoader, PrefixLoader

from wainwright.book.model import Collection, Entry, System
from wainwright.book.problems import Problems
from wainwright.book.text.names import heading_key
from wainwright.html.callouts import translate_callout_titles
from wainwright.html.dice import mark_dice
from wainwright.html.drawings import number_drawings
from wainwright.html.outline import anchor_entry_headings, words_of
from wainwright.html.parts import mark_blocks
from wainwright.html.tables import make_tables_scroll
from wainwright.html.tree import (
    HEADINGS,
    Node,
    attribute,
    level_of,
    parse,
    remove_comments,
    replace,
    set_level,
)
from wainwright.html.typed import has_stray_cell, with_end_tags
from wainwright.rules.values import HOUSE_MARK
from wainwright.site.model import Page, Site
from wainwright.site.place.jinja import report_template_error
from wainwright.site.render.rolls import frame_typed_tables
from wainwright.site.render.topics import mark_sections
from wainwright.site.views.entries import EntryView, OutcomeView
from wainwright.site.views.images import image_of
from wainwright.site.views.prose import Prose
from wainwright.site.views.shielding import restore_html, unseal
from wainwright.site.views.templating import OWN_LOADER, TEMPLATES, inline, render

LOST_CELL = "data-lost-cell"
"""Marks a table from which Markdown has dropped a cell, and holds that cell's text."""
OWN_STAT_BLOCK = {"stat_block.html": '<div class="own-stats">{% include "own/stat_block.html" %}</div>'}
"""Whatever includes a book's own stat block, search can then tell it from the entry's text."""


class ContentRenderer:
    def __init__(self, site: Site) -> None:
        self.site = site
        # A template under `wainwright/` is the book's own, if it has one, and otherwise ours.
        custom = FileSystemLoader(
            [folder / "wainwright" for folder in site.settings.custom_dirs], "utf-8-sig"
        )
        framed = DictLoader(OWN_STAT_BLOCK if "stat_block.html" in site.settings.entry_templates else {})
        replaceable = PrefixLoader({"wainwright": ChoiceLoader([framed, custom, OWN_LOADER]), "own": custom})
        self.templates = TEMPLATES.overlay(loader=ChoiceLoader([replaceable, OWN_LOADER]))

    def render(self, page: Page, markup: str) -> Node:
        root = self._parse(markup, page, is_typed="/>" in page.markdown)
        _check_markdown(root, page, self.site.problems)
        if root.css_first(".house-mark"):  # Each embed brings its own legend.
            self._append(root, inline("legend", HOUSE_MARK, self.site))
        _promote_title(root, page)
        mark_sections(root, page)
        self._fill_embeds(root, page)
        if system := self.site.system_fronted_by(page):
            self._add_emblem_and_pdfs(root, page, system)
        anchor_entry_headings(root)
        translate_callout_titles(root)
        mark_blocks(root)
        frame_typed_tables(root)
        if self.site.settings.dice_in_text:
            mark_dice(root)
        make_tables_scroll(root)
        number_drawings(root, page.url)
        return root

    def _parse(self, markup: str, page: Page, is_typed: bool) -> Node:
        """`is_typed` if the author may have written some of its tags."""
        markup = restore_html(with_end_tags(markup) if is_typed else markup)
        root = parse(markup, self.site.document)
        if self.site.settings.job.with_pdfs and page.is_printed and has_stray_cell(markup, root):
            self.site.problems.add(
                page.place, "the handbook cannot print a cell that is outside any <table>", near="<t"
            )
        if "<!--" in markup:
            remove_comments(root)
        unseal(root)
        return root

    def _append(self, root: Node, markup: str) -> None:
        root.insert_child(slot := parse("", root), move=True)
        replace(slot, parse(f"\n{markup}", root))

    def _fill_embeds(self, root: Node, page: Page) -> None:
        level = 2  # An embed's heading is one level below the page's last heading.
        unfilled = set(range(len(page.embeds)))
        for node in root.css(f":is({HEADINGS}):not(.entry-section), hr[data-embed]"):
            if node.tag != "hr":
                level = min(level_of(node) + 1, 6)
                continue
            unfilled.discard(index := int(attribute(node, "data-embed")))
            markup = self._collection_image(page, index) + self._embed(page, index, level)
            replace(node, self._parse(markup, page, is_typed=bool(self.site.settings.entry_templates)))
        for index in unfilled:
            message = "this macro is inside code, where it cannot show; take out its indent, or "
            self.site.problems.add(
                page.embeds[index][1], message + "put {% raw %} and {% endraw %} around it"
            )

    def _add_emblem_and_pdfs(self, root: Node, page: Page, system: System) -> None:
        if not any(embed.template == "pdf_slot.html" for embed, _ in page.embeds):
            self._append(root, render("pdf_slot.html", system_id=system.id))
        first, slot = next(root.iter()), parse("", root)
        if first.tag == "h1":
            first.insert_after(slot, move=True)
        else:
            first.insert_before(slot, move=True)
        replace(slot, parse(self._image(system), root))

    def _image(self, holder: System | Collection) -> str:
        image = image_of(holder, self.site.images)
        return "" if isinstance(image, str) else f"\n{image.markup}\n"

    def _collection_image(self, page: Page, index: int) -> str:
        """It stands before all that the page of the collection's first entry shows of the collection."""
        collection = page.embeds[index][0].collection
        if not (collection and collection.image and collection.entries):
            return ""
        home = self.site.homes.get(collection.entries[0].anchor)
        is_first = all(embed.collection is not collection for embed, _ in page.embeds[:index])
        return self._image(collection) if home and (home.list_page or home) is page and is_first else ""

    def _embed(self, page: Page, index: int, level: int) -> str:
        book, (embed, place) = self.site.book, page.embeds[index]

        def view(entry: Entry, level: int = level, is_home: bool = False) -> EntryView:
            return EntryView(entry, self.site, page.system_id, level, is_home)

        variables = {"site": self.site, "page": page, "prose": Prose(book), "level": level}
        views = {
            "view": view,
            "image_of": lambda holder: image_of(holder, self.site.images),
            "outcome_view": lambda tool: OutcomeView(tool, tool.example, self.site, page.system_id),
        }
        try:
            template = self.templates.get_template(embed.template)
            shown = {"shows": embed.shows, "in_full": embed.in_full}
            return template.render({**variables, **views, **embed.variables, **shown})
        except Exception as error:  # A book's template is code, so it can raise anything.
            report_template_error(error, place, self.site.problems)
            return ""


def _promote_title(root: Node, page: Page) -> None:
    """A note that opens with its own name, as `## Fear` does in Fear.md, would show that name twice."""
    first = next(root.iter(), None)
    if not first or first.tag not in ("h2", "h3") or root.css_first("h1"):
        return
    names = [PurePosixPath(page.path).stem, str(page.meta.get("title", "")), *page.aliases]
    if heading_key(words_of(first)) in filter(None, map(heading_key, names)):
        others = root.css(HEADINGS)[1:]
        rise = min(map(level_of, others), default=2) - 2
        for heading in others if rise else ():
            set_level(heading, level_of(heading) - rise)
        set_level(first, 1)


def _check_markdown(root: Node, page: Page, problems: Problems) -> None:
    for table in root.css(f"[{LOST_CELL}]"):
        message = "this table row has more cells than its header; write \\| for a | inside a cell"
        # Only the cell's first words are sure to be as they were typed.
        words = re.match(r"[\w .,]*", attribute(table, LOST_CELL))
        problems.add(page.place, message, near=(words and words[0]) or "|")
    if root.css_first("pre.mermaid, div.mermaid"):
        message = "a Mermaid diagram loads its script from another host, and cannot print; export it as SVG"
        problems.add(page.place, message, near="mermaid")
