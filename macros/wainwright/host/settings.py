"""Reads and checks the book's own settings in `mkdocs.yml`."""

import re
from pathlib import Path

from mkdocs.config import config_options as options
from mkdocs.config.base import Config

from wainwright.book.problems import Place, Problems
from wainwright.errors import UserError, suggest
from wainwright.handbook.font_families import FontFamily, find_family
from wainwright.handbook.paper import LETTER, Paper, read_paper
from wainwright.host.bases import BookConfig, as_lines, inherit_settings
from wainwright.host.language_options import read_die_letter, read_plurals
from wainwright.host.own_words import read_words
from wainwright.host.stemmers import stemmer_script
from wainwright.host.support import check_template_names
from wainwright.html.addresses import find_file
from wainwright.site.model import Base, Job, Settings
from wainwright.words import tr, use_words

THEME = Path(__file__).parent / "theme"
DEFAULT_LOGO = THEME / "assets/wainwright/mark.svg"
MISSING_LINKS = ("error", "text")
COVER_FITS = ("frame", "page")


class Options(Config):
    extends = options.Optional(options.Type(str))
    primary_color = options.Type(str, default="#6b2118")
    accent_color = options.Type(str, default="#8a5a12")
    house_note = options.Optional(options.Type(str))
    dice_in_text = options.Type(bool, default=True)
    die_letter = options.Type(str, default="")
    plurals = options.Type(dict, default={})
    cover = options.Optional(options.Type(str))
    cover_fit = options.Type(str, default="frame")
    paper = options.Type(str, default="letter")
    missing_links = options.Type(str, default="error")
    columns = options.Optional(options.Type(object))
    text_font = options.Optional(options.Type(str))
    heading_font = options.Optional(options.Type(str))
    always_publish = options.Optional(options.Type((str, list)))
    fonts = options.ListOfItems(options.Type(str), default=[])
    words = options.Optional(options.Type(dict))


def read_settings(books: list[BookConfig], own: Options, job: Job, problems: Problems) -> Settings:
    """`own` is the `wainwright` section of the first book, which extends the others."""
    config, place, bases = books[0].config, books[0].place, books[1:]
    inherit_settings(config, place, bases)
    use_words(read_words(books, problems))
    configs = [config, *(base.config for base in bases)]
    docs_dirs = [Path(each.docs_dir).resolve() for each in configs]
    custom_dirs = [Path(each.theme.custom_dir) for each in configs if each.theme.custom_dir]
    for folder in custom_dirs:
        check_template_names(folder, problems)

    def existing(setting: str, folders: list[Path], name: str | None) -> Path | None:
        found = find_file(folders, name) if name else None
        if found and not (found.is_file() or (setting == "fonts" and found.is_dir())):
            problems.add(place, f"{setting}: there is no '{name}' in {folders[0].name}/", near=name or "")
            return None
        return found

    def color(setting: str) -> str:
        is_comment = re.search(rf"(?m)^ *{setting}: +#", place.text)
        if not is_comment and re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,2}", own[setting]):
            return str(own[setting])
        problems.add(place, f'{setting} must be a color in quotes, such as "#6b2118"', near=setting)
        return "#000"

    known = [name for name in vars(Options) if not name.startswith("_")]
    for key in own.keys() - set(known):
        problems.add(place, f"unknown setting '{key}'{suggest(key, known)}", near=key)
    if own["missing_links"] not in MISSING_LINKS:
        problems.add(place, f"missing_links must be {' or '.join(MISSING_LINKS)}", near="missing_links")
    fonts = [font for name in own["fonts"] if (font := existing("fonts", [place.path.parent], name))]
    language = config["theme"].get("language") or "en"
    url = config["site_url"] or ""
    logo = existing("logo", docs_dirs, config.theme.get("logo"))
    logo_url = config.theme["logo"] if logo else DEFAULT_LOGO.relative_to(THEME).as_posix()
    has_favicon = any(("theme", "favicon") in each.key_lines for each in (place, *(b.place for b in bases)))
    return Settings(
        title=config["site_name"],
        description=config["site_description"] or "",
        copyright=config["copyright"] or "",
        url=url and url.rstrip("/") + "/",
        language=language,
        docs_dirs=docs_dirs,
        config=place,
        logo=logo or DEFAULT_LOGO,
        default_logo=DEFAULT_LOGO,
        favicon=config.theme["favicon"] if has_favicon else logo_url,
        logo_url=logo_url,
        cover=existing("cover", docs_dirs, own["cover"]),
        cover_fills_page=_cover_fills_page(own, place, problems),
        primary_color=color("primary_color"),
        accent_color=color("accent_color"),
        house_note=tr("House figure: invented for this book, not taken from a source.")
        if own["house_note"] is None
        else own["house_note"],
        dice_in_text=own["dice_in_text"],
        die_letter=read_die_letter(own["die_letter"], place, problems),
        unit_forms=read_plurals(own["plurals"], language, place, problems),
        paper=_paper(own, place, problems),
        fonts=fonts,
        text_font=_family("text_font", own, fonts, place, problems),
        heading_font=_family("heading_font", own, fonts, place, problems),
        custom_dirs=custom_dirs,
        allows_missing_links=own["missing_links"] == "text",
        always_publish=as_lines(own["always_publish"]),
        bases=[Base(b.config.site_name, b.config.theme.get("language") or "en", b.place) for b in bases],
        job=job,
        stemmer=stemmer_script(config["theme"].get("language") or "en"),
    )


def _paper(own: Options, place: Place, problems: Problems) -> Paper:
    paper = LETTER
    with problems.caught(place, "paper:"):
        paper = read_paper(own["paper"])
    with problems.caught(place, "columns:"):
        paper = paper if own["columns"] is None else paper.in_columns(own["columns"])
    return paper


def _cover_fills_page(own: Options, place: Place, problems: Problems) -> bool:
    fit = str(own["cover_fit"]).lower()
    if fit not in COVER_FITS:
        problems.add(place, f"cover_fit must be frame or page; found '{own['cover_fit']}'", near="cover_fit")
    elif fit == "page" and not own["cover"]:
        problems.add(place, "cover_fit: page needs a picture, such as 'cover: cover.jpg'", near="cover_fit")
    return fit == "page"


def _family(
    setting: str, own: Options, fonts: list[Path], place: Place, problems: Problems
) -> FontFamily | None:
    if not own[setting]:
        return None
    try:
        family = find_family(own[setting], fonts)
        if setting == "text_font":
            family.check_for_text()
    except UserError as error:
        problems.add(place, f"{setting}: {error}", near=setting)
        return None
    return family
