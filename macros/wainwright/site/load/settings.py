"""Reads and checks the book's own settings in `mkdocs.yml`."""

import re
from pathlib import Path

from mkdocs.config import base
from mkdocs.config import config_options as options
from mkdocs.config.defaults import MkDocsConfig

from wainwright.book.problems import Problems
from wainwright.errors import suggest
from wainwright.site.load.config_file import read_config_file
from wainwright.site.load.support import check_template_names
from wainwright.site.model import Job, Settings

THEME = Path(__file__).parents[1] / "theme"
DEFAULT_LOGO = THEME / "assets/wainwright/mark.svg"
PAPERS = ("letter", "a4")


class Options(base.Config):  # type: ignore[no-untyped-call]
    primary_color = options.Type(str, default="#6b2118")
    accent_color = options.Type(str, default="#8a5a12")
    house_note = options.Type(str, default="House figure: invented for this book, not taken from a source.")
    cover = options.Optional(options.Type(str))
    paper = options.Type(str, default="letter")
    fonts = options.ListOfItems(options.Type(str), default=[])


def read_settings(config: MkDocsConfig, own: Options, job: Job, problems: Problems) -> Settings:
    """`config` is the whole of `mkdocs.yml`, and `own` is its `wainwright` section."""
    path = Path(config.config_file_path).resolve()
    place = read_config_file(path, problems)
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
    logo = config.theme.get("logo") or DEFAULT_LOGO.relative_to(THEME).as_posix()
    custom_dirs = [Path(config.theme.custom_dir)] if config.theme.custom_dir else []
    for folder in custom_dirs:
        check_template_names(folder, problems)
    return Settings(
        title=config["site_name"],
        description=config["site_description"] or "",
        url=url and url.rstrip("/") + "/",
        language=config["theme"].get("language") or "en",
        docs_dir=docs_dir,
        config=place,
        logo=existing("logo", docs_dir, config["theme"].get("logo")) or DEFAULT_LOGO,
        favicon=config.theme["favicon"] if ("theme", "favicon") in place.key_lines else logo,
        logo_url=logo,
        cover=existing("cover", docs_dir, own["cover"]),
        primary_color=color("primary_color"),
        accent_color=color("accent_color"),
        house_note=own["house_note"],
        paper=paper if paper in PAPERS else PAPERS[0],
        fonts=[font for name in own["fonts"] if (font := existing("fonts", path.parent, name))],
        custom_dirs=custom_dirs,
        job=job,
    )
