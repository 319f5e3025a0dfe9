"""Points links at their pages, and checks every link and image.

A template does not know its page's address, so it writes `to:anchor` or `root:path`. An empty link to
`page:path` is given that page's title, which is known only once the page has been rendered.
"""

import posixpath
import re
from collections.abc import Callable, Set
from urllib.parse import unquote

from wainwright.book.model import Entry, Ruling
from wainwright.book.problems import Place
from wainwright.errors import UserError
from wainwright.html.addresses import ELSEWHERE, Address, addresses_in, path_from_root
from wainwright.html.tree import Node, ancestors, attribute, classes
from wainwright.site.model import PRINT_PAGE, Page, Site, root_from
from wainwright.site.render.embeds import Embeds
from wainwright.site.render.named_links import (
    address_of,
    check_data_links,
    follow_named_links,
    give_up,
    report,
)
from wainwright.site.render.names import DeadLinkError, Names

SOUND = '[href^="to:"], [href^="page:"], [data-index] a'
"""Links that the build itself has made."""
UNRESOLVED = ':is([href^="to:"], [href^="root:"], [src^="root:"])'


def link_pages(site: Site, files: Set[str], pdfs: Set[str]) -> "Linker":
    """`files` has the path of everything in the site but the PDFs that the build writes."""
    if not site.settings.job.with_pdfs:  # The page that lists them goes with them.
        pdfs |= {f"{PRINT_PAGE}.{ending}" for ending in ("md", "html") if f"{PRINT_PAGE}.html" not in files}
    linker, embeds = Linker(site, files | pdfs), Embeds(site)
    check_data_links(linker.names)
    for page in site.pages.values():
        linker.follow(page, embeds)
    embeds.fill()
    for page in site.pages.values():
        _link_page(site, page, pdfs)
    return linker


class Linker:
    def __init__(self, site: Site, files: Set[str]) -> None:
        self.site, self.files, self.names = site, files, Names(site, files)
        self.anchors = {unquote(page.url): _anchors(site, page) for page in site.pages.values()}
        self.sections = {
            (unquote(page.url), node.id)
            for page in site.pages.values()
            for node in page.tree.css("[data-section]")
        }
        private_pages = {unquote(page.url) for page in site.pages.values() if page.is_private}
        self.public = files - private_pages - site.private_files

    def follow(self, page: Page, embeds: Embeds | None = None) -> None:
        """With no `embeds`, the page is a second copy: an embed is only a link, and nothing is reported."""
        for address in [*addresses_in(page.tree, skipping=SOUND)]:
            try:
                self._follow_address(address, page)
            except UserError as error:
                can_be_words = address.node.tag in ("a", "img") and address.attribute != "srcset"
                if embeds:
                    place, near = _where_typed(self.site, page, address.url)
                    report(self.site, error if can_be_words else UserError(error), place, near)
                if can_be_words:
                    give_up(address.node, error, page, self.site)
        follow_named_links(page, self.names, embeds)

    def _follow_address(self, link: Address, page: Page) -> None:
        url, here = link.url, unquote(page.url)
        if origin := attribute(link.node, "data-origin"):
            del link.node.attrs["data-origin"]
        is_in_data = url.startswith("root:")
        if not is_in_data and ELSEWHERE.match(url):
            if link.is_loaded and not url.startswith("data:"):
                raise UserError(f"'{url}' would load from another host; put a copy in the docs folder")
            return
        address, _, anchor = url.removeprefix("root:").partition("#")
        target = path_from_root(address, "" if is_in_data else here)
        files = self.files if page.is_private else self.public
        is_there = target in files and not origin
        if is_there and (not anchor or target not in self.anchors or unquote(anchor) in self.anchors[target]):
            return self._mark_for_preview(link.node, target, unquote(anchor))
        path, typed_in = unquote(address.partition("?")[0]), origin or ("" if is_in_data else page.path)
        if link.attribute != "srcset" and (
            found := self.names.by_path(path, unquote(anchor), typed_in, page.is_private)
        ):
            # A page may read a query, and a picture's #only-dark is no heading.
            query = address[len(address.partition("?")[0]) :]
            fragment = f"#{anchor}" * bool(anchor and isinstance(found.target, str))
            link.node.attrs[link.attribute] = address_of(found, page, self.site, query) + fragment
            if isinstance(found.target, Entry | Ruling):
                link.node.attrs["data-ref"] = found.target.id
            elif isinstance(found.target, Page) and found.part:
                self._mark_for_preview(link.node, unquote(found.target.url), found.part.anchor)
            return
        folder = "." if is_in_data else posixpath.dirname(here) or "."
        sources = (re.sub(r"\.html$", ".md", file) if file in self.anchors else file for file in files)
        hint = self.names.hint(path, len(files), (posixpath.relpath(file, folder) for file in sources))
        raise DeadLinkError(f"dead link: there is no '{path}'{hint}")

    def _mark_for_preview(self, link: Node, path: str, anchor: str) -> None:
        """A Markdown link to a whole page is a way there, as is a line of a table of contents."""
        is_own = link.tag == "a" and not link.attrs.get("class") and not link.attrs.get("data-ref")
        if (
            is_own
            and (path, anchor) in self.sections
            and not any("toc" in classes(n) for n in ancestors(link))
        ):
            link.attrs["data-preview"] = ""


def resolve_links(root: Node, url: str, url_of_anchor: Callable[[str], str]) -> None:
    """`url` is that of the tree's page. `url_of_anchor` gives nothing for an anchor on that page."""
    way_up = root_from(url)
    for node in root.css(UNRESOLVED):
        name = "href" if "href" in node.attrs else "src"
        scheme, _, target = attribute(node, name).partition(":")
        if scheme == "root":
            node.attrs[name] = way_up + target
        else:
            home = url_of_anchor(target)
            node.attrs[name] = f"{home and way_up + home}#{target}"


def _link_page(site: Site, page: Page, pdfs: Set[str]) -> None:
    for link in page.tree.css('a[href^="page:"]'):
        target = site.pages[attribute(link, "href").removeprefix("page:")]
        link.attrs["href"] = f"root:{target.url}"
        if not link.first_child:
            link.insert_child(target.title)
    resolve_links(
        page.tree, page.url, lambda to: "" if (home := site.homes.get(to, page)) is page else home.url
    )
    for link in page.tree.css(f'a:is([href*=".pdf"], [href*="{PRINT_PAGE}."])'):
        address = attribute(link, "href").partition("#")[0]
        is_pdf = not ELSEWHERE.match(address) and path_from_root(address, unquote(page.url)) in pdfs
        if is_pdf and not site.settings.job.with_pdfs:
            link.unwrap(delete_empty=True)


def _anchors(site: Site, page: Page) -> set[str]:
    was_sound = not site.problems.has(page.place)  # Showing an entry twice has its own message.
    anchors: set[str] = set()
    for anchor in (node.id or "" for node in page.tree.css("[id]")):
        if anchor in anchors and was_sound:
            place, near = _where_typed(site, page, anchor)
            site.problems.add(place, f"the anchor '#{anchor}' is on this page twice; rename one", near)
        anchors.add(anchor)
    return anchors


def _where_typed(site: Site, page: Page, url: str) -> tuple[Place, str]:
    """MkDocs rewrites a link's path, but its anchor or file name is still as the author typed it."""
    url = unquote(url.removeprefix("root:"))
    near = (
        url[url.index("#") :]
        if "#" in url and "#" in page.place.text
        else posixpath.basename(url.rstrip("/"))
    )
    if near not in page.place.text and (source := near.removesuffix(".html") + ".md") in page.place.text:
        return page.place, source
    for emoji in page.tree.css('img[title^=":"]'):
        if attribute(emoji, "src") == url:
            return page.place, attribute(emoji, "title")
    if near not in page.place.text:
        shown = [entry for embed, _ in page.embeds for entry in embed.entries]
        for text in (passage for entry in shown for passage in entry.passages):
            if (stem := url.split(".html")[0]) in text.typed:
                return text.place, stem
    return page.place, near
