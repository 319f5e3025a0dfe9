"""Reads and checks the book's own settings in `mkdocs.yml`."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from mkdocs.config import base
from mkdocs.config import config_options as options

from wainwright.book.problems import Place, Problems
from wainwright.errors import suggest
from wainwright.site.link.links import ELSEWHERE
from wainwright.site.model import Settings

THEME = Path(__file__).parents[1] / "theme"
DEFAULT_LOGO = THEME / "assets/wainwright/mark.svg"
MACROS_MODULE = "wainwright.site.macros"
PAPERS = ("letter", "a4")


class Options(base.Config):  # type: ignore[no-untyped-call]
    primary_color = options.Type(str, default="#6b2118")
    accent_color = options.Type(str, default="#8a5a12")
    house_note = options.Type(str, default="House figure: invented for this book, not taken from a source.")
    cover = options.Optional(options.Type(str))
    paper = options.Type(str, default="letter")
    fonts = options.ListOfItems(options.Type(str), default=[])


def read_settings(
    config: Mapping[str, Any], own: Mapping[str, Any], is_preview: bool, has_pdfs: bool, problems: Problems
) -> Settings:
    """`config` is the whole of `mkdocs.yml`, and `own` is its `wainwright` section."""
    path = Path(config["config_file_path"]).resolve()
    place = Place(path, path.read_text("utf-8", "replace"))
    docs_dir = Path(config["docs_dir"]).resolve()

    def existing(setting: str, folder: Path, name: str | None) -> Path | None:
        if name and not ((folder / name).is_file() or (setting == "fonts" and (folder / name).is_dir())):
            problems.add(place, f"{setting}: there is no '{name}' in {folder.name}/", near=name)
            return None
        return folder / name if name else None

    def color(setting: str) -> str:
        is_comment = re.search(rf"(?m)^ *{setting}: +#", place.text)
        if not is_comment and re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,2}", own[setting]):
            return str(own[setting])
        problems.add(place, f'{setting} must be a color in quotes, such as "#6b2118"', near=setting)
        return "#000"

    known = [name for name in vars(Options) if not name.startswith("_")]
    for key in own.keys() - set(known):
        problems.add(place, f"unknown setting '{key}'{suggest(key, known)}", near=key)
    paper = own["paper"].lower()
    if paper not in PAPERS:
        problems.add(place, f"unknown paper '{paper}'{suggest(paper, PAPERS)}", near="paper")
    url = config["site_url"] or ""
    return Settings(
        title=config["site_name"],
        description=config["site_description"] or "",
        url=url and url.rstrip("/") + "/",
        language=config["theme"].get("language") or "en",
        docs_dir=docs_dir,
        config=place,
        logo=existing("logo", docs_dir, config["theme"].get("logo")) or DEFAULT_LOGO,
        cover=existing("cover", docs_dir, own["cover"]),
        primary_color=color("primary_color"),
        accent_color=color("accent_color"),
        house_note=own["house_note"],
        paper=paper if paper in PAPERS else PAPERS[0],
        fonts=[font for name in own["fonts"] if (font := existing("fonts", path.parent, name))],
        custom_dirs=[Path(config["theme"].custom_dir)] if config["theme"].custom_dir else [],
        has_pdfs=has_pdfs,
        is_preview=is_preview,
    )


def check_set_up(
    config: Mapping[str, Any], known_keys: Iterable[str], place: Place, problems: Problems
) -> bool:
    """Checks MkDocs' own settings. False if no page could be built with them."""
    for key in config.keys() - set(known_keys):
        problems.add(place, f"unknown setting '{key}'{suggest(key, known_keys)}", near=key)
    for url in map(str, (*config["extra_css"], *config["extra_javascript"])):
        if ELSEWHERE.match(url):
            problems.add(
                place, f"'{url}' would load from another host; put a copy in the docs folder", near=url
            )
    macros = config["plugins"].get("macros")
    has_macros = bool(macros) and MACROS_MODULE in macros.config["modules"]
    if not has_macros:
        problems.add(
            place, f"the plugins must include '- macros: {{modules: [{MACROS_MODULE}]}}'", near="plugins"
        )
    has_theme = config["theme"].name == "material"
    if not has_theme:
        problems.add(place, "the theme's name must be material", near="theme")
    return has_macros and has_theme
