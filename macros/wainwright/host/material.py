"""Gives each page only as much of Material's script and styles as it needs.

Most pages need none of the script, and load a stylesheet cut down to the classes that the site uses. A page
with a script that is not ours may gain any class, so it loads the whole stylesheet.
"""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority

from wainwright.browser.bundles import own_styles
from wainwright.browser.pruning import pruned
from wainwright.site.model import MATERIAL
from wainwright.site.publish.site_folder import write_files

CUT_STYLES = "assets/wainwright/site.css"
WHOLE_STYLES = "assets/wainwright/whole-site.css"
# Each feature that is not listed in these two needs the script on every page.
SCRIPTLESS_FEATURES = {
    *("content.action.edit", "content.action.view", "content.lazy", "content.tabs.link", "toc.integrate"),
    *(f"navigation.{name}" for name in ("expand", "footer", "indexes", "path", "prune", "sections")),
}
MARKUP_OF_FEATURES = {
    **{f"content.code.{name}": "<pre" for name in ("annotate", "copy", "select")},
    "content.footnote.tooltips": "footnote-ref",
}
SCRIPTLESS_COMPONENTS = {
    "announce",
    "container",
    "content",
    "dialog",
    "header",
    "main",
    "sidebar",
    "skip",
    "toc",
}
SCRIPTED_MARKUP = ("data-tabs=", "data-clipboard-", " hreflang=")
SCRIPTED_CLASSES = {"annotate", "copy", "select"}
CLASSES_THAT_WE_ADD = {"md-nav__link--active", "md-nav__link--passed"}

MATERIAL_SCRIPT = re.compile(
    r'<script (?:id="__config".*?|src="[^"]*assets/javascripts/bundle\.[^"]*">)</script>', re.S
)
SCRIPT = re.compile(r"<script\b.*?</script>", re.S)
OTHERS_SCRIPT = re.compile(r"<script[^>]* src=(?![^ >]*assets/wainwright/)|\w\$\s*[.)]")
STYLE = re.compile(r"var\(\s*--md-[\w-]+")
CLASSES = re.compile(r"""class\s*=\s*("[^"]*"|'[^']*'|[^\s>]+)""")
COMPONENT = re.compile(r'data-md-component="([^"]*)"')
PREVIEW_LINK = re.compile(r"<a [^>]*\bdata-preview\b")
WORD = re.compile(r"[\w-]+")


class MaterialTrimmer(BasePlugin):  # type: ignore[type-arg]
    """It reads finished pages, after the book's own templates and every other plugin have had their say."""

    def __init__(self, features: list[str]) -> None:
        self.features = {*features} - SCRIPTLESS_FEATURES
        self.classes = {*CLASSES_THAT_WE_ADD}
        self.inline_styles: set[str] = set()
        self.has_whole_page = False

    @event_priority(-100)
    def on_post_page(self, output: str, **_: object) -> str:
        trimmed = MATERIAL_SCRIPT.sub("", output)
        classes = {*WORD.findall(" ".join({*CLASSES.findall(trimmed)}))}
        scripts = " ".join(SCRIPT.findall(trimmed))
        # Previews and pins show one page's markup on another, so every page's classes count.
        self.classes |= classes | {*WORD.findall(scripts)}
        self.inline_styles |= {*STYLE.findall(trimmed)}
        if classes & SCRIPTED_CLASSES or OTHERS_SCRIPT.search(scripts) or self._has_scripted_part(trimmed):
            self.has_whole_page = True
            return output.replace(f"{CUT_STYLES}?v=", f"{WHOLE_STYLES}?v=")
        return trimmed

    on_post_template = on_post_page

    @event_priority(-90)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        folder = Path(config.site_dir)
        [source] = MATERIAL.glob("assets/stylesheets/main.*.min.css")
        theirs, ours = source.read_text("utf-8"), own_styles()
        books = (path.read_text("utf-8", "replace") for path in folder.rglob("*.css") if path.is_file())
        others = "".join([ours, *self.inline_styles, *books])
        styles = {CUT_STYLES: pruned(theirs, self.classes, others)}
        if self.has_whole_page:
            styles[WHOLE_STYLES] = theirs
        else:
            for script in folder.glob("assets/javascripts/bundle.*.min.js"):
                script.unlink()
        write_files(folder, {name: f"{text}\n{ours}".encode() for name, text in styles.items()})

    def _has_scripted_part(self, page: str) -> bool:
        return (
            any(MARKUP_OF_FEATURES.get(feature, "") in page for feature in self.features)
            or any(markup in page for markup in SCRIPTED_MARKUP)
            or not SCRIPTLESS_COMPONENTS.issuperset(COMPONENT.findall(page))
            or ("data-preview" in page and bool(PREVIEW_LINK.search(page)))
        )
