"""The files of a new book."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

import yaml

from wainwright.authoring.editor_schemas import NAMED_FILES, editor_settings, schema_files
from wainwright.authoring.starters import LAYER, read_files
from wainwright.authoring.workflow import workflow_files
from wainwright.errors import UserError
from wainwright.host.config_file import find_config
from wainwright.shipped import SHIPPED_NAME

SHIPPED_EXAMPLE = "data/chariots/enhancements.yml"
UNFIT_FOR_AN_EXAMPLE = {"draft", "removed"}


def supporting_files() -> dict[str, bytes]:
    """What every new book gets, for git, GitHub and an editor."""
    return {".gitignore": b"/site/\n/.venv/\n", **workflow_files(), **schema_files(), **editor_settings()}


def base_of(folder: Path, typed: str) -> str:
    """What `extends` is to say, in a layer in `folder`."""
    if typed == SHIPPED_NAME:
        return typed
    base = Path(typed).expanduser()
    if not (typed and find_config(base) and (base / "data").is_dir()):
        raise UserError(
            f"'{typed}' is not a book; give '{SHIPPED_NAME}', or a folder that has mkdocs.yml and data/"
        )
    try:
        path = Path(os.path.relpath(base.resolve(), folder.resolve())).as_posix()
    except ValueError:  # No path leads from one Windows drive to another.
        raise UserError(f"'{typed}' is on another drive; put the two books on the same one") from None
    return path if path.split("/")[0] == ".." else f"./{path}"


def layer_files(folder: Path, base: str) -> dict[str, bytes]:
    templates = read_files(LAYER)
    written = base if re.fullmatch(r"[\w./-]+", base) else json.dumps(base, ensure_ascii=False)
    files = {"mkdocs.yml": templates["mkdocs.yml"].replace(b"BASE", written.encode()), "docs/.gitkeep": b""}
    if base == SHIPPED_NAME:
        return files | {SHIPPED_EXAMPLE: templates["enhancements.yml"]}
    name, slugs = _example_in((folder.resolve() / base).resolve())
    example = templates["example.yml"].replace(b"CHANGED", slugs[0].encode())
    return files | {name: example.replace(b"REMOVED", slugs[-1].encode())}


def _example_in(base: Path) -> tuple[str, list[str]]:
    """The file of one of the base's collections, and its entries, so that the example names real ones."""
    paths = [path for path in sorted(base.glob("data/[!.]*/[!.]*.y*ml")) if path.stem not in NAMED_FILES]
    for path in paths:
        # A mistake in the base is for its own build to report.
        with suppress(yaml.YAMLError, LookupError, TypeError, AttributeError):
            entries = yaml.load(path.read_bytes(), yaml.BaseLoader)["entries"]
            slugs = [slug for slug, entry in entries.items() if not entry.keys() & UNFIT_FOR_AN_EXAMPLE]
            if len(slugs) > 1:
                return path.relative_to(base).as_posix(), slugs
    return paths[0].relative_to(base).as_posix() if paths else "data/.example.yml", ["an-entry", "another"]
