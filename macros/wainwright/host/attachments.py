"""Works out which of the files in `docs/` that are not pages the published site needs."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from pathspec import GitIgnoreSpec

from wainwright.errors import first_few
from wainwright.html.addresses import ELSEWHERE, addresses_in, path_from_root
from wainwright.html.tree import Node, attribute, parse_document
from wainwright.site.model import Site

# Hosts and browsers ask for these with no link to them.
FOUND_BY_NAME = re.compile(
    r"CNAME|_headers|_redirects|\.nojekyll|\.well-known/(?!\.).+"
    r"|robots\.txt|sitemap\.xml|404\.html|favicon\.ico|apple-touch-icon\.png"
)
STYLE_ADDRESS = re.compile(r"""url\(\s*([^"'\s)][^)]*?)\s*\)|"([^"\n]+)"|'([^'\n]+)'""")
STYLE_COMMENT = re.compile(r"(?s)/\*.*?\*/")
MOST_NAMED = 10


class Attachments:
    def __init__(self, site: Site, config: MkDocsConfig, files: Files) -> None:
        settings = site.settings
        self.site_url, self.is_preview = settings.url, settings.job.is_preview
        own = (f for f in files if f.src_dir and Path(f.src_dir).resolve() in settings.docs_dirs)
        self.unneeded = {
            f.dest_uri: Path(f.abs_src_path or "").resolve() for f in own if not f.is_documentation_page()
        }
        """Each one that nothing has linked to yet, by its path in the site."""
        self.included = {path for page in site.pages.values() for path in page.includes}
        embeds = (embed for page in site.pages.values() for embed, _ in page.embeds)
        drawn = {settings.cover, *(embed.variables.get("file") for embed in embeds)}
        drawn = {path.resolve() for path in drawn if path}
        always = GitIgnoreSpec.from_lines([*settings.always_publish])
        for name, path in list(self.unneeded.items()):
            is_named = name in site.images or name in config.extra_templates or path in drawn
            if is_named or FOUND_BY_NAME.fullmatch(name) or always.match_file(name):
                self._need(quote(name), "")

    def follow(self, root: Node, here: str) -> None:
        """Keeps what a finished page links to. `here` is its path in the site."""
        if self.unneeded:
            # Most links lead to pages, which need not be followed.
            has_html = any(name.endswith(".html") for name in self.unneeded)
            urls = {link.url for link in addresses_in(root, ":not(*)" if has_html else 'a[href*=".html"]')}
            urls |= {attribute(node, "content") for node in root.css("meta[content]")}
            styles = [node.text() for node in root.css("style")]
            styles += [attribute(node, "style") for node in root.css('[style*="url("]')]
            for url in (*urls, *_addresses_in_style("\n".join(styles))):
                self._need(url, here)

    def remove_unneeded(self, folder: Path) -> None:
        for name in () if self.is_preview else self.unneeded:
            (folder / name).unlink(missing_ok=True)

    def report(self) -> str:
        """Empty if nothing was left out but the parts that pages include."""
        names = sorted(name for name, path in self.unneeded.items() if path not in self.included)
        listed = first_few(names, MOST_NAMED)
        mend = "To publish such a file, list it under the plugin's always_publish."
        return listed and f"Left out, since no published page links to them: {listed}. {mend}"

    def _need(self, url: str, here: str) -> None:
        if self.site_url and url.startswith(self.site_url):
            url, here = url.removeprefix(self.site_url), ""
        elif ELSEWHERE.match(url):
            return
        elif url.startswith("/"):
            url, here = url.removeprefix(urlsplit(self.site_url).path or "/"), ""
        name = path_from_root(url, here)
        name = name if name in self.unneeded else f"{name}/index.html"
        if path := self.unneeded.pop(name, None):
            if path.suffix.lower() == ".css":
                for inner in _addresses_in_style(path.read_text("utf-8", "replace")):
                    self._need(inner, name)
            elif path.suffix.lower() in (".html", ".htm", ".svg"):
                self.follow(parse_document(path.read_text("utf-8", "replace")), name)


def _addresses_in_style(css: str) -> Iterator[str]:
    """Any string may be one, as it is after `@import` and in `image-set()`."""
    yield from ("".join(forms) for forms in STYLE_ADDRESS.findall(STYLE_COMMENT.sub("", css)))
