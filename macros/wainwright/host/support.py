"""Refuses each setting of MkDocs and Material that a Wainwright site would not honor, and says why."""

import re
from difflib import get_close_matches
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from wainwright.book.languages import cldr_name
from wainwright.book.problems import Keys, Place, Problems
from wainwright.book.text.comments import OPENING
from wainwright.errors import suggest
from wainwright.host.docs_files import DocsFiles
from wainwright.host.material_words import material_languages
from wainwright.html.addresses import ELSEWHERE
from wainwright.words import current_words

MACROS_MODULE = "wainwright.site.macros"
REPLACEABLE_TEMPLATES = ("entry.html", "stat_block.html")
FEATURES = """
    announce.dismiss content.action.edit content.action.view content.code.annotate content.code.copy
    content.code.select content.footnote.tooltips content.lazy content.tabs.link content.tooltips
    header.autohide navigation.expand navigation.footer navigation.indexes navigation.instant
    navigation.instant.prefetch navigation.instant.preview navigation.instant.progress navigation.path
    navigation.prune navigation.sections navigation.tabs navigation.tabs.sticky navigation.top
    navigation.tracking toc.follow toc.integrate
"""
OWN_SEARCH = "the site has its own search, which takes no settings here"
NO_OTHER_HOST = "it loads from another host, and the site must work offline"
REFUSED: dict[Keys, str] = {
    ("theme", "palette"): "set primary_color and accent_color under wainwright; light and dark are built in",
    ("theme", "icon", "logo"): "the PDF needs a file, so put one in docs/ and name it in theme.logo",
    **{("theme", "features", f"search.{name}"): OWN_SEARCH for name in ("highlight", "share", "suggest")},
    ("extra", "version"): "the header has no list of versions; publish each version as a book of its own",
}
REFUSED_PLUGINS = {
    "offline": f"{NO_OTHER_HOST}. The site already works offline and from disk",
    "blog": "its excerpts and archives cannot show entries or links to them",
    "projects": "build each project as a book of its own",
}


def check_support(config: MkDocsConfig, place: Place, problems: Problems) -> bool:
    """False if no page could be built with these settings."""

    def refuse(keys: Keys, reason: str) -> None:
        name = keys[-1] if keys[-2:-1] == ("features",) else ".".join(map(str, keys))
        problems.add(place.at(*keys), f"'{name}' is not supported: {reason}")

    for key in config.keys() - vars(MkDocsConfig).keys():
        problems.add(place.at(key), f"unknown setting '{key}'{suggest(key, vars(MkDocsConfig))}")
    for keys in REFUSED.keys() & place.key_lines.keys():
        refuse(keys, REFUSED[keys])
    for name in REFUSED_PLUGINS:
        if (plugin := config.plugins.get(f"material/{name}")) and plugin.config["enabled"]:
            refuse(("plugins", name), REFUSED_PLUGINS[name])
    if any(
        keys[:2] == ("plugins", "search") and keys[2:] not in ((), ("enabled",)) for keys in place.key_lines
    ):
        refuse(("plugins", "search"), OWN_SEARCH)
    if ("use_directory_urls",) in place.key_lines and config.use_directory_urls:
        refuse(("use_directory_urls",), "addresses end in .html, so that the site also works from disk")
    if ("theme", "font") in place.key_lines and config.theme["font"]:
        refuse(("theme", "font"), f"{NO_OTHER_HOST}. Set the plugin's text_font and heading_font")
    if "pymdownx.tabbed" in config.markdown_extensions and not config.mdx_configs.get(
        "pymdownx.tabbed", {}
    ).get("alternate_style"):
        problems.add(place.at("markdown_extensions", "pymdownx.tabbed"), "tabs need 'alternate_style: true'")
    for feature in config.theme.get("features") or ():
        if feature not in FEATURES.split() and ("theme", "features", feature) not in REFUSED:
            message = f"unknown feature '{feature}'{suggest(str(feature), FEATURES.split())}"
            problems.add(place.at("theme", "features", feature), message)
    for url in map(str, (*config.extra_css, *config.extra_javascript, *config.extra.get("polyfills", ()))):
        if ELSEWHERE.match(url):
            problems.add(
                place, f"'{url}' would load from another host; put a copy in the docs folder", near=url
            )
    for key in ("site_name", "site_description", "site_author", "copyright", "nav"):
        if opening := OPENING.search(str(config[key])):
            message = f"{opening[0]} starts no comment here, so the words would be published; use # instead"
            problems.add(place.at(key), message, near=opening[0])
    return _check_essentials(config, place, problems)


def check_named_files(config: MkDocsConfig, docs: DocsFiles) -> None:
    """Each file that a setting names must be there, and must not be private."""
    settings, problems = docs.site.settings, docs.site.problems
    built = {file.src_uri: file for file in docs.files if file.inclusion.is_included()}
    for url in map(str, (*config.extra_css, *config.extra_javascript, settings.favicon)):
        path = re.sub(r"^\.?/|[?#].*", "", url)
        if not (ELSEWHERE.match(url) or path in built or url == settings.logo_url):
            own = [name for name, file in built.items() if file.src_dir not in config.theme.dirs]
            hint = suggest(path, (name for name in own if not built[name].is_documentation_page()))
            cause = (
                f"'{path}' is private"
                if path in docs.paths
                else f"there is no '{path}' in the docs folder{hint}"
            )
            problems.add(settings.config, cause, near=url)
    for picture in (settings.logo, settings.cover):
        if picture and (file := docs.private.get(picture.resolve())):
            message = f"'{file.src_uri}' is private, so it cannot be the book's logo or cover"
            problems.add(settings.config, message, near=file.src_uri)
    faces = (
        face for family in (settings.text_font, settings.heading_font) if family for face in family.faces
    )
    for file in filter(None, (docs.private.get(face.path.resolve()) for face in faces)):
        message = f"'{file.src_uri}' is private, but the site publishes its text_font and heading_font"
        problems.add(settings.config, message, near="_font")


def check_template_names(folder: Path, problems: Problems) -> None:
    for path in (folder / "wainwright").glob("*"):
        close = get_close_matches(path.name.lower(), REPLACEABLE_TEMPLATES, n=1, cutoff=0.85)
        if close and path.name not in REPLACEABLE_TEMPLATES:
            problems.add(Place(path), f"this template replaces nothing; did you mean {close[0]}?")


def _check_essentials(config: MkDocsConfig, place: Place, problems: Problems) -> bool:
    macros = config.plugins.get("macros")
    has_macros = macros is not None and MACROS_MODULE in macros.config["modules"]
    if not has_macros:
        problems.add(
            place.at("plugins"), f"the plugins must include '- macros: {{modules: [{MACROS_MODULE}]}}'"
        )
    has_theme = config.theme.name == "material"
    if not has_theme:
        problems.add(place.at("theme"), "the theme's name must be material")
    language, known = str(config.theme.get("language") or "en"), material_languages(config)
    # Material's words give way to a book's own, so any language will do that has a file or is in CLDR.
    is_known = language in known or current_words().has_own_file or bool(cldr_name(language))
    if not is_known:
        problems.add(
            place.at("theme", "language"), f"unknown language '{language}'{suggest(language, known)}"
        )
    return has_macros and has_theme and is_known
