"""Points links at their pages, and checks every link and image of the finished HTML."""

import html
import posixpath
import re
from collections.abc import Iterator, Set
from urllib.parse import unquote

from markupsafe import escape

from wainwright.book.problems import Place
from wainwright.errors import UserError, suggest
from wainwright.html.addresses import path_from_root
from wainwright.site.model import PRINT_PAGE, Page, Site, root_from
from wainwright.site.publish.offline import VERSION_SLOT

# A template does not know its page's address, so it writes `to:anchor` or `root:path`. An empty link to
# `page:path` is given that page's title, which is known only once the page has been rendered.
TO_PAGE = re.compile(r'<a href="page:([^"]*)">(</a>)?')
UNRESOLVED = re.compile(r'(<\w+ [^<>]*?(?:href|src)=")(to|root):([^"]*)"')
TO_PDF = re.compile(
    r"""(?s)<a [^>]*?href=["'](?P<address>[^"'?#:]*(?:\.pdf|print\.md|print\.html))["'#][^>]*>"""
    r"(?P<label>.*?)</a>"
)
TAG = re.compile(r"<[a-zA-Z][^<>\s]*+\s[^<>]*>")
CHECKED_ATTRIBUTES = {"id", "href", "src", "srcset", "poster", "data"}
ATTRIBUTE = re.compile(r"""\s([\w-]+)=(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))""")
ELSEWHERE = re.compile(r"[a-zA-Z][\w+.-]*:|//")


def link_pages(site: Site, files: Set[str], pdfs: Set[str]) -> None:
    """`files` has the path of everything in the site but the PDFs that the build writes."""
    if not site.settings.job.with_pdfs:  # The page that lists them goes with them.
        pdfs |= {f"{PRINT_PAGE}.{ending}" for ending in ("md", "html") if f"{PRINT_PAGE}.html" not in files}
    _check_links(site, files | pdfs)
    for page in site.pages.values():
        page.html = _resolve_links(site, page)
        page.html = _link_pdfs(site, page, pdfs)


def _link_pdfs(site: Site, page: Page, pdfs: Set[str]) -> str:
    """A link names the site's version, so that no browser shows an older PDF from its cache."""

    def link(match: re.Match[str]) -> str:
        if path_from_root(html.unescape(match["address"]), unquote(page.url)) not in pdfs:
            return match[0]
        if not site.settings.job.with_pdfs:
            return match["label"]
        return match[0].replace(match["address"], f"{match['address']}?v={VERSION_SLOT}", 1)

    return TO_PDF.sub(link, page.html)


def _resolve_links(site: Site, page: Page) -> str:
    def titled(match: re.Match[str]) -> str:
        target = site.pages[html.unescape(match[1])]
        label = f"{escape(target.title)}</a>" if match[2] else ""
        return f'<a href="root:{escape(target.url)}">{label}'

    root = root_from(page.url)

    def resolve(match: re.Match[str]) -> str:
        start, scheme, target = match.groups()
        if scheme == "root":
            return f'{start}{root}{target}"'
        home = site.homes.get(target, page)
        return f'{start}{"" if home is page else root + home.url}#{target}"'

    return UNRESOLVED.sub(resolve, TO_PAGE.sub(titled, page.html))


def _check_links(site: Site, files: Set[str]) -> None:
    """Links to `to:` and `page:` are sound by construction."""
    attributes = {unquote(page.url): list(_attributes(page.html)) for page in site.pages.values()}
    anchors = {url: {value for name, value in found if name == "id"} for url, found in attributes.items()}
    public = files - {unquote(page.url) for page in site.pages.values() if page.is_private}
    for page in site.pages.values():
        seen: set[str] = set()
        was_sound = not site.problems.has(page.place)  # Showing an entry twice has its own message.
        for name, value in attributes[unquote(page.url)]:
            try:
                if name != "id":
                    _check_link(name, value, page, files if page.is_private else public, anchors)
                elif value in seen and was_sound:
                    raise UserError(f"the anchor '#{value}' is on this page twice; rename one")
                else:
                    seen.add(value)
            except UserError as error:
                place, near = _where_typed(site, page, value)
                site.problems.add(place, str(error), near)


def _attributes(markup: str) -> Iterator[tuple[str, str]]:
    for tag in TAG.findall(markup):
        for name, *values in ATTRIBUTE.findall(tag):
            if (name := name.lower()) not in CHECKED_ATTRIBUTES:
                continue
            value = html.unescape("".join(values))
            if name == "srcset" and not value.startswith("data:"):
                yield from (
                    ("src", candidate.split()[0]) for candidate in value.split(",") if candidate.strip()
                )
            elif name == "id" or (name == "href" and not tag.startswith(("<link", "<image"))):
                yield name, value
            else:
                yield "src", value


def _check_link(attribute: str, url: str, page: Page, files: Set[str], anchors: dict[str, set[str]]) -> None:
    if url.startswith("root:"):
        url = root_from(page.url) + url.removeprefix("root:")
    if ELSEWHERE.match(url):
        if attribute == "src" and not url.startswith("data:"):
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
    if emoji := re.search(f'src="{re.escape(url)}" title="(:[^"]*:)"', page.html):
        return page.place, emoji[1]
    if near not in page.place.text:
        for target in site.book.targets.values():
            if site.homes.get(target.anchor) is page and (stem := url.split(".html")[0]) in target.text.typed:
                return target.text.place, stem
    return page.place, near
