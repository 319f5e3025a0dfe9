"""Finds the YAML files in `data/`, and gives each its id."""

import unicodedata
from pathlib import Path

from wainwright.book.problems import Place, Problems, short_path
from wainwright.book.schema import slugify


def data_files(data: Path, problems: Problems) -> dict[str, dict[str, Path]]:
    """For each system's id, its files by their slugs."""
    if not data.is_dir():
        problems.add(Place(data), "the book has no data folder; add data/<system>/system.yml")
    systems: dict[str, dict[str, Path]] = {}
    for path in sorted(data.rglob("*")):
        parts = path.relative_to(data).parts
        if path.suffix.lower() not in (".yml", ".yaml") or any(part.startswith(".") for part in parts):
            continue
        system_id, slug = (slugify(unicodedata.normalize("NFC", name)) for name in (parts[0], path.stem))
        if len(parts) != 2:
            problems.add(Place(path), "a data file belongs directly in a system's folder, data/<system>/")
        elif not system_id or not slug:
            problems.add(Place(path), "the names of the file and its folder each need a letter or digit")
        elif (other := systems.setdefault(system_id, {}).setdefault(slug, path)) != path:
            problems.add(Place(path), f"this file has the same id as {short_path(other)}; rename one")
    return systems
