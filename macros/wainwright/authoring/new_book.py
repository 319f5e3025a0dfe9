"""The files of a new book."""

from pathlib import Path

from wainwright.authoring.editor_schemas import editor_settings, schema_files
from wainwright.authoring.install_source import requirement_files
from wainwright.shipped import SHIPPED_BOOK
from wainwright.site.publish.site_folder import files_in

HERE = Path(__file__).parent
WORKFLOW = ".github/workflows/pages.yml"


def new_book_files(blank: bool) -> dict[str, bytes]:
    starter = HERE / "blank" if blank else SHIPPED_BOOK
    names = ["mkdocs.yml", *(f"{top}/{name}" for top in ("data", "docs") for name in files_in(starter / top))]
    return {
        **{name: (starter / name).read_bytes() for name in names},
        WORKFLOW: (SHIPPED_BOOK / WORKFLOW).read_bytes(),
        ".gitignore": b"/site/\n/.venv/\n",
        **schema_files(),
        **editor_settings(),
        **requirement_files(),
    }


def in_the_way(folder: Path, files: dict[str, bytes]) -> list[Path]:
    """What is already where one of the files, or one of their folders, would go."""
    paths = [folder / name for name in files]
    taken = {path for path in paths if path.exists() or path.is_symlink()}
    return sorted(taken | {parent for path in paths for parent in path.parents if parent.is_file()})
