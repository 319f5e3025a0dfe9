"""Points links at their pages, and checks every link and image.

A template does not know its page's address, so it writes `to:anchor` or `root:path`. An empty link to
`page:path` is given that page's title, which is known only once the page has been rendered.
"""

import posixpath
import re
from collections.abc import Callable, Set
from urllib.parse import unquote

from wainwright.book.problems import Place
from wainwright.errors import UserError, suggest
from wainwright.html.addresses import ELSEWHERE, Address, addresses_in, path_from_root
from wainwright.html.tree import Node, attribute
from wainwright.site.model import PRINT_PAGE, VERSION_SLOT, Page, Site, root_from

UNRESOLVED = ':is([href^="to:"], [href^="root:"], [src^="root:"])'


def link_pages(site: Site, files: Set[str], pdfs: Set[str]) -> None:
    """`files` has the path of everything in the site but the PDFs that the build writes."""
    if not site.settings.job.with_pdfs:  # The page that lists them goes with them.
        pdfs |= {f"{PRINT_PAGE}.{ending}" for ending in ("md", "html") if f"{PRINT_PAGE}.html" not in files}
    _check_links(site, files | pdfs)
    for page in site.pages.values():
        _link_page(site, page, pdfs)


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
        address, mark, anchor = attribute(link, "href").partition("#")
        if ELSEWHERE.match(address) or path_from_root(address, unquote(page.url)) not in pdfs:
            continue
        if not site.settings.job.with_pdfs:
            link.unwrap(delete_empty=True)
        elif "?" not in address:  # With the site's version, no browser shows an older PDF from its cache.
            link.attrs["href"] = f"{address}?v={VERSION_SLOT}{mark}{anchor}"


def _check_links(site: Site, files: Set[str]) -> None:
    anchors = {unquote(page.url): _anchors(site, page) for page in site.pages.values()}
    public = files - {unquote(page.url) for page in site.pages.values() if page.is_private}
    for page in site.pages.values():
        # Links to `to:` and `page:` are sound by construction.
        for address in addresses_in(page.tree, skipping='[href^="to:"], [href^="page:"]'):
            try:
                _check_link(address, page, files if page.is_private else public, anchors)
            except UserError as error:
                _report(site, page, address.url, str(error))


def _anchors(site: Site, page: Page) -> set[str]:
    was_sound = not site.problems.has(page.place)  # Showing an entry twice has its own message.
    anchors: set[str] = set()
    for anchor in (node.id or "" for node in page.tree.css("[id]")):
        if anchor in anchors and was_sound:
            _report(site, page, anchor, f"the anchor '#{anchor}' is on this page twice; rename one")
        anchors.add(anchor)
    return anchors


def _check_link(link: Address, page: Page, files: Set[str], anchors: dict[str, set[str]]) -> None:
    url = link.url
    if url.startswith("root:"):
        url = root_from(page.url) + url.removeprefix("root:")
    if ELSEWHERE.match(url):
        if link.is_loaded and not url.startswith("data:"):
            raise UserError(f"'{url}' would load from another host; put a copy in the docs folder")
        return
    if url.startswith("/"):
        raise UserError(f"'{url}' breaks under a sub-path or from disk; write it relative to the page")
    address, _, anchor = url.partition("#")
    here = unquote(page.url)
    target = path_from_root(address, here)
    if target not in files:
        path = unquote(address.partition("?")[0])
        sources = (re.sub(r"\.html$", ".md", file) if file in anchors else file for file in files)
        nearby = [posixpath.relpath(file, posixpath.dirname(here) or ".") for file in sources]
        raise UserError(f"dead link: there is no '{path}'{suggest(path, nearby)}")
    if anchor and target in anchors and unquote(anchor) not in anchors[target]:
        raise UserError(f"dead anchor: {target} has no '#{anchor}'{suggest(anchor, sorted(anchors[target]))}")


def _report(site: Site, page: Page, url: str, message: str) -> None:
    place, near = _where_typed(site, page, url)
    site.problems.add(place, message, near)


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
        for target in site.book.targets.values():
            if site.homes.get(target.anchor) is page and (stem := url.split(".html")[0]) in target.text.typed:
                return target.text.place, stem
    return page.place, near
