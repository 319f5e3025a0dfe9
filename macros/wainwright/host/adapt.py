"""Sets up MkDocs, Material and the macros plugin as a Wainwright site needs them."""

import logging
import re
from collections.abc import Callable
from typing import Any, cast

import jinja2
from markdown.extensions.toc import slugify
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from wainwright.browser.palette import palette_styles
from wainwright.host.material import MATERIAL
from wainwright.host.material_words import language_variables
from wainwright.host.page_markdown import AsTyped
from wainwright.host.settings import THEME
from wainwright.site.model import Settings
from wainwright.site.views.shielding import as_words
from wainwright.site.views.templating import TEMPLATES, WORDS_AS_MARKUP
from wainwright.words import tr

# Each with the options that make a page read as an entry's text does. A book that lists one sets its own.
EXTENSIONS: dict[str, dict[str, object]] = {
    **{name: {} for name in ("admonition", "attr_list", "footnotes", "md_in_html", "pymdownx.saneheaders")},
    "pymdownx.fancylists": {"additional_ordered_styles": []},
    "pymdownx.mark": {"smart_mark": True},
    "pymdownx.quotes": {},
    "pymdownx.tasklist": {},
    "pymdownx.tilde": {"subscript": False},
}
# The plugin checks every link itself, with its line, and whatever the log level.
CHECKS_TAKEN_OVER = ("omitted_files", "not_found", "absolute_links", "unrecognized_links", "anchors")
UNUSED_THEME_FILES = re.compile(
    r"assets/(?:javascripts/(?:lunr|workers)/|stylesheets/(?:main|palette)\.\w{8}\.min\.css|.*\.(?:js|css)\.map$)"
)


def adapt_config(config: MkDocsConfig, settings: Settings) -> None:
    macros = config.plugins["macros"].config
    if ("plugins", "macros", "on_undefined") not in settings.config.key_lines:
        macros["on_undefined"] = "strict"
    # With Jinja's own comment mark, a heading's {#id} would swallow the text after it.
    macros["j2_comment_start_string"] = macros["j2_comment_start_string"] or "{#-"
    if search := config.plugins.get("material/search"):
        search.config["enabled"] = False  # The site's own search takes its place.
    config.use_directory_urls = False  # A folder's address opens no page from disk.
    missing = [name for name in EXTENSIONS if name not in config.markdown_extensions]
    config.mdx_configs |= {name: {**EXTENSIONS[name]} for name in missing}
    config.mdx_configs.setdefault("pymdownx.quotes", {}).setdefault("callouts", True)
    as_typed = AsTyped(config.mdx_configs.get("pymdownx.fancylists", {}))
    config.markdown_extensions += [*missing, cast(Any, as_typed)]
    toc = config.mdx_configs.setdefault("toc", {})
    toc.setdefault("permalink_title", tr("Permanent link"))
    back = tr("Jump back to footnote {number} in the text", number="%d")
    config.mdx_configs.setdefault("footnotes", {}).setdefault("BACKLINK_TITLE", back)
    theirs = toc.get("slugify", slugify)
    toc["slugify"] = lambda text, separator: theirs(as_words(text), separator)
    for checks in (config.validation.nav, config.validation.links):
        checks.update({name: logging.DEBUG for name in CHECKS_TAKEN_OVER if name in checks})
    _adapt_theme(config, settings)


def drop_unused_theme_files(files: Files) -> None:
    for file in [file for file in files if UNUSED_THEME_FILES.match(file.src_uri)]:
        files.remove(file)


def _adapt_theme(config: MkDocsConfig, settings: Settings) -> None:
    theme = config.theme
    theme["font"], theme["features"] = False, theme["features"] or []
    theme.static_templates.add("pinned.html")
    theme.dirs[: bool(theme.custom_dir)] = [*map(str, settings.custom_dirs), str(THEME)]
    plain_env = theme.get_env
    TEMPLATES.bytecode_cache = jinja2.FileSystemBytecodeCache(pattern="wainwright-%s.cache")

    def get_env() -> jinja2.Environment:
        env = plain_env()
        env.loader, env.bytecode_cache = _ThemeLoader(theme.dirs, "utf-8-sig"), TEMPLATES.bytecode_cache
        env.globals["palette_styles"] = palette_styles(settings.primary_color, settings.accent_color)
        env.globals.update(WORDS_AS_MARKUP | language_variables(config))
        return env

    theme.get_env = get_env  # type: ignore[method-assign]


class _ThemeLoader(jinja2.FileSystemLoader):
    """Our `base.html` stands in for Material's, which it extends as `material/base.html`."""

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if template == "material/base.html":
            return jinja2.FileSystemLoader(MATERIAL).get_source(environment, "base.html")
        return super().get_source(environment, template)
