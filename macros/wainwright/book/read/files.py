"""Finds the YAML files in `data/`, and gives each its id."""

import re
from collections.abc import Iterator
from pathlib import Path

from wainwright.book.problems import Place, Problems, short_path
from wainwright.book.schema import slugify

EDITOR_LEFTOVER = re.compile(
    r".*~|~\$.*|\.?#.*#|\.#.*|\.~lock\..*|thumbs\.db|desktop\.ini|\.ds_store|.*___jb_\w+___"
    r"|.*\.(bak\d*|backup|bk|old|orig|rej|save(\.\d+)?|sw[nop]|kate-swp|crswap|te?mp|wbk|xlk)",
    re.IGNORECASE,
)
ABOUT_THE_FOLDER = re.compile(r"(readme|licen[cs]e|copying|notice)\b", re.IGNORECASE)
SPREADSHEET = re.compile(r"\.(csv|tsv|xls[xmb]?|f?ods|numbers)", re.IGNORECASE)
OTHER_CONTENT = re.compile(
    r"|\.(y[aml]{1,4}\W*|json[5cl]?|toml|xml|ini|md|markdown|rst|te?xt|rtf|docx?|odt|pages|html?)",
    re.IGNORECASE,
)


def is_editor_leftover(name: str) -> bool:
    """Whether a file is a backup, lock or index that a program left beside the author's own."""
    return bool(EDITOR_LEFTOVER.fullmatch(name))


def data_files(data: Path, problems: Problems) -> dict[str, dict[str, Path]]:
    """For each system's id, its files by their slugs."""
    systems: dict[str, dict[str, Path]] = {}
    for path in _files_in(data, {}, problems) if data.is_dir() else ():
        if path.suffix.lower() not in (".yml", ".yaml"):
            if mend := _mend_for_unread(path):
                problems.add(Place(path), f"this file is not read; {mend}, or move it out of data/")
            continue
        parts = path.relative_to(data).parts
        system_id, slug = slugify(parts[0]), slugify(path.stem)
        if len(parts) != 2:
            problems.add(Place(path), "a data file belongs directly in a system's folder, data/<system>/")
        elif not system_id or not slug:
            problems.add(Place(path), "the names of the file and its folder each need a letter or digit")
        elif (other := systems.setdefault(system_id, {}).setdefault(slug, path)) != path:
            problems.add(Place(path), f"this file has the same id as {short_path(other)}; rename one")
    return systems


def _files_in(folder: Path, seen: dict[Path, Path], problems: Problems) -> Iterator[Path]:
    """Follows symbolic links. `seen` has the path by which each real folder was reached."""
    real = folder.resolve()
    if again := seen.get(real) or next((seen[inner] for inner in seen if real in inner.parents), None):
        problems.add(
            Place(folder), f"this folder is a link that leads to {short_path(again)} again; delete it"
        )
        return
    seen[real] = folder
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        problems.add(Place(folder), f"the folder cannot be read: {error.strerror}")
        return
    for path in paths:
        if path.name.startswith(".") or is_editor_leftover(path.name):
            continue
        if path.is_dir():
            yield from _files_in(path, seen, problems)
        elif path.is_file():
            yield path
        else:
            problems.add(Place(path), "this leads to no file or folder; mend the link, or delete it")


def _mend_for_unread(path: Path) -> str:
    """Empty for a file that does not look like content, such as a picture."""
    if ABOUT_THE_FOLDER.match(path.name):
        return ""
    if SPREADSHEET.fullmatch(path.suffix):
        return "turn it into YAML with 'wainwright import'"
    if OTHER_CONTENT.fullmatch(path.suffix) or re.search(r"(?i)\.ya?ml\b", path.name):
        return "write it as YAML with a name that ends in .yml"
    return ""
