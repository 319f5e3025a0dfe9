"""Renders an entry by itself, with the site's own templates, for a card or another system's booklet."""

from urllib.parse import quote, unquote

from wainwright.book.model import Entry
from wainwright.book.text.references import cited_rulings
from wainwright.handbook.model import WebPage
from wainwright.site.model import Embed, Page, Site
from wainwright.site.place.calls import PLACEHOLDER
from wainwright.site.render.content import ContentRenderer
from wainwright.site.render.links import Linker, resolve_links


class LoneEntries:
    def __init__(self, site: Site, linker: Linker) -> None:
        self.site, self.linker, self.renderer = site, linker, ContentRenderer(site)

    def page(self, entry: Entry, is_card: bool) -> WebPage:
        """It has the address of the page where the entry prints, so that links to the entry find it."""
        url = self._printed_at(entry.anchor)
        variables = {"shown": entry, "is_quote": False, "level": 3}
        embed = Embed("entry_frame.html", {**variables, "borrowed": cited_rulings(entry) if is_card else []})
        page = Page(f"{entry.id}.md", url, entry.place, embeds=[(embed, entry.place)])
        tree = page.tree = self.renderer.render(page, PLACEHOLDER.format(0))
        self.linker.follow(page)
        resolve_links(tree, url, self._printed_at)
        permalink = self.site.settings.url and f"{self.site.settings.url}go/{quote(entry.link_ids[0])}/"
        return WebPage(
            unquote(url),
            entry.name,
            "",
            tree,
            entry.place,
            entry.system_id,
            permalink=permalink,
        )

    def _printed_at(self, anchor: str) -> str:
        home = self.site.homes.get(anchor)
        return home.url if home else ""
