"""Gives each page only as much of Material's script and styles as it needs.

Most pages need none of the script, and load a stylesheet cut down to the classes that the site uses. A page
with a script that is not ours may gain any class, so it loads the whole stylesheet.
"""

import re
from importlib.resources import files
from pathlib import Path

from wainwright.browser.bundles import own_styles
from wainwright.browser.pruning import pruned
from wainwright.html.tree import Node, attribute
from wainwright.site.publish.site_folder import write_files
from wainwright.site.publish.versions import asset_address
from wainwright.site.publish.web_fonts import WebFonts

MATERIAL = Path(str(files("material.templates")))
CUT_STYLES = "assets/wainwright/site.css"
WHOLE_STYLES = "assets/wainwright/whole-site.css"
# Each feature that is not listed in these two needs the script on every page.
SCRIPTLESS_FEATURES = {
    *("content.action.edit", "content.action.view", "content.lazy", "content.tabs.link", "toc.integrate"),
    *(f"navigation.{name}" for name in ("expand", "footer", "indexes", "path", "prune", "sections")),
}
MARKUP_OF_FEATURES = {
    **{f"content.code.{name}": "pre" for name in ("annotate", "copy", "select")},
    "content.footnote.tooltips": ".footnote-ref",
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
SCRIPTED_MARKUP = (
    "[data-tabs], [data-clipboard-text], [data-clipboard-target], [hreflang], a[data-preview], "
    ".annotate, .copy, .select"
)
OTHERS_SCRIPTS = 'script[src]:not([src*="assets/wainwright/"])'
MATERIAL_SCRIPTS = 'script#__config, script[src*="assets/javascripts/bundle."]'
CLASSES_THAT_WE_ADD = {"md-nav__link--active", "md-nav__link--passed"}

# These read scripts and styles. Material's script offers others its streams, such as `document$`.
USES_A_STREAM = re.compile(r"\w\$\s*[.)]")
STYLE = re.compile(r"var\(\s*--md-[\w-]+")
WORD = re.compile(r"[\w-]+")


class MaterialTrimmer:
    def __init__(self, features: list[str]) -> None:
        self.features = {*features} - SCRIPTLESS_FEATURES
        self.classes = {*CLASSES_THAT_WE_ADD}
        self.inline_styles: set[str] = set()
        self.has_whole_page = False

    def trim(self, output: str, root: Node) -> str:
        """`root` is the tree of `output`, a finished page."""
        trimmed = output
        for script in root.css(MATERIAL_SCRIPTS):
            trimmed = trimmed.replace(script.html or "", "")
            script.remove()
        scripts = " ".join(script.text() for script in root.css("script"))
        # Previews and pins show one page's markup on another, so every page's classes count.
        parts = (root, *root.template_fragments())
        classes = {attribute(node, "class") for part in parts for node in part.css("[class]")}
        self.classes.update(" ".join(classes).split(), WORD.findall(scripts))
        styles = (
            node.html if node.tag == "style" else attribute(node, "style")
            for node in root.css("style, [style]")
        )
        self.inline_styles.update(STYLE.findall(" ".join([scripts, *map(str, styles)])))
        if USES_A_STREAM.search(scripts) or self._needs_script(root):
            self.has_whole_page = True
            return output.replace(asset_address(CUT_STYLES), asset_address(WHOLE_STYLES))
        return trimmed

    def write_styles(self, folder: Path, fonts: WebFonts) -> None:
        [source] = MATERIAL.glob("assets/stylesheets/main.*.min.css")
        theirs, ours = source.read_text("utf-8"), own_styles() + fonts.styles
        books = (path.read_text("utf-8", "replace") for path in folder.rglob("*.css") if path.is_file())
        others = "".join([ours, *self.inline_styles, *books])
        styles = {CUT_STYLES: pruned(theirs, self.classes, others)}
        if self.has_whole_page:
            styles[WHOLE_STYLES] = theirs
        else:
            for script in folder.glob("assets/javascripts/bundle.*.min.js"):
                script.unlink()
        write_files(folder, {name: f"{text}\n{ours}".encode() for name, text in styles.items()} | fonts.files)

    def _needs_script(self, root: Node) -> bool:
        of_features = (MARKUP_OF_FEATURES.get(feature, "*") for feature in self.features)
        components = {attribute(node, "data-md-component") for node in root.css("[data-md-component]")}
        is_scripted = root.css_matches(", ".join([SCRIPTED_MARKUP, OTHERS_SCRIPTS, *of_features]))
        return is_scripted or not components <= SCRIPTLESS_COMPONENTS
