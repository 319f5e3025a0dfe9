"""Finds the YAML files in `data/`, and gives each its id."""

import unicodedata
from pathlib import Path

from wainwright.book.problems import Place, Problems, short_path
from wainwright.book.schema import slugify

NEAR_MISSES = (".yml.txt", ".yaml.txt", ".ylm", ".yam", ".ym", ".yalm")


def id_of_name(name: str) -> str:
    return slugify(unicodedata.normalize("NFC", name))


def data_files(data: Path, problems: Problems) -> dict[str, dict[str, Path]]:
    """For each system's id, its files by their slugs."""
    if not data.is_dir():
        problems.add(Place(data), "the book has no data folder; add data/<system>/system.yml")
    systems: dict[str, dict[str, Path]] = {}
    for path in sorted(data.rglob("*")):
        parts = path.relative_to(data).parts
        if any(part.startswith(".") for part in parts):
            continue
        if path.name.lower().endswith(NEAR_MISSES):
            problems.add(Place(path), "this file is not read; give it a name that ends in .yml")
        if path.suffix.lower() not in (".yml", ".yaml"):
            continue
        system_id, slug = id_of_name(parts[0]), id_of_name(path.stem)
        if len(parts) != 2:
            problems.add(Place(path), "a data file belongs directly in a system's folder, data/<system>/")
        elif not system_id or not slug:
            problems.add(Place(path), "the names of the file and its folder each need a letter or digit")
        elif (other := systems.setdefault(system_id, {}).setdefault(slug, path)) != path:
            problems.add(Place(path), f"this file has the same id as {short_path(other)}; rename one")
    return systems
