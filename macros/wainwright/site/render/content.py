"""Renders a page's embeds into the HTML that Markdown has made of the rest."""

import html
import re

from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader
from markupsafe import Markup

from wainwright.book.model import Collection, Entry, System
from wainwright.book.problems import Problems
from wainwright.host.page_markdown import LOST_CELL
from wainwright.html.drawings import number_drawings
from wainwright.site.model import Page, Site
from wainwright.site.place.jinja import report_template_error
from wainwright.site.place.placement import ANY_PLACEHOLDER
from wainwright.site.views.entries import EntryView, OutcomeView
from wainwright.site.views.images import image_of
from wainwright.site.views.prose import Prose
from wainwright.site.views.shielding import restore_html, unbracket_html
from wainwright.site.views.templating import OWN_LOADER, TEMPLATES, inline, render

HEADING_OR_PLACEHOLDER = re.compile(f"{ANY_PLACEHOLDER.pattern}|<h([1-6])(?! class=.entry-section)[ >]")
TABLE = re.compile(r"<table[ >].*?</table>", re.DOTALL)
TITLE = re.compile(r"\s*<h1[ >].*?</h1>", re.DOTALL)
COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


class ContentRenderer:
    def __init__(self, site: Site) -> None:
        self.site = site
        # A template under `wainwright/` is the book's own, if it has one, and otherwise ours.
        custom = FileSystemLoader(
            [folder / "wainwright" for folder in site.settings.custom_dirs], "utf-8-sig"
        )
        replaceable = PrefixLoader({"wainwright": ChoiceLoader([custom, OWN_LOADER])})
        self.templates = TEMPLATES.overlay(loader=ChoiceLoader([replaceable, OWN_LOADER]))

    def render(self, page: Page, markup: str) -> str:
        level = 2  # An embed's heading is one level below the page's last heading.
        unfilled = set(range(len(page.embeds)))

        def fill(match: re.Match[str]) -> str:
            nonlocal level
            if match[2]:
                level = min(int(match[2]) + 1, 6)
                return match[0]
            unfilled.discard(int(match[1]))
            return self._collection_image(page, int(match[1])) + self._embed(page, int(match[1]), level)

        markup = COMMENT.sub("", markup)
        _check_markdown(markup, page, self.site.problems)
        legend = inline("legend", markup if "house-mark" in markup else "", self.site)
        filled = HEADING_OR_PLACEHOLDER.sub(fill, markup) + f"\n{legend}"
        for index in unfilled:
            message = "this macro is inside code, where it cannot show; take out its indent, or "
            self.site.problems.add(
                page.embeds[index][1], message + "put {% raw %} and {% endraw %} around it"
            )
        if system := self.site.system_fronted_by(page):
            title = TITLE.match(filled)
            start = title.end() if title else 0
            filled = filled[:start] + self._image(system) + filled[start:]
            if not any(embed.template == "pdf_slot.html" for embed, _ in page.embeds):
                filled += str(render("pdf_slot.html", system_id=system.id))
        filled = TABLE.sub(lambda table: inline("scroller", Markup(table[0])), filled)
        return number_drawings(restore_html(filled), page.url)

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
            return COMMENT.sub(
                "", unbracket_html(template.render({**variables, **views, **embed.variables, **shown}))
            )
        except Exception as error:  # A book's template is code, so it can raise anything.
            report_template_error(error, place, self.site.problems)
            return ""


def _check_markdown(markup: str, page: Page, problems: Problems) -> None:
    for cell in re.findall(f'{LOST_CELL}="([^"]*)"', markup):
        message = "this table row has more cells than its header; write \\| for a | inside a cell"
        problems.add(page.place, message, near=re.split("[<\x02]", html.unescape(cell))[0] or "|")
    if re.search(r'<(?:pre|div) class="[^"]*\bmermaid\b', markup):
        message = "a Mermaid diagram loads its script from another host, and cannot print; export it as SVG"
        problems.add(page.place, message, near="mermaid")
