"""Packs the installed Wainwright as a wheel, so that a book's workflow can install this very copy.

The workflow cannot install it by name, since it is on no package index, where the name may be someone
else's. Nor by a URL, since the author may have installed it from a folder.
"""

import base64
import csv
import hashlib
import io
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import wainwright
from wainwright.authoring.starters import WORKFLOW, book_files, read_files
from wainwright.shipped import SHIPPED_BOOK, SHIPPED_NAME

WHEEL = b"Wheel-Version: 1.0\nGenerator: wainwright\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
METADATA_FILES = ("METADATA", "entry_points.txt", "licenses/LICENSE")


def installed_wheel() -> tuple[str, bytes]:
    """The wheel's file name and content. The same install always gives the same bytes."""
    installed = distribution("wainwright")
    stem = f"wainwright-{installed.version}"
    shipped = book_files(SHIPPED_BOOK) | {WORKFLOW: (SHIPPED_BOOK / WORKFLOW).read_bytes()}
    metadata = {name: text.encode() for name in METADATA_FILES if (text := installed.read_text(name))}
    files = {
        **_under("wainwright", read_files(Path(wainwright.__file__).parent)),
        **_under(f"wainwright/{SHIPPED_NAME}", shipped),
        **_under(f"{stem}.dist-info", metadata | {"WHEEL": WHEEL}),
    }
    files = dict(sorted(files.items(), key=lambda file: (file[0].startswith(stem), file[0])))
    record = f"{stem}.dist-info/RECORD"
    files[record] = _record(files, record)
    return f"{stem}-py3-none-any.whl", _zipped(files)


def _under(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _record(files: dict[str, bytes], own_name: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
        rows.writerow([name, f"sha256={digest}", len(content)])
    rows.writerow([own_name, "", ""])
    return text.getvalue().encode()


def _zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()
